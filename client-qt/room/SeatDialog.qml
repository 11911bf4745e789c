pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

// One seat, and all that the player can do about it.
InfoDialog {
    id: dialog

    required property RoomModel room
    required property int seat
    readonly property var player: room.seatList[seat] ?? ({ name: "", picture: "", colour: 0, status: "", actions: [] })
    readonly property bool inLobby: room.phase === RoomModel.Lobby

    signal chosen(var action)

    title: player.name
    preferredWidth: 720

    RowLayout {
        spacing: 12

        Avatar {
            implicitWidth: 48
            colour: dialog.player.colour
            picture: dialog.player.picture
        }

        PlainText {
            Layout.fillWidth: true
            text: [dialog.player.status, ...dialog.inLobby ? [] : [Words.fill("tile.count", { count: dialog.player.tiles }),
                Words.fill("seat.points", { count: dialog.player.total })]].filter(Boolean).join(" · ")
        }
    }

    LookPicker {
        visible: dialog.player.own === true
        preferences: dialog.room.preferences
    }

    LevelPicker {
        visible: dialog.player.computer === true && dialog.inLobby && dialog.room.hosting
        levels: dialog.room.levels
        current: dialog.player.level ?? 0
        onChosen: level => dialog.room.setLevel(dialog.seat, level)
    }

    Repeater {
        model: dialog.player.actions.length

        PushButton {
            required property int index
            readonly property var offered: dialog.player.actions[index]

            Layout.fillWidth: true
            text: offered?.label ?? ""
            onClicked: dialog.chosen(offered)
        }
    }
}
