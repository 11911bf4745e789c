import QtQuick
import QtQuick.Layouts
import Rummi

// Sorting and undoing, beside the rack.
GridLayout {
    id: tools

    required property BoardModel board

    component Tool: PushButton {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.columnSpan: 2
        implicitHeight: 30
        horizontalPadding: 6
        font.pixelSize: Theme.small + 1
    }

    columns: 2
    rowSpacing: 4
    columnSpacing: 4

    Tool {
        objectName: "byRuns"
        text: Words.say("board.by_runs")
        onClicked: tools.board.sort(BoardModel.ByRuns)
    }

    Tool {
        objectName: "byGroups"
        text: Words.say("board.by_groups")
        onClicked: tools.board.sort(BoardModel.ByGroups)
    }

    Tool {
        objectName: "readySets"
        text: Words.say("board.ready_sets")
        onClicked: tools.board.sort(BoardModel.ReadySets)
    }

    Tool {
        objectName: "undo"
        Layout.columnSpan: 1
        text: Words.say("board.undo")
        enabled: tools.board.canUndo
        onClicked: tools.board.undo()
    }

    Tool {
        objectName: "redo"
        Layout.columnSpan: 1
        text: Words.say("board.redo")
        enabled: tools.board.canRedo
        onClicked: tools.board.redo()
    }

    Tool {
        objectName: "startOver"
        text: Words.say("board.start_over")
        enabled: tools.board.editable && tools.board.touched
        onClicked: tools.board.startOver()
    }
}
