import QtQuick
import QtQuick.Layouts
import Rummi

// Why the match stands still, and what can be done about it.
ColumnLayout {
    id: panel

    required property RoomModel room

    spacing: 14
    // A key that was meant for a tile must not choose to play on without someone.
    onVisibleChanged: if (visible && room.seated && room.pause === RoomModel.ByPlayer) action.offerFocus()

    Heading {
        Layout.fillWidth: true
        text: Words.say("pause.title")
        font.pixelSize: Theme.title
        horizontalAlignment: Text.AlignHCenter
    }

    PlainText {
        objectName: "pauseStory"
        Layout.fillWidth: true
        text: panel.room.pauseStory
        font.pixelSize: Theme.large - 2
        horizontalAlignment: Text.AlignHCenter
    }

    PushButton {
        id: action

        readonly property bool waiting: panel.room.pause === RoomModel.Waiting

        objectName: "resume"
        Layout.alignment: Qt.AlignHCenter
        implicitHeight: 48
        visible: panel.room.seated && panel.room.pause !== RoomModel.Storage
        enabled: panel.room.online && !(waiting && panel.room.answered)
        primary: !waiting
        text: !waiting ? Words.say("pause.resume") : panel.room.answered ? Words.say("pause.others_must_agree") : Words.say("pause.play_on")
        onClicked: waiting ? panel.room.stopWaiting() : panel.room.setPaused(false)
    }
}
