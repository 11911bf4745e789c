import QtQuick
import Rummi

StripButton {
    required property ChatModel chat

    objectName: "chat"
    text: chat.unread > 0 ? qsTr("Chat (%1)").arg(chat.unread) : qsTr("Chat")
    primary: chat.unread > 0
    onClicked: chat.open = !chat.open
}
