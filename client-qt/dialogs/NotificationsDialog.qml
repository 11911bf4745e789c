pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Rummi

InfoDialog {
    id: dialog

    required property PreferencesModel preferences
    required property Notifier notifier

    title: Words.say("notify.title")
    preferredWidth: 680

    Note {
        Layout.fillWidth: true
        text: Words.say("notify.while_open") + " " + Words.say("notify.night")
    }

    Repeater {
        model: dialog.preferences.noticeSwitches

        Toggle {
            required property string key
            required property string title
            required property var model

            objectName: key
            Layout.fillWidth: true
            text: title
            on: model.on
            onSwitched: on => Settings.set(key, on)
        }
    }

    PushButton {
        objectName: "testNotice"
        text: Words.say("notify.test")
        onClicked: dialog.notifier.test()
    }
}
