import QtQuick
import Rummi

// What lies under a set: its outline, and the bar by which it is picked up, which says what is wrong if anything is.
Item {
    id: plate

    required property rect box
    required property real grip
    required property bool onRack
    required property string flaw
    required property bool aimed
    required property bool fits
    required property rect felt
    required property Item canvas

    objectName: fits ? "fitting" : ""

    Rectangle {
        id: outline

        readonly property real grip: Math.max(8, plate.grip)

        parent: plate.canvas
        x: plate.box.x - 4
        y: plate.box.y - 4
        width: plate.box.width + 8
        height: plate.box.height + 6
        radius: 8
        color: plate.onRack ? "transparent" : plate.aimed ? "#80ffd35c" : plate.fits ? "#33ffd35c" : "#26000000"
        border.width: plate.aimed || plate.fits || plate.flaw !== "" ? 2 : 0
        border.color: plate.aimed || plate.fits ? Theme.gold : Theme.rose

        Rectangle {
            objectName: "handle"
            anchors.horizontalCenter: parent.horizontalCenter
            y: 4 + plate.box.height - plate.grip + (plate.onRack ? 1 : Math.max(1, plate.grip - height))
            width: plate.onRack ? plate.box.width : 26
            height: plate.onRack ? 7 : 4
            radius: height / 2
            color: plate.onRack ? Theme.mint : "#59ffffff"
            visible: plate.flaw === ""
        }

        Rectangle {
            anchors.bottom: parent.bottom
            // It stays on the felt, and may reach halfway across the gap to the next set.
            x: Math.max(plate.felt.left - outline.x, Math.min((parent.width - width) / 2, plate.felt.right - outline.x - width))
            width: Math.min(measure.advanceWidth + 12, plate.box.width + plate.box.height * 0.65)
            height: Math.round(outline.grip) + 3
            radius: 6
            color: Theme.rose
            visible: plate.flaw !== ""

            PlainText {
                id: caption

                objectName: "flaw"
                anchors.fill: parent
                // Under the smallest tiles the colour must say it alone.
                visible: measure.advanceWidth * minimumPixelSize / font.pixelSize <= parent.width
                text: plate.flaw
                color: Theme.ink
                wrapMode: Text.NoWrap
                font.pixelSize: Math.max(10, Math.round(outline.grip))
                font.weight: Font.DemiBold
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 7
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
            }

            TextMetrics {
                id: measure

                font: caption.font
                text: caption.text
            }
        }
    }
}
