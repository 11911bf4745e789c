import QtQuick
import QtQuick.Layouts
import Rummi

// The moment in which someone lays their last tile.
Item {
    id: moment

    property alias text: words.text
    property var player: ({ name: "", picture: "", colour: 0 })
    readonly property bool floating: true

    function show(player: var, words: string) {
        moment.player = player;
        text = words;
        showing.restart();
    }

    visible: showing.running
    Accessible.role: Accessible.AlertMessage
    Accessible.name: text + " " + player.name

    Confetti {
        anchors.fill: parent
    }

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: parent.height - height - 24
        width: row.width + 56
        height: 104
        radius: 28
        rotation: -3
        antialiasing: true
        color: Theme.gold
        border.width: 3
        border.color: Theme.goldEdge

        SequentialAnimation on scale {
            id: showing

            running: false

            NumberAnimation { from: 0.2; to: 1; duration: 2 * Theme.motion; easing.type: Easing.OutBack }
            PauseAnimation { duration: 2400 }
        }

        RowLayout {
            id: row

            anchors.centerIn: parent
            spacing: 18

            Avatar {
                implicitWidth: 72
                border.width: 3
                border.color: Theme.ink
                colour: moment.player.colour
                picture: moment.player.picture
            }

            PlainText {
                id: words

                color: Theme.ink
                font.pixelSize: 56
                font.weight: Font.ExtraBold
                Accessible.ignored: true
            }
        }
    }
}
