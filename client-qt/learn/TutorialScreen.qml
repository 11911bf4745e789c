import QtQuick
import QtQuick.Layouts
import Rummi

FocusScope {
    id: screen

    required property App app
    required property Dialogs dialogs
    readonly property TutorialModel tutorial: app.tutorial

    Card {
        id: lesson

        x: 12
        y: 10
        width: screen.width - 24
        height: 84
        enabled: !screen.tutorial.finished

        RowLayout {
            anchors.fill: parent
            anchors.margins: 12
            anchors.leftMargin: 18
            spacing: 8

            ColumnLayout {
                spacing: 2

                Heading {
                    text: Words.fill("tutorial.heading", { lesson: screen.tutorial.lesson, lessons: screen.tutorial.lessons, title: screen.tutorial.title })
                    color: Theme.accent
                    font.pixelSize: Theme.body
                }

                PlainText {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    objectName: "lessonText"
                    text: screen.tutorial.text
                    font.pixelSize: Theme.large
                    font.weight: Font.DemiBold
                }
            }

            StripButton {
                enabled: screen.tutorial.lesson > 1
                text: Words.say("action.previous")
                onClicked: screen.tutorial.skip(-1)
            }

            StripButton {
                objectName: "skip"
                text: Words.say("tutorial.skip")
                onClicked: screen.tutorial.skip(1)
            }
        }
    }

    PlayArea {
        x: 12
        y: lesson.y + lesson.height + 8
        width: lesson.width
        height: screen.height - y - 10
        enabled: !screen.tutorial.finished
        focus: enabled
        board: screen.tutorial.board
        prompt: screen.tutorial.prompt
        finishable: screen.tutorial.solved
        drawLabel: Words.say("turn.draw")
        onDone: screen.tutorial.done()
        onDraw: screen.tutorial.draw()

        clockPanel: TurnClock {
            Layout.fillWidth: true
            visible: clock.shown
            clock: screen.tutorial.clock
            stake: Words.say("turn.yours")
        }

        stripTools: [
            StripButton {
                text: Words.say("search.rules")
                onClicked: screen.dialogs.show("rules")
            },
            StripButton {
                objectName: "back"
                text: Words.say("action.leave")
                onClicked: screen.app.leavePractice()
            }
        ]
    }

    Dialog {
        visible: screen.tutorial.finished
        focus: visible
        title: Words.say("tutorial.finished")
        onClosed: screen.app.leavePractice()

        PlainText {
            Layout.fillWidth: true
            text: Words.say("tutorial.finished_text")
        }

        buttons: PushButton {
            objectName: "finish"
            focus: true
            primary: true
            text: Words.say("tutorial.play")
            onClicked: screen.app.leavePractice()
        }
    }
}
