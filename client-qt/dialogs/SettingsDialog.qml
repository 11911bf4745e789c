pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

InfoDialog {
    id: dialog

    required property PreferencesModel preferences

    signal notificationsWanted

    title: Words.say("settings.title")
    preferredWidth: 960

    Choice {
                columns: 5
        description: Words.say("settings.language")
        labels: [Words.say("settings.system_language"), ...Settings.languageNames]
        current: Settings.language === "" ? 0 : Settings.languageIndex + 1
        onChosen: index => Settings.languageIndex = index - 1
    }

    Item {
        Layout.fillWidth: true
        implicitHeight: Math.max(own.implicitHeight, switches.implicitHeight)

        ColumnLayout {
            id: own

            width: 440
            spacing: 6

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

            LookPicker {
                preferences: dialog.preferences
            }

            Repeater {
                model: dialog.preferences.choices

                RowLayout {
                    id: setting

                    required property string key
                    required property string title
                    required property list<string> values
                    required property list<string> names
                    required property int chosen

                    Note {
                        Layout.preferredWidth: Math.max(84, implicitWidth)
                        text: setting.title
                    }

                    Choice {
                        description: setting.title
                        labels: setting.names
                        current: setting.chosen
                        onChosen: index => Settings.set(setting.key, setting.values[index])
                    }
                }
            }
        }

        Column {
            id: switches

            x: own.width + 24
            width: parent.width - x

            Repeater {
                model: dialog.preferences.switches

                Toggle {
                    required property string key
                    required property string title
                    required property var model

                    objectName: key
                    width: switches.width
                    text: title
                    on: model.on
                    onSwitched: on => Settings.set(key, on)
                }
            }

            PushButton {
                objectName: "notifications"
                text: Words.say("notify.title")
                onClicked: dialog.notificationsWanted()
            }
        }
    }
}
