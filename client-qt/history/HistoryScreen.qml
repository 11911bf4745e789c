pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

TitledPage {
    id: page

    required property App app
    readonly property HistoryModel history: app.history
    readonly property bool ofFile: history.fileName !== ""

    title: ofFile ? Words.say("history.record_title") : Words.say("history.title")
    onWentBack: ofFile ? history.open() : app.show(App.HomePage)
    Keys.onEscapePressed: wentBack()

    tools: [
        Note {
            Layout.maximumWidth: 300
            text: page.ofFile ? page.history.fileName : page.history.status
            maximumLineCount: 2
            elide: Text.ElideRight
        },
        StripButton {
            objectName: "fetchAgain"
            visible: page.history.fetchFailed
            text: Words.say("action.retry")
            onClicked: page.history.fetchAgain()
        },
        StripButton {
            objectName: "standings"
            visible: !page.ofFile
            text: Words.say("standings.title")
            onClicked: page.app.show(App.StandingsPage)
        },
        StripButton {
            objectName: "openRecord"
            text: Words.say("history.open_record")
            // Made only now, since Qt's dialogs take long to load.
            onClicked: {
                picker.source = "";
                picker.setSource("RecordPicker.qml", { history: page.history });
            }
        }
    ]

    Loader {
        id: picker
    }

    // Both change the list, and so wait until it has finished changing.
    Timer { id: settled; interval: 0; onTriggered: list.reveal(list.chosenRow, ListView.Contain) }
    Timer { id: more; interval: 0; onTriggered: page.history.showMore() }

    DropArea {
        anchors.fill: parent
        onDropped: drop => {
            if (drop.hasUrls)
                page.history.openFile(drop.urls[0]);
        }
    }

    MatchSearch {
        id: search

        width: parent.width
        filter: page.history.filter
    }

    Heading {
        anchors.centerIn: parent
        visible: page.history.matches.count === 0
        text: page.history.emptiness
        color: Theme.quiet
    }

    RowLayout {
        anchors.fill: parent
        anchors.topMargin: search.height + 10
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
            onChosenRowChanged: settled.restart()
            Keys.onUpPressed: page.history.chooseNext(-1)
            Keys.onDownPressed: page.history.chooseNext(1)
            onAtYEndChanged: if (atYEnd) more.restart()

            delegate: ListButton {
                required property string key
                required property string outcome
                required detail

                objectName: "pastMatch"
                width: list.width - 16
                horizontalPadding: 14
                primary: key === page.history.chosen
                text: outcome
                onClicked: page.history.choose(key)
            }
        }

        PastMatchCard {
            Layout.fillWidth: true
            Layout.fillHeight: true
            scores: page.history.scores
            hasSheet: page.history.hasSheet
            unfinished: page.history.chosenRoom !== ""
            onReplayWanted: page.app.replayChosen()
            onResumeWanted: page.app.entry.resume(page.history.chosenRoom)
            onRecordWanted: page.history.saveRecord()
            onSheetsWanted: all => page.history.saveSheets(all)
        }
    }
}
