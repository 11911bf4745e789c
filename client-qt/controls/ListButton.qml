import QtQuick
import QtQuick.Layouts
import Rummi

// A button with a second, quieter line.
PushButton {
    id: button

    required property string detail

    implicitWidth: 200
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    horizontalPadding: 18
    verticalPadding: 11
    description: text + ". " + detail

    contentItem: ColumnLayout {
        spacing: 2

        PlainText {
            Layout.fillWidth: true
            text: button.text
            font: button.font
            color: button.primary ? Theme.ink : Theme.text
            Accessible.ignored: true
        }

        Note {
            Layout.fillWidth: true
            text: button.detail
            color: button.primary ? Theme.ink : Theme.quiet
            Accessible.ignored: true
        }
    }
}
