import QtQuick
import Rummi

StripButton {
    required property ChatModel chat

    objectName: "chat"
    text: chat.unread > 0 ? Words.fill("chat.unread", { count: chat.unread }) : Words.say("chat.title")
    primary: chat.unread > 0
    onClicked: chat.setOpen(!chat.open)
}
