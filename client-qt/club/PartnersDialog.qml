pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Rummi

// Starts a match over days with chosen members.
Dialog {
    id: dialog

    required property ClubModel club
    property var chosen: []

    title: Words.say("club.start_days")
    preferredWidth: 600

    Note {
        Layout.fillWidth: true
        text: Words.say("club.choose_partners")
    }

    Repeater {
        model: dialog.club.partners

        Toggle {
            required property int member
            required property string name

            objectName: "partner"
            Layout.fillWidth: true
            text: name
            on: dialog.chosen.includes(member)
            enabled: on || dialog.chosen.length < 5
            onSwitched: wanted => dialog.chosen = wanted ? [...dialog.chosen, member] : dialog.chosen.filter(id => id !== member)
        }
    }

    buttons: [
        PushButton {
            objectName: "close"
            text: Words.say("action.close")
            onClicked: dialog.closed()
        },
        PushButton {
            objectName: "confirm"
            enabled: dialog.chosen.length > 0
            primary: true
            text: Words.say("club.send_invitations")
            onClicked: {
                dialog.club.openTable(dialog.chosen);
                dialog.closed();
            }
        }
    ]
}
