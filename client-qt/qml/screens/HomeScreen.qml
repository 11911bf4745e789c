pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

FocusScope {
    id: home

    required property App app
    required property Sheets dialogs
    readonly property bool named: app.settings.name !== ""

    component Way: ListButton {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1
        font.pixelSize: Theme.large
    }

    onNamedChanged: computer.forceActiveFocus()

    Choice {
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: 20
        description: qsTr("Language")
        labels: ["English", "Español"]
        current: home.app.settings.spanish ? 1 : 0
        onChosen: index => home.app.settings.language = index === 1 ? "es" : "en"
    }

    ColumnLayout {
        anchors.centerIn: parent
        width: 700
        spacing: 14

        Logo {
            Layout.alignment: Qt.AlignHCenter
            Layout.bottomMargin: 6
        }

        Heading {
            Layout.fillWidth: true
            text: home.named ? qsTr("Hello, %1").arg(home.app.settings.name) : qsTr("Welcome! What is your name?")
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
                description: qsTr("Your name")
                placeholderText: qsTr("The other players will see it")
                onAccepted: home.app.settings.rename(text)
            }

            PushButton {
                implicitHeight: 50
                text: qsTr("Continue")
                primary: true
                enabled: name.text.trim() !== ""
                onClicked: home.app.settings.rename(name.text)
            }
        }

        GridLayout {
            visible: home.named
            columns: 2
            rowSpacing: 10
            columnSpacing: 10

            Way {
                id: computer

                objectName: "playComputer"
                focus: home.named && primary
                primary: home.app.unfinished.count === 0
                text: qsTr("Play the computer")
                detail: qsTr("Start at once, on your own")
                onClicked: home.app.playComputer()
            }

            Way {
                objectName: "host"
                text: qsTr("Host a room")
                detail: qsTr("Get a code for your friends")
                onClicked: home.app.show(App.HostPage)
            }

            Way {
                objectName: "join"
                text: qsTr("Join a room")
                detail: qsTr("With an invite or a code")
                onClicked: home.app.show(App.JoinPage)
            }

            Way {
                objectName: "history"
                text: qsTr("History")
                detail: qsTr("Your past matches")
                onClicked: home.app.show(App.HistoryPage)
            }
        }

        Unfinished {
            Layout.fillWidth: true
            tallest: home.height - 490
            visible: home.named && home.app.unfinished.count > 0
            app: home.app
            dialogs: home.dialogs
        }

        RowLayout {
            Layout.alignment: Qt.AlignHCenter
            Layout.topMargin: 6
            spacing: 10

            PushButton {
                objectName: "tutorial"
                text: qsTr("Learn to play")
                onClicked: home.app.show(App.TutorialPage)
            }

            PushButton {
                objectName: "ruleBook"
                text: qsTr("Rule book")
                onClicked: home.dialogs.show("rules")
            }

            PushButton {
                objectName: "settings"
                text: qsTr("Settings")
                onClicked: home.dialogs.show("settings")
            }

            PushButton {
                objectName: "transfer"
                visible: home.named
                text: qsTr("Use another computer")
                onClicked: home.app.show(App.TransferPage)
            }
        }
    }
}
