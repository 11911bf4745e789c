pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Window
import Rummi

Window {
    id: window

    required property App app
    readonly property int page: app.page
    readonly property bool inRoom: page === App.LobbyPage || page === App.TablePage

    width: Math.max(minimumWidth, Math.min(1280, Screen.desktopAvailableWidth))
    height: Math.max(minimumHeight, Math.min(720, Screen.desktopAvailableHeight))
    minimumWidth: 1024
    minimumHeight: 640
    visible: true
    color: Theme.night
    title: inRoom && app.room.turn.mine ? qsTr("Your turn – Rummi") : "Rummi"
    onPageChanged: sheets.show("")

    Binding { target: Theme; property: "highContrast"; value: window.app.settings.highContrast }
    Binding { target: Theme; property: "reducedMotion"; value: window.app.settings.reducedMotion }
    Binding { target: Theme; property: "largeTiles"; value: window.app.settings.largeTiles }
    Binding { target: Theme; property: "scale"; value: stage.scale }

    // A window larger than 1280×720 shows the same layout, larger.
    Item {
        id: stage

        width: window.width / scale
        height: window.height / scale
        scale: Math.max(1, Math.min(window.width / 1280, window.height / 720))
        transformOrigin: Item.TopLeft

        Slot {
            anchors.fill: parent
            enabled: !sheets.open
            focus: enabled
            content: [home, host, join, history, tutorial, lobby, table][window.page]
        }

        Banner {
            objectName: "offline"
            anchors.horizontalCenter: parent.horizontalCenter
            y: 90
            visible: window.inRoom && !window.app.room.online
            text: qsTr("The connection has dropped. Trying again… Your seat is safe.")
        }

        Sheets {
            id: sheets

            anchors.fill: parent
            app: window.app
        }

        Flash {
            id: refusal

            objectName: "refusal"
            anchors.horizontalCenter: parent.horizontalCenter
            y: parent.height - height - 250
            color: Theme.alarm
        }
    }

    Connections {
        target: window.page === App.TutorialPage ? window.app.tutorial : window.app.room

        function onRefused(reason: string) {
            refusal.show(reason);
        }
    }

    Shortcut { sequences: ["F1"]; onActivated: sheets.show("rules") }

    Component { id: home; HomeScreen { app: window.app; dialogs: sheets } }
    Component { id: host; HostScreen { app: window.app } }
    Component { id: join; JoinScreen { app: window.app } }
    Component { id: history; HistoryScreen { app: window.app } }
    Component { id: tutorial; TutorialScreen { app: window.app; dialogs: sheets } }
    Component { id: lobby; LobbyScreen { app: window.app; dialogs: sheets } }
    Component { id: table; TableScreen { app: window.app; dialogs: sheets } }
}
