import QtQuick
import Rummi

// A sheet whose only button closes it.
Sheet {
    id: sheet

    buttons: PushButton {
        objectName: "close"
        focus: true
        primary: true
        text: qsTr("Close")
        onClicked: sheet.closed()
    }
}
