import QtQuick
import QtQuick.Layouts
import Rummi

FocusScope {
    id: screen

    required property App app
    required property Dialogs dialogs
    readonly property RoomModel room: app.room
    readonly property TurnModel turn: room.turn
    readonly property bool paused: room.pause !== RoomModel.NoPause
    // The last play of a round stays in view for as long as "Rummy!" does.
    readonly property bool tableShown: room.phase === RoomModel.Playing || announcement.visible
    readonly property real chatWidth: room.chat.open ? 300 : 0
    readonly property bool boardHasKeys: enabled && area.keysLive && !room.chat.open

    onEnabledChanged: room.lookAway(!enabled)
    onBoardHasKeysChanged: if (boardHasKeys) area.focusBoard()

    SeatBar {
        id: seats

        x: 12
        y: 10
        z: 1
        width: screen.width - 24
        room: screen.room
        device: screen.app.device
    }

    PlayArea {
        id: area

        x: 12
        y: 80
        width: seats.width
        height: screen.height - y - 10
        visible: screen.tableShown
        focus: true
        board: screen.turn.board
        prompt: !screen.room.online ? Words.say("table.reconnecting") : screen.paused ? "" : screen.turn.prompt
        news: screen.turn.news
        drawLabel: screen.turn.drawLabel
        seated: screen.room.seated
        tilesHidden: screen.paused
        feltInset: screen.chatWidth > 0 ? screen.chatWidth + 8 : 0
        laidFrom: Qt.point(seats.moverX, -64)
        onDone: screen.turn.done()
        onDraw: screen.turn.draw()

        feltContent: [
            StartPanel {
                anchors.centerIn: parent
                width: parent.width - 40
                visible: screen.turn.startStory !== "" && !screen.paused
                turn: screen.turn
            },
            PausePanel {
                anchors.centerIn: parent
                width: Math.min(parent.width - 40, 640)
                visible: screen.paused
                room: screen.room
            }
        ]

        clockPanel: TurnClock {
            Layout.fillWidth: true
            // It keeps its place on others' turns, so that Done and Draw never move.
            visible: screen.room.clock.shown
            opacity: screen.turn.mine && screen.room.online ? 1 : 0
            clock: screen.room.clock
            stake: screen.turn.stake
        }

        stripTools: [
            StripButton {
                objectName: "hint"
                visible: screen.turn.hintAllowed
                enabled: screen.turn.hintAvailable
                text: screen.turn.hintLabel
                onClicked: screen.turn.nextHint()
            },
            StripButton {
                objectName: "pause"
                visible: screen.room.seated
                enabled: !screen.paused
                text: Words.say("action.pause")
                onClicked: screen.room.setPaused(true)
            },
            StripButton {
                objectName: "ruleBook"
                text: Words.say("search.rules")
                onClicked: screen.dialogs.show("rules")
            },
            ChatButton {
                chat: screen.room.chat
            },
            StripButton {
                objectName: "menu"
                text: Words.say("menu.title")
                onClicked: screen.dialogs.show("menu")
            }
        ]
    }

    Results {
        x: area.x
        y: area.y
        width: area.width - area.feltInset
        height: area.height
        visible: !screen.tableShown
        room: screen.room
        onMenuWanted: screen.dialogs.show("menu")
        onLeaveWanted: screen.app.leaveRoom()
    }

    ChatPanel {
        x: area.x + area.width - width
        y: area.y
        width: 300
        height: screen.tableShown ? area.feltHeight : area.height
        visible: screen.room.chat.open
        chat: screen.room.chat
        onClosed: chat.setOpen(false)
    }

    Banner {

        anchors.horizontalCenter: parent.horizontalCenter
        y: area.y + area.feltHeight - height - 8
        visible: screen.tableShown && !screen.paused && text !== ""
        text: screen.room.lendingStory
        action: screen.room.lendingAction
        onActed: screen.room.acceptLending()
    }

    Toast {
        id: announcement

        objectName: "announcement"
        anchors.horizontalCenter: parent.horizontalCenter
        y: area.y + area.feltHeight - height - 12
        milliseconds: 2500
        textSize: 36
        widest: 860
    }

    Shortcut { sequences: ["Ctrl+H"]; enabled: area.keysLive; autoRepeat: false; onActivated: screen.turn.nextHint() }

    Connections {
        target: screen.app.device


        function onAnnounced(text: string) {
            announcement.show(text);
        }
    }
}
