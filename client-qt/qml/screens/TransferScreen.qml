import QtQuick
import QtQuick.Layouts
import Rummi

// Carries who the player is on one server to another computer.
TitledPage {
    id: page

    required property App app

    title: qsTr("Use another computer")
    onWentBack: app.show(App.HomePage)
    Keys.onEscapePressed: wentBack()

    ColumnLayout {
        anchors.centerIn: parent
        width: 680
        spacing: 10

        PlainText {
            Layout.fillWidth: true
            text: qsTr("A server knows you by this computer. A one-time code takes your history and your seats there to another.")
            color: Theme.quiet
        }

        ServerField {
            id: server

            app: page.app
        }

        Heading {
            Layout.topMargin: 12
            text: qsTr("On the old computer")
        }

        PushButton {
            objectName: "askCode"
            focus: true
            text: qsTr("Get a code")
            onClicked: page.app.identity.askTransferCode(server.text)
        }

        Heading {
            Layout.topMargin: 12
            text: qsTr("On the new computer")
        }

        RowLayout {
            spacing: 10

            Field {
                id: code

                objectName: "transferCode"
                Layout.fillWidth: true
                description: qsTr("The twelve characters of the code")
                placeholderText: description
                onAccepted: use.clicked()
            }

            PushButton {
                id: use

                objectName: "useCode"
                text: qsTr("Use the code")
                onClicked: page.app.identity.useTransferCode(server.text, code.text)
            }
        }

        Note {
            Layout.fillWidth: true
            text: qsTr("It takes the place of whoever this computer was on that server. If the old computer is gone, whoever runs the server can give you a code.")
        }
    }
}
