pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Rummi

TitledPage {
    id: page

    required property App app
    readonly property HistoryModel history: app.history

    title: qsTr("History")
    onWentBack: app.show(App.HomePage)
    Keys.onEscapePressed: wentBack()

    tools: Note {
        Layout.maximumWidth: 520
        text: page.history.fetching ? qsTr("Looking for newer matches…") : page.history.trouble
    }

    Heading {
        anchors.centerIn: parent
        visible: page.history.matches.count === 0
        text: qsTr("Your finished matches will be here.")
        color: Theme.quiet
    }

    RowLayout {
        anchors.fill: parent
        visible: page.history.matches.count > 0
        spacing: 8

        ListView {
            id: list

            Layout.preferredWidth: 330
            Layout.fillHeight: true
            clip: true
            focus: true
            spacing: 6
            boundsBehavior: Flickable.StopAtBounds
            model: page.history.matches
            T.ScrollBar.vertical: Rail {}

            delegate: ListButton {
                required property int index
                required property string matchId
                required property string date
                required property string players
                required property string rules
                required property string outcome

                objectName: "pastMatch"
                width: list.width - 16
                horizontalPadding: 14
                primary: matchId === page.history.chosen
                text: outcome
                detail: date + "\n" + players + "\n" + rules
                onActiveFocusChanged: if (activeFocus) clicked()
                onClicked: {
                    list.currentIndex = index;
                    page.history.chosen = matchId;
                }
            }
        }

        Card {
            Layout.fillWidth: true
            Layout.fillHeight: true

            Scroller {
                anchors.fill: parent
                anchors.margins: 16
                anchors.rightMargin: 4

                Heading {
                    Layout.fillWidth: true
                    text: page.history.sheet.matchOutcome
                }

                Note {
                    Layout.fillWidth: true
                    text: page.history.sheet.roundOutcome
                }

                ScoreSheet {
                    sheet: page.history.sheet
                }
            }
        }
    }
}
