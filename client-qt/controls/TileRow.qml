pragma ComponentBehavior: Bound
import QtQuick
import Rummi

// Tiles to look at, not to move.
Flow {
    id: row

    required property list<int> faces
    required property string words
    property var marked: []
    property int tileWidth: 34

    spacing: 2
    Accessible.role: Accessible.Graphic
    Accessible.name: words

    Repeater {
        model: row.faces.length

        Tile {
            id: tile

            required property int index

            objectName: "picturedTile"
            width: row.tileWidth
            face: row.faces[index] ?? 0
            opacity: row.marked[index] === false ? 0.6 : 1

            Rectangle {
                objectName: "markedTile"
                y: parent.height + 1
                width: parent.width
                height: 5
                radius: 2
                visible: row.marked[tile.index] ?? false
                color: Theme.gold
                border.color: Theme.goldEdge
            }
        }
    }
}
