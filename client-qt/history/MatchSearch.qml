import QtQuick
import QtQuick.Layouts
import Rummi

// Narrows the list of matches.
RowLayout {
    id: search

    required property MatchFilter filter

    spacing: 4

    Field {
        objectName: "searchPlayer"
        Layout.fillWidth: true
        Layout.rightMargin: 12
        implicitHeight: 38
        maximumLength: 24
        description: Words.say("search.player")
        placeholderText: description
        text: search.filter.player
        onTextEdited: search.filter.player = text
    }

    Choice {
        Layout.fillWidth: false
        Layout.rightMargin: 12
        description: Words.say("search.rules")
        labels: search.filter.rulesChoices
        current: search.filter.rules
        onChosen: index => search.filter.rules = index
    }

    StripButton {
        objectName: "olderMonth"
        text: "←"
        description: Words.say("search.earlier_month")
        onClicked: search.filter.stepMonth(true)
    }

    PlainText {
        objectName: "month"
        Layout.preferredWidth: 150
        text: search.filter.month
        horizontalAlignment: Text.AlignHCenter
    }

    StripButton {
        objectName: "newerMonth"
        text: "→"
        description: Words.say("search.later_month")
        onClicked: search.filter.stepMonth(false)
    }
}
