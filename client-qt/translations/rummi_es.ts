<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>BoardView</name>
    <message>
        <source>Table and rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow keys move, Space picks a tile up, Enter puts it down, and N makes a new set.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChatButton</name>
    <message>
        <source>Chat (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Muted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type, and press Enter</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HistoryScreen</name>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for newer matches…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your finished matches will be here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hello, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome! What is your name?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other players will see it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start at once, on your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host a room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get a code for your friends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join a room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With an invite or a code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your past matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HostScreen</name>
    <message>
        <source>Host a room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friends in the same house</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer runs the room, and everyone on the same Wi-Fi or network can join. Keep Rummi open while you play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friends far away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a Rummi server that all of you can reach. Whoever runs it will give you its address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server’s address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host on that server</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>InviteCard</name>
    <message>
        <source>Room code: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy invite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address on this network: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server’s address: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JoinScreen</name>
    <message>
        <source>Join a room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invite or room code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste the host’s message, or type the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server’s address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host sees it under the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LobbyScreen</name>
    <message>
        <source>%1’s room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for someone to join…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for %1 to start the match…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LobbySeats</name>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will not be able to come back to this room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a computer player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow spectators</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n watching</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Your turn – Rummi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection has dropped. Trying again… Your seat is safe.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MenuSheet</name>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rounds so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules of this match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language, sounds, large tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You keep your seat, and can come back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the first screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave for good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer plays on for you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You will not be able to come back to this match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the rules or the seats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abandon the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone goes back to the room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match ends for everyone. The finished rounds stay in history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow spectators</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PausePanel</name>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The others must agree too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on without waiting</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PieceView</name>
    <message>
        <source>changed since your last turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>laid in this turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>just drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on your rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayArea</name>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RackTools</name>
    <message>
        <source>By runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start over</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Scroll bar</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReadingSheet</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The next round starts in %n second(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I’m ready</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message>
        <source>Rule book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Be the first to lay all the tiles of your rack on the table, in sets. Everyone starts with 14 tiles, and the rest are the pool. There are two kinds of set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run is three or more numbers in a row, all in one colour. Nothing comes after 13.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group is three or four tiles of one number, each in a different colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your first play of each round comes from your rack alone, and its numbers must add up to 30 or more. These two sets make 18 + 12 = 30. The other sets on the table must wait until your next turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either lay at least one tile and press Done, or draw a tile. Once you have opened, you may add to any set, and take apart and rebuild as many as you like. At the end every set must be valid, and no tile may have left the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second copy of a tile can split a long run in two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jokers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A joker stands for any tile. Put that tile in its place, and the joker is free: you must use it on the table in the same turn. Under the boxed rules it must go into a new set. In an opening, a joker counts 0 under the family rules, and its number under the boxed ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turn lasts two minutes under the family rules, and one under the boxed ones. If time runs out on a legal play, it stands. If not, the table goes back to how it was and you draw a penalty: one tile, or three under the boxed rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end of a round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever empties their rack calls “Rummy!” and wins the round. When the pool is empty you pass instead of drawing, and if everyone passes in a row, the lowest rack wins. A rack is worth its numbers, and 30 for each joker: this one is worth 45.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match has four rounds. Under the family rules everyone scores their own rack, and the lowest total wins. Under the boxed rules the winner of a round gains what the others lose, and the highest total wins. The host can change any of these numbers before the match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a tile, or click it and then click where it should go. Drag a whole set by the bar beneath it. Hold a tile for a moment to take the rest of its run with it. To move several tiles, click each on your rack, or draw a box around them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow keys move. Space picks a tile up, and Shift+Space the rest of its run. Enter puts tiles down, N makes a new set of them, and Backspace returns them to the rack. 1, 2 and 3 sort the rack. Ctrl+Enter is Done, Ctrl+D draws, Ctrl+Z undoes, Ctrl+Y redoes, and Ctrl+R starts over.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RuleSection</name>
    <message>
        <source>valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not valid</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RulesForm</name>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name for these house rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change an option to make your own house rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the racks of round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (left)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Scroller</name>
    <message>
        <source>Scrolling list</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SeatBar</name>
    <message numerus="yes">
        <source>%n in the pool</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n watching</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name, from the next room that you enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sounds, and an alert when it is my turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>That didn’t work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules of this match</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StatusStrip</name>
    <message>
        <source>Opening: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1: less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableScreen</name>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer is playing for you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has run out of time twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take my seat back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the computer play for them</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TitledPage</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TutorialScreen</name>
    <message>
        <source>%1 of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You know how to play!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first to empty their rack wins the round, and the others count the tiles that they have left. If you get in a muddle, Undo and Start over are always there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let’s play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Unfinished</name>
    <message>
        <source>Go on where you left off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take this match off the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match will no longer be offered here. You would need its code to go back to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it off the list</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>black %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>red %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blue %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yellow %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Needs %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Same colour twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same number twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has a gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These don’t match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every set needs at least three tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group may not have the same colour twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run may not have the same number twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers of a run must follow each other, with no gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group has at most four tiles, and a run at most thirteen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tiles of a set must all have the same number, or all the same colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Family rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxed rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thanks!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles that were on the table must stay on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That tile is not on your rack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every set must be a group or a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay at least one tile from your rack, or draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your opening must come from your rack alone. Leave the table’s sets as they were.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your opening must be worth at least %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A freed joker must go into a new set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That turn had already ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server needs updating: it is older than your Rummi. Tell whoever runs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name needs from 1 to %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A message needs from 1 to %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server does not accept those rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no room with that code on this server. Check the code with the host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That room is full. You can ask the host for a seat, or watch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That match has already begun. You can still watch it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no seat in this room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave this room first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match needs at least two players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host does not allow spectators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have entered this room from another window, and the match goes on there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone has left, and the room has closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server’s copy of that match is damaged. Tell whoever runs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server cannot save just now: its disk may be full. Try again in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server is shutting down. Try again in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection is too slow. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was too much to send at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was too fast for the server. Wait a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too many connections from your network. Close some windows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have too many unfinished matches on this server. Finish or leave one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There have been too many wrong codes. Wait a minute, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server is full. Try again later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server refused that (code %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no server called %1. Check the spelling, and that you are online.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing answers at %1. Ask the host whether their Rummi is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer in time. Check your connection, and ask the host to check their firewall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What answers at %1 is not a working Rummi server. Check the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rummi could not start its server on this computer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rummi cannot save in %1. Check that the disk is not full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The match lasts %n round(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Seconds for a turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A turn ends after %n second(s). Set 0 for no clock.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Penalty tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Whoever runs out of time with no legal play draws %n tile(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first player whose rack holds an opening starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone turns up a tile, and the highest number starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap duplicates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You keep the tiles that you are dealt, twins included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tile that you are dealt twice is swapped for another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points to open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your first play of a round must be worth at least %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A joker in the opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A joker may be in an opening, but adds nothing to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A joker adds the number that it stands for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets in the opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several sets may add up to the opening’s points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One set must reach the opening’s points by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on after opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table’s sets must wait until your next turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may use the table’s sets in the turn in which you open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A freed joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A joker that you free may go into any set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A joker that you free must go into a new set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost of a joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A joker left on your rack counts %n point(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone scores what is left on their rack, and the lowest total wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner gains what the others lose, and the highest total wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blocked round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the highest total wins, the losers of a blocked round lose their whole rack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the highest total wins, they lose only what their rack exceeds the winner’s by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Announce the last tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is warned when a player has one tile left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is told when a player has one tile left.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rummi::client::App</name>
    <message>
        <source>That is neither an invite nor a room’s code. A code has six characters, such as ACD 347.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rummi could not open a port on this computer, so friends cannot join.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That room has closed, or your seat in it has gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the server’s address, such as 192.168.1.20 or rummi.example.org:7866. The host sees it in their room.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rummi::client::BoardModel</name>
    <message>
        <source>Wait for your turn. Meanwhile you can arrange your rack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only tiles that you laid in this turn can go back to your rack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a legal play. Press Done when you have finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One set of your opening must be worth at least %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rummi::client::ChatModel</name>
    <message>
        <source>%1 (watching)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rummi::client::HistoryModel</name>
    <message>
        <source>this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newer matches could not be fetched from %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rummi::client::RoomModel</name>
    <message>
        <source>The server cannot save just now: its disk may be full. Nothing is lost, and play goes on as soon as it can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have paused the match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has paused the match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for %1 to come back. Nothing is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rummi::client::SheetModel</name>
    <message>
        <source>No round has ended yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1 was blocked. Lowest rack: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won round %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 won round %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest total wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest total wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Abandoned after %n round(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A tie between %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won the match!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 won the match</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rummi::client::TurnModel</name>
    <message>
        <source>Nobody can play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rummy!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is playing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer is playing for you…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Your turn. Open with %n point(s) from your rack, or draw.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Your turn. Lay tiles, or draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn. Lay tiles, or pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put back and pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put back and draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 0:00 your play stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 0:00 the turn passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Penalty: %n tile(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You turned up the highest tile, so you start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You start this round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 turned up the highest tile, and starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 starts this round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have one tile left!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has one tile left!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You laid %n tile(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 laid %n tile(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You passed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 passed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You drew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 drew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You ran out of time, and drew %n tile(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 ran out of time, and drew %n tile(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rummi::client::Tutorial</name>
    <message>
        <source>A run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win by getting rid of your tiles, in sets. A run is three or more numbers in a row, in one colour. Drag the red 4 onto the green table, and drop the 5 and the 6 on it. Then press Done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group is three or four tiles of one number, each in a different colour. Lay the three 8s. If dragging is awkward, click each tile and then click the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your first play of a round must add up to 30 or more, from your own tiles. Here that takes two sets. Press “Ready sets” to find them, and drag each by the bar beneath it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adding to sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once you have opened, the sets on the table belong to everyone. Two of your tiles fit. Drop each anywhere on its set, and it finds its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Borrowing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may rearrange the table, as long as every set is valid when you finish. Your two 7s need a third: take the blue 7 from the end of the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splitting a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A long run can become two. Drop your yellow 5 on the run, and see it split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A joker stands for any tile. Drop your red 11 on the joker to free it. It must be used in this same turn, so make a group of it and your two 3s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When you cannot play, or would rather not, you draw a tile and your turn ends. Nothing fits here, so press “Draw a tile”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That’s it! Press Done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Good. %n more tile(s) can go on the table.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>In a match you could draw now. Here, try laying the tiles.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
