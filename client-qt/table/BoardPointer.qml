import QtQuick
import Rummi

// Passes the mouse, or a finger, to the board.
MouseArea {
    id: pointer

    required property BoardModel board

    acceptedButtons: Qt.LeftButton | Qt.RightButton
    preventStealing: true
    cursorShape: board.dragging ? Qt.ClosedHandCursor : Qt.ArrowCursor
    onPressed: mouse => pointer.board.press(mouse.x, mouse.y,
                                            mouse.button === Qt.RightButton || (mouse.modifiers & Qt.ShiftModifier) !== 0,
                                            (mouse.modifiers & Qt.ControlModifier) !== 0)
    onDoubleClicked: board.hold()
    onPositionChanged: mouse => pointer.board.moveTo(mouse.x, mouse.y)
    onReleased: mouse => pointer.board.release(mouse.x, mouse.y)
    onCanceled: board.letGo()
    // A brush of the touchpad must not zoom while the clock runs.
    onWheel: wheel => {
        if (wheel.modifiers & Qt.ControlModifier)
            pointer.board.zoomAt(Math.pow(1.0015, wheel.angleDelta.y), wheel.x, wheel.y);
        else
            pointer.board.pan(wheel.angleDelta.x / 2, wheel.angleDelta.y / 2);
    }
}
