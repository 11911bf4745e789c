pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

// Each player's rounds and total. Under the name is their rack at the end of the chosen round.
ColumnLayout {
    id: table

    required property ScoreModel sheet
    readonly property real cellWidth: Math.max(16, Math.min(58, (width - 290) / Math.max(1, sheet.rounds)))
    readonly property real totalWidth: 74

    component Figure: PlainText {
        wrapMode: Text.NoWrap
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 8
        horizontalAlignment: Text.AlignHCenter
    }

    spacing: 4

    // Not a RowLayout: Qt 6.4 misses the widths that change while the table around it is being laid out.
    Item {
        Layout.fillWidth: true
        implicitHeight: Math.max(headings.height, scoring.implicitHeight)

        Note {
            id: scoring
            x: 10
            width: headings.x - x
            anchors.verticalCenter: parent.verticalCenter
            text: table.sheet.scoringNote
        }
        Row {
            id: headings
            x: parent.width - width - 6
            anchors.verticalCenter: parent.verticalCenter
            height: 30

            Note {
                anchors.verticalCenter: parent.verticalCenter
                rightPadding: 6
                visible: table.sheet.rounds > 0
                text: Words.say("sheet.round")
            }
            Repeater {
                model: table.sheet.rounds

                PushButton {
                    required property int index

                    objectName: "sheetRound"
                    width: table.cellWidth
                    height: headings.height
                    leftInset: 2
                    rightInset: 2
                    horizontalPadding: 0
                    text: index + 1
                    description: Words.fill("sheet.show_round", { round: text })
                    primary: index === table.sheet.chosenRound
                    onClicked: table.sheet.chooseRound(index)
                }
            }
            Figure {
                anchors.verticalCenter: parent.verticalCenter
                width: table.totalWidth
                text: Words.say("results.scores")
                font.weight: Font.DemiBold
            }
        }
    }

    Repeater {
        model: table.sheet.players

        Rectangle {
            id: player

            required property string name
            required property string picture
            required property int colour
            required property bool own
            required property string note
            required property int place
            required property int total
            required property list<int> scores
            required property list<bool> wins
            required property list<int> rack
            required property string rackWords

            Layout.fillWidth: true
            implicitHeight: Math.max(48, who.height + 10)
            radius: Theme.radius - 2
            color: Theme.night

            Figure {
                x: 4
                width: 26
                anchors.verticalCenter: parent.verticalCenter
                text: player.place
                color: player.place === 1 ? Theme.accent : Theme.quiet
                font.pixelSize: Theme.large
                font.weight: Font.Bold
                Accessible.name: Words.fill("sheet.place", { place: player.place })
            }

            Avatar {
                id: avatar
                x: 30
                anchors.verticalCenter: parent.verticalCenter
                colour: player.colour
                picture: player.picture
            }

            Column {
                id: who
                x: avatar.x + avatar.width + 10
                width: figures.x - x
                anchors.verticalCenter: parent.verticalCenter
                spacing: 1

                PlainText {
                    width: who.width
                    text: player.note === "" ? player.name : player.name + " (" + player.note + ")"
                    color: player.own ? Theme.accent : Theme.text
                    font.pixelSize: Theme.body - 1
                    font.weight: Font.DemiBold
                }

                TileRow {
                    width: who.width
                    visible: player.rack.length > 0
                    tileWidth: 22
                    faces: player.rack
                    words: player.rackWords
                }
            }

            Row {
                id: figures
                x: parent.width - width - 6
                anchors.verticalCenter: parent.verticalCenter
                height: 30

                Repeater {
                    model: player.scores.length

                    Figure {
                        required property int index

                        objectName: "score"
                        width: table.cellWidth
                        anchors.verticalCenter: figures.verticalCenter
                        text: player.scores[index] ?? ""
                        color: player.wins[index] ? Theme.good : Theme.text
                        font.weight: player.wins[index] ? Font.Bold : Font.Normal
                    }
                }

                Figure {
                    objectName: "total"
                    width: table.totalWidth
                    anchors.verticalCenter: parent.verticalCenter
                    text: player.total
                    font.pixelSize: Theme.large
                    font.weight: Font.Bold
                }
            }
        }
    }
}
