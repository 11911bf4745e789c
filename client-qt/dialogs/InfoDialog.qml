import QtQuick
import Rummi

// A dialog whose only button closes it.
Dialog {
    id: dialog

    buttons: PushButton {
        objectName: "close"
        focus: true
        primary: true
        text: Words.say("action.close")
        onClicked: dialog.closed()
    }
}
