pragma ComponentBehavior: Bound
import QtQuick
import Rummi

// The table that a club's page leads to, or with none whoever is here.
Gathering {
    id: round

    required property ClubModel club
    readonly property var main: club.mainTable
    readonly property bool open: main.way !== ClubModel.NoWay
    readonly property var faces: open ? main.faces : club.here

    chairs: Math.min(6, faces.length)

    Repeater {
        model: round.chairs

        Chair {
            required property int index

            table: round
            place: index
            name: round.faces[index]?.name ?? ""
            picture: round.faces[index]?.picture ?? ""
            colour: round.faces[index]?.colour ?? 0
        }
    }

    Heading {
        objectName: "here"
        anchors.centerIn: parent
        width: round.width - 80
        text: round.open ? round.main.title : round.club.hereWords
        color: Theme.chalk
        horizontalAlignment: Text.AlignHCenter
    }

    IconButton {
        objectName: "closeTable"
        anchors.right: parent.right
        visible: round.main.closeWarning !== ""
        drawing: "close"
        description: Words.say("club.close_table")
        onClicked: round.club.closeTable(round.main.code)
    }
}
