import QtQuick
import QtQuick.Layouts
import Rummi

// A screen with a title and a way back.
FocusScope {
    id: page

    default property alias content: body.data
    property alias title: heading.text
    property alias backText: back.text
    property alias tools: extras.data

    signal wentBack

    data: ColumnLayout {
        anchors.fill: parent
        anchors.margins: 20
        spacing: 16

        RowLayout {
            spacing: 16

            PushButton {
                id: back

                objectName: "back"
                text: Words.say("action.back")
                onClicked: page.wentBack()
            }

            Heading {
                id: heading

                Layout.fillWidth: true
                font.pixelSize: Theme.title
            }

            RowLayout {
                id: extras

                spacing: 8
            }
        }

        Item {
            id: body

            Layout.fillWidth: true
            Layout.fillHeight: true
        }
    }
}
