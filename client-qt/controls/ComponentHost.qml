import QtQuick

// Holds one item made from `content`. Qt 6.4's own Loader refuses a component whose behaviour is Bound.
FocusScope {
    id: host

    property Component content
    property Item item

    function fill() {
        if (item) {
            item.visible = false;
            item.focus = false;
            item.destroy();
        }
        item = content ? content.createObject(host, { focus: true }) as Item : null;
        if (item)
            item.anchors.fill = host;
    }

    onContentChanged: fill()
}
