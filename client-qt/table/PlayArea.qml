pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

// The felt above, the rack below with its buttons, and between them a strip that says what is going on.
FocusScope {
    id: area

    required property BoardModel board
    required property string prompt
    required property string drawLabel
    property string news
    property bool finishable: board.legal
    property bool endable: board.editable
    property bool drawable: endable
    property bool planning: false
    // Unless it is empty, its button takes the place of Done.
    property string planLabel
    property bool seated: true
    // Without them, the rack takes the whole width.
    property bool rackButtons: true
    property bool tilesHidden: false
    property real feltInset: 0
    property alias laidFrom: view.laidFrom
    property alias drawnFrom: view.drawnFrom
    property alias feltContent: felt.data
    property alias stripTools: stripTools.data
    property alias clockPanel: clockPanel.data
    readonly property real feltHeight: felt.height
    readonly property bool keysLive: enabled && visible && !tilesHidden
    readonly property real rackHeight: seated ? Math.max(168, Math.min(height * 0.27, 200)) * Theme.rackScale : 0

    signal done
    signal draw
    signal plan

    function focusBoard() {
        view.tabbedOut = false;
        view.forceActiveFocus();
    }

    BoardPointer {
        anchors.fill: parent
        board: area.board
        enabled: !area.tilesHidden
        onPressedChanged: area.focusBoard()
    }

    Glow {
        id: felt

        width: area.width - area.feltInset
        height: strip.y - 4
        radius: Theme.radius + 4
        inner: area.planning ? Theme.plan : Theme.felt
        outer: area.planning ? Theme.planEdge : Theme.feltEdge

        Rectangle {
            anchors.fill: parent
            radius: felt.radius
            color: "transparent"
            border.width: area.board.editable ? 3 : 1
            border.color: area.planning ? Theme.chalk : area.board.editable ? Theme.gold : Theme.highContrast ? Theme.outline : "#40000000"
        }
    }

    Rectangle {
        id: rack

        x: area.rackButtons ? 156 : 0
        y: area.height - height
        width: area.width - x - (area.rackButtons ? 172 : 0)
        height: area.rackHeight
        visible: area.seated
        radius: Theme.radius + 2
        gradient: Gradient {
            GradientStop { position: 0; color: Theme.wood }
            GradientStop { position: 1; color: Theme.woodEdge }
        }

        // The grain.
        Repeater {
            model: 9

            Rectangle {
                required property int index

                x: 12 + index * 67 % 200
                y: rack.height * (index + 0.6) / 9.6
                width: rack.width - x - 12 - index * 131 % 260
                height: 1 + index % 2
                color: index % 3 === 0 ? "#0fffffff" : "#14000000"
            }
        }
    }

    Repeater {
        model: area.board.ledges

        Rectangle {
            required property rect box

            x: rack.x + 8
            y: box.y + box.height - Math.max(8, box.height * 0.11) / 2 - 2
            width: rack.width - 16
            height: 7
            radius: 3
            color: "#59000000"
            visible: area.seated
        }
    }

    BoardView {
        id: view

        anchors.fill: parent
        z: 1
        focus: true
        visible: !area.tilesHidden
        board: area.board
        felt: Qt.rect(12, 10, felt.width - 24, felt.height - 16)
        rack: Qt.rect(rack.x + 8, rack.y + 6, rack.width - 16, Math.max(0, rack.height - 10))
    }

    RackTools {
        y: rack.y
        width: 148
        height: rack.height
        visible: area.seated && area.rackButtons
        enabled: !area.tilesHidden
        board: area.board
    }

    ColumnLayout {
        x: area.width - width
        y: rack.y
        z: 2
        width: 164
        height: rack.height
        visible: area.seated && area.rackButtons
        spacing: 6

        ColumnLayout {
            id: clockPanel
        }

        PushButton {
            objectName: "done"
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: area.planLabel === ""
            text: Words.say("board.done")
            font.pixelSize: Theme.large
            enabled: area.endable
            primary: area.finishable
            onClicked: area.done()

            PointingHand { visible: area.board.nextButton === BoardModel.Done }
        }

        PushButton {
            objectName: "plan"
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: area.planLabel !== ""
            text: area.planLabel
            primary: area.endable || area.planning
            onClicked: area.plan()
        }

        PushButton {
            objectName: "draw"
            Layout.fillWidth: true
            Layout.fillHeight: true
            horizontalPadding: 8
            text: area.drawLabel
            enabled: area.drawable
            primary: area.board.nextButton === BoardModel.Draw
            onClicked: area.draw()

            PointingHand { visible: area.board.nextButton === BoardModel.Draw }
        }
    }

    StatusStrip {
        id: strip

        y: rack.y - height - (area.seated ? 4 : 0)
        z: 2
        width: area.width
        board: area.board
        prompt: area.prompt
        news: area.news

        RowLayout {
            id: stripTools

            spacing: 6
        }
    }

    Shortcut { sequences: ["Ctrl+Z"]; enabled: area.keysLive; onActivated: area.board.undo() }
    Shortcut { sequences: ["Ctrl+Y", "Ctrl+Shift+Z"]; enabled: area.keysLive; onActivated: area.board.redo() }
    Shortcut { sequences: ["Ctrl+T"]; enabled: area.keysLive; onActivated: area.board.tidy() }
    Shortcut { sequences: ["Ctrl+P"]; enabled: area.keysLive; autoRepeat: false; onActivated: area.plan() }
    Shortcut { sequences: ["Ctrl+R"]; enabled: area.keysLive; onActivated: area.board.startOver() }
    Shortcut { sequences: ["Ctrl+Return", "Ctrl+Enter"]; enabled: area.keysLive; autoRepeat: false; onActivated: area.done() }
    Shortcut { sequences: ["Ctrl+D"]; enabled: area.keysLive; autoRepeat: false; onActivated: area.draw() }
}
