pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Rummi

// The round's chart, what the last turn could have laid, and the list of all its turns.
ColumnLayout {
    id: panel

    required property ReplayModel replay

    spacing: 6

    WorthChart {
        Layout.fillWidth: true
        implicitHeight: 124
        replay: panel.replay
    }

    PlainText {
        objectName: "comparison"
        Layout.fillWidth: true
        Layout.preferredHeight: 62
        text: panel.replay.comparison
        fontSizeMode: Text.Fit
        minimumPixelSize: 10
        verticalAlignment: Text.AlignVCenter
    }

    RowLayout {
        spacing: 4

        StripButton {
            objectName: "showPlay"
            Layout.fillWidth: true
            enabled: panel.replay.hadPlay
            text: qsTr("Show it")
            description: qsTr("Show the largest play, move by move")
            onClicked: panel.replay.showPlay()
        }

        StripButton {
            objectName: "tryIt"
            Layout.fillWidth: true
            enabled: panel.replay.step > 0
            text: qsTr("Try it")
            onClicked: panel.replay.tryIt()
        }

        StripButton {
            objectName: "nextMoment"
            Layout.fillWidth: true
            text: qsTr("Next mark")
            description: qsTr("Go to the next turn that is marked")
            onClicked: panel.replay.nextMoment()
        }
    }

    ListView {
        id: list

        Layout.fillWidth: true
        Layout.fillHeight: true
        clip: true
        spacing: 3
        boundsBehavior: Flickable.StopAtBounds
        model: panel.replay.turns
        // Rows get their heights late, and only the current one is kept in view while they do.
        currentIndex: Math.max(0, panel.replay.step - 1)
        highlightRangeMode: ListView.ApplyRange
        highlightMoveDuration: 0
        highlightResizeDuration: 0
        preferredHighlightBegin: height * 0.3
        preferredHighlightEnd: height * 0.7
        keyNavigationEnabled: false
        T.ScrollBar.vertical: Rail {}

        delegate: PushButton {
            id: turn

            required property int step
            required property int seat
            required property string words
            required property string most
            required property string moment
            readonly property string remark: most !== "" && moment !== "" ? most + " · " + moment : most + moment

            objectName: "pastTurn"
            width: list.width - 14
            implicitHeight: implicitContentHeight + 12
            leftPadding: 18
            rightPadding: 6
            focusPolicy: Qt.NoFocus
            primary: step === panel.replay.step
            text: step + ". " + words
            description: text + " " + remark
            onClicked: panel.replay.step = step

            contentItem: Column {
                topPadding: 4

                Note {
                    width: parent.width
                    text: turn.text
                    color: turn.primary ? Theme.ink : Theme.text
                    Accessible.ignored: true
                }

                Note {
                    width: parent.width
                    visible: text !== ""
                    text: (turn.moment === "" ? "" : "◆ ") + turn.remark
                    color: turn.primary ? Theme.ink : turn.moment === "" ? Theme.quiet : Theme.fresh
                    Accessible.ignored: true
                }
            }

            Rectangle {
                x: 6
                y: 7
                width: 5
                height: turn.height - 14
                radius: 2
                color: Theme.seats[turn.seat]
            }
        }
    }
}
