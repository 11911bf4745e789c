import QtQuick
import Rummi

// Someone at a Gathering: their picture on its rim, and their name on its felt.
Item {
    id: chair

    required property Gathering table
    required property int place
    required property string name
    required property string picture
    // Below 0 for an empty chair.
    required property int colour
    property string status
    property color ring: Theme.chalk
    readonly property bool near: table.isNear(place)

    x: table.chairAt(place)
    y: near ? table.height - height : 0
    width: table.chairWidth
    height: table.portrait + 6 + words.height

    Avatar {
        anchors.horizontalCenter: parent.horizontalCenter
        y: chair.near ? chair.height - height : 0
        implicitWidth: chair.table.portrait
        border.width: 3
        border.color: chair.ring
        colour: chair.colour
        picture: chair.picture
    }

    Column {
        id: words

        y: chair.near ? 0 : chair.table.portrait + 6
        width: chair.width

        PlainText {
            objectName: chair.colour < 0 ? "freeChair" : "seatName"
            width: words.width
            text: chair.name
            color: Theme.chalk
            font.weight: Font.DemiBold
            horizontalAlignment: Text.AlignHCenter
        }

        Note {
            objectName: "seatStatus"
            width: words.width
            visible: text !== ""
            text: chair.status
            color: Theme.chalk
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
