pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Rummi

// What is seldom needed during a match.
InfoDialog {
    id: dialog

    required property App app
    readonly property RoomModel room: app.room
    readonly property bool finished: room.phase === RoomModel.Finished

    signal dialogWanted(string name)
    signal chosen(var action)
    signal asked(string question, string action, var whenConfirmed)

    component Entry: ListButton {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1
        verticalPadding: 8
    }

    title: room.roundTitle
    preferredWidth: 780

    Note {
        Layout.fillWidth: true
        visible: text !== ""
        text: dialog.room.spectatorNames
    }

    GridLayout {
        columns: 2
        rowSpacing: 8
        columnSpacing: 8

        Entry {
            objectName: "invite"
            visible: dialog.room.invite.address !== ""
            text: Words.say("club.invite")
            detail: Words.say("invite.link")
            onClicked: dialog.dialogWanted("invite")
        }

        Entry {
            objectName: "scores"
            text: Words.say("menu.scores")
            detail: Words.say("menu.scores_detail")
            onClicked: dialog.dialogWanted("scores")
        }

        Entry {
            objectName: "matchRules"
            text: Words.say("menu.rules")
            detail: dialog.room.rules.title
            onClicked: dialog.dialogWanted("options")
        }

        Entry {
            objectName: "ruleBook"
            text: Words.say("rules.title")
            detail: "F1"
            onClicked: dialog.dialogWanted("rules")
        }

        Entry {
            objectName: "settings"
            text: Words.say("settings.title")
            detail: Words.say("menu.settings_detail")
            onClicked: dialog.dialogWanted("settings")
        }

        Entry {
            objectName: "stepOut"
            text: Words.say("menu.step_out")
            detail: dialog.room.seated && !dialog.finished ? Words.say("menu.step_out_detail") : Words.say("menu.to_home")
            onClicked: dialog.app.show(App.HomePage)
        }

        Entry {
            objectName: "leaveForGood"
            visible: dialog.room.seated && !dialog.finished
            enabled: dialog.room.online
            text: Words.say("menu.leave")
            detail: Words.say("menu.leave_detail")
            onClicked: dialog.asked(Words.say("menu.leave_warning"), text, dialog.app.entry.leave)
        }

        Entry {
            objectName: "abandon"
            visible: dialog.room.hosting
            enabled: dialog.room.online
            text: dialog.finished ? Words.say("menu.change_room") : Words.say("menu.abandon")
            detail: Words.say("menu.abandon_detail")
            onClicked: dialog.finished ? dialog.room.abandonMatch()
                                      : dialog.asked(Words.say("menu.abandon_warning"), text, dialog.room.abandonMatch)
        }
    }

    RowLayout {
        visible: dialog.room.paceActions.length > 0

        Repeater {
            model: dialog.room.paceActions.length

            StripButton {
                required property int index
                readonly property var offered: dialog.room.paceActions[index]

                objectName: "pace"
                Layout.fillWidth: true
                text: offered?.label ?? ""
                onClicked: dialog.chosen(offered)
            }
        }
    }

    HostSwitches {
        visible: dialog.room.hosting
        room: dialog.room
    }
}
