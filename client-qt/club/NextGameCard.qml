import QtQuick
import QtQuick.Layouts
import Rummi

Section {
    id: card

    required property ClubModel club
    readonly property var game: club.nextGame

    signal timeWanted

    Note {
        visible: card.game.time > 0
        text: Words.say("club.next_game")
    }

    RowLayout {
        PlainText {
            objectName: "nextGame"
            Layout.fillWidth: true
            text: card.game.when || Words.say("club.next_game")
            font.weight: Font.DemiBold
        }

        StripButton {
            objectName: "setTime"
            text: Words.say(card.game.time > 0 ? "club.change_time" : "club.set_time")
            onClicked: card.timeWanted()
        }
    }

    Note {
        objectName: "calledOff"
        Layout.fillWidth: true
        visible: text !== ""
        text: card.game.calledOff
    }

    Note {
        objectName: "answers"
        Layout.fillWidth: true
        visible: text !== ""
        text: card.game.answers
    }

    RowLayout {
        visible: card.game.time > 0
        spacing: 4

        Choice {
            description: Words.say("club.next_game")
            labels: [Words.say("club.coming"), Words.say("club.not_coming")]
            current: card.game.answer
            onChosen: index => card.club.sayComing(index === 0)
        }

        StripButton {
            objectName: "calendar"
            Layout.fillWidth: true
            text: Words.say("club.calendar")
            onClicked: card.club.addToCalendar()
        }
    }
}
