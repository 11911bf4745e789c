pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Rummi

// All that is going on in a club, besides its main table.
Scroller {
    id: side

    required property ClubModel club
    required property Dialogs dialogs

    signal puzzleWanted

    description: club.name

    Repeater {
        model: side.club.requests

        MemberCard {
            club: side.club
            pressing: true
        }
    }

    Repeater {
        model: side.club.tables

        Section {
            id: table

            required property string code
            required property var faces
            required property string title
            required property string detail
            required property int way
            required property string label
            required property string closeWarning

            FaceRow {
                face: table.faces[0]
                title: table.title
                detail: table.detail

                PushButton {
                    objectName: "clubTable"
                    visible: table.way !== ClubModel.NoWay
                    text: table.label
                    onClicked: side.club.goTo(table.code, table.way)
                }

                IconButton {
                    objectName: "closeTable"
                    visible: table.closeWarning !== ""
                    drawing: "close"
                    description: Words.say("club.close_table")
                    onClicked: side.club.closeTable(table.code)
                }
            }
        }
    }

    PushButton {
        objectName: "startDays"
        Layout.fillWidth: true
        visible: side.club.offersDays && side.club.partners.count > 0
        text: Words.say("club.start_days")
        onClicked: side.dialogs.show("partners")
    }

    Note {
        objectName: "letIn"
        Layout.fillWidth: true
        visible: text !== ""
        text: side.club.letIn
    }

    NextGameCard {
        club: side.club
        onTimeWanted: side.dialogs.show("nextGame")
    }

    ListButton {
        objectName: "puzzle"
        Layout.fillWidth: true
        drawing: "hint"
        text: Words.say("puzzle.title")
        detail: side.club.puzzleNews
        onClicked: side.puzzleWanted()
    }

    Section {
        visible: side.club.leaders.count > 0

        Note {
            text: Words.say("club.this_month")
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

                Total { valueName: "leaderScore"; value: leader.score; unit: Words.say("league.score") }
            }
        }
    }
}
