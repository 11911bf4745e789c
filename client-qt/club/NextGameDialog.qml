pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Rummi

Dialog {
    id: dialog

    required property ClubModel club
    readonly property var game: club.nextGame
    // In seconds since 1970. With none set, it starts at tomorrow evening.
    property real time: game.time || new Date().setHours(24 + 19, 0, 0, 0) / 1000

    property bool weekly: game.weekly

    // By the clock on the wall, so that a change to summer time does not shift it.
    function shift(minutes: int) {
        const date = new Date(time * 1000);
        time = date.setMinutes(date.getMinutes() + minutes) / 1000;
    }

    function callOff(once: bool) {
        const shown = club;
        closed();
        shown.callOff(once);
    }

    title: Words.say("club.next_game")
    preferredWidth: 680

    Note {
        text: Words.say("club.when")
    }

    Heading {
        objectName: "chosenTime"
        Layout.fillWidth: true
        text: dialog.club.timeWords(dialog.time)
        color: Theme.accent
    }

    RowLayout {
        spacing: 6

        Repeater {
            model: [{ label: "club.week", minutes: 10080 }, { label: "club.day", minutes: 1440 }, { label: "club.hour", minutes: 60 }, { label: "club.quarter", minutes: 15 }]

            GridLayout {
                id: unit

                required property var modelData

                Layout.preferredWidth: 1
                Layout.fillWidth: true
                columns: 2

                Note {
                    Layout.columnSpan: 2
                    Layout.alignment: Qt.AlignHCenter
                    text: Words.say(unit.modelData.label)
                }

                PushButton {
                    Layout.fillWidth: true
                    text: "−"
                    description: Words.fill("control.less", { name: Words.say(unit.modelData.label) })
                    onClicked: dialog.shift(-unit.modelData.minutes)
                }

                PushButton {
                    objectName: "later"
                    Layout.fillWidth: true
                    Layout.rightMargin: 14
                    text: "+"
                    description: Words.fill("control.more", { name: Words.say(unit.modelData.label) })
                    onClicked: dialog.shift(unit.modelData.minutes)
                }
            }
        }
    }

    RowLayout {
        Toggle {
            objectName: "weekly"
            Layout.fillWidth: true
            text: Words.say("club.weekly")
            on: dialog.weekly
            onSwitched: on => dialog.weekly = on
        }

        StripButton {
            objectName: "skipWeek"
            visible: dialog.game.weekly
            text: Words.say("club.skip_week")
            onClicked: dialog.callOff(true)
        }
    }

    buttons: [
        PushButton {
            objectName: "callOff"
            visible: dialog.game.time > 0
            text: dialog.game.weekly ? Words.say("club.call_off_all") : Words.say("club.call_off")
            onClicked: dialog.callOff(false)
        },
        PushButton {
            objectName: "close"
            text: Words.say("action.close")
            onClicked: dialog.closed()
        },
        PushButton {
            objectName: "confirm"
            focus: true
            primary: true
            text: Words.say("club.set_time")
            onClicked: {
                dialog.club.setNextGame(dialog.time, dialog.weekly);
                dialog.closed();
            }
        }
    ]
}
