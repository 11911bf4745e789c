import QtQuick
import Rummi

// The only way in which text reaches the screen. Qt's own Text would obey any HTML in a name or a chat line.
Text {
    textFormat: Text.PlainText
    wrapMode: Text.Wrap
    color: Theme.text
    font.family: Theme.font
    font.pixelSize: Theme.body
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
