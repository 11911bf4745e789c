pragma ComponentBehavior: Bound
import QtQuick
import Rummi

ComponentHost {
    id: screen

    required property App app

    content: app.replay.mode === ReplayModel.Summary ? summary : table

    Component {
        id: summary

        ReviewSummary {
            replay: screen.app.replay
            onWentBack: screen.app.goBackInReplay()
            onPracticeWanted: technique => screen.app.practise(technique)
            Keys.onEscapePressed: wentBack()
        }
    }

    Component {
        id: table

        ReplayTable {
            replay: screen.app.replay
            onWentBack: screen.app.goBackInReplay()
            onPracticeWanted: technique => screen.app.practise(technique)
        }
    }
}
