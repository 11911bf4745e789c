import QtQuick
import QtQuick.Layouts
import Rummi

InfoDialog {
    title: Words.say("settings.title")

    Note {
        Layout.fillWidth: true
        text: Words.say("settings.name_note")
    }

    Field {
        Layout.fillWidth: true
        maximumLength: 24
        description: Words.say("home.your_name")
        Component.onCompleted: text = Settings.name
        onTextEdited: Settings.rename(text)
    }

    Note {
        text: Words.say("settings.language")
    }

    Choice {
        description: Words.say("settings.language")
        labels: [Words.say("settings.system_language"), ...Settings.languageNames]
        current: Settings.language === "" ? 0 : Settings.languageIndex + 1
        onChosen: index => Settings.languageIndex = index - 1
    }

    Toggle {
        objectName: "alerts"
        Layout.fillWidth: true
        text: Words.say("settings.alerts")
        on: Settings.alerts
        onSwitched: on => Settings.alerts = on
    }

    Toggle {
        objectName: "largeTiles"
        Layout.fillWidth: true
        text: Words.say("settings.large_tiles")
        on: Settings.largeTiles
        onSwitched: on => Settings.largeTiles = on
    }

    Toggle {
        objectName: "highContrast"
        Layout.fillWidth: true
        text: Words.say("settings.high_contrast")
        on: Settings.highContrast
        onSwitched: on => Settings.highContrast = on
    }

    Toggle {
        objectName: "reducedMotion"
        Layout.fillWidth: true
        text: Words.say("settings.reduced_motion")
        on: Settings.reducedMotion
        onSwitched: on => Settings.reducedMotion = on
    }
}
