import QtQuick
import QtQuick.Layouts
import Rummi

TitledPage {
    id: page

    required property App app
    required property Dialogs dialogs
    readonly property RoomModel room: app.room
    readonly property bool social: room.invite.address !== ""

    title: social ? Words.fill("lobby.title", { name: room.hostName }) : Words.say("home.play_computer")
    backText: room.overDays ? Words.say("action.back") : Words.say("action.leave")
    onWentBack: room.overDays ? app.show(App.HomePage) : app.entry.leave()

    tools: [
        StripButton {
            objectName: "leaveLobby"
            visible: page.room.overDays && page.room.seated
            text: Words.say("action.leave")
            onClicked: page.dialogs.confirm(Words.say("lobby.leave_warning"), text, page.app.entry.leave)
        },
        ChatButton {
            visible: page.social
            chat: page.room.chat
        },
        StripButton {
            text: Words.say("rules.title")
            onClicked: page.dialogs.show("rules")
        },
        StripButton {
            text: Words.say("settings.title")
            onClicked: page.dialogs.show("settings")
        }
    ]

    ColumnLayout {
        id: people

        width: Math.round(parent.width * 0.62)
        height: parent.height
        spacing: 8

        LobbySeats {
            Layout.fillWidth: true
            Layout.fillHeight: true
            room: page.room
            dialogs: page.dialogs
        }

        OfferBanner {
            Layout.fillWidth: true
            room: page.room
            dialogs: page.dialogs
        }

        PushButton {
            objectName: "start"
            Layout.fillWidth: true
            implicitHeight: 52
            visible: page.room.hosting
            enabled: page.room.seats.count > 1
            focus: true
            primary: true
            font.pixelSize: Theme.large
            text: page.room.seats.count > 1 ? Words.say("lobby.start") : Words.say("lobby.waiting_for_players")
            onClicked: page.room.start()
        }

        PlainText {
            Layout.fillWidth: true
            visible: !page.room.hosting && page.room.invitations === ""
            text: Words.fill("lobby.waiting_for_host", { name: page.room.hostName })
            color: Theme.accent
            horizontalAlignment: Text.AlignHCenter
        }
    }

    RulesCard {
        id: side

        x: people.width + 24
        width: parent.width - x
        height: parent.height
        visible: !page.room.chat.open
        room: page.room
        onOptionsWanted: page.dialogs.show("options")
    }

    ChatPanel {
        anchors.fill: side
        visible: page.room.chat.open
        chat: page.room.chat
        onClosed: chat.setOpen(false)
    }
}
