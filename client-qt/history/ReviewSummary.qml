pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

// What a review opens on: the moments that mattered, what went well, and the user's progress.
TitledPage {
    id: page

    required property ReplayModel replay
    readonly property var summary: replay.summary
    readonly property var progress: replay.progress
    readonly property bool own: summary.players.length === 0

    signal practiceWanted(int technique)

    title: summary.outcome

    tools: PushButton {
        objectName: "watchReplay"
        focus: page.replay.moments.count === 0
        primary: page.replay.moments.count === 0
        text: Words.say("review.watch")
        onClicked: page.replay.watch()
    }

    Scroller {
        id: lessons

        width: Math.round(parent.width * 0.56)
        height: parent.height
        description: Words.say("review.moments")

        Choice {
            visible: !page.own
            Layout.maximumWidth: lessons.width - 16
            description: Words.say("review.whose")
            labels: page.summary.players
            current: page.replay.seat
            onChosen: index => page.replay.viewFrom(index)
        }

        PlainText {
            objectName: "course"
            Layout.fillWidth: true
            text: page.summary.course
            font.weight: Font.DemiBold
        }

        Heading {
            Layout.fillWidth: true
            visible: page.replay.moments.count > 0
            text: Words.say("review.moments")
        }

        Repeater {
            model: page.replay.moments

            Section {
                id: moment

                required property int number
                required property string title
                required property string where
                required property string cost

                PlainText {
                    objectName: "momentTitle"
                    Layout.fillWidth: true
                    text: moment.title
                    font.weight: Font.DemiBold
                }

                RowLayout {
                    Note {
                        objectName: "momentCost"
                        Layout.fillWidth: true
                        text: moment.where + " · " + moment.cost
                    }

                    StripButton {
                        objectName: "tryMoment"
                        primary: moment.number === 0
                        text: Words.say("replay.try")
                        onClicked: page.replay.openMoment(moment.number, false)
                    }

                    StripButton {
                        objectName: "showMoment"
                        text: Words.say("replay.show")
                        onClicked: page.replay.openMoment(moment.number, true)
                    }
                }
            }
        }

        Note {
            objectName: "reviewNote"
            Layout.fillWidth: true
            text: page.summary.note
        }
    }

    Scroller {
        x: lessons.width + 8
        width: parent.width - x + 16
        height: parent.height
        description: Words.say("review.well")

        Section {
            visible: page.summary.praise.length > 0

            Heading { Layout.fillWidth: true; text: Words.say("review.well") }

            Repeater {
                model: page.summary.praise.length

                RowLayout {
                    id: line

                    required property int index

                    Drawing { Layout.preferredWidth: 24; Layout.preferredHeight: 24; name: "tick"; ink: Theme.good }
                    PlainText { objectName: "praise"; Layout.fillWidth: true; text: page.summary.praise[line.index] ?? "" }
                }
            }
        }

        Section {
            visible: page.own && page.progress.trend !== ""

            Heading { Layout.fillWidth: true; text: Words.say("progress.title") }
            PlainText { objectName: "trend"; Layout.fillWidth: true; text: page.progress.trend }

            Curve {
                Layout.fillWidth: true
                implicitHeight: 64
                visible: page.progress.curve.length > 0
                points: page.progress.curve
                ink: Theme.accent
            }

            PlainText { Layout.fillWidth: true; visible: text !== ""; text: page.progress.mostMissed }

            StripButton {
                objectName: "practiseMostMissed"
                visible: text !== ""
                text: page.progress.practiseLabel
                onClicked: page.practiceWanted(page.progress.technique)
            }
        }
    }
}
