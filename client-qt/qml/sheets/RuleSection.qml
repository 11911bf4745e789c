pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

// One heading of the rule book, its text, and its pictures: sets in the notation of docs/rules.md, or "→" between two
// tables.
ColumnLayout {
    id: section

    property alias title: heading.text
    property alias text: words.text
    property list<string> pictures

    Layout.bottomMargin: 12
    spacing: 6

    Heading {
        id: heading

        Layout.fillWidth: true
        visible: text !== ""
        color: Theme.gold
    }

    PlainText {
        id: words

        Layout.fillWidth: true
        lineHeight: 1.15
    }

    Rectangle {
        Layout.fillWidth: true
        implicitHeight: flow.implicitHeight + 20
        visible: section.pictures.length > 0
        radius: Theme.radius
        color: Theme.felt

        Flow {
            id: flow

            x: 14
            y: 10
            width: parent.width - 28
            spacing: 20

            Repeater {
                model: section.pictures.length

                Row {
                    id: picture

                    required property int index
                    readonly property string notation: section.pictures[index]
                    readonly property bool sign: notation === "→" || notation === "+"

                    spacing: 5

                    ExampleSet {
                        id: example

                        notation: picture.sign ? "" : picture.notation
                    }

                    TileRow {
                        visible: !picture.sign
                        faces: example.faces
                        words: example.words
                    }

                    // Fewer than three tiles are from the rack, and not meant as a set.
                    Heading {
                        height: 46
                        visible: picture.sign || example.faces.length > 2
                        text: picture.sign ? picture.notation : example.valid ? "✓" : "✗"
                        color: picture.sign ? Theme.text : example.valid ? Theme.good : Theme.alarm
                        verticalAlignment: Text.AlignVCenter
                        Accessible.role: Accessible.StaticText
                        Accessible.name: picture.sign ? text : example.valid ? qsTr("valid") : qsTr("not valid")
                    }
                }
            }
        }
    }
}
