import QtQuick
import Rummi

// Why the match stands still, and what can be done about it.
Banner {
    id: panel

    required property RoomModel room
    required property Dialogs dialogs

    objectName: "pauseStory"
    visible: room.pause !== RoomModel.NoPause
    text: room.pauseStory
    border.color: Theme.accent
    // A key that was meant for a tile must not choose to play on without someone.
    onVisibleChanged: if (visible && room.seated && room.pause === RoomModel.ByPlayer) action.offerFocus()

    PushButton {
        readonly property var offered: panel.room.pauseActions[0]

        objectName: "finishLater"
        visible: panel.room.pauseActions.length > 0
        enabled: panel.room.online
        primary: action.waiting
        text: offered?.label ?? ""
        onClicked: panel.dialogs.perform(offered)
    }

    PushButton {
        id: action

        readonly property bool waiting: panel.room.pause === RoomModel.Waiting

        objectName: "resume"
        visible: panel.room.seated && panel.room.pause !== RoomModel.Storage
        enabled: panel.room.online && !(waiting && panel.room.answered)
        primary: !waiting
        text: !waiting ? Words.say("pause.resume") : panel.room.answered ? Words.say("pause.others_must_agree") : Words.say("pause.play_on")
        onClicked: waiting ? panel.room.stopWaiting() : panel.room.setPaused(false)
    }
}
