import QtQuick
import QtQuick.Layouts
import Rummi

// In place of the table between rounds, and as the standings after the last.
Card {
    id: results

    required property RoomModel room
    readonly property bool finished: room.phase === RoomModel.Finished
    readonly property bool paused: room.pause !== RoomModel.NoPause

    signal menuWanted
    signal leaveWanted

    onVisibleChanged: if (visible) goOn.offerFocus()

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 16
        spacing: 8

        RowLayout {
            spacing: 16

            Heading {
                objectName: "outcome"
                Layout.fillWidth: true
                text: results.finished ? results.room.scores.matchOutcome : results.room.scores.roundOutcome
                color: results.finished ? Theme.gold : Theme.text
                font.pixelSize: results.finished ? Theme.title : Theme.title - 4
            }

            Note {
                Layout.maximumWidth: 260
                visible: results.finished
                text: results.room.scores.roundOutcome
            }
        }

        Scroller {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.rightMargin: -10
            visible: !results.paused

            ScoreSheet {
                sheet: results.room.scores
            }
        }

        Note {
            objectName: "dealVerdict"
            Layout.fillWidth: true
            visible: text !== ""
            text: results.room.dealVerdict
            color: results.room.dealBroken ? Theme.alarm : Theme.good
        }

        PausePanel {
            Layout.fillHeight: true
            visible: results.paused
            room: results.room
        }

        RowLayout {
            spacing: 8

            StripButton {
                text: Words.say("menu.title")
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

            Note {
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignRight
                text: results.paused ? "" : !results.finished ? Words.fill("results.next_round_in", { count: results.room.clock.seconds })
                    : results.room.rematchNews
                color: results.finished ? Theme.gold : Theme.quiet
                font.pixelSize: Theme.body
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
