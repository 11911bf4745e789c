pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

// Who is in the room, in the order of play.
Scroller {
    id: seats

    required property RoomModel room
    required property Sheets dialogs

    component SeatButton: StripButton {
        implicitHeight: 36
        horizontalPadding: 4
        font.pixelSize: Theme.body
    }

    spacing: 4
    description: qsTr("Players")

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
                description: qsTr("Level of %1").arg(player.name)
                labels: [qsTr("Easy"), qsTr("Medium"), qsTr("Hard"), qsTr("Expert")]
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
                    description: qsTr("Move %1 up").arg(player.name)
                    onClicked: seats.room.moveSeat(player.seat, player.seat - 1)
                }

                SeatButton {
                    visible: seats.room.hosting
                    enabled: player.seat < seats.room.seats.count - 1
                    text: "↓"
                    description: qsTr("Move %1 down").arg(player.name)
                    onClicked: seats.room.moveSeat(player.seat, player.seat + 1)
                }

                SeatButton {
                    objectName: "removeSeat"
                    visible: seats.room.hosting
                    enabled: !player.own
                    text: "×"
                    description: qsTr("Remove %1").arg(player.name)
                    onClicked: {
                        const room = seats.room;
                        const name = player.name;
                        if (player.computer)
                            room.removeSeat(player.seat);
                        else
                            seats.dialogs.confirm(qsTr("%1 will not be able to come back to this room.").arg(name), description, () => room.removeGuest(name));
                    }
                }
            }
        }
    }

    PushButton {
        objectName: "addComputer"
        Layout.fillWidth: true
        visible: seats.room.hosting && seats.room.seats.count < 6
        text: qsTr("Add a computer player")
        onClicked: seats.room.addComputer()
    }

    Toggle {
        objectName: "allowHints"
        Layout.fillWidth: true
        enabled: seats.room.hosting
        text: qsTr("Allow hints")
        on: seats.room.hintsAllowed
        onSwitched: on => seats.room.allowHints(on)
    }

    Toggle {
        objectName: "allowSpectators"
        Layout.fillWidth: true
        visible: seats.room.address !== ""
        enabled: seats.room.hosting
        text: qsTr("Allow spectators") + (seats.room.spectators > 0 ? " · " + qsTr("%n watching", "", seats.room.spectators) : "")
        on: seats.room.spectatorsAllowed
        onSwitched: on => seats.room.allowSpectators(on)
    }
}
