import QtQuick
import QtQuick.Layouts
import Rummi

// A card that is as tall as what it holds.
Card {
    default property alias content: column.data

    Layout.fillWidth: true
    // Until its layout gives it a width. With none, text that wraps would never settle on a height.
    implicitWidth: 320
    implicitHeight: column.implicitHeight + 24

    data: ColumnLayout {
        id: column

        x: 14
        y: 12
        width: parent.width - 28
        spacing: 8
    }
}
