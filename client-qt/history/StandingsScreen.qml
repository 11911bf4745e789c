pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

TitledPage {
    id: page

    required property App app
    required property Dialogs dialogs
    readonly property StandingsModel standings: app.standings

    component Cell: PlainText {
        Layout.preferredWidth: 98
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 9
        wrapMode: Text.NoWrap
        horizontalAlignment: Text.AlignHCenter
    }

    component Title: Note {
        Layout.preferredWidth: 98
        Layout.preferredHeight: 58
        verticalAlignment: Text.AlignBottom
        horizontalAlignment: Text.AlignHCenter
    }

    title: Words.say("standings.title")
    onWentBack: app.show(App.HistoryPage)
    Keys.onEscapePressed: wentBack()

    tools: Choice {
        objectName: "kinds"
        description: Words.say("standings.matches")
        labels: [Words.say("standings.among_people"), Words.say("standings.assisted")]
        current: page.standings.assisted ? 1 : 0
        onChosen: index => page.standings.chooseKind(index === 1)
    }

    Heading {
        anchors.centerIn: parent
        visible: page.standings.people.count === 0
        text: Words.say("standings.empty")
        color: Theme.quiet
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: 6

        RowLayout {
            visible: page.app.history.fetchFailed
            spacing: 16

            Note {
                Layout.fillWidth: true
                text: page.app.history.status
            }

            StripButton {
                objectName: "fetchAgain"
                text: Words.say("action.retry")
                onClicked: page.app.history.fetchAgain()
            }
        }

        Flow {
            Layout.fillWidth: true
            visible: page.standings.servers.count > 1
            spacing: 6

            Repeater {
                model: page.standings.servers

                StripButton {
                    required property string key
                    required property string name

                    text: name
                    primary: key === page.standings.server
                    onClicked: page.standings.chooseServer(key)
                }
            }
        }

        RowLayout {
            Layout.rightMargin: 22
            visible: page.standings.people.count > 0
            spacing: 0

            Item { Layout.fillWidth: true }
            Title { Layout.preferredWidth: 190; text: Words.say("standings.rating") }
            Title { text: Words.say("standings.matches_won") }
            Title { text: Words.say("standings.rounds_won") }
            Title { text: Words.say("standings.rack_left") }
            Title { text: Words.say("standings.head_to_head") }
            Title { text: Words.say("standings.best_turn") }
        }

        Scroller {
            Layout.fillWidth: true
            Layout.fillHeight: true
            description: page.title
            spacing: 4

            Repeater {
                model: page.standings.people

                Card {
                    id: person

                    required property string name
                    required property bool own
                    required property int rating
                    required property var curve
                    required property string matches
                    required property string rounds
                    required property string rackLeft
                    required property string headToHead
                    required property string bestTurn

                    Layout.fillWidth: true
                    implicitHeight: 56

                    RowLayout {
                        anchors.fill: parent
                        anchors.leftMargin: 14
                        anchors.rightMargin: 6
                        spacing: 0

                        PlainText {
                            objectName: "standingName"
                            Layout.fillWidth: true
                            text: person.name
                            color: person.own ? Theme.accent : Theme.text
                            font.weight: Font.DemiBold
                        }

                        Cell { objectName: "rating"; Layout.preferredWidth: 66; text: person.rating; font.pixelSize: Theme.large; font.weight: Font.Bold }
                        Curve { Layout.preferredWidth: 116; Layout.preferredHeight: 40; Layout.rightMargin: 8; points: person.curve; ink: Theme.fresh }
                        Cell { objectName: "matchesWon"; text: person.matches }
                        Cell { text: person.rounds }
                        Cell { text: person.rackLeft }
                        Cell { objectName: "headToHead"; text: person.headToHead }
                        Cell { text: person.bestTurn }
                    }
                }
            }
        }

        RowLayout {
            spacing: 16

            Note {
                Layout.fillWidth: true
                text: Words.say("standings.note")
            }

            StripButton {
                objectName: "removeName"
                visible: page.standings.server !== ""
                text: Words.say("standings.remove_name")
                onClicked: {
                    const identity = page.app.identity;
                    const server = page.standings.server;
                    page.dialogs.confirm(Words.say("standings.remove_warning"),
                                         Words.say("standings.remove_confirm"), () => identity.removeName(server));
                }
            }
        }
    }
}
