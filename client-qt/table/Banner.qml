import QtQuick
import QtQuick.Layouts
import Rummi

// A line that stays for as long as it is true, with any buttons beside it.
Card {
    default property alias buttons: row.data
    property alias text: label.text
    property real widest: 900
    readonly property bool floating: true

    implicitWidth: Math.min(widest, row.implicitWidth + 28)
    implicitHeight: Math.max(54, label.implicitHeight + 16)
    border.width: 2
    border.color: Theme.alarm
    Accessible.role: Accessible.AlertMessage
    Accessible.name: text

    data: RowLayout {
        id: row

        anchors.fill: parent
        anchors.leftMargin: 14
        anchors.rightMargin: 12
        spacing: 10

        PlainText {
            id: label

            Layout.fillWidth: true
        }
    }
}
