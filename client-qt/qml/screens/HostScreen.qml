import QtQuick
import QtQuick.Layouts
import Rummi

TitledPage {
    id: page

    required property App app

    title: qsTr("Host a room")
    onWentBack: app.show(App.HomePage)
    Keys.onEscapePressed: wentBack()

    ColumnLayout {
        anchors.centerIn: parent
        width: 620
        spacing: 12

        Heading {
            text: qsTr("Friends in the same house")
        }

        PlainText {
            Layout.fillWidth: true
            text: qsTr("This computer runs the room, and everyone on the same Wi-Fi or network can join. Keep Rummi open while you play.")
            color: Theme.quiet
        }

        PushButton {
            objectName: "hostHere"
            implicitHeight: 48
            focus: true
            primary: true
            text: qsTr("Host on this computer")
            onClicked: page.app.hostHere()
        }

        Heading {
            Layout.topMargin: 16
            text: qsTr("Friends far away")
        }

        PlainText {
            Layout.fillWidth: true
            text: qsTr("Use a Rummi server that all of you can reach. Paste the link that it prints when it starts.")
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
                description: qsTr("Password, if it is not in the link")
                placeholderText: description
                onAccepted: there.clicked()
            }

            PushButton {
                id: there

                objectName: "hostThere"
                implicitHeight: 48
                text: qsTr("Host on that server")
                onClicked: page.app.hostOn(server.text, password.text)
            }
        }
    }
}
