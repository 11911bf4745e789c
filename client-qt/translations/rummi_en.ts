<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>LobbySeats</name>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>%n watching</numerusform>
            <numerusform>%n watching</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message numerus="yes">
        <source>The next round starts in %n second(s).</source>
        <translation>
            <numerusform>The next round starts in %n second.</numerusform>
            <numerusform>The next round starts in %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeatBar</name>
    <message numerus="yes">
        <source>%n in the pool</source>
        <translation>
            <numerusform>%n in the pool</numerusform>
            <numerusform>%n in the pool</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>%n watching</numerusform>
            <numerusform>%n watching</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n tile</numerusform>
            <numerusform>%n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Walkthrough</name>
    <message numerus="yes">
        <source>The %n tile(s) marked in green can be laid.</source>
        <translation>
            <numerusform>The %n tile marked in green can be laid.</numerusform>
            <numerusform>The %n tiles marked in green can be laid.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n tile</numerusform>
            <numerusform>%n tiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>Needs %n more</source>
        <translation>
            <numerusform>Needs %n more</numerusform>
            <numerusform>Needs %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The match lasts %n round(s).</source>
        <translation>
            <numerusform>The match lasts %n round.</numerusform>
            <numerusform>The match lasts %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whoever runs out of time with no legal play draws %n tile(s).</source>
        <translation>
            <numerusform>Whoever runs out of time with no legal play draws %n tile.</numerusform>
            <numerusform>Whoever runs out of time with no legal play draws %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A joker left on your rack counts %n point(s).</source>
        <translation>
            <numerusform>A joker left on your rack counts %n point.</numerusform>
            <numerusform>A joker left on your rack counts %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A turn ends after %n second(s).</source>
        <translation>
            <numerusform>A turn ends after %n second.</numerusform>
            <numerusform>A turn ends after %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your time ran out, and the %n tile(s) that you had laid stood.</source>
        <translation>
            <numerusform>Your time ran out, and the %n tile that you had laid stood.</numerusform>
            <numerusform>Your time ran out, and the %n tiles that you had laid stood.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 ran out of time, and the %n tile(s) laid stood.</source>
        <translation>
            <numerusform>%1 ran out of time, and the %n tile laid stood.</numerusform>
            <numerusform>%1 ran out of time, and the %n tiles laid stood.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You laid %n tile(s).</source>
        <translation>
            <numerusform>You laid %n tile.</numerusform>
            <numerusform>You laid %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 laid %n tile(s).</source>
        <translation>
            <numerusform>%1 laid %n tile.</numerusform>
            <numerusform>%1 laid %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You ran out of time, and drew %n tile(s).</source>
        <translation>
            <numerusform>You ran out of time, and drew %n tile.</numerusform>
            <numerusform>You ran out of time, and drew %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 ran out of time, and drew %n tile(s).</source>
        <translation>
            <numerusform>%1 ran out of time, and drew %n tile.</numerusform>
            <numerusform>%1 ran out of time, and drew %n tiles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rummi::client::ReplayModel</name>
    <message numerus="yes">
        <source>Well done: %n tile(s) is the most that could be laid.</source>
        <translation>
            <numerusform>Well done: %n tile is the most that could be laid.</numerusform>
            <numerusform>Well done: %n tiles is the most that could be laid.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in the pool</source>
        <translation>
            <numerusform>%n in the pool</numerusform>
            <numerusform>%n in the pool</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was possible to lay %n tile(s).</source>
        <translation>
            <numerusform>It was possible to lay %n tile.</numerusform>
            <numerusform>It was possible to lay %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was possible to lay at least %n tile(s).</source>
        <translation>
            <numerusform>It was possible to lay at least %n tile.</numerusform>
            <numerusform>It was possible to lay at least %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n tile</numerusform>
            <numerusform>%n tiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rummi::client::RoomModel</name>
    <message numerus="yes">
        <source>%n player(s) want a rematch.</source>
        <translation>
            <numerusform>%n player want a rematch.</numerusform>
            <numerusform>%n players want a rematch.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rummi::client::SheetModel</name>
    <message numerus="yes">
        <source>Abandoned after %n round(s)</source>
        <translation>
            <numerusform>Abandoned after %n round</numerusform>
            <numerusform>Abandoned after %n rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rummi::client::StandingsModel</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n tile</numerusform>
            <numerusform>%n tiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rummi::client::TurnModel</name>
    <message numerus="yes">
        <source>Your turn. Open with %n point(s) from your rack, or draw.</source>
        <translation>
            <numerusform>Your turn. Open with %n point from your rack, or draw.</numerusform>
            <numerusform>Your turn. Open with %n points from your rack, or draw.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Penalty: %n tile(s)</source>
        <translation>
            <numerusform>Penalty: %n tile</numerusform>
            <numerusform>Penalty: %n tiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rummi::client::Tutorial</name>
    <message numerus="yes">
        <source>Good. %n more tile(s) can go on the table.</source>
        <translation>
            <numerusform>Good. %n more tile can go on the table.</numerusform>
            <numerusform>Good. %n more tiles can go on the table.</numerusform>
        </translation>
    </message>
</context>
</TS>
