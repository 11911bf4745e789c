pragma ComponentBehavior: Bound
import QtQuick
import Rummi

// It falls once, whenever it appears.
Item {
    id: confetti

        property real fallen

    onVisibleChanged: if (visible) fall.restart()

    NumberAnimation on fallen {
        id: fall

        running: confetti.visible
        from: 0
        to: 1.6
        duration: Theme.reducedMotion ? 0 : 2800
    }

    Repeater {
        model: fall.running ? 60 : 0

        Rectangle {
            required property int index
            readonly property real share: Math.max(0, Math.min(1, confetti.fallen - index * index * 7 % 61 / 100))

            x: confetti.width * (index * 37 % 100) / 100 + share * (index * 53 % 120 - 60)
            y: confetti.height * share * share
            width: 10
            height: 15
            radius: 2
            rotation: share * 700 + index * 40
            opacity: share > 0 ? Math.min(1, 4 * (1 - share)) : 0
            color: Theme.seat(index)
        }
    }
}
