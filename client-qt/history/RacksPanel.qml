pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

// Each player of a replay. A click puts their rack on the table.
Scroller {
    id: panel

    required property ReplayModel replay
    property bool everyRack: true

    description: Words.say("replay.racks")
    spacing: 4

    Toggle {
        objectName: "everyRack"
        Layout.fillWidth: true
        text: Words.say("replay.every_rack")
        on: panel.everyRack
        onSwitched: on => panel.everyRack = on
    }

    Repeater {
        model: panel.replay.seats

        ColumnLayout {
            id: player

            required property int seat
            required property string name
            required property string picture
            required property int colour
            required property string standing
            required property list<int> rack
            required property string rackWords

            spacing: 3

            RowLayout {
                Avatar {
                    colour: player.colour
                    picture: player.picture
                }

                ListButton {
                    objectName: "viewFrom"
                    Layout.fillWidth: true
                    horizontalPadding: 10
                    verticalPadding: 4
                    font.pixelSize: Theme.small + 1
                    primary: player.seat === panel.replay.seat
                    text: player.name
                    detail: player.standing
                    onClicked: panel.replay.viewFrom(player.seat)
                }
            }

            TileRow {
                Layout.fillWidth: true
                Layout.bottomMargin: 4
                visible: panel.everyRack && player.rack.length > 0
                tileWidth: 24
                faces: player.rack
                words: player.rackWords
            }
        }
    }
}
