import QtQuick
import QtQuick.Layouts
import QtQuick.Shapes
import Rummi

// One player at the top of the table: who they are, how they stand, and their clock while it is their turn.
Card {
    id: card

    required property int seat
    required property string name
    required property bool computer
    required property bool own
    required property bool away
    required property bool moving
    required property int tiles
    required property int total
    required property string status
    required property ClockModel clock
    readonly property bool timed: moving && clock.shown
    readonly property bool narrow: width < 215
    readonly property string standing: Words.fill("tile.count", { count: tiles }) + (status === "" ? "" : " · " + status)

    function say(words: string) {
        bubble.show(words);
    }

    color: moving ? Theme.raised : Theme.panel
    border.width: moving ? 2 : Theme.highContrast ? 1 : 0
    border.color: !moving ? Theme.outline : clock.warning ? Theme.alarm : Theme.gold
    Accessible.role: Accessible.Grouping
    Accessible.name: name + ", " + standing + ", " + Words.fill("seat.points", { count: total })

    Avatar {
        id: avatar

        x: card.narrow ? 8 : 12
        y: card.narrow ? 6 : (card.height - height) / 2
        width: card.narrow ? 31 : 38
        height: width
        opacity: card.away && !card.timed ? 0.6 : 1
        seat: card.seat
        name: card.name
        computer: card.computer
        label: card.timed ? card.clock.seconds : ""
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
            strokeColor: card.clock.warning ? Theme.alarm : Theme.gold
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

    PlainText {
        id: score

        x: card.narrow ? 24 - width / 2 : card.width - width - 12
        y: card.narrow ? card.height - height - 2 : (card.height - height) / 2
        text: card.total
        wrapMode: Text.NoWrap
        font.pixelSize: card.narrow ? Theme.small + 1 : Theme.large
        font.weight: Font.Bold
        Accessible.ignored: true
    }

    ColumnLayout {
        x: avatar.x + avatar.width + (card.narrow ? 7 : 10)
        y: 5
        width: (card.narrow ? card.width - 5 : score.x - 6) - x
        height: card.height - 10
        spacing: 0

        PlainText {
            Layout.fillWidth: true
            Layout.fillHeight: true
            text: card.name
            color: card.own ? Theme.gold : Theme.text
            font.pixelSize: card.narrow ? Theme.small + 1 : Theme.body - 1
            font.weight: Font.DemiBold
            fontSizeMode: Text.Fit
            minimumPixelSize: 8
            lineHeight: 0.9
            verticalAlignment: Text.AlignVCenter
            Accessible.ignored: true
        }

        Note {
            Layout.fillWidth: true
            Layout.preferredHeight: 20
            text: card.standing
            color: card.away ? Theme.alarm : Theme.quiet
            wrapMode: Text.NoWrap
            font.pixelSize: Theme.small
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 9
            Accessible.ignored: true
        }
    }

    Toast {
        id: bubble

        y: card.height + 2
        color: Theme.text
        textSize: Theme.small + 1
        widest: card.width - 2 * textSize
    }
}
