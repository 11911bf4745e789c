import QtQuick
import QtQuick.Layouts
import Rummi

// What is seldom needed during a match.
ReadingSheet {
    id: sheet

    required property App app
    readonly property RoomModel room: app.room
    readonly property bool finished: room.phase === RoomModel.Finished

    signal sheetWanted(string name)
    signal asked(string question, string action, var deed)

    component Entry: ListButton {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1
        verticalPadding: 8
    }

    title: qsTr("Menu")
    preferredWidth: 780

    InviteCard {
        Layout.fillWidth: true
        visible: sheet.room.address !== ""
        room: sheet.room
        onAdviceWanted: sheet.sheetWanted("advice")
    }

    GridLayout {
        columns: 2
        rowSpacing: 8
        columnSpacing: 8

        Entry {
            objectName: "scores"
            text: qsTr("Score sheet")
            detail: qsTr("The rounds so far")
            onClicked: sheet.sheetWanted("scores")
        }

        Entry {
            objectName: "matchRules"
            text: qsTr("Rules of this match")
            detail: sheet.room.rules.title
            onClicked: sheet.sheetWanted("options")
        }

        Entry {
            objectName: "settings"
            text: qsTr("Settings")
            detail: qsTr("Language, sounds, large tiles")
            onClicked: sheet.sheetWanted("settings")
        }

        Entry {
            objectName: "stepOut"
            text: qsTr("Step out")
            detail: sheet.room.seated && !sheet.finished ? qsTr("You keep your seat, and can come back") : qsTr("Back to the first screen")
            onClicked: sheet.app.show(App.HomePage)
        }

        Entry {
            objectName: "leaveForGood"
            visible: sheet.room.seated && !sheet.finished
            enabled: sheet.room.online
            text: qsTr("Leave for good")
            detail: qsTr("The computer plays on for you")
            onClicked: sheet.asked(qsTr("You will not be able to come back to this match."), text, sheet.app.leaveRoom)
        }

        Entry {
            objectName: "abandon"
            visible: sheet.room.hosting
            enabled: sheet.room.online
            text: sheet.finished ? qsTr("Change the rules or the seats") : qsTr("Abandon the match")
            detail: qsTr("Everyone goes back to the room")
            onClicked: sheet.finished ? sheet.room.abandonMatch()
                                      : sheet.asked(qsTr("The match ends for everyone. The finished rounds stay in history."), text, sheet.room.abandonMatch)
        }
    }

    Toggle {
        Layout.fillWidth: true
        visible: sheet.room.hosting
        text: qsTr("Allow hints")
        on: sheet.room.hintsAllowed
        onSwitched: on => sheet.room.allowHints(on)
    }

    Toggle {
        Layout.fillWidth: true
        visible: sheet.room.hosting && sheet.room.address !== ""
        text: qsTr("Allow spectators")
        on: sheet.room.spectatorsAllowed
        onSwitched: on => sheet.room.allowSpectators(on)
    }
}
