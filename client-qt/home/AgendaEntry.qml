import QtQuick
import QtQuick.Layouts
import Rummi

ColumnLayout {
    id: entry

    required property App app
    required property Dialogs dialogs
    required property int index
    required property string key
    required property string heading
    required property string title
    required property string detail
    required property int unread
    required property bool urgent
    required property string declineWarning
    required property bool removable

    spacing: 4

    Note {
        objectName: "agendaHeading"
        visible: text !== ""
        text: entry.heading
    }

    RowLayout {
        ListButton {
            objectName: "unfinished"
            Layout.fillWidth: true
            verticalPadding: 7
            primary: entry.urgent || (entry.removable && entry.index === 0)
            focus: entry.index === 0
            text: entry.title
            detail: entry.detail.replace("\n", " · ") + (entry.unread > 0 ? " · " + Words.fill("agenda.unread", { count: entry.unread }) : "")
            onClicked: entry.app.agenda.open(entry.key)
        }

        PushButton {
            objectName: "decline"
            Layout.fillHeight: true
            visible: entry.declineWarning !== ""
            text: Words.say("agenda.decline")
            onClicked: {
                const [agenda, key] = [entry.app.agenda, entry.key];
                entry.dialogs.confirm(entry.declineWarning, text, () => agenda.decline(key));
            }
        }

        PushButton {
            Layout.fillHeight: true
            visible: entry.removable
            text: "×"
            description: Words.say("unfinished.remove")
            onClicked: {
                const [rooms, key] = [entry.app.entry, entry.key];
                entry.dialogs.confirm(Words.say("unfinished.remove_warning"), Words.say("unfinished.remove_confirm"), () => rooms.forget(key));
            }
        }
    }
}
