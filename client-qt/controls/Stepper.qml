import QtQuick
import QtQuick.Layouts
import Rummi

// A number that can be stepped or typed.
RowLayout {
    id: stepper

    required property int value
    required property int lowest
    required property int highest
    required property string description

    signal stepped(int direction)
    signal typed(int value)

    spacing: 4

    PushButton {
        implicitHeight: 38
        text: "−"
        description: Words.fill("control.less", { name: stepper.description })
        enabled: stepper.value > stepper.lowest
        onClicked: stepper.stepped(-1)
    }

    Field {
        id: field

        Layout.fillWidth: true
        implicitWidth: 60
        implicitHeight: 38
        horizontalAlignment: TextInput.AlignHCenter
        description: stepper.description
        text: stepper.value
        validator: RegularExpressionValidator {
            regularExpression: /\d{0,3}/
        }
        // At once, since a click on Start does not take the focus away.
        onTextEdited: if (length > 0 && Number(text) >= stepper.lowest) stepper.typed(Number(text))
        onEditingFinished: field.text = Qt.binding(() => stepper.value)
    }

    PushButton {
        objectName: "more"
        implicitHeight: 38
        text: "+"
        description: Words.fill("control.more", { name: stepper.description })
        enabled: stepper.value < stepper.highest
        onClicked: stepper.stepped(1)
    }
}
