pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

// Shows one dialog at a time over the screens. Trouble, and waiting for a server, come before any other.
ComponentHost {
    id: dialogs

    required property App app
    property string wanted
    property string question
    property string action
    property var whenConfirmed
    property int seat
    readonly property bool open: content !== null

    // By a name among those of `content`; empty closes it.
    function show(name: string) {
        wanted = name;
    }

    function showSeat(seat: int) {
        dialogs.seat = seat;
        show("player");
    }

    // Takes one of the room's actions, and asks first where it has a warning.
    function perform(action: var) {
        const room = app.room;
        if (action.kind === RoomModel.ChangeTable)
            return app.entry.changeTable(action.name);
        if (action.warning !== "")
            return confirm(action.warning, action.label, () => room.perform(action));
        if (!action.repeatable && (wanted === "player" || wanted === "menu"))
            show("");
        room.perform(action);
    }

    // Acts only if the player confirms it.
    function confirm(question: string, action: string, whenConfirmed: var) {
        dialogs.question = question;
        dialogs.action = action;
        dialogs.whenConfirmed = whenConfirmed;
        show("question");
    }

    focus: open
    content: app.notice.text !== "" ? notice : app.connecting ? connecting
                   : ({ language, settings, rules, menu, scores, options, invite, clubInvite, advice, player, members, clubSettings, clubRules, nextGame, partners, notifications, question: asking })[wanted] ?? null

    // A screen that appears beneath an open dialog asks for the keyboard, and may not keep it.
    Timer { running: dialogs.open && !dialogs.focus; interval: 0; onTriggered: dialogs.forceActiveFocus() }

    Component {
        id: notice

        Message {
            readonly property NoticeBox box: dialogs.app.notice

            title: box.title
            text: box.text
            link: box.link
            preferredWidth: link === "" ? 560 : 800
            action: box.action
            choices: box.choices
            dismissal: box.dismissal
            inviting: box.inviting
            dismiss: () => box.dismiss()
            onConfirmed: box.accept()
            onChosen: choice => box.choose(choice)
            onClosed: box.close()
        }
    }

    Component {
        id: connecting

        Message {
            title: Words.say("phrase.one_moment")
            text: Words.say("notice.reaching")
            dismissal: Words.say("action.cancel")
            onClosed: dialogs.app.show(dialogs.app.page)
        }
    }

    Component {
        id: asking

        Message {
            title: Words.say("notice.sure")
            text: dialogs.question
            action: dialogs.action
            onClosed: dialogs.show("")
            onConfirmed: {
                dialogs.whenConfirmed.call(null);
                closed();
            }
        }
    }

    Component {
        id: invite

        InfoDialog {
            title: Words.say("club.invite")
            preferredWidth: 680
            onClosed: dialogs.show("")

            InviteCard { room: dialogs.app.room; onAdviceWanted: dialogs.show("advice") }
            Note { objectName: "clubNote"; Layout.fillWidth: true; visible: text !== ""; text: dialogs.app.room.clubNote }
        }
    }

    Component {
        id: clubInvite

        ClubInviteDialog { club: dialogs.app.club; onClosed: dialogs.show("") }
    }

    Component {
        id: advice

        Message {
            title: Words.say("invite.how")
            preferredWidth: 860
            text: dialogs.app.room.invite.advice
            link: dialogs.app.room.invite.pageLink
            onClosed: dialogs.show("")
        }
    }

    Component {
        id: language

        LanguageDialog { onClosed: dialogs.show("") }
    }

    Component {
        id: settings

        SettingsDialog {
            preferences: dialogs.app.room.preferences
            onNotificationsWanted: dialogs.show("notifications")
            onClosed: dialogs.show("")
        }
    }

    Component {
        id: notifications

        NotificationsDialog { preferences: dialogs.app.room.preferences; notifier: dialogs.app.notifier; onClosed: dialogs.show("settings") }
    }

    Component {
        id: partners

        PartnersDialog { club: dialogs.app.club; onClosed: dialogs.show("") }
    }

    Component {
        id: player

        SeatDialog {
            room: dialogs.app.room
            seat: dialogs.seat
            onChosen: action => dialogs.perform(action)
            onClosed: dialogs.show("")
        }
    }

    Component {
        id: rules

        RuleBook {
            tutorial: dialogs.app.tutorial
            onClosed: dialogs.show("")
        }
    }

    Component {
        id: menu

        MenuDialog {
            app: dialogs.app
            onDialogWanted: name => dialogs.show(name)
            onChosen: action => dialogs.perform(action)
            onAsked: (question, action, whenConfirmed) => dialogs.confirm(question, action, whenConfirmed)
            onClosed: dialogs.show("")
        }
    }

    Component {
        id: scores

        InfoDialog {
            title: dialogs.app.room.scores.roundOutcome
            preferredWidth: 900
            onClosed: dialogs.show("")

            ScoreSheet {
                sheet: dialogs.app.room.scores
            }
        }
    }

    Component {
        id: members

        InfoDialog {
            title: Words.say("club.members")
            preferredWidth: 720
            onClosed: dialogs.show("")

            Repeater {
                model: dialogs.app.club.members

                MemberCard { club: dialogs.app.club }
            }
        }
    }

    Component {
        id: clubSettings

        ClubSettingsDialog { club: dialogs.app.club; onRulesWanted: dialogs.show("clubRules"); onClosed: dialogs.show("") }
    }

    Component {
        id: clubRules

        InfoDialog {
            title: Words.say("club.rules")
            preferredWidth: 720
            onClosed: dialogs.show("clubSettings")

            RulesForm { rules: dialogs.app.club.rules; editable: dialogs.app.club.keeper }
        }
    }

    Component {
        id: nextGame

        NextGameDialog { club: dialogs.app.club; onClosed: dialogs.show("") }
    }

    Component {
        id: options

        InfoDialog {
            title: dialogs.app.room.rules.title
            preferredWidth: 720
            onClosed: dialogs.show("")

            RulesForm {
                rules: dialogs.app.room.rules
                editable: dialogs.app.room.hosting && dialogs.app.room.phase === RoomModel.Lobby
            }
        }
    }
}
