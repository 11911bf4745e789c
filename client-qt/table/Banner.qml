import QtQuick
import QtQuick.Layouts
import Rummi

// A line that stays for as long as it is true, with at most one thing to do about it.
Card {
    id: banner

    property alias text: label.text
    property alias action: button.text
    readonly property bool floating: true

    signal acted

    implicitWidth: row.implicitWidth + 24
    implicitHeight: 50
    border.width: 2
    border.color: Theme.alarm
    Accessible.role: Accessible.AlertMessage
    Accessible.name: text

    RowLayout {
        id: row

        anchors.centerIn: parent
        spacing: 12

        PlainText {
            id: label

            Layout.maximumWidth: 900
        }

        StripButton {
            id: button

            objectName: "bannerAction"
            visible: text !== ""
            primary: true
            onClicked: banner.acted()
        }
    }
}
