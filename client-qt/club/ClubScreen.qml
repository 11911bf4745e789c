pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Rummi

TitledPage {
    id: page

    required property App app
    required property Dialogs dialogs
    readonly property ClubModel club: app.club

    title: club.name
    onWentBack: app.show(App.HomePage)
    Keys.onEscapePressed: wentBack()

    tools: RowLayout {
        visible: page.club.admitted
        spacing: 8

        StripButton { objectName: "clubHistory"; text: Words.say("history.title"); onClicked: page.app.turnTo(App.ClubHistoryPage) }
        StripButton { objectName: "league"; text: Words.say("league.title"); onClicked: page.app.turnTo(App.LeaguePage) }
        StripButton { objectName: "members"; text: Words.say("club.members"); onClicked: page.dialogs.show("members") }
        IconButton { objectName: "clubSettings"; drawing: "menu"; description: Words.say("club.settings"); onClicked: page.dialogs.show("clubSettings") }
    }

    ColumnLayout {
        anchors.centerIn: parent
        width: 560
        visible: !page.club.admitted
        spacing: 16

        Heading {
            objectName: "waiting"
            Layout.fillWidth: true
            text: Words.say("club.waiting")
        }

        PushButton {
            text: Words.say("club.withdraw")
            onClicked: page.club.leave()
        }
    }

    ColumnLayout {
        id: now

        width: Math.round(parent.width * 0.54)
        height: parent.height
        visible: page.club.admitted
        spacing: 10

        Scroller {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.rightMargin: -16
            description: page.club.name

            RowLayout {
                spacing: 4

                Repeater {
                    model: Math.min(6, page.club.here.length)

                    Avatar {
                        required property int index

                        colour: page.club.here[index]?.colour ?? 0
                        name: page.club.here[index]?.name ?? ""
                        picture: page.club.here[index]?.picture ?? ""
                    }
                }

                Note {
                    objectName: "here"
                    Layout.fillWidth: true
                    Layout.leftMargin: 8
                    text: page.club.hereWords
                }
            }

            Repeater {
                model: page.club.requests

                MemberCard {
                    club: page.club
                    pressing: true
                }
            }

            Repeater {
                model: page.club.tables

                Section {
                    id: table

                    required property string code
                    required property var face
                    required property string title
                    required property string detail
                    required property int way
                    required property string label
                    required property string closeWarning

                    FaceRow {
                        face: table.face
                        title: table.title
                        detail: table.detail

                        PushButton {
                            objectName: "clubTable"
                            visible: table.way !== ClubModel.NoWay
                            primary: table.way !== ClubModel.Watch
                            text: table.label
                            onClicked: page.club.goTo(table.code, table.way)
                        }

                        IconButton {
                            objectName: "closeTable"
                            visible: table.closeWarning !== ""
                            drawing: "close"
                            description: Words.say("club.close_table")
                            onClicked: page.club.closeTable(table.code)
                        }
                    }
                }
            }

            PushButton {
                objectName: "startDays"
                Layout.fillWidth: true
                visible: page.club.offersDays && page.club.partners.count > 0
                text: Words.say("club.start_days")
                onClicked: page.dialogs.show("partners")
            }

            Note {
                objectName: "letIn"
                Layout.fillWidth: true
                visible: text !== ""
                text: page.club.letIn
            }

            NextGameCard {
                club: page.club
                onTimeWanted: page.dialogs.show("nextGame")
            }
        }

        PushButton {
            objectName: "newTable"
            Layout.fillWidth: true
            implicitHeight: 52
            focus: true
            primary: true
            font.pixelSize: Theme.large
            text: Words.say("club.new_table")
            onClicked: page.club.openTable([])
        }
    }

    ClubSide {
        x: now.width + 24
        width: parent.width - x + 16
        height: parent.height
        visible: page.club.admitted
        club: page.club
        onPuzzleWanted: page.app.turnTo(App.PuzzlePage)
    }
}
