import QtQuick
import QtQuick.Layouts
import Rummi

InfoDialog {
    id: dialog

    required property ClubModel club

    title: Words.say("club.invite")
    preferredWidth: 640

    RowLayout {
        spacing: 16

        QrCode {
            side: 220
            text: dialog.club.link
        }

        ColumnLayout {
            spacing: 12

            PlainText {
                Layout.fillWidth: true
                text: Words.say("club.link_note")
            }

            PushButton {
                objectName: "copyInvite"
                text: Words.say(copied.running ? "invite.copied" : "invite.copy")
                onClicked: {
                    dialog.club.copyLink();
                    copied.restart();
                }
            }
        }
    }

    Timer {
        id: copied

        interval: 2500
    }
}
