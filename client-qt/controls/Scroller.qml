import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Rummi

// A column that scrolls where it must, and keeps the keyboard's focus in view.
Flickable {
    id: scroller

    default property alias content: column.data
    property alias spacing: column.spacing
    property string description: Words.say("control.list")
    readonly property Item focused: Window.activeFocusItem

    function scrollBy(distance: real) {
        contentY = Math.max(0, Math.min(contentY + distance, contentHeight - height));
    }

    function reveal(item: Item) {
        let ancestor = item;
        while (ancestor && ancestor !== column)
            ancestor = ancestor.parent;
        if (!ancestor)
            return;
        const top = item.mapToItem(column, 0, 0).y - contentY;
        scrollBy(Math.min(0, top) + Math.max(0, top + item.height - height));
    }

    implicitHeight: contentHeight
    contentHeight: column.implicitHeight
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    activeFocusOnTab: contentHeight > height + 1 || activeFocus
    onFocusedChanged: reveal(focused)
    T.ScrollBar.vertical: VerticalScrollBar {}
    Accessible.role: Accessible.Pane
    Accessible.name: description
    Keys.onUpPressed: scrollBy(-60)
    Keys.onDownPressed: scrollBy(60)

    data: [
        ColumnLayout {
            id: column

            parent: scroller.contentItem
            width: scroller.width - 16
            spacing: 10
        },
        FocusRing {
            visible: scroller.activeFocus
        }
    ]
}
