import QtQuick
import Rummi

// A seat's colour, with the player's picture or initial, or whatever `label` says.
Rectangle {
    id: avatar

    required property int colour
    required property string name
    required property string picture
    property string label

    implicitWidth: 36
    implicitHeight: implicitWidth
    radius: width / 2
    color: Theme.seats[colour] ?? Theme.chalk

    PlainText {
        anchors.centerIn: parent
        visible: !drawing.visible
        text: avatar.label || String.fromCodePoint(avatar.name.codePointAt(0) || 32).toUpperCase()
        color: Theme.ink
        font.weight: Font.Bold
        font.pixelSize: Math.max(1, Math.round(avatar.width * (text.length > 3 ? 0.3 : text.length > 2 ? 0.38 : 0.46)))
        Accessible.ignored: true
    }

    Drawing {
        id: drawing

        anchors.centerIn: parent
        width: 2 * Math.round(avatar.width * 0.36)
        visible: avatar.label === "" && avatar.picture !== ""
        name: avatar.picture
        ink: Theme.ink
    }
}
