pragma ComponentBehavior: Bound
import QtQuick
import Rummi

// The first three of a match and its best play. It is also the picture that is shared.
Glow {
    id: podium

    required property RoomModel room
    required property string heading
    readonly property real pitch: Math.min(190, (width - 24) / 3)
    readonly property real ground: height - best.height - 20

    radius: Theme.radius
    inner: Theme.glow
    outer: Theme.night

    Heading {
        objectName: "outcome"
        x: 12
        y: 8
        width: podium.width - 24
        height: 66
        text: podium.heading
        color: Theme.accent
        font.pixelSize: 34
        font.weight: Font.ExtraBold
        fontSizeMode: Text.Fit
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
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

            objectName: "podiumStep"
            x: podium.width / 2 + podium.pitch * ([0, -1, 1][index % 3] - (podium.room.seats.count === 2 ? 0 : 0.5)) + 4
            y: podium.ground - height
            width: podium.pitch - 8
            visible: index < 3
            spacing: 4

            Avatar {
                anchors.horizontalCenter: parent.horizontalCenter
                implicitWidth: step.place === 1 ? 72 : 56
                border.width: step.place === 1 ? 4 : 0
                border.color: Theme.gold
                colour: step.colour
                name: step.name
                picture: step.picture
            }

            PlainText {
                width: step.width
                height: 36
                text: step.name
                font.weight: Font.DemiBold
                fontSizeMode: Text.Fit
                minimumPixelSize: 10
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
            }

            Rectangle {
                width: step.width
                height: Math.max(48, (podium.ground - 200) * Math.max(0.5, 1.25 - 0.25 * step.place))
                radius: Theme.radius
                gradient: Gradient {
                    GradientStop { position: 0; color: Theme.raised }
                    GradientStop { position: 1; color: Qt.alpha(Theme.raised, 0.2) }
                }

                PlainText {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: 6
                    text: step.total
                    color: step.place === 1 ? Theme.accent : Theme.text
                    font.pixelSize: 30
                    font.weight: Font.ExtraBold
                }

                Note {
                    y: 44
                    width: parent.width
                    text: step.won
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
                    words: podium.room.bestSets[index]?.words ?? ""
                }
            }
        }
    }
}
