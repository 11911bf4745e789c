import QtQuick
import QtQuick.Layouts
import Rummi

ReadingSheet {
    id: sheet

    required property Settings settings
    readonly property list<string> languages: ["", "en", "es"]

    title: qsTr("Settings")

    Note {
        Layout.fillWidth: true
        text: qsTr("Your name, from the next room that you enter")
    }

    Field {
        Layout.fillWidth: true
        maximumLength: 24
        description: qsTr("Your name")
        Component.onCompleted: text = sheet.settings.name
        onTextEdited: sheet.settings.rename(text)
    }

    Note {
        text: qsTr("Language")
    }

    Choice {
        description: qsTr("Language")
        labels: [qsTr("As the system"), "English", "Español"]
        current: sheet.settings.language === "en" ? 1 : sheet.settings.language === "es" ? 2 : 0
        onChosen: index => sheet.settings.language = sheet.languages[index]
    }

    Toggle {
        objectName: "alerts"
        Layout.fillWidth: true
        text: qsTr("Sounds, and an alert when it is my turn")
        on: sheet.settings.alerts
        onSwitched: on => sheet.settings.alerts = on
    }

    Toggle {
        objectName: "largeTiles"
        Layout.fillWidth: true
        text: qsTr("Large tiles")
        on: sheet.settings.largeTiles
        onSwitched: on => sheet.settings.largeTiles = on
    }

    Toggle {
        objectName: "highContrast"
        Layout.fillWidth: true
        text: qsTr("High contrast")
        on: sheet.settings.highContrast
        onSwitched: on => sheet.settings.highContrast = on
    }

    Toggle {
        objectName: "reducedMotion"
        Layout.fillWidth: true
        text: qsTr("Reduced motion")
        on: sheet.settings.reducedMotion
        onSwitched: on => sheet.settings.reducedMotion = on
    }
}
