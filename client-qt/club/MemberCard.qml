pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Rummi

Section {
    id: card

    required property ClubModel club
    required property string key
    required property bool isDevice
    required property var face
    required property bool own
    required property string detail
    required property var actions
    // It waits for an answer.
    property bool pressing: false

    Layout.leftMargin: isDevice ? 52 : 0
    border.width: pressing ? 2 : 1
    border.color: pressing ? Theme.gold : Theme.raised

    FaceRow {
        face: card.face
        own: card.own
        pictured: !card.isDevice
        detail: card.detail
    }

    RowLayout {
        visible: card.actions.length > 0
        spacing: 6

        Repeater {
            model: card.actions.length

            StripButton {
                required property int index

                objectName: "memberAction"
                Layout.fillWidth: true
                primary: card.pressing && index === 0 && !card.own
                text: card.actions[index]?.label ?? ""
                onClicked: card.club.perform(card.key, card.actions[index].act)
            }
        }
    }
}
