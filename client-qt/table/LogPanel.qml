pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

// Every turn of the round. A click on one marks what it changed.
Card {
    id: panel

    required property TurnModel turn

    // Keeps clicks from the board beneath.
    MouseArea {
        anchors.fill: parent
    }

    Heading {
        id: heading

        x: 12
        y: 12
        width: panel.width - 24
        text: panel.turn.log.count > 0 ? Words.say("log.title") : Words.say("log.empty")
        font.pixelSize: Theme.body
    }

    RowList {
        id: list

        anchors.fill: parent
        anchors.margins: 8
        anchors.rightMargin: 2
        anchors.topMargin: heading.height + 20
        spacing: 3
        model: panel.visible ? panel.turn.log : null

        delegate: PushButton {
            id: line

            required property int step
            required property int colour
            required property string words
            required property list<int> laid
            required property string laidWords

            objectName: "loggedTurn"
            width: list.width - 12
            height: implicitContentHeight + 14
            leftPadding: 18
            rightPadding: 6
            verticalPadding: 7
            text: step + ". " + words
            description: text + " " + laidWords
            onClicked: panel.turn.pointOut(step)

            contentItem: ColumnLayout {
                spacing: 3

                Note {
                    Layout.fillWidth: true
                    text: line.text
                    color: Theme.text
                    Accessible.ignored: true
                }

                TileRow {
                    Layout.fillWidth: true
                    visible: line.laid.length > 0
                    tileWidth: 22
                    faces: line.laid
                    words: line.laidWords
                }
            }

            Rectangle {
                x: 6
                y: 7
                width: 5
                height: line.height - 14
                radius: 2
                color: Theme.seat(line.colour)
            }
        }
    }
}
