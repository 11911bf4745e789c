import QtQuick
import QtQuick.Layouts
import Rummi

// The room's rules in short, and what the host allows.
Card {
    id: card

    required property RoomModel room

    signal optionsWanted

    Scroller {
        anchors.fill: parent
        anchors.margins: 18
        anchors.rightMargin: 4
        spacing: 12
        description: card.room.rules.title

        Choice {
            objectName: "paceChoice"
            Layout.fillWidth: false
            visible: card.room.hosting && card.room.offersDays
            description: Words.say("pace.title")
            labels: [Words.say("pace.live"), Words.say("push.over_days")]
            current: card.room.rules.overDays ? 1 : 0
            onChosen: index => card.room.rules.choosePace(index === 1)
        }

        NamedRules {
            Layout.fillWidth: true
            visible: card.room.hosting
            rules: card.room.rules
        }

        Heading {
            Layout.fillWidth: true
            visible: !card.room.hosting
            text: card.room.rules.title
        }

        PlainText {
            Layout.fillWidth: true
            visible: text !== ""
            text: Array.from(card.room.rules.differences).join(" ")
            color: Theme.quiet
        }

        PushButton {
            objectName: "allOptions"
            text: Words.say("lobby.all_options")
            onClicked: card.optionsWanted()
        }

        HostSwitches {
            Layout.topMargin: 8
            room: card.room
        }

    }
}
