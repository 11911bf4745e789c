pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

// Who is in the room, in the order of play.
Scroller {
    id: seats

    required property RoomModel room
    required property Dialogs dialogs

    component SeatButton: StripButton {
        implicitHeight: 36
        horizontalPadding: 4
        font.pixelSize: Theme.body
    }

    spacing: 4
    description: Words.say("lobby.players")

    Repeater {
        model: seats.room.seats

        Card {
            id: player

            required property int seat
            required property string name
            required property bool computer
            required property bool own
            required property bool away
            required property string status
            required property int level

            Layout.fillWidth: true
            implicitHeight: computer ? 90 : 46

            Choice {
                objectName: "level"
                x: 8
                y: 46
                width: player.width - 14
                visible: player.computer
                enabled: seats.room.hosting
                description: Words.fill("lobby.level_of", { name: player.name })
                labels: [Words.say("level.easy"), Words.say("level.medium"), Words.say("level.hard"), Words.say("level.expert")]
                current: player.level
                onChosen: index => seats.room.setLevel(player.seat, index)
            }

            RowLayout {
                x: 8
                width: player.width - 14
                height: 46
                spacing: 4

                Avatar {
                    seat: player.seat
                    name: player.name
                    computer: player.computer
                }

                PlainText {
                    objectName: "seatName"
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    leftPadding: 4
                    text: player.name
                    color: player.own ? Theme.gold : Theme.text
                    font.weight: Font.DemiBold
                    fontSizeMode: Text.Fit
                    minimumPixelSize: 10
                    verticalAlignment: Text.AlignVCenter
                }

                Note {
                    rightPadding: 4
                    text: player.status
                    color: player.away ? Theme.alarm : Theme.quiet
                }

                SeatButton {
                    objectName: "seatUp"
                    visible: seats.room.hosting
                    enabled: player.seat > 0
                    text: "↑"
                    description: Words.fill("lobby.move_up", { name: player.name })
                    onClicked: seats.room.moveSeat(player.seat, player.seat - 1)
                }

                SeatButton {
                    visible: seats.room.hosting
                    enabled: player.seat < seats.room.seats.count - 1
                    text: "↓"
                    description: Words.fill("lobby.move_down", { name: player.name })
                    onClicked: seats.room.moveSeat(player.seat, player.seat + 1)
                }

                SeatButton {
                    objectName: "removeSeat"
                    visible: seats.room.hosting
                    enabled: !player.own
                    text: "×"
                    description: Words.fill("lobby.remove", { name: player.name })
                    onClicked: {
                        const room = seats.room;
                        const name = player.name;
                        if (player.computer)
                            room.removeSeat(player.seat);
                        else
                            seats.dialogs.confirm(Words.fill("lobby.remove_warning", { name: name }), description, () => room.removeGuest(name));
                    }
                }
            }
        }
    }

    PushButton {
        objectName: "addComputer"
        Layout.fillWidth: true
        visible: seats.room.hosting && seats.room.seats.count < 6
        text: Words.say("lobby.add_computer")
        onClicked: seats.room.addComputer()
    }

    Toggle {
        objectName: "allowHints"
        Layout.fillWidth: true
        enabled: seats.room.hosting
        text: Words.say("lobby.allow_hints")
        on: seats.room.hintsAllowed
        onSwitched: on => seats.room.allowHints(on)
    }

    Toggle {
        objectName: "allowSpectators"
        Layout.fillWidth: true
        visible: seats.room.invite.address !== ""
        enabled: seats.room.hosting
        text: Words.say("lobby.allow_spectators") + (seats.room.spectators > 0 ? " · " + Words.fill("lobby.watching", { count: seats.room.spectators }) : "")
        on: seats.room.spectatorsAllowed
        onSwitched: on => seats.room.allowSpectators(on)
    }
}
