pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

// The rooms in which the player still has a seat.
Column {
    id: list

    required property App app
    required property Sheets dialogs
    required property real tallest

    spacing: 6

    Note {
        text: qsTr("Go on where you left off")
    }

    Scroller {
        width: list.width + 16
        height: Math.min(contentHeight, list.tallest)
        spacing: 6

        Repeater {
            model: list.app.unfinished

            RowLayout {
                id: entry

                required property int index
                required property string key
                required property string players
                required property int round
                required property string date

                ListButton {
                    objectName: "unfinished"
                    Layout.fillWidth: true
                    verticalPadding: 7
                    primary: entry.index === 0
                    focus: primary
                    text: entry.players
                    detail: entry.round < 0 ? qsTr("You have a seat in this room")
                          : (entry.round > 0 ? qsTr("Round %1").arg(entry.round) : qsTr("Not started")) + " · " + entry.date
                    onClicked: list.app.resume(entry.key)
                }

                PushButton {
                    Layout.fillHeight: true
                    text: "×"
                    description: qsTr("Take this match off the list")
                    onClicked: list.dialogs.confirm(qsTr("The match will no longer be offered here. You would need its code to go back to it."),
                                                    qsTr("Take it off the list"), () => list.app.forget(entry.key))
                }
            }
        }
    }
}
