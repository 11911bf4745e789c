pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

// The player's matches, whatever else asks for them, and their clubs.
ColumnLayout {
    id: list

    required property App app
    required property Dialogs dialogs
    required property real tallest

    spacing: 6

    Scroller {
        Layout.fillWidth: true
        Layout.rightMargin: -16
        Layout.preferredHeight: Math.min(contentHeight, list.tallest)
        spacing: 6

        Repeater {
            model: list.app.agenda.rows

            AgendaEntry { app: list.app; dialogs: list.dialogs }
        }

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
                    primary: list.app.agenda.turnsDue === 0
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
    }
}
