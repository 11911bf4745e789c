import QtQuick
import Rummi

// It shows a beginner a move: it carries a copy of a tile to its place, again and again.
Item {
    id: hand

    // A play::HandShape.
    required property var shape
    readonly property rect from: shape.from
    readonly property rect to: shape.to
    property real progress

    component Outline: Rectangle {
        required property rect around

        x: around.x - 4
        y: around.y - 4
        width: around.width + 8
        height: around.height + 8
        radius: 9
        color: "transparent"
        border.width: 3
        border.color: Theme.gold
    }

    objectName: "hand"
    z: 4
    visible: from.width > 0

    Outline { around: hand.from }
    Outline { around: hand.to; opacity: 0.6 }

    Tile {
        x: hand.from.x + hand.progress * (hand.to.x + (hand.to.width - width) / 2 - hand.from.x)
        y: hand.from.y + hand.progress * (hand.to.y - hand.from.y)
        width: hand.from.width
        opacity: 0.9
        face: hand.shape.face

        Drawing {
            x: parent.width / 2 - 22
            y: parent.height * 0.62
            width: 56
            name: "hand"
            ink: Theme.ink
        }
    }

    SequentialAnimation on progress {
        running: hand.visible && !Theme.reducedMotion
        loops: Animation.Infinite

        PropertyAction { value: 0 }
        PauseAnimation { duration: hand.shape.rests ? 1400 : 500 }
        NumberAnimation { to: 1; duration: 1200; easing.type: Easing.InOutQuad }
        PauseAnimation { duration: 600 }
    }
}
