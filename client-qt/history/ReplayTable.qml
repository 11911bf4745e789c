import QtQuick
import QtQuick.Layouts
import Rummi

// A past match on the table.
FocusScope {
    id: screen

    required property ReplayModel replay
    readonly property bool trying: replay.mode === ReplayModel.Trying
    // While a play is being tried, the keys are the board's.
    readonly property bool stepping: enabled && !trying

    signal wentBack
    signal practiceWanted(int technique)

    onTryingChanged: if (trying) area.focusBoard()
    Component.onCompleted: if (trying) area.focusBoard()
    Keys.onEscapePressed: wentBack()

    ReplayBar {
        id: bar

        x: 12
        y: 10
        width: screen.width - 24
        replay: screen.replay
        onWentBack: screen.wentBack()
        onPracticeWanted: screen.practiceWanted(screen.replay.technique)
    }

    Note {
        id: caption

        objectName: "caption"
        x: 18
        y: bar.y + bar.height + 6
        width: screen.width - 36
        text: screen.replay.caption
    }

    PlayArea {
        id: area

        x: 12
        y: caption.y + caption.height + 6
        width: bar.width - (screen.trying ? 0 : side.width + 8)
        height: screen.height - y - 10
        focus: true
        board: screen.replay.board
        prompt: screen.replay.prompt
        rackButtons: screen.trying
        drawLabel: Words.say("replay.show_answer")
        onDone: screen.replay.done()
        onDraw: if (screen.trying) screen.replay.showPlay()
    }

    ColumnLayout {
        id: side

        property int tab: 0

        x: screen.width - width - 12
        y: area.y
        width: 320
        height: area.height
        visible: !screen.trying
        spacing: 8

        Choice {
            objectName: "sideTabs"
            description: Words.say("replay.beside")
            labels: [Words.say("log.title"), Words.say("replay.racks")]
            current: side.tab
            onChosen: index => side.tab = index
        }

        ReviewPanel {
            visible: side.tab === 0
            replay: screen.replay
        }

        RacksPanel {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: side.tab === 1
            replay: screen.replay
        }
    }

    Shortcut { sequences: ["Left"]; enabled: screen.stepping; onActivated: screen.replay.advance(-1) }
    Shortcut { sequences: ["Right"]; enabled: screen.stepping; onActivated: screen.replay.advance(1) }
    Shortcut { sequences: ["Home"]; enabled: screen.stepping; onActivated: screen.replay.advance(-screen.replay.steps) }
    Shortcut { sequences: ["End"]; enabled: screen.stepping; onActivated: screen.replay.advance(screen.replay.steps) }
    Shortcut { sequences: ["PgUp"]; enabled: screen.stepping; onActivated: screen.replay.showRound(screen.replay.round - 1) }
    Shortcut { sequences: ["PgDown"]; enabled: screen.stepping; onActivated: screen.replay.showRound(screen.replay.round + 1) }
    Shortcut { sequences: ["Space"]; enabled: screen.stepping; onActivated: screen.replay.setPlaying(!screen.replay.playing) }
    Shortcut { sequences: ["M"]; enabled: screen.stepping; onActivated: screen.replay.nextMoment() }
    Shortcut { sequences: ["Escape"]; enabled: screen.stepping; onActivated: screen.wentBack() }
}
