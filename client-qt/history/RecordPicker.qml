import QtQuick
import QtQuick.Dialogs
import Rummi

// Asks for a match record's file as soon as it is made.
Item {
    id: picker

    required property HistoryModel history

    // Not at once: the dialog needs this item to be in its window.
    Timer { running: true; interval: 0; onTriggered: dialog.open() }

    FileDialog {
        id: dialog

        title: Words.say("picker.title")
        acceptLabel: Words.say("picker.open")
        rejectLabel: Words.say("action.cancel")
        currentFolder: picker.history.savedFolder
        nameFilters: [Words.say("picker.records") + " (*.json *.jsonl)", Words.say("picker.all_files") + " (*)"]
        onAccepted: picker.history.openFile(selectedFile)
    }
}
