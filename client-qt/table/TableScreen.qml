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
    readonly property bool playing: room.phase === RoomModel.Playing
    // The player has asked to see the table of a round that is over.
    property bool lingering: false
    property bool logOpen: false
    // The last play of a round stays in view for as long as "Rummy!" does.
    readonly property bool tableShown: playing || lingering || announcement.visible || goingOut.visible
    readonly property bool sided: room.chat.open || logOpen && tableShown
    readonly property bool boardHasKeys: enabled && area.keysLive && !room.chat.open

    onEnabledChanged: room.lookAway(!enabled)
    onPlayingChanged: lingering = false
    onBoardHasKeysChanged: if (boardHasKeys) area.focusBoard()

    SeatBar {
        id: seats

        x: 12
        y: 8
        z: 1
        width: screen.width - 24
        room: screen.room
        device: screen.app.device
        onChosen: seat => screen.dialogs.showSeat(seat)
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
        prompt: !screen.room.online && !screen.turn.mine ? Words.say("table.reconnecting") : screen.paused ? "" : screen.turn.prompt
        news: screen.turn.news
        drawLabel: screen.turn.drawLabel
        seated: screen.room.seated
        tilesHidden: screen.room.tilesHidden
        endable: screen.turn.canEnd
        planning: screen.turn.planning
        planLabel: screen.turn.planLabel
        feltInset: screen.sided ? 308 : 0
        laidFrom: Qt.point(seats.moverX, -64)
        drawnFrom: Qt.point(seats.poolX, -70)
        onDone: screen.turn.done()
        onDraw: screen.turn.draw()
        onPlan: screen.turn.pressPlan()

        feltContent: StartPanel {
            x: 20
            y: 14
            width: parent.width - 40
            visible: screen.turn.startStory !== "" && !screen.paused
            turn: screen.turn
        }

        clockPanel: TurnClock {
            Layout.fillWidth: true
            // It keeps its place on others' turns, so that Done and Draw never move.
            visible: screen.room.clock.shown
            opacity: screen.turn.mine ? 1 : 0
            clock: screen.room.clock
            stake: screen.turn.stake
        }

        stripTools: [
            StripButton {
                objectName: "backToScores"
                visible: screen.lingering
                primary: true
                text: Words.say("results.scores")
                onClicked: screen.lingering = false
            },
            StripButton {
                objectName: "hint"
                visible: screen.turn.hintAllowed && screen.playing
                enabled: screen.turn.hintAvailable
                text: screen.turn.hintLabel
                onClicked: screen.turn.nextHint()
            },
            IconButton {
                objectName: "log"
                drawing: "list"
                description: Words.say("log.title")
                primary: screen.logOpen && !screen.room.chat.open
                onClicked: {
                    screen.logOpen = !primary;
                    screen.room.chat.setOpen(false);
                }
            },
            ChatButton {
                chat: screen.room.chat
            },
            IconButton {
                objectName: "pause"
                visible: screen.room.seated && screen.playing
                enabled: !screen.paused
                drawing: "pause"
                description: Words.say("action.pause")
                onClicked: screen.room.setPaused(true)
            },
            IconButton {
                objectName: "menu"
                drawing: "menu"
                description: Words.say("menu.title")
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
        dialogs: screen.dialogs
        onTableWanted: screen.lingering = true
        onReplayWanted: screen.app.replayEnded()
        onPictureTaken: image => screen.app.sharePicture(image)
        onMenuWanted: screen.dialogs.show("menu")
        onLeaveWanted: screen.app.entry.leave()
    }

    LogPanel {
        anchors.fill: side
        visible: screen.sided && !side.visible
        turn: screen.turn
    }

    ChatPanel {
        id: side

        x: area.x + area.width - width
        y: area.y
        width: 300
        height: screen.tableShown ? area.feltHeight : area.height
        visible: screen.room.chat.open
        chat: screen.room.chat
        onClosed: chat.setOpen(false)
    }

    Column {
        id: notes

        x: area.x
        y: area.y + area.feltHeight - height - 8
        width: area.width - area.feltInset
        visible: screen.tableShown
        spacing: 6
        onHeightChanged: screen.turn.board.setCovered(height)

        Banner {
            objectName: "offline"
            anchors.horizontalCenter: parent.horizontalCenter
            widest: notes.width - 16
            visible: !screen.room.online
            text: screen.room.outage
        }

        OfferBanner {
            anchors.horizontalCenter: parent.horizontalCenter
            widest: notes.width - 16
            room: screen.room
            dialogs: screen.dialogs
        }

        PausePanel {
            anchors.horizontalCenter: parent.horizontalCenter
            widest: notes.width - 16
            room: screen.room
            dialogs: screen.dialogs
        }
    }

    GoingOut {
        id: goingOut

        objectName: "goingOut"
        x: area.x
        width: notes.width
        height: area.y + area.feltHeight
        z: 2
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

        function onResultDue() { screen.dialogs.show("scores"); }
        function onWentOut(seat: int, words: string) {
            goingOut.show(screen.room.seatList[seat], words);
        }
    }
}
