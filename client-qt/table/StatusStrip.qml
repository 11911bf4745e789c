import QtQuick
import QtQuick.Layouts
import Rummi

// Whose turn it is or what is wrong, the opening's worth so far, and the zoom.
RowLayout {
    id: strip

    required property BoardModel board
    required property string prompt
    required property string news

    height: 46
    spacing: 6

    // The words keep their size. The news gives way first, and a prompt that is still too long rises over the felt.
    Item {
        id: room

        Layout.fillWidth: true
        Layout.fillHeight: true

        Rectangle {
            y: Math.min((room.height - height) / 2, room.height - height)
            width: room.width
            height: prompt.height + (news.visible ? news.height : 0)
            radius: 8
            color: height > room.height ? Theme.night : "transparent"

            PlainText {
                id: prompt

                objectName: "prompt"
                x: 6
                width: room.width - 8
                text: strip.prompt
                color: !strip.board.editable ? Theme.text : strip.board.legal ? Theme.good
                       : strip.board.touched && !strip.board.guided ? Theme.alarm : Theme.accent
                font.weight: Font.DemiBold
            }

            Note {
                id: news

                objectName: "news"
                x: 6
                y: prompt.height
                width: prompt.width
                visible: text !== "" && strip.board.verdict === "" && prompt.lineCount === 1 && lineCount === 1
                text: strip.news
            }
        }
    }

    Card {
        implicitWidth: worth.implicitWidth + 20
        implicitHeight: 38
        visible: strip.board.openingTarget > 0 && strip.board.touched
        radius: Theme.radius - 2

        Rectangle {
            x: 8
            y: 29
            width: (parent.width - 16) * Math.min(1, strip.board.openingWorth / Math.max(1, strip.board.openingTarget))
            height: 4
            radius: 2
            color: strip.board.openingWorth >= strip.board.openingTarget ? Theme.good : Theme.accent
        }

        Note {
            id: worth

            objectName: "opening"
            anchors.centerIn: parent
            anchors.verticalCenterOffset: -2
            text: Words.fill("board.opening", { worth: strip.board.openingWorth, target: strip.board.openingTarget })
            color: Theme.text
        }
    }

    IconButton {
        objectName: "tidy"
        drawing: "tidy"
        description: Words.say("board.tidy")
        onClicked: strip.board.tidy()
    }

    IconButton {
        objectName: "zoomOut"
        drawing: "minus"
        description: Words.say("board.zoom_out")
        enabled: strip.board.zoom > 1
        onClicked: strip.board.zoomStep(-1)
    }

    IconButton {
        objectName: "zoomIn"
        drawing: "plus"
        description: Words.say("board.zoom_in")
        onClicked: strip.board.zoomStep(1)
    }
}
