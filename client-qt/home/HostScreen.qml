import QtQuick
import QtQuick.Layouts
import Rummi

TitledPage {
    id: page

    required property App app

    title: Words.say("home.host")
    onWentBack: app.show(App.HomePage)
    Keys.onEscapePressed: wentBack()

    ColumnLayout {
        anchors.centerIn: parent
        width: 620
        spacing: 12

        Heading {
            text: Words.say("host.near")
        }

        PlainText {
            Layout.fillWidth: true
            text: Words.say("host.near_text")
            color: Theme.quiet
        }

        PushButton {
            objectName: "hostHere"
            implicitHeight: 48
            focus: true
            primary: true
            text: Words.say("host.here")
            onClicked: page.app.hostHere()
        }

        Heading {
            Layout.topMargin: 16
            text: Words.say("host.far")
        }

        PlainText {
            Layout.fillWidth: true
            text: Words.say("host.far_text")
            color: Theme.quiet
        }

        ServerField {
            id: server

            app: page.app
            onAccepted: there.clicked()
        }

        RowLayout {
            spacing: 10

            Field {
                id: password

                objectName: "password"
                Layout.fillWidth: true
                implicitHeight: 48
                echoMode: TextInput.Password
                description: Words.say("host.password")
                placeholderText: description
                onAccepted: there.clicked()
            }

            PushButton {
                id: there

                objectName: "hostThere"
                implicitHeight: 48
                text: Words.say("host.there")
                onClicked: page.app.hostOn(server.text, password.text)
            }
        }
    }
}
