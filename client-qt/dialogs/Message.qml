pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Rummi

// Something to read, and with an `action` something to decide.
Dialog {
    id: dialog

    property alias text: words.text
    property alias action: act.text
    property alias dismissal: other.text
    // What the other button does, where that is more than Escape does.
    property var dismiss: () => closed()
    // The action, and not the other button, has the focus.
    property bool inviting: false
    // More actions.
    property list<string> choices
    // To be scanned.
    property string link

    signal confirmed
    signal chosen(int choice)

    RowLayout {
        spacing: 16

        QrCode {
            Layout.alignment: Qt.AlignTop
            text: dialog.link
        }

        PlainText {
            id: words

            objectName: "message"
            Layout.fillWidth: true
            font.pixelSize: dialog.link === "" ? Theme.large - 2 : Theme.body
        }
    }

    Repeater {
        model: dialog.choices

        PushButton {
            required property int index

            objectName: "choice"
            Layout.fillWidth: true
            text: dialog.choices[index] ?? ""
            onClicked: dialog.chosen(index)
        }
    }

    buttons: [
        PushButton {
            id: act

            objectName: "confirm"
            visible: text !== ""
            focus: dialog.inviting
            primary: dialog.inviting
            onClicked: dialog.confirmed()
        },
        PushButton {
            id: other

            objectName: "close"
            focus: !dialog.inviting
            primary: !dialog.inviting
            text: act.text === "" ? Words.say("action.ok") : Words.say("action.cancel")
            onClicked: dialog.dismiss.call(null)
        }
    ]
}
