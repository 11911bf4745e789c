import QtQuick
import QtQuick.Layouts
import Rummi

TitledPage {
    id: page

    required property App app

    // It starts a club, and not a room.
    property bool forClub: false

    title: Words.say(forClub ? "club.start" : "home.host")
    onWentBack: app.show(App.HomePage)
    Keys.onEscapePressed: wentBack()

    ColumnLayout {
        anchors.centerIn: parent
        width: 620
        spacing: 12

        PlainText {
            Layout.fillWidth: true
            visible: page.forClub
            text: Words.say("club.start_text")
            color: Theme.quiet
        }

        Field {
            id: name

            objectName: "clubName"
            Layout.fillWidth: true
            implicitHeight: 48
            visible: page.forClub
            focus: visible
            maximumLength: 40
            description: Words.say("club.name")
            placeholderText: description
        }

        Heading {
            text: Words.say("host.near")
        }

        PlainText {
            Layout.fillWidth: true
            visible: !page.forClub
            text: Words.say("host.near_text")
            color: Theme.quiet
        }

        PushButton {
            objectName: "hostHere"
            implicitHeight: 48
            focus: !page.forClub
            primary: !page.forClub
            enabled: !page.forClub || name.text.trim() !== ""
            text: Words.say(page.forClub ? "club.create_here" : "host.here")
            onClicked: page.forClub ? page.app.clubs.entry.startHere(name.text) : page.app.entry.hostHere()
        }

        Heading {
            Layout.topMargin: 16
            text: Words.say("host.far")
        }

        PlainText {
            Layout.fillWidth: true
            visible: !page.forClub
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
                primary: page.forClub
                enabled: !page.forClub || name.text.trim() !== ""
                text: Words.say(page.forClub ? "club.create" : "host.there")
                onClicked: page.forClub ? page.app.clubs.entry.startOn(name.text, server.text, password.text) : page.app.entry.hostOn(server.text, password.text)
            }
        }
    }
}
