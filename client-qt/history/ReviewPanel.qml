pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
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
            text: Words.say("replay.show")
            description: Words.say("replay.show_detail")
            onClicked: panel.replay.showPlay()
        }

        StripButton {
            objectName: "tryIt"
            Layout.fillWidth: true
            enabled: panel.replay.step > 0
            text: Words.say("replay.try")
            onClicked: panel.replay.tryIt()
        }

        StripButton {
            objectName: "nextMoment"
            Layout.fillWidth: true
            text: Words.say("replay.next_mark")
            description: Words.say("replay.next_mark_detail")
            onClicked: panel.replay.nextMoment()
        }
    }

    RowList {
        id: list

        readonly property int step: panel.replay.step

        Layout.fillWidth: true
        Layout.fillHeight: true
        spacing: 3
        model: panel.replay.turns
        onStepChanged: reveal(Math.max(0, step - 1), ListView.Center)

        delegate: PushButton {
            id: turn

            required property int step
            required property int colour
            required property string words
            required property string most
            required property string moment
            readonly property string remark: most !== "" && moment !== "" ? most + " · " + moment : most + moment

            objectName: "pastTurn"
            width: list.width - 14
            height: summary.height + (remark === "" ? 0 : aside.height) + 14
            leftPadding: 18
            rightPadding: 6
            focusPolicy: Qt.NoFocus
            primary: step === panel.replay.step
            text: step + ". " + words
            description: text + " " + remark
            onClicked: panel.replay.jumpTo(step)
            contentItem: Item {}

            // Not in a Column, whose height would come too late for the list to find a distant row.
            Note {
                id: summary
                x: turn.leftPadding
                y: 6
                width: turn.width - turn.leftPadding - turn.rightPadding
                text: turn.text
                color: turn.primary ? Theme.ink : Theme.text
                Accessible.ignored: true
            }
            Note {
                id: aside
                x: summary.x
                y: summary.y + summary.height
                width: summary.width
                visible: text !== ""
                text: (turn.moment === "" ? "" : "◆ ") + turn.remark
                color: turn.primary ? Theme.ink : turn.moment === "" ? Theme.quiet : Theme.fresh
                Accessible.ignored: true
            }

            Rectangle {
                x: 6
                y: 7
                width: 5
                height: turn.height - 14
                radius: 2
                color: Theme.seat(turn.colour)
            }
        }
    }
}
