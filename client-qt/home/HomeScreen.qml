pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

FocusScope {
    id: home

    required property App app
    required property Dialogs dialogs
    readonly property bool named: Settings.name !== ""
    readonly property int entries: app.agenda.rows.count + app.clubs.known.count

    component Way: ListButton {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1
        font.pixelSize: Theme.large
    }

    onNamedChanged: computer.forceActiveFocus()

    StripButton {
        objectName: "language"
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: 20
        text: Settings.languageNames[Settings.languageIndex] ?? ""
        description: Words.say("settings.language") + ": " + text
        onClicked: home.dialogs.show("language")
    }

    ColumnLayout {
        anchors.centerIn: parent
        width: 960
        spacing: 14

        Logo {
            id: logo

            visible: home.entries < 2
            Layout.alignment: Qt.AlignHCenter
            Layout.bottomMargin: 6
        }

        Heading {
            Layout.fillWidth: true
            text: home.named ? Words.fill("home.hello", { name: Settings.name }) : Words.say("home.ask_name")
            horizontalAlignment: Text.AlignHCenter
        }

        RowLayout {
            Layout.alignment: Qt.AlignHCenter
            visible: !home.named

            Field {
                id: name

                objectName: "name"
                implicitWidth: 320
                implicitHeight: 50
                focus: !home.named
                maximumLength: 24
                font.pixelSize: Theme.large
                description: Words.say("home.your_name")
                placeholderText: Words.say("home.name_hint")
                onAccepted: Settings.rename(text)
            }

            PushButton {
                implicitHeight: 50
                text: Words.say("home.continue")
                primary: true
                enabled: name.text.trim() !== ""
                onClicked: Settings.rename(name.text)
            }
        }

        Agenda {
            Layout.fillWidth: true
            tallest: home.height - (logo.visible ? 500 : 380)
            visible: home.named && home.entries > 0
            app: home.app
            dialogs: home.dialogs
        }

        GridLayout {
            visible: home.named
            columns: 3
            rowSpacing: 10
            columnSpacing: 10

            Way {
                id: computer

                objectName: "playComputer"
                focus: home.named && primary
                primary: home.entries === 0
                drawing: "robot1"
                text: Words.say("home.play_computer")
                detail: Words.say("home.play_computer_detail")
                onClicked: home.app.entry.playComputer()
            }

            Way {
                objectName: "host"
                drawing: "people"
                text: Words.say("home.host")
                detail: Words.say("home.host_detail")
                onClicked: home.app.show(App.HostPage)
            }

            Way {
                objectName: "join"
                drawing: "door"
                text: Words.say("home.join")
                detail: Words.say("home.join_detail")
                onClicked: home.app.show(App.JoinPage)
            }

            Way {
                objectName: "puzzle"
                drawing: "hint"
                text: Words.say("puzzle.title")
                detail: home.app.puzzle.teaser
                onClicked: home.app.turnTo(App.PuzzlePage)
            }

            Way {
                objectName: "startClub"
                drawing: "crown"
                text: Words.say("club.start")
                detail: Words.say("club.start_detail")
                onClicked: home.app.show(App.NewClubPage)
            }

            Way {
                objectName: "history"
                drawing: "clock"
                text: Words.say("history.title")
                detail: Words.say("home.history_detail")
                onClicked: home.app.show(App.HistoryPage)
            }
        }

        RowLayout {
            Layout.alignment: Qt.AlignHCenter
            Layout.topMargin: 6
            spacing: 10

            PushButton {
                objectName: "tutorial"
                text: Words.say("home.learn")
                onClicked: home.app.show(App.TutorialPage)
            }

            PushButton {
                objectName: "ruleBook"
                text: Words.say("rules.title")
                onClicked: home.dialogs.show("rules")
            }

            PushButton {
                objectName: "settings"
                text: Words.say("settings.title")
                onClicked: home.dialogs.show("settings")
            }

            PushButton {
                objectName: "transfer"
                visible: home.named
                text: Words.say("transfer.title")
                onClicked: home.app.show(App.TransferPage)
            }
        }
    }
}
