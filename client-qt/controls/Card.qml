import QtQuick
import Rummi

Rectangle {
    radius: Theme.radius + 2
    color: Theme.panel
    border.width: Theme.highContrast ? 1 : 0
    border.color: Theme.outline
}
