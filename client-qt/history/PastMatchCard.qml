import QtQuick
import QtQuick.Layouts
import Rummi

// The score sheet of one match of a list, and what can be done with it.
Card {
    id: card

    required property ScoreModel scores
    property bool hasSheet: true
    property bool unfinished: false

    signal replayWanted
    signal resumeWanted
    signal recordWanted
    signal sheetsWanted(bool all)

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
                    text: card.hasSheet ? card.scores.matchOutcome : Words.say("history.unfinished")
                }

                Note {
                    Layout.fillWidth: true
                    visible: card.hasSheet
                    text: card.scores.roundOutcome
                }
            }

            PushButton {
                objectName: "replay"
                visible: card.hasSheet && card.scores.hasReplay
                primary: !card.unfinished
                text: Words.say("results.replay")
                onClicked: card.replayWanted()
            }

            PushButton {
                objectName: "resumeMatch"
                visible: card.unfinished
                primary: true
                text: Words.say("history.go_on")
                onClicked: card.resumeWanted()
            }
        }

        Scroller {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.rightMargin: -12

            ScoreSheet {
                visible: card.hasSheet
                sheet: card.scores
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
                onClicked: card.recordWanted()
            }

            Saver {
                objectName: "saveSheet"
                text: Words.say("history.save_sheet")
                onClicked: card.sheetsWanted(false)
            }

            Saver {
                objectName: "saveSheets"
                text: Words.say("history.save_all")
                onClicked: card.sheetsWanted(true)
            }
        }
    }
}
