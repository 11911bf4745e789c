import QtQuick
import Rummi

// A table from above, for people to sit round. Its children are chairs, which `chairAt` places, and what lies on it.
Item {
    id: table

    required property int chairs
    readonly property real portrait: height < 380 ? 56 : 72
    readonly property real chairWidth: Math.min(190, (width - 60) / 3)
    readonly property int farChairs: Math.ceil(chairs / 2)

    function isNear(index: int): bool {
        return index >= farChairs;
    }

    // The left edge of that chair. They go clockwise.
    function chairAt(index: int): real {
        const inRow = isNear(index) ? chairs - farChairs : farChairs;
        const place = isNear(index) ? chairs - 1 - index : index;
        return 30 + (width - 60) * (place + 0.5) / Math.max(1, inRow) - chairWidth / 2;
    }

    Rectangle {
        anchors.fill: parent
        anchors.topMargin: table.portrait * 0.4
        anchors.bottomMargin: anchors.topMargin
        radius: 84
        gradient: Gradient {
            GradientStop { position: 0; color: Theme.wood }
            GradientStop { position: 1; color: Theme.woodEdge }
        }

        Glow {
            anchors.fill: parent
            anchors.margins: 12
            radius: 72
            inner: Theme.felt
            outer: Theme.feltEdge
        }
    }
}
