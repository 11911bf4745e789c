import QtQuick
import QtQuick.Layouts
import Rummi

// A dialog over the whole window. Whoever shows it disables what lies beneath.
FocusScope {
    id: dialog

    default property alias content: scroller.content
    property alias buttons: footer.data
    property alias title: heading.text
    property real preferredWidth: 560

    signal closed

    objectName: "dialog"
    anchors.fill: parent
    focus: true
    Accessible.role: Accessible.Dialog
    Accessible.name: title
    Keys.onEscapePressed: closed()
    Keys.onUpPressed: scroller.scrollBy(-60)
    Keys.onDownPressed: scroller.scrollBy(60)

    data: [
        Rectangle {
            anchors.fill: parent
            color: Theme.veil
        },
        Card {
            anchors.centerIn: parent
            width: Math.min(dialog.preferredWidth, dialog.width - 48)
            height: Math.min(layout.implicitHeight + 48, dialog.height - 40)

            ColumnLayout {
                id: layout

                anchors.fill: parent
                anchors.margins: 24
                spacing: 16

                Heading {
                    id: heading

                    Layout.fillWidth: true
                    font.pixelSize: Theme.title - 4
                }

                Scroller {
                    id: scroller

                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.rightMargin: -16
                    description: heading.text
                }

                RowLayout {
                    id: footer

                    Layout.alignment: Qt.AlignRight
                    spacing: 10
                }
            }
        }
    ]
}
