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
        description: qsTr("Search for a player")
        placeholderText: description
        text: search.filter.player
        onTextEdited: search.filter.player = text
    }

    Choice {
        Layout.fillWidth: false
        Layout.rightMargin: 12
        description: qsTr("Rules")
        labels: [qsTr("Any rules"), qsTr("Family"), qsTr("Boxed"), qsTr("House")]
        current: search.filter.rules
        onChosen: index => search.filter.rules = index
    }

    StripButton {
        objectName: "olderMonth"
        text: "←"
        description: qsTr("An earlier month")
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
        description: qsTr("A later month")
        onClicked: search.filter.stepMonth(false)
    }
}
