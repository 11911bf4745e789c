pragma ComponentBehavior: Bound
import QtQuick
import Rummi

// The tiles of the felt and of the rack, in one layer so that they can fly between the two.
FocusScope {
    id: view

    required property BoardModel board
    required property rect felt
    required property rect rack
    // Where tiles come from that another player lays, and that this one draws.
    property point laidFrom: Qt.point(felt.x + felt.width / 2, -60)
    property point drawnFrom: Qt.point(rack.x + rack.width, rack.y)
    property bool tabbedOut: false
    readonly property list<string> tileNames: board.tileNames
    readonly property bool zoomed: board.zoom > 1

    function layOut() {
        board.setAreas(felt, rack);
    }

    objectName: "board"
    activeFocusOnTab: true
    onFeltChanged: layOut()
    onRackChanged: layOut()
    onEnabledChanged: board.letGo()
    Component.onCompleted: layOut()
    Accessible.role: Accessible.Pane
    Accessible.name: Words.say("board.title")
    Accessible.description: Words.say("board.keys_help")
    Keys.onPressed: event => {
        if (event.key === Qt.Key_Tab || event.key === Qt.Key_Backtab)
            view.tabbedOut = true;
        event.accepted = view.board.pressKey(event.key, event.modifiers);
    }

    Item {
        x: view.felt.x - 6
        y: view.felt.y - 6
        width: view.felt.width + 12
        height: view.felt.height + 12
        clip: view.zoomed

        Item {
            id: feltLayer

            x: -parent.x
            y: -parent.y
        }
    }

    Item {
        id: freeLayer
    }

    Repeater {
        model: view.board.plates

        Plate {
            felt: view.felt
            canvas: view.zoomed && !onRack ? feltLayer : freeLayer
        }
    }

    Repeater {
        model: view.board.pieces

        PieceView {
            name: view.tileNames[face]
            origin: onRack ? view.drawnFrom : view.laidFrom
            canvas: view.zoomed && !onRack && !carried ? feltLayer : freeLayer
            onActivated: {
                view.board.press(box.x + box.width / 2, box.y + box.height / 2, false, false);
                view.board.release(box.x + box.width / 2, box.y + box.height / 2);
            }
        }
    }

    Hand {
        shape: view.board.hand
    }

    // Until an arrow key is pressed there is no cursor, and someone who has come by Tab sees the whole rack ringed.
    Item {
        readonly property rect around: view.board.cursor.width > 0 ? view.board.cursor : view.rack

        x: around.x - 5
        y: around.y - 8
        width: around.width + 10
        height: around.height + 13
        visible: view.activeFocus && (view.board.cursor.width > 0 || view.tabbedOut)

        FocusRing {}
    }

    Rectangle {
        x: view.board.band.x
        y: view.board.band.y
        width: view.board.band.width
        height: view.board.band.height
        visible: width > 0
        color: "#306fdcff"
        border.color: Theme.sky
    }
}
