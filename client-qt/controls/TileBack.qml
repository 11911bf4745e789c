import QtQuick
import Rummi

Image {
    height: Math.floor(width * 1.36)
    source: "image://art/tile/back/" + Theme.tileFlags
    sourceSize.width: Math.round(2 * width * Theme.scale)
    mipmap: true

    // Ivory alone would be lost on a light surface.
    Rectangle {
        anchors.fill: parent
        visible: Theme.light
        radius: parent.width / 7
        color: "transparent"
        border.color: Theme.woodEdge
    }
}
