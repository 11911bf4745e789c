pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

// The player's picture and colour.
ColumnLayout {
    id: picker

    required property PreferencesModel preferences

    component Swatch: PushButton {
        id: swatch

        required property int shade
        property string shown

        implicitHeight: 44
        implicitWidth: 44
        Accessible.role: Accessible.RadioButton
        Accessible.checked: primary

        contentItem: Item {
            Avatar {
                anchors.centerIn: parent
                implicitWidth: 32
                colour: swatch.shade
                picture: swatch.shown
            }
        }
    }

    spacing: 6

    Note {
        text: Words.say("settings.picture")
    }

    Flow {
        Layout.fillWidth: true
        spacing: 4

        Repeater {
            model: picker.preferences.pictures

            Swatch {
                required property int number
                required property string picture
                required property string name

                objectName: "picture"
                shade: Math.max(0, picker.preferences.colour - 1)
                shown: picture
                description: name
                primary: number === picker.preferences.picture
                onClicked: picker.preferences.setLook(number, picker.preferences.colour)
            }
        }
    }

    Note {
        text: Words.say("settings.colour")
    }

    Row {
        spacing: 4

        Repeater {
            model: picker.preferences.colourNames.length

            Swatch {
                required property int index

                objectName: "colour"
                shade: index
                description: picker.preferences.colourNames[index]
                primary: index + 1 === picker.preferences.colour
                onClicked: picker.preferences.setLook(picker.preferences.picture, index + 1)
            }
        }
    }
}
