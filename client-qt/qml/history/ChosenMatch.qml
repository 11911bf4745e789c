import QtQuick
import QtQuick.Layouts
import Rummi

// The score sheet of one match of the list, and what can be done with it.
Card {
    id: card

    required property App app
    readonly property HistoryModel history: app.history
    readonly property bool unfinished: history.chosenRoom !== ""
    readonly property bool played: history.hasSheet && history.sheet.rounds > 0

    component Saver: StripButton {
        Layout.fillWidth: true
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 16
        spacing: 8

        RowLayout {
            spacing: 8

            ColumnLayout {
                spacing: 2

                Heading {
                    Layout.fillWidth: true
                    text: card.history.hasSheet ? card.history.sheet.matchOutcome : qsTr("Unfinished")
                }

                Note {
                    Layout.fillWidth: true
                    visible: card.history.hasSheet
                    text: card.history.sheet.roundOutcome
                }
            }

            PushButton {
                objectName: "replay"
                visible: card.played
                primary: !card.unfinished
                text: qsTr("Replay round %1").arg(card.history.sheet.chosenRound + 1)
                onClicked: card.app.replayChosen()
            }

            PushButton {
                objectName: "resumeMatch"
                visible: card.unfinished
                primary: true
                text: qsTr("Go on playing")
                onClicked: card.app.resume(card.history.chosenRoom)
            }
        }

        Scroller {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.rightMargin: -12

            ScoreSheet {
                visible: card.history.hasSheet
                sheet: card.history.sheet
            }
        }

        RowLayout {
            visible: !card.unfinished
            spacing: 6

            Note {
                text: qsTr("Save:")
            }

            Saver {
                objectName: "saveRecord"
                text: qsTr("Record (JSON)")
                onClicked: card.history.saveRecord()
            }

            Saver {
                objectName: "saveSheet"
                text: qsTr("This sheet (CSV)")
                onClicked: card.history.saveSheets(false)
            }

            Saver {
                objectName: "saveSheets"
                text: qsTr("All listed (CSV)")
                onClicked: card.history.saveSheets(true)
            }
        }
    }
}
