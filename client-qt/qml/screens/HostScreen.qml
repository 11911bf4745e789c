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
            Layout.topMargin: 32
            text: qsTr("Friends far away")
        }

        PlainText {
            Layout.fillWidth: true
            text: qsTr("Use a Rummi server that all of you can reach. Whoever runs it will give you its address.")
            color: Theme.quiet
        }

        RowLayout {
            spacing: 10

            Field {
                id: address

                objectName: "address"
                Layout.fillWidth: true
                implicitHeight: 48
                description: qsTr("The server’s address")
                placeholderText: description
                text: page.app.settings.lastServer
                onAccepted: page.app.hostOn(text)
            }

            PushButton {
                objectName: "hostThere"
                implicitHeight: 48
                text: qsTr("Host on that server")
                onClicked: page.app.hostOn(address.text)
            }
        }
    }
}
