import QtQuick
import QtQuick.Layouts
import Rummi

// In place of the table between rounds, and as the standings after the last.
Card {
    id: results

    required property RoomModel room
    required property Dialogs dialogs
    readonly property bool finished: room.phase === RoomModel.Finished
    readonly property bool paused: room.pause !== RoomModel.NoPause

    signal menuWanted
    signal leaveWanted
    signal tableWanted
    signal replayWanted
    signal pictureTaken(var image)

    onVisibleChanged: if (visible) goOn.offerFocus()

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 16
        spacing: 8

        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            Podium {
                id: podium

                property bool posing: false

                width: results.width < 800 ? parent.width : Math.round(parent.width * 0.5)
                height: parent.height
                visible: results.finished
                room: results.room
                heading: posing ? room.scores.winnerWords : room.scores.matchOutcome
                ownNews: posing ? "" : `${room.scores.ownResult}\n${room.leagueMove}`.trim()
            }

            Confetti {
                anchors.fill: podium
                visible: podium.visible
            }

            ColumnLayout {
                anchors.fill: parent
                anchors.leftMargin: results.finished ? podium.width + 16 : 0
                visible: !results.finished || podium.width < parent.width
                spacing: 8

                Heading {
                    objectName: results.finished ? "" : "outcome"
                    Layout.fillWidth: true
                    text: results.room.scores.roundOutcome
                    font.pixelSize: results.finished ? Theme.body : Theme.title - 4
                }

                Scroller {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.rightMargin: -10

                    ScoreSheet {
                        sheet: results.room.scores
                    }
                }

                Note {
                    Layout.fillWidth: true
                    objectName: "readyNews"
                    visible: text !== ""
                    text: results.room.readyNews
                    color: Theme.accent
                    font.pixelSize: Theme.body
                    horizontalAlignment: Text.AlignRight
                }
            }
        }

        Note {
            objectName: "dealVerdict"
            Layout.fillWidth: true
            visible: text !== ""
            text: results.room.dealVerdict
            color: results.room.dealBroken ? Theme.alarm : Theme.good
        }

        Banner {
            objectName: "offline"
            Layout.fillWidth: true
            visible: !results.room.online
            text: results.room.outage
        }

        PausePanel {
            Layout.fillWidth: true
            room: results.room
            dialogs: results.dialogs
        }

        OfferBanner {
            Layout.fillWidth: true
            room: results.room
            dialogs: results.dialogs
        }

        RowLayout {
            spacing: 8

            IconButton {
                drawing: "menu"
                description: Words.say("menu.title")
                onClicked: results.menuWanted()
            }

            ChatButton {
                chat: results.room.chat
            }

            StripButton {
                visible: results.room.seated && !results.finished && !results.paused
                text: Words.say("action.pause")
                onClicked: results.room.setPaused(true)
            }

            StripButton {
                objectName: "finalTable"
                enabled: !results.room.tilesHidden
                text: Words.say("results.final_table")
                onClicked: results.tableWanted()
            }

            StripButton {
                objectName: "replay"
                visible: results.finished && results.room.seated
                text: Words.say("results.replay")
                onClicked: results.replayWanted()
            }

            StripButton {
                objectName: "share"
                visible: results.finished
                text: Words.say("results.share")
                onClicked: {
                    podium.posing = true;
                    podium.grabToImage(result => {
                        podium.posing = false;
                        results.pictureTaken(result.image);
                    }, Qt.size(2 * podium.width, 2 * podium.height));
                }
            }

            Note {
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignRight
                text: results.paused || !results.room.clock.shown ? "" : Words.fill("results.next_round_in", { count: results.room.clock.seconds })
            }

            PushButton {
                objectName: "leave"
                visible: results.finished
                text: Words.say("action.leave")
                onClicked: results.leaveWanted()
            }

            PushButton {
                id: goOn

                objectName: "ready"
                implicitHeight: 46
                horizontalPadding: 28
                visible: results.room.seated && !results.paused
                enabled: !results.room.answered
                primary: true
                text: results.finished ? Words.say("results.rematch") : Words.say("results.ready")
                onClicked: results.room.sayReady()
            }
        }
    }
}
