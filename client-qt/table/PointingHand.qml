import QtQuick
import Rummi

// It shows a beginner which button to press.
Drawing {
    objectName: "pointingHand"
    x: -40
    anchors.verticalCenter: parent.verticalCenter
    width: 52
    rotation: 90
    name: "hand"
    ink: Theme.ink
}
