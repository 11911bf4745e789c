pragma ComponentBehavior: Bound
import QtQuick
import Rummi

// Tiles to look at, not to move.
Flow {
    id: row

    required property list<int> faces
    required property string words
    property int tileWidth: 34

    spacing: 2
    Accessible.role: Accessible.Graphic
    Accessible.name: words

    Repeater {
        model: row.faces.length

        Tile {
            required property int index

            objectName: "picturedTile"
            width: row.tileWidth
            face: row.faces[index] ?? 0
        }
    }
}
