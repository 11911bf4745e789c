import QtQuick
import QtQuick.Layouts
import Rummi

// A field for a link, with a button that pastes one in place of what is there.
RowLayout {
    id: row

    property alias text: field.text
    property alias description: field.description
    property alias placeholderText: field.placeholderText
    property alias fieldName: field.objectName
    property alias focused: field.focus
    property int textSize: Theme.body

    signal accepted

    spacing: 10

    Field {
        id: field

        Layout.fillWidth: true
        implicitHeight: row.textSize + 32
        font.pixelSize: row.textSize
        description: ""
        onAccepted: row.accepted()
    }

    PushButton {
        objectName: "paste"
        implicitHeight: field.implicitHeight
        text: Words.say("action.paste")
        onClicked: {
            field.selectAll();
            field.paste();
        }
    }
}
