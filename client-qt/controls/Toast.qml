import QtQuick
import Rummi

// Words that show for a moment and get in the way of nothing.
Rectangle {
    id: toast

    property int milliseconds: 4500
    property int textSize: Theme.body
    property real widest: 620
    readonly property bool floating: true
    readonly property alias text: label.text

    function show(words: string) {
        label.text = words;
        timer.restart();
    }

    function hide() {
        timer.stop();
    }

    width: label.width + 2 * textSize
    height: label.height + textSize
    radius: Theme.radius
    color: Theme.gold
    border.color: Theme.ink
    visible: timer.running
    Accessible.role: Accessible.AlertMessage
    Accessible.name: label.text

    PlainText {
        id: label

        anchors.centerIn: parent
        width: Math.min(Math.ceil(measure.advanceWidth) + 2, toast.widest)
        color: Theme.ink
        font.pixelSize: toast.textSize
        font.weight: Font.DemiBold
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }

    TextMetrics {
        id: measure

        font: label.font
        text: label.text
    }

    Timer {
        id: timer

        interval: toast.milliseconds
    }
}
