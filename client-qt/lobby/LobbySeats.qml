pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

// Who is in the room, in the order of play. A click on one shows what can be done about it.
Scroller {
    id: seats

    required property RoomModel room
    required property Dialogs dialogs

    spacing: 4
    description: Words.say("lobby.players")

    Repeater {
        model: seats.room.seats

        PushButton {
            id: player

            required property int seat
            required property string name
            required property string picture
            required property int colour
            required property bool own
            required property bool away
            required property string status

            objectName: "seat"
            Layout.fillWidth: true
            implicitHeight: 52
            horizontalPadding: 10
            description: name + ", " + status
            onClicked: seats.dialogs.showSeat(seat)

            contentItem: RowLayout {
                spacing: 10

                Avatar {
                    colour: player.colour
                    name: player.name
                    picture: player.picture
                }

                PlainText {
                    objectName: "seatName"
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    text: player.name
                    color: player.own ? Theme.accent : Theme.text
                    font.weight: Font.DemiBold
                    fontSizeMode: Text.Fit
                    minimumPixelSize: 10
                    verticalAlignment: Text.AlignVCenter
                }

                Note {
                    objectName: "seatStatus"
                    text: player.status
                    color: player.away ? Theme.alarm : Theme.quiet
                }

                Drawing {
                    Layout.preferredWidth: 24
                    Layout.preferredHeight: 24
                    name: "next"
                }
            }
        }
    }

    Note {
        objectName: "invitations"
        Layout.fillWidth: true
        visible: text !== ""
        text: seats.room.invitations
    }

    PushButton {
        objectName: "addComputer"
        Layout.fillWidth: true
        visible: seats.room.hosting && seats.room.seats.count < 6
        text: "+ " + Words.say("lobby.add_computer")
        onClicked: seats.room.addComputer()
    }

    Note {
        objectName: "spectators"
        Layout.fillWidth: true
        visible: text !== ""
        text: seats.room.spectatorNames
    }
}
