pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

InfoDialog {
    id: dialog

    title: Words.say("settings.language")

    GridLayout {
        columns: 2

        Repeater {
            model: Settings.languageNames.length

            PushButton {
                required property int index

                objectName: "languageChoice"
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                text: Settings.languageNames[index] ?? ""
                primary: index === Settings.languageIndex
                onClicked: {
                    Settings.languageIndex = index;
                    dialog.closed();
                }
            }
        }
    }
}
