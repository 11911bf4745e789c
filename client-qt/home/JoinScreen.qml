import QtQuick
import QtQuick.Layouts
import Rummi

TitledPage {
    id: page

    required property App app
    readonly property string linked: app.entry.addressIn(invite.text)

    function join(watch: bool) {
        app.join(invite.text, address.text, watch);
    }

    title: Words.say("home.join")
    onWentBack: app.show(App.HomePage)
    Keys.onEscapePressed: wentBack()

    ColumnLayout {
        anchors.centerIn: parent
        width: 620
        spacing: 10

        Heading {
            text: Words.say("join.invite")
        }

        LinkField {
            id: invite

            fieldName: "invite"
            focused: true
            textSize: Theme.large
            description: Words.say("join.invite")
            placeholderText: Words.say("join.invite_hint")
            onAccepted: page.join(false)
        }

        Heading {
            Layout.topMargin: 16
            text: Words.say("join.address")
        }

        ServerField {
            id: address

            visible: page.linked === ""
            app: page.app
            placeholderText: Words.say("join.address_hint")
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
                text: Words.say("join.join")
                onClicked: page.join(false)
            }

            PushButton {
                objectName: "watch"
                implicitHeight: 50
                text: Words.say("join.watch")
                onClicked: page.join(true)
            }
        }
    }
}
