import QtQuick
import QtQuick.Templates as T
import Rummi

// A switch that shows `on` and asks for a change, so that it never disagrees with the model.
T.AbstractButton {
    id: toggle

    required property bool on

    signal switched(bool on)

    implicitWidth: 280
    implicitHeight: Math.max(42, implicitContentHeight + 8)
    leftPadding: 66
    focusPolicy: Qt.TabFocus
    opacity: enabled ? 1 : 0.6
    onClicked: switched(!on)
    Accessible.role: Accessible.CheckBox
    Accessible.name: text
    Accessible.checkable: true
    Accessible.checked: on

    indicator: Rectangle {
        x: 8
        y: (toggle.height - height) / 2
        width: 48
        height: 26
        radius: 13
        color: toggle.on ? Theme.gold : Theme.night
        border.color: toggle.on ? Theme.gold : Theme.outline

        Rectangle {
            x: toggle.on ? 25 : 3
            y: 3
            width: 20
            height: 20
            radius: 10
            color: toggle.on ? Theme.ink : Theme.quiet
        }
    }

    contentItem: PlainText {
        text: toggle.text
        verticalAlignment: Text.AlignVCenter
        Accessible.ignored: true
    }

    background: FocusRing {
        visible: toggle.activeFocus
    }
}
