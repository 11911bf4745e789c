pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

Item {
    id: bar

    required property RoomModel room
    required property DesktopDevice device
    readonly property real infoWidth: room.seats.count > 4 ? 76 : 150
    readonly property real pitch: Math.min(266, Math.floor((pool.x - infoWidth) / Math.max(1, room.seats.count)))
    readonly property real poolX: pool.x + 13
    // The middle of the mover's card.
    readonly property real moverX: pitch * (room.mover + 0.5)

    signal chosen(int seat)

    height: 66

    Repeater {
        model: bar.room.seats

        SeatCard {
            id: card

            x: seat * bar.pitch
            width: bar.pitch - 6
            height: bar.height
            clock: bar.room.clock
            onClicked: bar.chosen(seat)

            Connections {
                target: bar.device

                function onSeatSaid(seat: int, words: string, picture: string) {
                    if (seat === card.seat)
                        card.say(words, picture);
                }

                function onSeatDrew(seat: int) {
                    if (seat === card.seat && !Theme.reducedMotion)
                        flight.restart();
                }
            }

            TileBack {
                y: 14
                z: 2
                width: 26
                visible: flight.running

                NumberAnimation on x {
                    id: flight

                    running: false
                    from: bar.poolX - card.x
                    to: card.width / 2
                    duration: 450
                    easing.type: Easing.InOutCubic
                }
            }
        }
    }

    ColumnLayout {
        x: bar.pitch * bar.room.seats.count
        anchors.verticalCenter: parent.verticalCenter
        width: pool.x - x - 6
        spacing: 2

        component Line: Note {
            Layout.fillWidth: true
            font.pixelSize: Theme.small
            elide: Text.ElideRight
            horizontalAlignment: Text.AlignRight
        }

        Line {
            objectName: "round"
            text: bar.room.roundTitle
            color: Theme.text
            font.weight: Font.DemiBold
            font.pixelSize: bar.room.seats.count > 4 ? 14 : Theme.body - 1
        }

        Line {
            objectName: "spectators"
            visible: bar.room.seats.count <= 4
            text: bar.room.spectatorNames || bar.room.rules.title
            maximumLineCount: 2
        }
    }

    Pool {
        id: pool

        x: bar.width - width
        tiles: bar.room.pool
    }
}
