pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

// The player's clubs, and the rooms in which they still have a seat.
ColumnLayout {
    id: list

    required property App app
    required property Dialogs dialogs
    required property real tallest

    spacing: 6

    Note {
        visible: list.app.clubs.known.count === 0
        text: Words.say("unfinished.title")
    }

    Scroller {
        Layout.fillWidth: true
        Layout.rightMargin: -16
        Layout.preferredHeight: Math.min(contentHeight, list.tallest)
        spacing: 6

        Repeater {
            model: list.app.clubs.known

            RowLayout {
                id: club

                required property string key
                required property string standing
                required property string name

                ListButton {
                    objectName: "club"
                    Layout.fillWidth: true
                    verticalPadding: 7
                    primary: true
                    drawing: "crown"
                    text: club.name
                    detail: club.standing
                    onClicked: list.app.clubs.entry.open(club.key)
                }

                PushButton {
                    objectName: "forgetClub"
                    Layout.fillHeight: true
                    text: "×"
                    description: Words.say("home.forget_club")
                    onClicked: list.dialogs.confirm(Words.say("home.forget_club_warning"),
                                                    Words.say("home.forget_club_confirm"), () => list.app.clubs.entry.forget(club.key))
                }
            }
        }

        Repeater {
            model: list.app.entry.unfinished

            RowLayout {
                id: entry

                required property int index
                required property string key
                required property string players
                required property string detail

                ListButton {
                    objectName: "unfinished"
                    Layout.fillWidth: true
                    verticalPadding: 7
                    primary: entry.index === 0
                    focus: primary
                    text: entry.players
                    detail: entry.detail
                    onClicked: list.app.entry.resume(entry.key)
                }

                PushButton {
                    Layout.fillHeight: true
                    text: "×"
                    description: Words.say("unfinished.remove")
                    onClicked: list.dialogs.confirm(Words.say("unfinished.remove_warning"),
                                                    Words.say("unfinished.remove_confirm"), () => list.app.entry.forget(entry.key))
                }
            }
        }
    }
}
