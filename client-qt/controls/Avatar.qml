import QtQuick
import Rummi

// A seat's colour, with the player's initial, a small screen for the computer, or whatever `label` says.
Rectangle {
    id: avatar

    required property int seat
    required property string name
    required property bool computer
    property string label

    implicitWidth: 36
    implicitHeight: 36
    radius: width / 2
    color: Theme.seats[seat]

    PlainText {
        anchors.centerIn: parent
        visible: avatar.label !== "" || !avatar.computer
        text: avatar.label || String.fromCodePoint(avatar.name.codePointAt(0) || 32).toUpperCase()
        color: Theme.ink
        font.weight: Font.Bold
        font.pixelSize: text.length > 2 ? Theme.small + 1 : Theme.body + 1
        Accessible.ignored: true
    }

    Rectangle {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -2
        visible: avatar.label === "" && avatar.computer
        width: 20
        height: 14
        radius: 3
        color: "transparent"
        border.width: 2
        border.color: Theme.ink

        Rectangle {
            x: 5
            y: 16
            width: 10
            height: 2
            color: Theme.ink
        }
    }
}
