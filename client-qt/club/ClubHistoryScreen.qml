pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Rummi

TitledPage {
    id: page

    required property App app
    readonly property ClubHistoryModel history: app.club.history

    title: Words.fill("club.history_title", { name: app.club.name })
    onWentBack: app.turnTo(App.ClubPage)
    Keys.onEscapePressed: wentBack()

    Heading {
        anchors.centerIn: parent
        visible: page.history.matches.count === 0 && page.history.complete
        text: Words.say("history.empty")
        color: Theme.quiet
    }

    RowLayout {
        anchors.fill: parent
        visible: page.history.matches.count > 0
        spacing: 8

        RowList {
            id: list

            readonly property int chosenRow: page.history.chosenRow

            Layout.preferredWidth: 330
            Layout.fillHeight: true
            focus: true
            spacing: 6
            model: page.history.matches
            keyNavigationEnabled: false
            onChosenRowChanged: reveal(chosenRow, ListView.Contain)
            onAtYEndChanged: if (atYEnd) page.history.showMore()
            Keys.onUpPressed: page.history.choose(chosenRow - 1)
            Keys.onDownPressed: page.history.choose(chosenRow + 1)

            delegate: ListButton {
                required property int index
                required property string outcome
                required detail

                objectName: "pastMatch"
                width: list.width - 16
                horizontalPadding: 14
                primary: index === list.chosenRow
                text: outcome
                onClicked: page.history.choose(index)
            }
        }

        PastMatchCard {
            Layout.fillWidth: true
            Layout.fillHeight: true
            scores: page.history.scores
            onReplayWanted: page.history.replay()
            onRecordWanted: page.history.saveRecord()
            onSheetsWanted: all => page.history.saveSheets(all)
        }
    }
}
