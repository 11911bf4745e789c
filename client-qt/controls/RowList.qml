import QtQuick
import QtQuick.Templates as T
import Rummi

// A long list, of which only the rows in view are made.
ListView {
    // Twice, since Qt stops a jump at its guess of where the list ends, and learns the truth only on arriving.
    function reveal(row: int, mode: int) {
        positionViewAtIndex(row, mode);
        positionViewAtIndex(row, mode);
    }

    clip: true
    boundsBehavior: Flickable.StopAtBounds
    currentIndex: -1
    // Qt makes a buffer's rows in the background, and loses track of one that is removed before it is ready.
    cacheBuffer: 0
    T.ScrollBar.vertical: VerticalScrollBar {}
}
