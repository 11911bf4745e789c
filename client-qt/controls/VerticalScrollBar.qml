import QtQuick
import QtQuick.Templates as T
import Rummi

// A scroll bar that stays in view for as long as there is more to see.
T.ScrollBar {
    implicitWidth: 10
    minimumSize: 0.08
    visible: size < 0.999
    Accessible.name: Words.say("control.scroll_bar")

    contentItem: Rectangle {
        radius: 5
        color: Theme.outline
    }
}
