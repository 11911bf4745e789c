import QtQuick
import Rummi

PlainText {
    color: Theme.quiet
    font.pixelSize: Theme.small + 1
}
