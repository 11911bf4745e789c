pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Rummi

Card {
    id: panel

    required property ChatModel chat

    signal closed

    component Chip: PushButton {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        implicitHeight: 32
        horizontalPadding: 3
        font.pixelSize: 12
    }

    onVisibleChanged: if (visible) field.forceActiveFocus()
    // When the match starts, the lobby's panel gives way to the table's in the middle of a word.
    Component.onCompleted: if (visible) Qt.callLater(field.forceActiveFocus)
    Keys.onEscapePressed: closed()

    // Keeps clicks from the board beneath.
    MouseArea {
        anchors.fill: parent
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 10
        spacing: 6

        RowLayout {
            Heading {
                Layout.fillWidth: true
                text: Words.say("chat.title")
                font.pixelSize: Theme.body
            }

            StripButton {
                id: muting

                objectName: "muting"
                implicitHeight: 32
                checkable: true
                primary: checked
                text: panel.chat.muted ? Words.say("chat.muted") : Words.say("chat.mute")
            }

            StripButton {
                implicitHeight: 32
                text: "×"
                description: Words.say("chat.close")
                onClicked: panel.closed()
            }
        }

        Scroller {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: muting.checked
            spacing: 0

            Toggle {
                objectName: "muteAll"
                Layout.fillWidth: true
                text: Words.say("chat.mute_everyone")
                on: panel.chat.muted
                onSwitched: on => panel.chat.muteAll(on)
            }

            Repeater {
                model: panel.chat.speakers

                Toggle {
                    required property string name
                    required property bool muted

                    Layout.fillWidth: true
                    text: Words.fill("chat.mute_one", { name: name })
                    on: muted
                    onSwitched: on => panel.chat.mute(name, on)
                }
            }
        }

        Scroller {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: !muting.checked
            spacing: 6
            description: Words.say("chat.title")
            onContentHeightChanged: scrollBy(contentHeight)
            onHeightChanged: scrollBy(contentHeight)

            Repeater {
                model: panel.chat.lines

                ColumnLayout {
                    id: line

                    required property string name
                    required property bool own
                    required property string words
                    required property string heading

                    spacing: 0

                    Note {
                        objectName: "chatHeading"
                        Layout.fillWidth: true
                        visible: text !== ""
                        text: line.heading
                        font.pixelSize: Theme.small
                        horizontalAlignment: Text.AlignHCenter
                    }

                    Note {
                        Layout.fillWidth: true
                        text: line.name
                        color: line.own ? Theme.accent : Theme.fresh
                        font.pixelSize: Theme.small
                    }

                    PlainText {
                        objectName: "chatLine"
                        Layout.fillWidth: true
                        text: line.words
                    }
                }
            }
        }

        GridLayout {
            columns: 3
            rowSpacing: 4
            columnSpacing: 4

            Repeater {
                model: panel.chat.phrases.length

                Chip {
                    required property int index

                    objectName: "phrase"
                    text: panel.chat.phrases[index]
                    onClicked: panel.chat.sayPhrase(index + 1)
                }
            }
        }

        RowLayout {
            visible: panel.chat.reactions.count > 0
            spacing: 4

            Repeater {
                model: panel.chat.reactions

                IconButton {
                    required property int phrase
                    required property string picture
                    required property string name

                    objectName: "reaction"
                    Layout.fillWidth: true
                    implicitHeight: 34
                    drawing: picture
                    drawingWidth: 28
                    ink: Theme.ink
                    description: name
                    onClicked: panel.chat.sayPhrase(phrase)
                }
            }
        }

        Field {
            id: field

            objectName: "chatField"
            Layout.fillWidth: true
            implicitHeight: 38
            maximumLength: 200
            description: Words.say("chat.your_message")
            placeholderText: Words.say("chat.type_here")
            text: panel.chat.unsent
            onTextEdited: panel.chat.unsent = text
            onAccepted: {
                panel.chat.say(text);
                panel.chat.unsent = "";
            }
        }
    }
}
