pragma ComponentBehavior: Bound
import QtQuick
import Rummi

// Shows one sheet at a time over the screens. Trouble, and waiting for a server, come before any other.
Slot {
    id: sheets

    required property App app
    property string wanted
    property string question
    property string action
    property var deed
    readonly property bool open: content !== null

    // "settings", "rules", "menu", "scores", "options" or "advice"; empty closes it.
    function show(name: string) {
        wanted = name;
    }

    // Does the deed only if the player confirms it.
    function confirm(question: string, action: string, deed: var) {
        sheets.question = question;
        sheets.action = action;
        sheets.deed = deed;
        show("question");
    }

    focus: open
    content: app.notice !== "" ? notice : app.connecting ? connecting
                   : ({ settings, rules, menu, scores, options, advice, question: asking })[wanted] ?? null

    // A screen that appears beneath an open sheet asks for the keyboard, and may not keep it.
    Timer { running: sheets.open && !sheets.focus; interval: 0; onTriggered: sheets.forceActiveFocus() }

    Component {
        id: notice

        Message {
            title: sheets.app.noticeTitle
            text: sheets.app.notice
            action: sheets.app.noticeAction
            dismissal: sheets.app.noticeDismissal
            onConfirmed: sheets.app.closeNotice(true)
            onClosed: sheets.app.closeNotice(false)
        }
    }

    Component {
        id: connecting

        Message {
            title: qsTr("One moment…")
            text: qsTr("Reaching the server.")
            dismissal: qsTr("Cancel")
            onClosed: sheets.app.show(sheets.app.page)
        }
    }

    Component {
        id: asking

        Message {
            title: qsTr("Are you sure?")
            text: sheets.question
            action: sheets.action
            onClosed: sheets.show("")
            onConfirmed: {
                sheets.deed.call(null);
                closed();
            }
        }
    }

    Component {
        id: advice

        Message {
            title: qsTr("How friends join")
            preferredWidth: 720
            text: sheets.app.room.joiningAdvice
            onClosed: sheets.show("")
        }
    }

    Component {
        id: settings

        SettingsSheet {
            settings: sheets.app.settings
            onClosed: sheets.show("")
        }
    }

    Component {
        id: rules

        RuleBook {
            onClosed: sheets.show("")
        }
    }

    Component {
        id: menu

        MenuSheet {
            app: sheets.app
            onSheetWanted: name => sheets.show(name)
            onAsked: (question, action, deed) => sheets.confirm(question, action, deed)
            onClosed: sheets.show("")
        }
    }

    Component {
        id: scores

        ReadingSheet {
            title: sheets.app.room.sheet.roundOutcome
            preferredWidth: 900
            onClosed: sheets.show("")

            ScoreSheet {
                sheet: sheets.app.room.sheet
            }
        }
    }

    Component {
        id: options

        ReadingSheet {
            title: qsTr("Rules of this match")
            preferredWidth: 720
            onClosed: sheets.show("")

            RulesForm {
                rules: sheets.app.room.rules
                editable: false
            }
        }
    }
}
