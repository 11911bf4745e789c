import QtQuick
import QtQuick.Layouts
import Rummi

// What friends need in order to join.
Section {
    id: card

    required property RoomModel room

    signal adviceWanted

    RowLayout {
        spacing: 12

        QrCode {
            side: 148
            text: card.room.invite.pageLink
        }

        ColumnLayout {
            spacing: 4

            PlainText {
                objectName: "code"
                Layout.fillWidth: true
                text: card.room.code.slice(0, 3) + " " + card.room.code.slice(3)
                color: Theme.accent
                font.pixelSize: 30
                font.weight: Font.Bold
                font.letterSpacing: 2
                Accessible.name: Words.fill("invite.code", { code: card.room.code.split("").join(" ") })
            }

            Note {
                objectName: "inviteNote"
                Layout.fillWidth: true
                text: card.room.invite.note
            }

            Flow {
                Layout.fillWidth: true
                spacing: 6

                StripButton {
                    objectName: "copyInvite"
                    text: copied.running ? Words.say("invite.copied") : Words.say("invite.copy")
                    onClicked: {
                        card.room.invite.copy(Words.say("invite.greeting"));
                        copied.restart();
                    }
                }

                StripButton {
                    objectName: "advice"
                    text: Words.say("invite.how")
                    onClicked: card.adviceWanted()
                }
            }
        }
    }

    Timer {
        id: copied

        interval: 2500
    }
}
