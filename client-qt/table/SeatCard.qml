pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import Rummi

// One player at the top of the table: who they are, their rack from behind, and their clock while it is their turn.
PushButton {
    id: card

    required property int seat
    required property string name
    required property string picture
    required property int colour
    required property bool own
    required property bool away
    required property bool moving
    required property int tiles
    required property int total
    required property string status
    required property ClockModel clock
    readonly property bool timed: moving && clock.shown
    readonly property bool narrow: width < 215

    function say(words: string, picture: string) {
        reaction.name = picture;
        if (picture === "")
            bubble.show(words);
        else
            reacting.restart();
    }

    component Line: PlainText {
        wrapMode: Text.NoWrap
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 10
        elide: Text.ElideRight
        verticalAlignment: Text.AlignVCenter
        Accessible.ignored: true
    }

    objectName: "seat"
    description: `${name}, ${Words.fill("tile.count", { count: tiles })}, ${Words.fill("seat.points", { count: total })}, ${status}`
    contentItem: Item {}

    background: Card {
        color: card.hovered ? Theme.hovered : card.moving ? Theme.raised : Theme.panel
        border.width: card.moving ? 2 : Theme.highContrast ? 1 : 0
        border.color: !card.moving ? Theme.outline : card.clock.warning ? Theme.alarm : Theme.accent

        FocusRing {
            visible: card.activeFocus
        }
    }

    Avatar {
        id: avatar

        x: card.narrow ? 8 : 12
        y: card.narrow ? 8 : (card.height - height) / 2
        implicitWidth: card.narrow ? 32 : 44
        opacity: card.away && !card.timed ? 0.6 : 1
        colour: card.colour
        picture: card.picture
    }

    Shape {
        id: ring

        anchors.fill: avatar
        anchors.margins: card.narrow ? -4 : -5
        visible: card.timed
        layer.enabled: visible
        layer.smooth: true
        layer.samples: 4

        ShapePath {
            fillColor: "transparent"
            strokeColor: card.clock.warning ? Theme.alarm : Theme.accent
            strokeWidth: 3
            capStyle: ShapePath.RoundCap

            PathAngleArc {
                centerX: ring.width / 2
                centerY: ring.height / 2
                radiusX: ring.width / 2 - 2
                radiusY: radiusX
                startAngle: -90
                sweepAngle: card.timed ? 360 * card.clock.share : 0
            }
        }
    }

    Rectangle {
        x: avatar.x + (avatar.width - width) / 2
        y: card.height - height - (card.narrow ? 3 : -2)
        width: time.implicitWidth + 8
        height: 17
        radius: 8
        visible: card.timed
        color: card.clock.warning ? Theme.rose : Theme.gold

        Line {
            id: time

            objectName: "seatTime"
            anchors.centerIn: parent
            text: card.clock.text
            color: Theme.ink
            font.pixelSize: 12
            font.weight: Font.Bold
        }
    }

    Line {
        id: score

        x: card.narrow ? 3 : card.width - width - 10
        width: card.narrow ? lines.x - 6 : undefined
        horizontalAlignment: Text.AlignHCenter
        minimumPixelSize: 8
        y: card.narrow ? card.height - height - 4 : (card.height - height) / 2
        visible: !(card.narrow && card.timed)
        text: Words.fill("seat.points_short", { count: card.total })
        font.pixelSize: card.narrow ? 11 : Theme.body - 1
        font.weight: Font.Bold
    }

    Column {
        id: lines

        x: avatar.x + avatar.width + (card.narrow ? 7 : 11)
        anchors.verticalCenter: parent.verticalCenter
        width: (card.narrow ? card.width - 6 : score.x - 6) - x

        Line {
            width: lines.width
            height: 21
            text: card.name
            color: card.own ? Theme.accent : Theme.text
            font.pixelSize: Theme.body - 1
            font.weight: Font.DemiBold
        }

        Item {
            id: rack

            readonly property real pitch: Math.min(9, (width - 36) / Math.max(1, card.tiles - 1))

            width: lines.width
            height: 19

            Repeater {
                model: card.tiles

                TileBack {
                    required property int index

                    x: 2 + index * rack.pitch
                    width: 11
                }
            }

            Rectangle {
                id: ledge

                y: 13
                width: Math.max(0, card.tiles - 1) * rack.pitch + 15
                height: 4
                radius: 2
                color: Theme.wood
            }

            Line {
                x: ledge.width + 4
                height: rack.height
                text: card.tiles
                font.pixelSize: Theme.small
                font.weight: Font.DemiBold
            }
        }

        Line {
            objectName: "seatStatus"
            width: lines.width
            height: 18
            visible: text !== ""
            text: card.status
            color: card.away ? Theme.alarm : Theme.quiet
            font.pixelSize: Theme.small - 1
        }
    }

    Toast {
        id: bubble

        y: card.height + 2
        color: Theme.chalk
        textSize: Theme.small + 1
        widest: card.width - 2 * textSize
    }

    Drawing {
        id: reaction

        objectName: "shownReaction"
        x: 20
        y: card.height - 22
        width: 60
        visible: reacting.running
        name: ""
        ink: Theme.ink

        SequentialAnimation on scale {
            id: reacting

            running: false

            NumberAnimation { from: 0.3; to: 1; duration: Theme.motion; easing.type: Easing.OutBack }
            PauseAnimation { duration: 3500 }
        }
    }
}
