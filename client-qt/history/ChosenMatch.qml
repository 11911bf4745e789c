import QtQuick
import QtQuick.Layouts
import Rummi

// The score sheet of one match of the list, and what can be done with it.
Card {
    id: card

    required property App app
    readonly property HistoryModel history: app.history
    readonly property bool unfinished: history.chosenRoom !== ""
    readonly property bool played: history.hasSheet && history.scores.rounds > 0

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
                    text: card.history.hasSheet ? card.history.scores.matchOutcome : Words.say("history.unfinished")
                }

                Note {
                    Layout.fillWidth: true
                    visible: card.history.hasSheet
                    text: card.history.scores.roundOutcome
                }
            }

            PushButton {
                objectName: "replay"
                visible: card.played
                primary: !card.unfinished
                text: Words.fill("history.replay_round", { round: card.history.scores.chosenRound + 1 })
                onClicked: card.app.replayChosen()
            }

            PushButton {
                objectName: "resumeMatch"
                visible: card.unfinished
                primary: true
                text: Words.say("history.go_on")
                onClicked: card.app.resume(card.history.chosenRoom)
            }
        }

        Scroller {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.rightMargin: -12

            ScoreSheet {
                visible: card.history.hasSheet
                sheet: card.history.scores
            }
        }

        RowLayout {
            visible: !card.unfinished
            spacing: 6

            Note {
                text: Words.say("history.save")
            }

            Saver {
                objectName: "saveRecord"
                text: Words.say("history.save_record")
                onClicked: card.history.saveRecord()
            }

            Saver {
                objectName: "saveSheet"
                text: Words.say("history.save_sheet")
                onClicked: card.history.saveSheets(false)
            }

            Saver {
                objectName: "saveSheets"
                text: Words.say("history.save_all")
                onClicked: card.history.saveSheets(true)
            }
        }
    }
}
