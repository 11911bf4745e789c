import QtQuick
import QtQuick.Layouts
import Rummi

// Someone's picture, two lines about them, and whatever follows.
RowLayout {
    id: row

    required property var face
    property alias title: first.text
    property alias detail: second.text
    property bool own: false
    property bool pictured: true
    property bool detailLeads: false

    spacing: 12

    Avatar {
        visible: row.pictured
        implicitWidth: 40
        colour: row.face.colour
        picture: row.face.picture
    }

    Column {
        Layout.fillWidth: true

        PlainText {
            id: first

            objectName: "faceTitle"
            width: parent.width
            text: row.face.name
            color: row.own ? Theme.accent : Theme.text
            font.weight: Font.DemiBold
        }

        Note {
            id: second

            width: parent.width
            color: row.detailLeads ? Theme.text : Theme.quiet
            font.pixelSize: row.detailLeads ? Theme.body + 1 : Theme.small + 1
        }
    }
}
