import QtQuick
import QtQuick.Layouts
import Rummi

FocusScope {
    id: screen

    required property App app
    readonly property PuzzleModel puzzle: app.puzzle
    readonly property bool solved: puzzle.result !== ""

    Card {
        id: task

        x: 12
        y: 10
        width: screen.width - 24
        height: 92
        enabled: !screen.solved

        RowLayout {
            anchors.fill: parent
            anchors.margins: 12
            spacing: 16

            PushButton {
                objectName: "back"
                text: Words.say("action.back")
                onClicked: screen.app.leavePractice()
            }

            ColumnLayout {
                spacing: 2

                Heading {
                    objectName: "puzzleTitle"
                    text: screen.puzzle.title
                    color: Theme.accent
                }

                PlainText {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    text: screen.puzzle.text
                    fontSizeMode: Text.Fit
                    minimumPixelSize: Theme.small
                }
            }

            Choice {
                Layout.fillWidth: false
                description: Words.say("puzzle.more")
                labels: screen.puzzle.kinds
                current: screen.puzzle.kind
                onChosen: index => screen.puzzle.open(index)
            }
        }
    }

    PlayArea {
        x: 12
        y: task.y + task.height + 8
        width: task.width
        height: screen.height - y - 10
        enabled: !screen.solved
        focus: enabled
        board: screen.puzzle.board
        prompt: screen.puzzle.prompt
        finishable: screen.puzzle.complete
        drawLabel: screen.puzzle.hintLabel
        drawable: screen.puzzle.hintAvailable
        onDone: screen.puzzle.done()
        onDraw: screen.puzzle.nextHint()

        stripTools: [
            StripButton {
                visible: screen.puzzle.practising
                enabled: screen.puzzle.hasEasier
                text: Words.say("puzzle.easier")
                onClicked: screen.puzzle.practise(-1)
            },
            StripButton {
                visible: screen.puzzle.practising
                enabled: screen.puzzle.hasHarder
                text: Words.say("puzzle.harder")
                onClicked: screen.puzzle.practise(1)
            },
            StripButton {
                visible: screen.puzzle.hasAnother
                text: Words.say("puzzle.another")
                onClicked: screen.puzzle.another()
            }
        ]
    }

    Shortcut { sequences: ["Ctrl+H"]; enabled: !screen.solved; autoRepeat: false; onActivated: screen.puzzle.nextHint() }

    Confetti {
        anchors.fill: parent
        z: 1
        visible: screen.solved
    }

    Dialog {
        visible: screen.solved
        focus: visible
        title: Words.say("puzzle.solved")
        onClosed: screen.app.leavePractice()

        PlainText {
            objectName: "puzzleResult"
            Layout.fillWidth: true
            text: screen.puzzle.result
        }

        buttons: [
            PushButton {
                objectName: "finish"
                text: Words.say("action.leave")
                onClicked: screen.app.leavePractice()
            },
            PushButton {
                focus: true
                primary: true
                text: Words.say("puzzle.another")
                onClicked: screen.puzzle.another()
            }
        ]
    }
}
