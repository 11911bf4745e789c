import QtQuick
import QtQuick.Shapes

// A line through points of the unit square, stretched over the item. It is no Shape itself, since in later versions of
// Qt a Shape takes its size from its path.
Item {
    id: curve

    required property var points
    required property color ink

    Shape {
        anchors.fill: parent
        layer.enabled: true
        layer.smooth: true
        layer.samples: 4

        ShapePath {
            fillColor: "transparent"
            strokeColor: curve.ink
            strokeWidth: 2
            joinStyle: ShapePath.RoundJoin

            PathPolyline {
                path: curve.points.map(point => Qt.point(point.x * curve.width, 2 + point.y * (curve.height - 4)))
            }
        }
    }
}
