pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

// One of a few, side by side.
GridLayout {
    id: choice

    required property list<string> labels
    required property int current
    required property string description

    signal chosen(int index)

        columnSpacing: 4
    rowSpacing: 4

    Repeater {
        model: choice.labels.length

        PushButton {
            required property int index

            objectName: "choice"
            Layout.fillWidth: true
            implicitHeight: 38
            horizontalPadding: 10
            font.pixelSize: Theme.small + 1
            text: choice.labels[index] ?? ""
            description: choice.description + ": " + text
            primary: index === choice.current
            Accessible.role: Accessible.RadioButton
            Accessible.checked: primary
            font.underline: primary && !enabled
            onClicked: choice.chosen(index)
        }
    }
}
