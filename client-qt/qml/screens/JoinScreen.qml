import QtQuick
import QtQuick.Layouts
import Rummi

TitledPage {
    id: page

    required property App app
    readonly property string linked: app.addressIn(invite.text)

    function join(watch: bool) {
        app.join(invite.text, address.text, watch);
    }

    title: qsTr("Join a room")
    onWentBack: app.show(App.HomePage)
    Keys.onEscapePressed: wentBack()

    ColumnLayout {
        anchors.centerIn: parent
        width: 620
        spacing: 10

        Heading {
            text: qsTr("Invite or room code")
        }

        LinkField {
            id: invite

            fieldName: "invite"
            focused: true
            textSize: Theme.large
            description: qsTr("Invite or room code")
            placeholderText: qsTr("Paste the host’s message, or type the code")
            onAccepted: page.join(false)
        }

        Heading {
            Layout.topMargin: 16
            text: qsTr("The server’s address")
        }

        ServerField {
            id: address

            visible: page.linked === ""
            app: page.app
            placeholderText: qsTr("The host sees it under the code")
            onAccepted: page.join(false)
        }

        PlainText {
            Layout.fillWidth: true
            Layout.minimumHeight: 48
            visible: page.linked !== ""
            text: page.linked
            color: Theme.good
            font.pixelSize: Theme.large
            verticalAlignment: Text.AlignVCenter
        }

        RowLayout {
            Layout.topMargin: 16
            spacing: 10

            PushButton {
                objectName: "takeSeat"
                implicitHeight: 50
                horizontalPadding: 36
                primary: true
                text: qsTr("Join")
                onClicked: page.join(false)
            }

            PushButton {
                objectName: "watch"
                implicitHeight: 50
                text: qsTr("Just watch")
                onClicked: page.join(true)
            }
        }
    }
}
