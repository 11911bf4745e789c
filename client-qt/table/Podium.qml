pragma ComponentBehavior: Bound
import QtQuick
import Rummi

// The first three of a match and its best play. It is also the picture that is shared.
Glow {
    id: podium

    required property RoomModel room
    required property string heading
    required property string ownNews
    readonly property real pitch: Math.min(190, (width - 24) / 3)
    readonly property real ground: height - best.height - 20
    // What the steps and those who stand on them can share.
    readonly property real unit: Math.min(64, (ground - own.y - own.height - 98) / 3.2)

    radius: Theme.radius
    inner: Theme.glow
    outer: Theme.night

    Heading {
        objectName: "outcome"
        x: 12
        y: 8
        width: podium.width - 24
        height: 48
        text: podium.heading
        color: Theme.accent
        font.pixelSize: 34
        font.weight: Font.ExtraBold
        fontSizeMode: Text.Fit
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
    }

    PlainText {
        id: own

        objectName: "ownResult"
        x: 12
        y: 56
        width: podium.width - 24
        text: podium.ownNews
        font.weight: Font.DemiBold
        horizontalAlignment: Text.AlignHCenter
    }

    Repeater {
        model: podium.room.scores.players

        Column {
            id: step

            required property int index
            required property string name
            required property string picture
            required property int colour
            required property int place
            required property int total
            required property string won
            readonly property color metal: place === 1 ? Theme.gold : place === 2 ? Theme.silver : Theme.bronze

            objectName: "podiumStep"
            x: podium.width / 2 + podium.pitch * ([0, -1, 1][index % 3] - (podium.room.seats.count === 2 ? 0 : 0.5)) + 4
            y: podium.ground - height
            width: podium.pitch - 8
            visible: index < 3
            spacing: 2

            Drawing {
                objectName: "trophy"
                anchors.horizontalCenter: parent.horizontalCenter
                width: 1.4 * podium.unit
                visible: step.place === 1
                name: "trophy"
            }

            Avatar {
                anchors.horizontalCenter: parent.horizontalCenter
                implicitWidth: podium.unit
                border.width: 3
                border.color: step.metal
                colour: step.colour
                picture: step.picture
            }

            PlainText {
                width: step.width
                height: 32
                text: step.name
                font.weight: Font.DemiBold
                fontSizeMode: Text.Fit
                minimumPixelSize: 10
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
            }

            Rectangle {
                width: step.width
                height: 56 + podium.unit * 0.35 * Math.max(0, 3 - step.place)
                radius: 8
                gradient: Gradient {
                    GradientStop { position: 0; color: Qt.lighter(step.metal, 1.15) }
                    GradientStop { position: 1; color: Qt.darker(step.metal, 1.15) }
                }

                PlainText {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: 1
                    text: step.place
                    color: Theme.ink
                    font.pixelSize: 26
                    font.weight: Font.ExtraBold
                }

                Note {
                    x: 3
                    y: 32
                    width: parent.width - 6
                    height: parent.height - y
                    text: (step.won === "" ? "" : step.won + " · ") + Words.fill("seat.points", { count: step.total })
                    color: Theme.ink
                    fontSizeMode: Text.Fit
                    minimumPixelSize: 9
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }

    Column {
        id: best

        readonly property int tiles: Array.from(podium.room.bestSets).reduce((count, set) => count + set.faces.length + 0.5, 0)

        x: 14
        y: podium.height - height - 12
        width: podium.width - 28
        spacing: 6

        Note {
            objectName: "bestPlay"
            width: best.width
            text: podium.room.bestPlay
        }

        Flow {
            width: best.width
            spacing: 10

            Repeater {
                model: podium.room.bestSets.length

                TileRow {
                    required property int index

                    tileWidth: best.tiles > 36 ? 16 : best.tiles > 14 ? 22 : 30
                    faces: podium.room.bestSets[index]?.faces ?? []
                    marked: podium.room.bestSets[index]?.own ?? []
                    words: podium.room.bestSets[index]?.words ?? ""
                }
            }
        }
    }
}
