import QtQuick
import QtQuick.Layouts
import Rummi

InfoDialog {
    id: dialog

    required property ClubModel club

    // It changes only with the name, whereas any news of the club would overwrite what is being typed.
    readonly property string savedName: club.name

    signal rulesWanted

    title: Words.say("club.settings")
    preferredWidth: 680

    ListButton {
        objectName: "clubRules"
        Layout.fillWidth: true
        text: Words.say("club.rules")
        detail: dialog.club.rules.summary
        onClicked: dialog.rulesWanted()
    }

    RowLayout {
        visible: dialog.club.keeper

        Field {
            id: name

            objectName: "clubName"
            Layout.fillWidth: true
            maximumLength: 40
            description: Words.say("club.name")
            text: dialog.savedName
            onAccepted: rename.clicked()
        }

        PushButton {
            id: rename

            objectName: "rename"
            enabled: name.text !== dialog.club.name
            text: Words.say("club.rename")
            onClicked: dialog.club.rename(name.text)
        }
    }

    Toggle {
        objectName: "needsApproval"
        Layout.fillWidth: true
        visible: dialog.club.keeper
        text: Words.say("club.needs_approval")
        on: dialog.club.needsApproval
        onSwitched: on => dialog.club.requireApproval(on)
    }

    PushButton {
        Layout.fillWidth: true
        visible: dialog.club.keeper && dialog.club.otherTimeZone !== ""
        text: Words.fill("club.use_zone", { zone: dialog.club.otherTimeZone })
        onClicked: dialog.club.useOwnTimeZone()
    }

    RowLayout {
        PushButton {
            Layout.fillWidth: true
            visible: dialog.club.keeper
            text: Words.say("club.replace_link")
            onClicked: dialog.club.replaceLink()
        }

        PushButton {
            objectName: "closeClub"
            Layout.fillWidth: true
            visible: dialog.club.keeper
            text: Words.say("club.close")
            onClicked: dialog.club.close()
        }

        PushButton {
            objectName: "leaveClub"
            Layout.fillWidth: true
            text: Words.say("club.leave")
            onClicked: dialog.club.leave()
        }
    }
}
