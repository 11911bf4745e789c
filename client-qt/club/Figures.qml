pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Rummi

// A list of names with their values, under a heading.
ColumnLayout {
    id: list

    required property var figures
    property alias title: heading.text

    visible: figures.length > 0
    spacing: 3

    Heading {
        id: heading

        Layout.fillWidth: true
        Layout.bottomMargin: 2
        font.pixelSize: Theme.body
        color: Theme.accent
    }

    Repeater {
        model: list.figures.length

        Item {
            id: figure

            required property int index

            Layout.fillWidth: true
            implicitHeight: Math.max(label.height, value.height)

            Note {
                id: label

                width: figure.width * 0.55
                text: list.figures[figure.index]?.label ?? ""
            }

            PlainText {
                id: value

                objectName: "figure"
                x: label.width + 8
                width: figure.width - x
                text: list.figures[figure.index]?.value ?? ""
                font.weight: Font.DemiBold
                horizontalAlignment: Text.AlignRight
            }
        }
    }
}
