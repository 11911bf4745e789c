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
                text: results.finished ? results.room.sheet.matchOutcome : results.room.sheet.roundOutcome
                color: results.finished ? Theme.gold : Theme.text
                font.pixelSize: results.finished ? Theme.title : Theme.title - 4
            }

            Note {
                Layout.maximumWidth: 260
                visible: results.finished
                text: results.room.sheet.roundOutcome
            }
        }

        Scroller {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.rightMargin: -10
            visible: !results.paused

            ScoreSheet {
                sheet: results.room.sheet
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
                text: qsTr("Menu")
                onClicked: results.menuWanted()
            }

            ChatButton {
                chat: results.room.chat
            }

            StripButton {
                visible: results.room.seated && !results.finished && !results.paused
                text: qsTr("Pause")
                onClicked: results.room.setPaused(true)
            }

            Note {
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignRight
                text: results.paused ? "" : !results.finished ? qsTr("The next round starts in %n second(s).", "", results.room.clock.seconds)
                    : results.room.rematchNews
                color: results.finished ? Theme.gold : Theme.quiet
                font.pixelSize: Theme.body
            }

            PushButton {
                objectName: "leave"
                visible: results.finished
                text: qsTr("Leave")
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
                text: results.finished ? qsTr("Rematch") : qsTr("I’m ready")
                onClicked: results.room.sayReady()
            }
        }
    }
}
