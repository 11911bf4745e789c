pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

RowLayout {
    id: bar

    required property RoomModel room
    required property DesktopDevice device
    readonly property real infoWidth: room.seats.count > 4 ? 92 : 150
    readonly property real cardWidth: Math.min(260, Math.floor((width - infoWidth) / Math.max(1, room.seats.count)) - spacing)
    // The middle of the mover's card.
    readonly property real moverX: (cardWidth + spacing) * (room.mover + 0.5)

    spacing: 6

    Repeater {
        model: bar.room.seats

        SeatCard {
            id: card

            implicitWidth: bar.cardWidth
            implicitHeight: 62
            clock: bar.room.clock

            Connections {
                target: bar.device

                function onSeatSaid(seat: int, text: string) {
                    if (seat === card.seat)
                        card.say(text);
                }
            }
        }
    }

    Column {
        Layout.fillWidth: true
        Layout.minimumWidth: bar.infoWidth
        Layout.preferredWidth: bar.infoWidth

        component Line: Note {
            width: parent.width
            wrapMode: Text.NoWrap
            font.pixelSize: Theme.small
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 10
            horizontalAlignment: Text.AlignRight
        }

        Line {
            text: bar.room.roundTitle
            color: Theme.text
            font.pixelSize: Theme.body - 1
            font.weight: Font.DemiBold
        }

        Line {
            text: Words.fill("table.pool", { count: bar.room.pool })
        }

        Line {
            text: bar.room.spectators > 0 ? Words.fill("lobby.watching", { count: bar.room.spectators }) : bar.room.rules.title
        }
    }
}
