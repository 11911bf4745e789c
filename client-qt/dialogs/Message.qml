import QtQuick
import QtQuick.Layouts
import Rummi

// Something to read, and with an `action` something to decide.
Dialog {
    id: dialog

    property alias text: words.text
    property alias action: act.text
    property alias dismissal: dismiss.text

    signal confirmed

    PlainText {
        id: words

        objectName: "message"
        Layout.fillWidth: true
        font.pixelSize: Theme.large - 2
    }

    buttons: [
        PushButton {
            id: act

            objectName: "confirm"
            visible: text !== ""
            onClicked: dialog.confirmed()
        },
        PushButton {
            id: dismiss

            objectName: "close"
            focus: true
            primary: true
            text: act.text === "" ? Words.say("action.ok") : Words.say("action.cancel")
            onClicked: dialog.closed()
        }
    ]
}
