import QtQuick
import QtQuick.Layouts
import Rummi

// Something to read, and with an `action` something to decide.
Sheet {
    id: sheet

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
            onClicked: sheet.confirmed()
        },
        PushButton {
            id: dismiss

            objectName: "close"
            focus: true
            primary: true
            text: act.text === "" ? qsTr("OK") : qsTr("Cancel")
            onClicked: sheet.closed()
        }
    ]
}
