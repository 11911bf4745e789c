import QtQuick
import QtQuick.Layouts
import Rummi

FocusScope {
    id: screen

    required property App app
    required property Sheets dialogs
    readonly property Tutorial tutorial: app.tutorial

    Card {
        id: lesson

        x: 12
        y: 10
        width: screen.width - 24
        height: 112
        enabled: !screen.tutorial.finished

        RowLayout {
            anchors.fill: parent
            anchors.margins: 12
            anchors.leftMargin: 18
            spacing: 8

            ColumnLayout {
                spacing: 2

                Heading {
                    text: qsTr("%1 of %2: %3").arg(screen.tutorial.lesson).arg(screen.tutorial.lessons).arg(screen.tutorial.title)
                    color: Theme.gold
                }

                PlainText {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    text: screen.tutorial.text
                    font.pixelSize: Theme.body + 1
                    fontSizeMode: Text.Fit
                    minimumPixelSize: Theme.small
                }
            }

            StripButton {
                enabled: screen.tutorial.lesson > 1
                text: qsTr("Previous")
                onClicked: screen.tutorial.skip(-1)
            }

            StripButton {
                objectName: "skip"
                text: qsTr("Skip")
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
        drawLabel: qsTr("Draw a tile")
        onDone: screen.tutorial.done()
        onDraw: screen.tutorial.draw()

        stripTools: [
            StripButton {
                text: qsTr("Rules")
                onClicked: screen.dialogs.show("rules")
            },
            StripButton {
                objectName: "back"
                text: qsTr("Leave")
                onClicked: screen.app.show(App.HomePage)
            }
        ]
    }

    Sheet {
        visible: screen.tutorial.finished
        focus: visible
        title: qsTr("You know how to play!")
        onClosed: screen.app.show(App.HomePage)

        PlainText {
            Layout.fillWidth: true
            text: qsTr("The first to empty their rack wins the round, and the others count the tiles that they have left. If you get in a muddle, Undo and Start over are always there.")
        }

        buttons: PushButton {
            objectName: "finish"
            focus: true
            primary: true
            text: qsTr("Let’s play")
            onClicked: screen.app.show(App.HomePage)
        }
    }
}
