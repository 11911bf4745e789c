pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

// Who is in the room, round its table in the order of play. A click on one shows what can be done about it.
Gathering {
    id: seats

    required property RoomModel room
    required property Dialogs dialogs
    readonly property bool offersChair: room.hosting && room.seats.count < 6

    component ChairButton: PushButton {
        id: button

        anchors.fill: parent
        contentItem: Item {}
        background: Rectangle {
            radius: Theme.radius
            color: button.hovered ? "#22ffffff" : "transparent"

            FocusRing { visible: button.activeFocus }
        }
    }

    chairs: room.seats.count + (offersChair ? 1 : 0)
    Accessible.role: Accessible.Grouping
    Accessible.name: Words.say("lobby.players")

    Repeater {
        model: seats.room.seats

        Chair {
            id: player

            required property int seat
            required property bool own
            required property bool away
            required status

            table: seats
            place: seat
            ring: away ? Theme.alarm : own ? Theme.gold : Theme.chalk

            ChairButton {
                objectName: "seat"
                description: player.name + ", " + player.status
                onClicked: seats.dialogs.showSeat(player.seat)
            }
        }
    }

    Chair {
        visible: seats.offersChair
        table: seats
        place: seats.room.seats.count
        name: Words.say("lobby.add_computer")
        picture: "plus"
        colour: -1

        ChairButton {
            objectName: "addComputer"
            description: Words.say("lobby.add_computer")
            onClicked: seats.room.addComputer()
        }
    }

    ColumnLayout {
        anchors.centerIn: parent
        width: seats.width - 80
        spacing: 8

        component Line: PlainText {
            Layout.fillWidth: true
            visible: text !== ""
            color: Theme.chalk
            horizontalAlignment: Text.AlignHCenter
        }

        Line { objectName: "rulesSummary"; text: seats.room.rules.summary }

        PushButton {
            objectName: "invite"
            Layout.alignment: Qt.AlignHCenter
            horizontalPadding: 28
            visible: seats.room.invite.address !== ""
            primary: seats.room.seats.count < 2
            text: Words.say("club.invite")
            onClicked: seats.dialogs.show("invite")
        }

        Line { objectName: "invitations"; text: seats.room.invitations }
        Line { objectName: "spectators"; text: seats.room.spectatorNames }
    }
}
