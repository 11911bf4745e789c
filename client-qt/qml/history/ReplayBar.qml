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

    height: 42
    spacing: 6

    PushButton {
        objectName: "back"
        Layout.rightMargin: 10
        text: bar.watching ? qsTr("Back") : qsTr("Back to the replay")
        onClicked: bar.wentBack()
    }

    Heading {
        Layout.fillWidth: true
        visible: !bar.watching
        text: (bar.showing ? qsTr("The most that turn %1 could lay") : qsTr("Try turn %1 yourself")).arg(bar.replay.step)
    }

    StripButton {
        objectName: "earlierRound"
        visible: bar.watching
        enabled: bar.replay.round > 0
        text: "‹"
        description: qsTr("The round before")
        onClicked: bar.replay.round -= 1
    }

    PlainText {
        visible: bar.watching
        text: qsTr("Round %1 of %2").arg(bar.replay.round + 1).arg(bar.replay.rounds)
        font.weight: Font.DemiBold
    }

    StripButton {
        objectName: "laterRound"
        Layout.rightMargin: 10
        visible: bar.watching
        enabled: bar.replay.round + 1 < bar.replay.rounds
        text: "›"
        description: qsTr("The next round")
        onClicked: bar.replay.round += 1
    }

    PushButton {
        objectName: "stepBack"
        visible: bar.watching || bar.showing
        enabled: bar.showing ? bar.replay.hasMoveBefore : bar.replay.step > 0
        text: qsTr("Previous")
        onClicked: bar.replay.advance(-1)
    }

    PushButton {
        objectName: "play"
        implicitWidth: 116
        visible: bar.watching
        text: bar.replay.playing ? qsTr("Pause") : qsTr("Play")
        onClicked: bar.replay.playing = !bar.replay.playing
    }

    PushButton {
        objectName: "stepOn"
        visible: bar.watching || bar.showing
        enabled: bar.showing ? bar.replay.hasMoveAfter : bar.replay.step < bar.replay.steps
        primary: true
        text: bar.showing ? qsTr("Next move") : qsTr("Next")
        onClicked: bar.replay.advance(1)
    }

    Scrubber {
        objectName: "scrubber"
        Layout.fillWidth: true
        visible: bar.watching
        description: qsTr("Turn")
        to: bar.replay.steps
        place: bar.replay.step
        onScrubbed: place => bar.replay.step = place
    }

    Note {
        Layout.preferredWidth: 72
        visible: bar.watching
        text: bar.replay.step + " / " + bar.replay.steps
        horizontalAlignment: Text.AlignRight
    }
}
