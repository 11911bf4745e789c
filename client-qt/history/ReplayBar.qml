import QtQuick
import QtQuick.Layouts
import Rummi

// The way back, and the buttons that move through a match, or through the moves of a play.
RowLayout {
    id: bar

    required property ReplayModel replay
    readonly property bool watching: replay.mode === ReplayModel.Watching
    readonly property bool showing: replay.mode === ReplayModel.ShowingPlay

    signal wentBack
    signal practiceWanted

    height: 42
    spacing: 6

    PushButton {
        objectName: "back"
        Layout.rightMargin: 10
        text: Words.say("action.back")
        onClicked: bar.wentBack()
    }

    Heading {
        Layout.fillWidth: true
        visible: !bar.watching
        text: bar.replay.title
    }

    StripButton {
        objectName: "otherPlay"
        visible: text !== ""
        text: bar.replay.otherPlay
        onClicked: bar.replay.showOtherPlay()
    }

    StripButton {
        objectName: "practise"
        visible: text !== ""
        text: bar.replay.practiseLabel
        onClicked: bar.practiceWanted()
    }

    StripButton {
        objectName: "earlierRound"
        visible: bar.watching
        enabled: bar.replay.round > 0
        text: "‹"
        description: Words.say("replay.earlier_round")
        onClicked: bar.replay.showRound(bar.replay.round - 1)
    }

    PlainText {
        visible: bar.watching
        text: Words.fill("table.round_of", { round: bar.replay.round + 1, rounds: bar.replay.rounds })
        font.weight: Font.DemiBold
    }

    StripButton {
        objectName: "laterRound"
        Layout.rightMargin: 10
        visible: bar.watching
        enabled: bar.replay.round + 1 < bar.replay.rounds
        text: "›"
        description: Words.say("replay.later_round")
        onClicked: bar.replay.showRound(bar.replay.round + 1)
    }

    PushButton {
        objectName: "stepBack"
        visible: bar.watching || bar.showing
        enabled: bar.showing ? bar.replay.hasMoveBefore : bar.replay.step > 0
        text: Words.say("action.previous")
        onClicked: bar.replay.advance(-1)
    }

    PushButton {
        objectName: "play"
        implicitWidth: 116
        visible: bar.watching
        text: bar.replay.playing ? Words.say("action.pause") : Words.say("replay.play")
        onClicked: bar.replay.setPlaying(!bar.replay.playing)
    }

    PushButton {
        objectName: "stepOn"
        visible: bar.watching || bar.showing
        enabled: bar.showing ? bar.replay.hasMoveAfter : bar.replay.step < bar.replay.steps
        primary: true
        text: bar.showing ? Words.say("hint.next_move") : Words.say("action.next")
        onClicked: bar.replay.advance(1)
    }

    Scrubber {
        objectName: "scrubber"
        Layout.fillWidth: true
        visible: bar.watching
        description: Words.say("replay.turn")
        to: bar.replay.steps
        place: bar.replay.step
        onScrubbed: place => bar.replay.jumpTo(place)
    }
}
