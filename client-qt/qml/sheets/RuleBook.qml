import QtQuick
import Rummi

ReadingSheet {
    title: qsTr("Rule book")
    preferredWidth: 860

    RuleSection {
        title: qsTr("The aim")
        text: qsTr("Be the first to lay all the tiles of your rack on the table, in sets. Everyone starts with 14 tiles, and the rest are the pool. There are two kinds of set.")
    }

    RuleSection {
        title: qsTr("Runs")
        text: qsTr("A run is three or more numbers in a row, all in one colour. Nothing comes after 13.")
        pictures: ["R4 R5 R6", "B9 B10 B11 B12", "K12 K13 K1", "Y3 R4 Y5"]
    }

    RuleSection {
        title: qsTr("Groups")
        text: qsTr("A group is three or four tiles of one number, each in a different colour.")
        pictures: ["K8 B8 Y8", "K2 R2 B2 Y2", "R7 B7 R7"]
    }

    RuleSection {
        title: qsTr("The opening")
        text: qsTr("Your first play of each round comes from your rack alone, and its numbers must add up to 30 or more. These two sets make 18 + 12 = 30. The other sets on the table must wait until your next turn.")
        pictures: ["B5 B6 B7", "+", "K4 R4 Y4"]
    }

    RuleSection {
        title: qsTr("Your turn")
        text: qsTr("Either lay at least one tile and press Done, or draw a tile. Once you have opened, you may add to any set, and take apart and rebuild as many as you like. At the end every set must be valid, and no tile may have left the table.")
        pictures: ["B4 B5 B6 B7", "+", "K7 R7", "→", "B4 B5 B6", "K7 R7 B7"]
    }

    RuleSection {
        text: qsTr("A second copy of a tile can split a long run in two.")
        pictures: ["Y3 Y4 Y5 Y6 Y7", "+", "Y5", "→", "Y3 Y4 Y5", "Y5 Y6 Y7"]
    }

    RuleSection {
        title: qsTr("Jokers")
        text: qsTr("A joker stands for any tile. Put that tile in its place, and the joker is free: you must use it on the table in the same turn. Under the boxed rules it must go into a new set. In an opening, a joker counts 0 under the family rules, and its number under the boxed ones.")
        pictures: ["R10 J R12", "+", "R11", "K3 B3", "→", "R10 R11 R12", "K3 B3 J"]
    }

    RuleSection {
        title: qsTr("The clock")
        text: qsTr("A turn lasts two minutes under the family rules, and one under the boxed ones. If time runs out on a legal play, it stands. If not, the table goes back to how it was and you draw a penalty: one tile, or three under the boxed rules.")
    }

    RuleSection {
        title: qsTr("The end of a round")
        text: qsTr("Whoever empties their rack calls “Rummy!” and wins the round. When the pool is empty you pass instead of drawing, and if everyone passes in a row, the lowest rack wins. A rack is worth its numbers, and 30 for each joker: this one is worth 45.")
        pictures: ["K3 Y12", "J"]
    }

    RuleSection {
        title: qsTr("Winning the match")
        text: qsTr("A match has four rounds. Under the family rules everyone scores their own rack, and the lowest total wins. Under the boxed rules the winner of a round gains what the others lose, and the highest total wins. The host can change any of these numbers before the match.")
    }

    RuleSection {
        title: qsTr("Moving tiles")
        text: qsTr("Drag a tile, or click it and then click where it should go. Drag a whole set by the bar beneath it. Hold a tile for a moment to take the rest of its run with it. To move several tiles, click each on your rack, or draw a box around them.")
    }

    RuleSection {
        title: qsTr("With the keyboard")
        text: qsTr("Arrow keys move. Space picks a tile up, and Shift+Space the rest of its run. Enter puts tiles down, N makes a new set of them, and Backspace returns them to the rack. 1, 2 and 3 sort the rack. Ctrl+Enter is Done, Ctrl+D draws, Ctrl+Z undoes, Ctrl+Y redoes, and Ctrl+R starts over.")
    }
}
