pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Rummi

TitledPage {
    id: page

    required property App app
    readonly property ClubModel club: app.club
    readonly property var league: club.league
    // The one whose figures are on show. With none chosen, they are the leader's.
    property int chosen: 0

    title: Words.say("league.title") + " · " + league.title
    onWentBack: app.turnTo(App.ClubPage)
    Keys.onEscapePressed: wentBack()

    tools: [
        IconButton { objectName: "earlier"; drawing: "back"; description: Words.say("action.previous"); enabled: page.league.earlier > 0; onClicked: page.club.showLeague(page.league.earlier) },
        IconButton { drawing: "next"; description: Words.say("action.next"); enabled: page.league.later > 0; onClicked: page.club.showLeague(page.league.later) },
        Choice {
            description: Words.say("league.title")
            labels: page.league.spans
            current: page.league.span
            onChosen: index => page.club.showLeague(page.league.spanPeriods[index])
        }
    ]

    Scroller {
        id: ranking

        width: Math.round(parent.width * 0.62)
        height: parent.height
        description: Words.say("league.title")
        spacing: 6

        Heading {
            Layout.fillWidth: true
            visible: page.club.standings.count === 0
            text: Words.say("league.empty")
            color: Theme.quiet
        }

        Note {
            objectName: "leagueOrder"
            Layout.fillWidth: true
            visible: page.club.standings.count > 0
            text: Words.say("league.order")
        }

        Repeater {
            model: page.club.standings

            Section {
                id: entry

                required property int index
                required property int member
                required property int rank
                required property var face
                required property bool own
                required property string score
                required property string summary
                required property var figures
                required property var duels
                readonly property bool open: page.chosen === member || page.chosen === 0 && index === 0

                FaceRow {
                    face: entry.face
                    own: entry.own
                    title: entry.rank + ". " + entry.face.name
                    detail: entry.summary
                    detailLeads: true

                    Total { valueName: "leagueScore"; value: entry.score; unit: Words.say("league.score") }

                    IconButton {
                        drawing: entry.open ? "minus" : "plus"
                        description: Words.say("league.figures")
                        onClicked: page.chosen = entry.open ? -1 : entry.member
                    }
                }

                RowLayout {
                    visible: entry.open
                    spacing: 28

                    Figures { Layout.preferredWidth: 1; Layout.alignment: Qt.AlignTop; title: Words.say("league.figures"); figures: entry.open ? entry.figures : [] }
                    Figures { Layout.preferredWidth: 1; Layout.alignment: Qt.AlignTop; title: Words.say("league.duels"); figures: entry.open ? entry.duels : [] }
                }
            }
        }
    }

    Scroller {
        x: ranking.width + 8
        width: parent.width - x + 16
        height: parent.height
        description: Words.say("league.records")

        Section {
            visible: page.league.records.length > 0

            Figures { title: Words.say("league.records"); figures: page.league.records }
        }

        Section {
            visible: page.league.champions.length > 0

            Figures { title: Words.say("league.champions"); figures: page.league.champions }
        }

        Note {
            Layout.fillWidth: true
            text: page.league.method
        }
    }
}
