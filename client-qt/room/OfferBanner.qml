pragma ComponentBehavior: Bound
import QtQuick
import Rummi

// What the room asks of the player.
Banner {
    id: banner

    required property RoomModel room
    required property Dialogs dialogs

    readonly property var offer: room.offer

    objectName: "offer"
    visible: text !== "" && room.online
    text: offer.story
    border.color: Theme.accent

    Repeater {
        model: banner.offer.actions.length

        StripButton {
            required property int index
            readonly property var offered: banner.offer.actions[index]

            objectName: "bannerAction"
            subject: banner.text
            text: offered?.label ?? ""
            primary: index === 0
            onClicked: banner.dialogs.perform(offered)
        }
    }

    IconButton {
        objectName: "closeOffer"
        visible: banner.offer.closable
        drawing: "close"
        description: Words.say("action.close")
        onClicked: banner.room.closeOffer()
    }
}
