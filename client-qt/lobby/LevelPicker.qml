pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

// How well a computer plays, and in a sentence how.
ColumnLayout {
    id: picker

    required property var levels
    required property int current

    readonly property var shown: levels.find(row => row.level === current)

    signal chosen(int level)

    Choice {
        objectName: "level"
        description: Words.say("lobby.level")
        labels: picker.levels.map(row => row.label)
        current: picker.levels.findIndex(row => row.level === picker.current)
        onChosen: index => picker.chosen(picker.levels[index].level)
    }

    PlainText {
        objectName: "levelSentence"
        Layout.fillWidth: true
        Layout.minimumHeight: 48
        text: picker.shown ? picker.shown.name + ". " + picker.shown.sentence : ""
    }
}
