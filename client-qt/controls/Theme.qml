pragma Singleton
import QtQuick

// The look of everything. Each colour of text meets WCAG AA on each surface, and a test checks that.
QtObject {
    property bool highContrast: false
    property bool reducedMotion: false
    property bool largeTiles: false
    // How much the window enlarges its content.
    property real scale: 1

    readonly property color night: highContrast ? "#000000" : "#0f1f1b"
    readonly property color panel: highContrast ? "#141414" : "#192e29"
    readonly property color raised: highContrast ? "#303030" : "#2a463f"
    readonly property color hovered: highContrast ? "#444444" : "#33544b"
    readonly property color felt: highContrast ? "#002a1c" : "#1c5848"
    readonly property color feltEdge: highContrast ? "#002a1c" : "#164639"
    readonly property color wood: highContrast ? "#33200e" : "#7a5232"
    readonly property color woodEdge: highContrast ? "#33200e" : "#573821"
    readonly property color outline: highContrast ? "#ffffff" : "#6f9088"
    readonly property color veil: "#d9050d0b"

    readonly property color text: highContrast ? "#ffffff" : "#f2f7f4"
    readonly property color quiet: highContrast ? "#ececec" : "#bcd1ca"
    readonly property color gold: "#ffd35c"
    readonly property color alarm: "#ffb4a8"
    readonly property color good: "#a4e8a8"
    readonly property color fresh: "#6fdcff"
    // Text on gold, on alarm and on the seats' colours.
    readonly property color ink: "#14201c"
    readonly property list<color> seats: ["#e88b6f", "#6cb2e8", "#9cc266", "#b89be6", "#e8b45c", "#e592b8"]

    readonly property string font: "Inter"
    readonly property int small: 13
    readonly property int body: 16
    readonly property int large: 20
    readonly property int title: 28
    readonly property int radius: 12
    readonly property int motion: reducedMotion ? 0 : 200

    function tileSource(face: int): string {
        return "image://tile/" + face + "/" + (highContrast ? "c" : "") + (largeTiles ? "l" : "");
    }
}
