import QtQuick
import QtQuick.Dialogs
import Rummi

// Asks for a match record's file as soon as it is made.
Item {
    id: picker

    required property HistoryModel history
    // Where the desktop has no dialog, Qt shows its own, and looks its labels up in our translations.
    readonly property list<string> labelsOfQt: [QT_TRANSLATE_NOOP("FileDialog", "File name"), QT_TRANSLATE_NOOP("FileDialog", "Filter")]

    // Not at once: the dialog needs this item to be in its window.
    Timer { running: true; interval: 0; onTriggered: dialog.open() }

    FileDialog {
        id: dialog

        title: qsTr("Open a match record")
        acceptLabel: qsTr("Open")
        rejectLabel: qsTr("Cancel")
        currentFolder: picker.history.savedFolder
        nameFilters: [qsTr("Match records") + " (*.json *.jsonl)", qsTr("All files") + " (*)"]
        onAccepted: picker.history.openFile(selectedFile)
    }
}
