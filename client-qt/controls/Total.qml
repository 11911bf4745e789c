import QtQuick
import Rummi

// A number, with what it counts below it.
Column {
    property alias value: number.text
    property alias unit: caption.text
    property alias valueName: number.objectName

    Heading {
        id: number

        anchors.right: parent.right
    }

    Note {
        id: caption

        anchors.right: parent.right
        font.pixelSize: Theme.small - 1
    }
}
