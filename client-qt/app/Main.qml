pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Window
import Rummi

Window {
    id: window

    required property App app
    readonly property int page: app.page
    // A refusal belongs to the screen, lesson or turn in which it was given.
    readonly property string occasion: page + " " + app.tutorial.lesson + " " + app.room.turn.number
    readonly property bool inRoom: page === App.LobbyPage || page === App.TablePage
    readonly property int turnsDue: app.agenda.turnsDue + (inRoom && app.room.overDays && app.room.turn.mine ? 1 : 0)

    width: Math.max(minimumWidth, Math.min(1280, Screen.desktopAvailableWidth))
    height: Math.max(minimumHeight, Math.min(720, Screen.desktopAvailableHeight - 40))
    minimumWidth: Math.min(1024, Screen.desktopAvailableWidth)
    minimumHeight: Math.min(640, Screen.desktopAvailableHeight - 40)
    visible: true
    color: Theme.night
    title: (turnsDue > 0 ? "(" + turnsDue + ") " : "") + (inRoom && app.room.turn.mine ? Words.say("window.your_turn") : "Rummi")
    onPageChanged: overlay.show("")
    onOccasionChanged: {
        refusal.hide();
        remark.hide();
    }
    onClosing: event => {
        const warning = window.app.closeWarning();
        event.accepted = warning === "";
        if (!event.accepted)
            overlay.confirm(warning, Words.say("window.close"), () => Qt.exit(0));
    }

    Binding { target: Theme; property: "scale"; value: stage.scale }

    Glow {
        anchors.fill: parent
        visible: window.page !== App.TablePage
        inner: Theme.glow
        outer: Theme.night
    }

    // A window larger than 1280×720 shows the same layout, larger; one on a screen under 1024×640, smaller.
    Item {
        id: stage

        width: window.width / scale
        height: window.height / scale
        scale: Math.max(Math.min(1, window.width / 1024, window.height / 640), Math.min(window.width / 1280, window.height / 720))
        transformOrigin: Item.TopLeft

        ComponentHost {
            anchors.fill: parent
            enabled: !overlay.open
            focus: enabled
            content: [home, host, join, transfer, history, tutorial, lobby, table, replay, standings, puzzle, newClub, club, clubHistory, league][window.page]
        }

        Banner {
            objectName: "offline"
            anchors.horizontalCenter: parent.horizontalCenter
            y: 90
            visible: window.page === App.LobbyPage && (!window.app.room.online || window.app.room.pause === RoomModel.Storage)
            text: window.app.room.online ? window.app.room.pauseStory : window.app.room.outage
        }

        Banner {
            objectName: "clubOffline"
            anchors.horizontalCenter: parent.horizontalCenter
            y: 90
            visible: (window.page === App.ClubPage || window.page === App.ClubHistoryPage || window.page === App.LeaguePage)
                     && !window.app.club.online
            text: Words.say("club.offline")
        }

        Dialogs {
            id: overlay

            anchors.fill: parent
            app: window.app
        }

        // No dialog hides a clock that is running against the player.
        TurnClock {
            readonly property bool floating: true

            x: parent.width - width - 8
            y: 8
            width: 150
            visible: overlay.open && window.page === App.TablePage && window.app.room.turn.mine && clock.shown
            border.width: 2
            border.color: Theme.accent
            clock: window.app.room.clock
            stake: Words.say("turn.yours")
        }

        Toast {
            id: refusal

            objectName: "refusal"
            anchors.horizontalCenter: parent.horizontalCenter
            y: parent.height - height - 250
            color: Theme.rose
        }

        Toast {
            id: remark

            objectName: "verdict"
            anchors.horizontalCenter: parent.horizontalCenter
            y: parent.height - height - 300
            textSize: Theme.large
        }
    }

    Connections {
        target: window.app.device

        function onRefused(reason: string) {
            refusal.show(reason);
        }

        function onJudged(words: string) {
            remark.show(words);
        }

        function onToShare(words: string) {
            window.app.room.invite.copy(words);
            remark.show(Words.say("share.copied"));
        }
    }

    Shortcut { sequences: ["F11"]; onActivated: window.visibility === Window.FullScreen ? window.showNormal() : window.showFullScreen() }
    Shortcut { sequences: ["F1"]; onActivated: overlay.show("rules") }

    Component { id: home; HomeScreen { app: window.app; dialogs: overlay } }
    Component { id: host; HostScreen { app: window.app } }
    Component { id: join; JoinScreen { app: window.app } }
    Component { id: transfer; TransferScreen { app: window.app } }
    Component { id: history; HistoryScreen { app: window.app } }
    Component { id: tutorial; TutorialScreen { app: window.app; dialogs: overlay } }
    Component { id: lobby; LobbyScreen { app: window.app; dialogs: overlay } }
    Component { id: table; TableScreen { app: window.app; dialogs: overlay } }
    Component { id: replay; ReplayScreen { app: window.app } }
    Component { id: puzzle; PuzzleScreen { app: window.app } }
    Component { id: newClub; HostScreen { app: window.app; forClub: true } }
    Component { id: club; ClubScreen { app: window.app; dialogs: overlay } }
    Component { id: clubHistory; ClubHistoryScreen { app: window.app } }
    Component { id: league; LeagueScreen { app: window.app } }
    Component { id: standings; StandingsScreen { app: window.app; dialogs: overlay } }
}
