import QtQuick
import QtQuick.Layouts
import Rummi

// Carries who the player is on one server to another computer.
TitledPage {
    id: page

    required property App app

    title: Words.say("transfer.title")
    onWentBack: app.show(App.HomePage)
    Keys.onEscapePressed: wentBack()

    ColumnLayout {
        anchors.centerIn: parent
        width: 680
        spacing: 10

        PlainText {
            Layout.fillWidth: true
            text: Words.say("transfer.text")
            color: Theme.quiet
        }

        ServerField {
            id: server

            app: page.app
        }

        Heading {
            Layout.topMargin: 12
            text: Words.say("transfer.old_device")
        }

                RowLayout {
            spacing: 10

            PushButton {
                objectName: "askCode"
                focus: true
                text: Words.say("transfer.get_code")
                onClicked: page.app.identity.askTransferCode(server.text)
            }

            PushButton {
                objectName: "listDevices"
                text: Words.say("device.title")
                onClicked: page.app.identity.listDevices(server.text)
            }
            PushButton {
                objectName: "signOutOthers"
                text: Words.say("transfer.sign_out")
                onClicked: page.app.identity.signOutOthers(server.text)
            }
        }

        Heading {
            Layout.topMargin: 12
            text: Words.say("transfer.new_device")
        }

        RowLayout {
            spacing: 10

            Field {
                id: code

                objectName: "transferCode"
                Layout.fillWidth: true
                description: Words.say("transfer.code")
                placeholderText: description
                onAccepted: use.clicked()
            }

            PushButton {
                id: use

                objectName: "useCode"
                text: Words.say("transfer.use_code")
                onClicked: page.app.identity.useTransferCode(server.text, code.text)
            }
        }

        Note {
            Layout.fillWidth: true
            text: Words.say("transfer.lost")
        }
    }
}
