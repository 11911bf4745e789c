pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Rummi

// The day's puzzle, the month's leaders, and the club's link.
Scroller {
    id: side

    required property ClubModel club

    signal puzzleWanted

    ListButton {
        objectName: "puzzle"
        Layout.fillWidth: true
        drawing: "hint"
        text: Words.say("puzzle.title")
        detail: side.club.puzzleNews
        onClicked: side.puzzleWanted()
    }

    Section {
        Note {
            text: Words.say("club.this_month")
        }

        PlainText {
            Layout.fillWidth: true
            visible: side.club.leaders.count === 0
            text: Words.say("league.empty")
        }

        Repeater {
            model: side.club.leaders

            FaceRow {
                id: leader

                required face
                required own
                required property string summary
                required property string score

                detail: summary

                Heading {
                    objectName: "leaderScore"
                    text: leader.score
                }
            }
        }
    }

    Section {
        RowLayout {
            spacing: 12

            QrCode {
                side: 164
                text: side.club.link
            }

            ColumnLayout {
                Heading {
                    Layout.fillWidth: true
                    text: Words.say("invite.link")
                }

                Note {
                    Layout.fillWidth: true
                    text: Words.say("club.link_note")
                }

                StripButton {
                    objectName: "copyInvite"
                    text: Words.say(copied.running ? "invite.copied" : "invite.copy")
                    onClicked: {
                        side.club.copyLink();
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
}
