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

        width: Math.round(parent.width * 0.56)
        height: parent.height
        visible: page.club.admitted
        spacing: 10

        ClubTable {
            id: table

            Layout.fillWidth: true
            Layout.fillHeight: true
            club: page.club
        }

        component Step: PushButton {
            Layout.fillWidth: true
            implicitHeight: primary ? 52 : 42
            focus: primary
            font.pixelSize: primary ? Theme.large : Theme.body
        }

        Step {
            objectName: "clubTable"
            visible: table.open
            primary: table.open
            text: table.main.label
            onClicked: page.club.goTo(table.main.code, table.main.way)
        }

        RowLayout {
            Step {
                objectName: "newTable"
                primary: !table.open && page.club.members.count > 1
                text: Words.say("club.new_table")
                onClicked: page.club.openTable([])
            }

            Step {
                objectName: "invite"
                primary: !table.open && page.club.members.count <= 1
                text: Words.say("club.invite")
                onClicked: page.dialogs.show("clubInvite")
            }

            Step {
                objectName: "tutorial"
                visible: page.club.newcomer
                text: Words.say("home.learn")
                onClicked: page.app.turnTo(App.TutorialPage)
            }
        }
    }

    ClubSide {
        x: now.width + 24
        width: parent.width - x + 16
        height: parent.height
        visible: page.club.admitted
        club: page.club
        dialogs: page.dialogs
        onPuzzleWanted: page.app.turnTo(App.PuzzlePage)
    }
}
