import QtQuick
import Rummi

// A player's picture, on their colour.
Rectangle {
    id: avatar

    required property int colour
    required property string picture

    implicitWidth: 36
    implicitHeight: implicitWidth
    radius: width / 2
    color: Theme.seats[colour] ?? Theme.chalk

    Drawing {
        anchors.centerIn: parent
        width: 2 * Math.round(avatar.width * 0.36)
        name: avatar.picture
        ink: Theme.ink
    }
}
