pragma ComponentBehavior: Bound
import QtQuick
import Rummi

InfoDialog {
    id: book

    required property TutorialModel tutorial

    title: Words.say("rules.title")
    preferredWidth: 860

    Repeater {
        model: book.tutorial.ruleBook

        RuleSection {
            required property var modelData

            title: modelData.title
            text: modelData.text
            pictures: modelData.pictures
        }
    }
}
