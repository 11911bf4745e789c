import QtQuick
import QtQuick.Templates as T
import Rummi

T.Button {
    id: button

    // The one that the player most likely wants, or the chosen one of several.
    property bool primary: false
    // For a button whose text is only a sign.
    property string description: text
    // What it acts on, where one button serves for one thing after another.
    property string subject

    // For a button that appears unasked. It never interrupts someone who is typing.
    function offerFocus() {
        if (!(Window.activeFocusItem instanceof TextInput))
            forceActiveFocus();
    }

    // A button keeps the focus when it is hidden, and must not go on obeying keys. Nor may a held Enter, or the
    // Ctrl+Enter that ended a turn, press the button that has the focus next.
    function pressByKey(event: KeyEvent) {
        if (visible && !event.isAutoRepeat && !(event.modifiers & Qt.ControlModifier))
            clicked();
    }

    implicitWidth: Math.max(implicitHeight, Math.ceil(measure.advanceWidth) + leftPadding + rightPadding + 2)
    implicitHeight: 42
    horizontalPadding: 14
    verticalPadding: 2
    // A click must leave the keyboard where it was: on the table, Space picks up a tile.
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    font.family: Theme.font
    font.pixelSize: Theme.body
    font.weight: Font.DemiBold
    opacity: enabled ? 1 : 0.45
    Accessible.name: description
    Keys.onReturnPressed: event => button.pressByKey(event)
    Keys.onEnterPressed: event => button.pressByKey(event)
    // A button that has appeared and taken the focus must not obey a space that was meant for a word or a tile.
    Keys.onSpacePressed: event => event.accepted = !button.visible || !button.visualFocus

    TextMetrics {
        id: measure
        font: button.font
        text: button.text
    }

    contentItem: PlainText {
        text: button.text
        font: button.font
        color: button.primary && button.enabled ? Theme.ink : Theme.text
        wrapMode: Text.WordWrap
        fontSizeMode: Text.Fit
        minimumPixelSize: 11
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        Accessible.ignored: true
    }

    readonly property bool lit: hovered && !down && enabled
    readonly property bool golden: primary && enabled

    background: Rectangle {
        radius: Theme.radius - 2
        color: button.golden ? Theme.goldEdge : button.lit ? Theme.hovered : Theme.raised
        border.width: Theme.highContrast ? 1 : 0
        border.color: Theme.outline

        Rectangle {
            width: button.width
            height: button.height - (button.down ? 1 : 3)
            visible: button.golden
            radius: Theme.radius - 2
            gradient: Gradient {
                GradientStop { position: 0; color: Qt.lighter(Theme.gold, button.lit ? 1.25 : 1.15) }
                GradientStop { position: 1; color: button.lit ? Theme.gold : Qt.darker(Theme.gold, 1.04) }
            }
        }

        FocusRing {
            visible: button.activeFocus
        }
    }
}
