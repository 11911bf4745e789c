import QtQuick
import Rummi

PlainText {
    font.pixelSize: Theme.large
    font.weight: Font.DemiBold
    Accessible.role: Accessible.Heading
}
