import QtQuick
import Rummi

// One tile of the board. It flies to wherever its box goes, except while the pointer carries it.
Item {
    id: piece

    required property int face
    required property rect box
    required property bool onRack
    required property bool picked
    required property bool carried
    required property int mark
    required property int colour
    required property bool underCursor
    required property bool holding
    // Where it comes from when it first appears, and the layer in which it is drawn.
    required property point origin
    required property string name
    required property Item canvas
    property bool arrived: false
    readonly property bool flying: alongX.running || alongY.running
    readonly property list<string> markWords: ["", Words.say("mark.changed"), Words.say("mark.laid"), Words.say("mark.drawn"), Words.say("mark.pointed_out")]

    signal activated

    objectName: "piece"
    x: arrived ? box.x : origin.x
    y: arrived ? box.y - (picked && !carried ? 6 : 0) : origin.y
    width: box.width
    height: box.height
    focus: underCursor
    Component.onCompleted: arrived = true
    Accessible.role: Accessible.Button
    Accessible.name: name
    Accessible.description: (onRack ? Words.say("mark.on_rack") : Words.say("mark.on_table")) + (markWords[mark] ? ", " : "") + markWords[mark]
    Accessible.checkable: true
    Accessible.checked: picked
    Accessible.onPressAction: activated()

    Behavior on x {
        enabled: !piece.carried && !Theme.reducedMotion
        NumberAnimation {
            id: alongX
            duration: Theme.motion
            easing.type: Easing.OutCubic
        }
    }

    Behavior on y {
        enabled: !piece.carried && !Theme.reducedMotion
        NumberAnimation {
            id: alongY
            duration: Theme.motion
            easing.type: Easing.OutCubic
        }
    }

    Tile {
        parent: piece.canvas
        x: piece.x
        y: piece.y
        z: piece.carried ? 3 : piece.flying || piece.holding ? 2 : 1
        width: piece.width
        face: piece.face
        scale: piece.carried && !Theme.reducedMotion ? 1.08 : 1

        Rectangle {
            z: -1
            x: piece.carried ? 3 : 1
            y: piece.carried ? 7 : 2
            width: parent.width
            height: parent.height
            radius: width / 7
            color: "#59000000"
        }

        // It closes in while the pointer rests, until the tiles beside it are picked up too.
        Rectangle {
            property real reach

            objectName: "holding"
            anchors.fill: parent
            anchors.margins: -4 - reach
            visible: piece.holding
            opacity: 1 - reach / 30
            radius: parent.width / 6 + reach
            color: "transparent"
            border.width: 3
            border.color: Theme.gold

            NumberAnimation on reach {
                running: piece.holding && !Theme.reducedMotion
                from: 30
                to: 0
                duration: 550
            }
        }

        // Each mark differs in shape as well as in colour: a frame, a dot, or a base in its player's colour.
        Rectangle {
            anchors.fill: parent
            anchors.margins: -2
            radius: width / 6
            color: piece.picked ? "#2630b8ff" : "transparent"
            border.width: 3
            border.color: piece.picked ? Theme.picked : Theme.gold
            visible: piece.picked || piece.mark === BoardModel.Laid
        }

        Rectangle {
            objectName: "pointedOut"
            anchors.fill: parent
            anchors.margins: -4
            radius: width / 6
            color: "transparent"
            border.width: 5
            border.color: Theme.pointed
            visible: piece.mark === BoardModel.PointedOut && !piece.picked
        }

        Rectangle {
            x: parent.width - width
            y: -width / 2
            width: Math.max(10, Math.round(parent.width * 0.3))
            height: width
            radius: width / 2
            color: Theme.sky
            border.width: 2
            border.color: Theme.ink
            visible: piece.mark === BoardModel.Drawn
        }

        Rectangle {
            objectName: "playedBy"
            z: -0.5
            y: 5
            width: parent.width
            height: parent.height
            radius: width / 7
            color: Theme.seat(piece.colour)
            visible: piece.mark === BoardModel.Changed
        }
    }
}
