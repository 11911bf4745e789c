import QtQuick
import Rummi

PushButton {
    implicitHeight: 38
    horizontalPadding: 11
    font.pixelSize: Theme.small + 1
}
