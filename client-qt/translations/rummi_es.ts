<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>BoardView</name>
    <message>
        <source>Table and rack</source>
        <translation>Mesa y soporte</translation>
    </message>
    <message>
        <source>Arrow keys move, Space picks a tile up, Enter puts it down, and N makes a new set.</source>
        <translation>Las flechas mueven el cursor, Espacio toma una ficha, Intro la coloca y N crea una combinación nueva.</translation>
    </message>
</context>
<context>
    <name>ChatButton</name>
    <message>
        <source>Chat (%1)</source>
        <translation>Chat (%1)</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
</context>
<context>
    <name>ChatPanel</name>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Silenciado</translation>
    </message>
    <message>
        <source>Mute…</source>
        <translation>Silenciar…</translation>
    </message>
    <message>
        <source>Close the chat</source>
        <translation>Cerrar el chat</translation>
    </message>
    <message>
        <source>Mute everyone</source>
        <translation>Silenciar a todos</translation>
    </message>
    <message>
        <source>Mute %1</source>
        <translation>Silenciar a %1</translation>
    </message>
    <message>
        <source>Your message</source>
        <translation>Tu mensaje</translation>
    </message>
    <message>
        <source>Type, and press Enter</source>
        <translation>Escribe y pulsa Intro</translation>
    </message>
</context>
<context>
    <name>ChosenMatch</name>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Replay round %1</source>
        <translation>Ver la ronda %1</translation>
    </message>
    <message>
        <source>Go on playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Save:</source>
        <translation>Guardar:</translation>
    </message>
    <message>
        <source>Record (JSON)</source>
        <translation>Registro (JSON)</translation>
    </message>
    <message>
        <source>This sheet (CSV)</source>
        <translation>Esta hoja (CSV)</translation>
    </message>
    <message>
        <source>All listed (CSV)</source>
        <translation>Toda la lista (CSV)</translation>
    </message>
</context>
<context>
    <name>FileDialog</name>
    <message>
        <source>File name</source>
        <translation>Nombre del archivo</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
</context>
<context>
    <name>HistoryScreen</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Match record</source>
        <translation>Registro de partida</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Open a record…</source>
        <translation>Abrir un registro…</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Hello, %1</source>
        <translation>Hola, %1</translation>
    </message>
    <message>
        <source>Welcome! What is your name?</source>
        <translation>¡Hola! ¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>The other players will see it</source>
        <translation>Los demás jugadores lo verán</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Jugar con la computadora</translation>
    </message>
    <message>
        <source>Start at once, on your own</source>
        <translation>Empieza ya, sin esperar a nadie</translation>
    </message>
    <message>
        <source>Host a room</source>
        <translation>Crear una sala</translation>
    </message>
    <message>
        <source>Get a code for your friends</source>
        <translation>Consigue un código para tus amigos</translation>
    </message>
    <message>
        <source>Join a room</source>
        <translation>Entrar en una sala</translation>
    </message>
    <message>
        <source>With an invite or a code</source>
        <translation>Con una invitación o un código</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Your past matches</source>
        <translation>Tus partidas anteriores</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Aprender a jugar</translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation>Reglamento</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Use another computer</source>
        <translation>Usar otra computadora</translation>
    </message>
</context>
<context>
    <name>HostScreen</name>
    <message>
        <source>Host a room</source>
        <translation>Crear una sala</translation>
    </message>
    <message>
        <source>Friends in the same house</source>
        <translation>Amigos en la misma casa</translation>
    </message>
    <message>
        <source>This computer runs the room, and everyone on the same Wi-Fi or network can join. Keep Rummi open while you play.</source>
        <translation>La sala funciona en esta computadora, y puede entrar quien esté en el mismo wifi o la misma red. Deja Rummi abierto mientras dure la partida.</translation>
    </message>
    <message>
        <source>Host on this computer</source>
        <translation>Crearla en esta computadora</translation>
    </message>
    <message>
        <source>Friends far away</source>
        <translation>Amigos que están lejos</translation>
    </message>
    <message>
        <source>Host on that server</source>
        <translation>Crearla en ese servidor</translation>
    </message>
    <message>
        <source>Use a Rummi server that all of you can reach. Paste the link that it prints when it starts.</source>
        <translation>Usa un servidor de Rummi al que todos puedan conectarse. Pega el enlace que muestra al arrancar.</translation>
    </message>
    <message>
        <source>Password, if it is not in the link</source>
        <translation>Contraseña, si no va en el enlace</translation>
    </message>
</context>
<context>
    <name>InviteCard</name>
    <message>
        <source>Room code: %1</source>
        <translation>Código de la sala: %1</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiada</translation>
    </message>
    <message>
        <source>Copy invite</source>
        <translation>Copiar invitación</translation>
    </message>
    <message>
        <source>Address on this network: %1</source>
        <translation>Dirección en esta red: %1</translation>
    </message>
    <message>
        <source>Server’s address: %1</source>
        <translation>Dirección del servidor: %1</translation>
    </message>
    <message>
        <source>How friends join</source>
        <translation>Cómo invitar</translation>
    </message>
</context>
<context>
    <name>JoinScreen</name>
    <message>
        <source>Join a room</source>
        <translation>Entrar en una sala</translation>
    </message>
    <message>
        <source>Invite or room code</source>
        <translation>Invitación o código de la sala</translation>
    </message>
    <message>
        <source>Paste the host’s message, or type the code</source>
        <translation>Pega el mensaje del anfitrión o escribe el código</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>The server’s address</source>
        <translation>Dirección del servidor</translation>
    </message>
    <message>
        <source>The host sees it under the code</source>
        <translation>El anfitrión la ve debajo del código</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Solo mirar</translation>
    </message>
</context>
<context>
    <name>LobbyScreen</name>
    <message>
        <source>%1’s room</source>
        <translation>Sala de %1</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Jugar con la computadora</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation>Reglamento</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>Empezar la partida</translation>
    </message>
    <message>
        <source>Waiting for someone to join…</source>
        <translation>Esperando a que entre alguien…</translation>
    </message>
    <message>
        <source>Waiting for %1 to start the match…</source>
        <translation>Esperando a que %1 empiece la partida…</translation>
    </message>
</context>
<context>
    <name>LobbySeats</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Move %1 up</source>
        <translation>Subir a %1</translation>
    </message>
    <message>
        <source>Move %1 down</source>
        <translation>Bajar a %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar a %1</translation>
    </message>
    <message>
        <source>%1 will not be able to come back to this room.</source>
        <translation>%1 no podrá volver a esta sala.</translation>
    </message>
    <message>
        <source>Add a computer player</source>
        <translation>Añadir una computadora</translation>
    </message>
    <message>
        <source>Allow spectators</source>
        <translation>Permitir espectadores</translation>
    </message>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>%n mirando</numerusform>
            <numerusform>%n mirando</numerusform>
        </translation>
    </message>
    <message>
        <source>Level of %1</source>
        <translation>Nivel de %1</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Permitir pistas</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Your turn – Rummi</source>
        <translation>Te toca – Rummi</translation>
    </message>
    <message>
        <source>This computer runs the room. The others cannot play until you open Rummi and this match again.</source>
        <translation>La sala funciona en esta computadora. Los demás no podrán jugar hasta que vuelvas a abrir Rummi y esta partida.</translation>
    </message>
    <message>
        <source>Close Rummi</source>
        <translation>Cerrar Rummi</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
</context>
<context>
    <name>MatchFiles</name>
    <message>
        <source>%1 cannot be read.</source>
        <translation>No se puede leer %1.</translation>
    </message>
    <message>
        <source>%1 is very large, and only its first %2 matches are shown.</source>
        <translation>%1 es muy grande, y solo se muestran sus primeras %2 partidas.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 está vacío.</translation>
    </message>
    <message>
        <source>Match %1 of %2 cannot be read.</source>
        <translation>No se puede leer la partida %1 de %2.</translation>
    </message>
    <message>
        <source>It has been damaged or changed, and does not follow the rules. Details: %1.</source>
        <translation>Se dañó o alguien lo cambió, y no cumple las reglas. Detalles (en inglés): %1.</translation>
    </message>
    <message>
        <source>It is saved as UTF-16. Save it again as UTF-8.</source>
        <translation>Está guardado como UTF-16. Vuelve a guardarlo como UTF-8.</translation>
    </message>
    <message>
        <source>Its end is missing.</source>
        <translation>Le falta el final.</translation>
    </message>
    <message>
        <source>It is far larger than any match.</source>
        <translation>Es mucho más grande que cualquier partida.</translation>
    </message>
    <message>
        <source>It is from a newer version of Rummi. Update yours.</source>
        <translation>Es de una versión más nueva de Rummi. Actualiza la tuya.</translation>
    </message>
    <message>
        <source>It is not a Rummi match record.</source>
        <translation>No es un registro de partida de Rummi.</translation>
    </message>
</context>
<context>
    <name>MatchSearch</name>
    <message>
        <source>Search for a player</source>
        <translation>Buscar un jugador</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Any rules</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familiares</translation>
    </message>
    <message>
        <source>Boxed</source>
        <translation>De la caja</translation>
    </message>
    <message>
        <source>House</source>
        <translation>De la casa</translation>
    </message>
    <message>
        <source>An earlier month</source>
        <translation>Un mes anterior</translation>
    </message>
    <message>
        <source>A later month</source>
        <translation>Un mes posterior</translation>
    </message>
</context>
<context>
    <name>MenuSheet</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>The rounds so far</source>
        <translation>Las rondas jugadas hasta ahora</translation>
    </message>
    <message>
        <source>Rules of this match</source>
        <translation>Reglas de esta partida</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Language, sounds, large tiles</source>
        <translation>Idioma, sonidos, fichas grandes</translation>
    </message>
    <message>
        <source>Step out</source>
        <translation>Salir un momento</translation>
    </message>
    <message>
        <source>You keep your seat, and can come back</source>
        <translation>Conservas tu asiento y puedes volver</translation>
    </message>
    <message>
        <source>Back to the first screen</source>
        <translation>Volver a la primera pantalla</translation>
    </message>
    <message>
        <source>Leave for good</source>
        <translation>Retirarme de la partida</translation>
    </message>
    <message>
        <source>The computer plays on for you</source>
        <translation>La computadora sigue jugando por ti</translation>
    </message>
    <message>
        <source>You will not be able to come back to this match.</source>
        <translation>No podrás volver a esta partida.</translation>
    </message>
    <message>
        <source>Change the rules or the seats</source>
        <translation>Cambiar las reglas o los asientos</translation>
    </message>
    <message>
        <source>Abandon the match</source>
        <translation>Terminar la partida para todos</translation>
    </message>
    <message>
        <source>Everyone goes back to the room</source>
        <translation>Todos vuelven a la sala</translation>
    </message>
    <message>
        <source>The match ends for everyone. The finished rounds stay in history.</source>
        <translation>La partida termina para todos. Las rondas terminadas quedan en el historial.</translation>
    </message>
    <message>
        <source>Allow spectators</source>
        <translation>Permitir espectadores</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Permitir pistas</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>PausePanel</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>The others must agree too</source>
        <translation>Falta que los demás acepten</translation>
    </message>
    <message>
        <source>Play on without waiting</source>
        <translation>Seguir sin esperar</translation>
    </message>
</context>
<context>
    <name>PieceView</name>
    <message>
        <source>changed since your last turn</source>
        <translation>cambió desde tu último turno</translation>
    </message>
    <message>
        <source>laid in this turn</source>
        <translation>puesta en este turno</translation>
    </message>
    <message>
        <source>just drawn</source>
        <translation>recién robada</translation>
    </message>
    <message>
        <source>on your rack</source>
        <translation>en tu soporte</translation>
    </message>
    <message>
        <source>on the table</source>
        <translation>en la mesa</translation>
    </message>
    <message>
        <source>part of the play that is shown</source>
        <translation>parte de la jugada que se muestra</translation>
    </message>
</context>
<context>
    <name>PlayArea</name>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>RackTools</name>
    <message>
        <source>By runs</source>
        <translation>Por series</translation>
    </message>
    <message>
        <source>By groups</source>
        <translation>Por grupos</translation>
    </message>
    <message>
        <source>Ready sets</source>
        <translation>Combinaciones</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Volver a empezar</translation>
    </message>
</context>
<context>
    <name>RacksPanel</name>
    <message>
        <source>Racks</source>
        <translation>Soportes</translation>
    </message>
    <message>
        <source>Show every rack</source>
        <translation>Mostrar todos los soportes</translation>
    </message>
</context>
<context>
    <name>Rail</name>
    <message>
        <source>Scroll bar</source>
        <translation>Barra de desplazamiento</translation>
    </message>
</context>
<context>
    <name>ReadingSheet</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>RecordPicker</name>
    <message>
        <source>Open a match record</source>
        <translation>Abrir un registro de partida</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Match records</source>
        <translation>Registros de partida</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Back to the replay</source>
        <translation>Volver a la repetición</translation>
    </message>
    <message>
        <source>The most that turn %1 could lay</source>
        <translation>Lo máximo que se podía bajar en el turno %1</translation>
    </message>
    <message>
        <source>Try turn %1 yourself</source>
        <translation>Prueba tú el turno %1</translation>
    </message>
    <message>
        <source>The round before</source>
        <translation>La ronda anterior</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>The next round</source>
        <translation>La ronda siguiente</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Otro paso</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Show the answer</source>
        <translation>Ver la solución</translation>
    </message>
    <message>
        <source>Beside the table</source>
        <translation>Junto a la mesa</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>Soportes</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message numerus="yes">
        <source>The next round starts in %n second(s).</source>
        <translation>
            <numerusform>La siguiente ronda empieza en %n segundo.</numerusform>
            <numerusform>La siguiente ronda empieza en %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>I’m ready</source>
        <translation>¡Vamos!</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Show it</source>
        <translation>Verla</translation>
    </message>
    <message>
        <source>Show the largest play, move by move</source>
        <translation>Mostrar la jugada más grande, paso a paso</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Next mark</source>
        <translation>Otra marca</translation>
    </message>
    <message>
        <source>Go to the next turn that is marked</source>
        <translation>Ir al siguiente turno marcado</translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message>
        <source>Rule book</source>
        <translation>Reglamento</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>Be the first to lay all the tiles of your rack on the table, in sets. Everyone starts with 14 tiles, and the rest are the pool. There are two kinds of set.</source>
        <translation>Gana quien primero baja a la mesa todas las fichas de su soporte, en combinaciones. Cada jugador empieza con 14 fichas, y las demás forman el pozo. Hay dos clases de combinación.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Series</translation>
    </message>
    <message>
        <source>A run is three or more numbers in a row, all in one colour. Nothing comes after 13.</source>
        <translation>Una serie son tres o más números seguidos, todos del mismo color. Después del 13 no va nada.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>A group is three or four tiles of one number, each in a different colour.</source>
        <translation>Un grupo son tres o cuatro fichas del mismo número, cada una de un color distinto.</translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>La apertura</translation>
    </message>
    <message>
        <source>Your first play of each round comes from your rack alone, and its numbers must add up to 30 or more. These two sets make 18 + 12 = 30. The other sets on the table must wait until your next turn.</source>
        <translation>Tu primera jugada de cada ronda se hace solo con fichas de tu soporte, y sus números deben sumar 30 o más. Estas dos combinaciones suman 18 + 12 = 30. Las que ya están en la mesa no se tocan hasta tu siguiente turno.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tu turno</translation>
    </message>
    <message>
        <source>Either lay at least one tile and press Done, or draw a tile. Once you have opened, you may add to any set, and take apart and rebuild as many as you like. At the end every set must be valid, and no tile may have left the table.</source>
        <translation>Baja al menos una ficha y pulsa Listo, o roba una ficha. Una vez que has abierto, puedes añadir fichas a cualquier combinación, y deshacer y rehacer todas las que quieras. Al terminar, todas deben ser válidas y ninguna ficha puede haber salido de la mesa.</translation>
    </message>
    <message>
        <source>A second copy of a tile can split a long run in two.</source>
        <translation>Con una ficha repetida se puede partir en dos una serie larga.</translation>
    </message>
    <message>
        <source>Jokers</source>
        <translation>Comodines</translation>
    </message>
    <message>
        <source>A joker stands for any tile. Put that tile in its place, and the joker is free: you must use it on the table in the same turn. Under the boxed rules it must go into a new set. In an opening, a joker counts 0 under the family rules, and its number under the boxed ones.</source>
        <translation>Un comodín sustituye a cualquier ficha. Si pones esa ficha en su lugar, el comodín queda libre, y debes usarlo en la mesa en ese mismo turno. Con las reglas de la caja tiene que ir a una combinación nueva. En la apertura, un comodín vale 0 con las reglas familiares, y su número con las de la caja.</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>El reloj</translation>
    </message>
    <message>
        <source>A turn lasts two minutes under the family rules, and one under the boxed ones. If time runs out on a legal play, it stands. If not, the table goes back to how it was and you draw a penalty: one tile, or three under the boxed rules.</source>
        <translation>Un turno dura dos minutos con las reglas familiares y uno con las de la caja. Si el tiempo se acaba y tu jugada es válida, se queda. Si no, la mesa vuelve a estar como antes y robas de castigo una ficha, o tres con las reglas de la caja.</translation>
    </message>
    <message>
        <source>The end of a round</source>
        <translation>El final de una ronda</translation>
    </message>
    <message>
        <source>Whoever empties their rack calls “Rummy!” and wins the round. When the pool is empty you pass instead of drawing, and if everyone passes in a row, the lowest rack wins. A rack is worth its numbers, and 30 for each joker: this one is worth 45.</source>
        <translation>Quien vacía su soporte canta «¡Rummy!» y gana la ronda. Cuando el pozo se acaba, se pasa en vez de robar; si todos pasan seguidos, gana el soporte más bajo. Un soporte vale la suma de sus números, más 30 por cada comodín: este vale 45.</translation>
    </message>
    <message>
        <source>Winning the match</source>
        <translation>Quién gana la partida</translation>
    </message>
    <message>
        <source>A match has four rounds. Under the family rules everyone scores their own rack, and the lowest total wins. Under the boxed rules the winner of a round gains what the others lose, and the highest total wins. The host can change any of these numbers before the match.</source>
        <translation>Una partida tiene cuatro rondas. Con las reglas familiares cada uno se anota su propio soporte, y gana el total más bajo. Con las de la caja, quien gana la ronda se lleva lo que pierden los demás, y gana el total más alto. El anfitrión puede cambiar cualquiera de estos números antes de la partida.</translation>
    </message>
    <message>
        <source>Moving tiles</source>
        <translation>Cómo mover las fichas</translation>
    </message>
    <message>
        <source>Drag a tile, or click it and then click where it should go. Drag a whole set by the bar beneath it. Hold a tile for a moment to take the rest of its run with it. To move several tiles, click each on your rack, or draw a box around them.</source>
        <translation>Arrastra una ficha, o haz clic en ella y después en su destino. Arrastra una combinación entera por la barra que tiene debajo. Mantén pulsada una ficha un momento para llevarte con ella el resto de su serie. Para mover varias, haz clic en cada una en tu soporte, o dibuja un recuadro a su alrededor.</translation>
    </message>
    <message>
        <source>With the keyboard</source>
        <translation>Con el teclado</translation>
    </message>
    <message>
        <source>Arrow keys move. Space picks a tile up, and Shift+Space the rest of its run. Enter puts tiles down, N makes a new set of them, and Backspace returns them to the rack. 1, 2 and 3 sort the rack. Ctrl+Enter is Done, Ctrl+D draws, Ctrl+Z undoes, Ctrl+Y redoes, and Ctrl+R starts over.</source>
        <translation>Las flechas mueven el cursor. Espacio toma una ficha, y Mayús+Espacio el resto de su serie. Intro coloca las fichas, N crea con ellas una combinación nueva y Retroceso las devuelve al soporte. 1, 2 y 3 ordenan el soporte. Ctrl+Intro es Listo, Ctrl+D roba, Ctrl+Z deshace, Ctrl+Y rehace y Ctrl+R vuelve a empezar.</translation>
    </message>
</context>
<context>
    <name>RuleSection</name>
    <message>
        <source>valid</source>
        <translation>válida</translation>
    </message>
    <message>
        <source>not valid</source>
        <translation>no válida</translation>
    </message>
</context>
<context>
    <name>RulesForm</name>
    <message>
        <source>Delete %1</source>
        <translation>Borrar %1</translation>
    </message>
    <message>
        <source>A name for these house rules</source>
        <translation>Un nombre para estas reglas de la casa</translation>
    </message>
    <message>
        <source>Change an option to make your own house rules</source>
        <translation>Cambia una opción para crear tus reglas de la casa</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Show the racks of round %1</source>
        <translation>Ver los soportes de la ronda %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Puesto %1</translation>
    </message>
</context>
<context>
    <name>Scroller</name>
    <message>
        <source>Scrolling list</source>
        <translation>Lista desplazable</translation>
    </message>
</context>
<context>
    <name>SeatBar</name>
    <message numerus="yes">
        <source>%n in the pool</source>
        <translation>
            <numerusform>%n en el pozo</numerusform>
            <numerusform>%n en el pozo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>%n mirando</numerusform>
            <numerusform>%n mirando</numerusform>
        </translation>
    </message>
    <message>
        <source>Took a hint</source>
        <translation>Pidió una pista</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n ficha</numerusform>
            <numerusform>%n fichas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ServerField</name>
    <message>
        <source>The server’s link or address</source>
        <translation>Enlace o dirección del servidor</translation>
    </message>
    <message>
        <source>Your servers</source>
        <translation>Tus servidores</translation>
    </message>
    <message>
        <source>Forget %1</source>
        <translation>Olvidar %1</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Your name, from the next room that you enter</source>
        <translation>Tu nombre, a partir de la próxima sala en la que entres</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Sounds, and an alert when it is my turn</source>
        <translation>Sonidos y aviso cuando me toca</translation>
    </message>
    <message>
        <source>Large tiles</source>
        <translation>Fichas grandes</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Menos movimiento</translation>
    </message>
</context>
<context>
    <name>Sheets</name>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>¿Seguro?</translation>
    </message>
    <message>
        <source>Rules of this match</source>
        <translation>Reglas de esta partida</translation>
    </message>
    <message>
        <source>Reaching the server.</source>
        <translation>Conectando con el servidor.</translation>
    </message>
    <message>
        <source>How friends join</source>
        <translation>Cómo invitar</translation>
    </message>
</context>
<context>
    <name>StandingsScreen</name>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Among people, with no hints</source>
        <translation>Entre personas, sin pistas</translation>
    </message>
    <message>
        <source>With the computer or hints</source>
        <translation>Con computadora o pistas</translation>
    </message>
    <message>
        <source>No such match has ended here yet.</source>
        <translation>Aquí todavía no ha terminado ninguna partida así.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Puntuación Elo</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Partidas ganadas</translation>
    </message>
    <message>
        <source>Rounds won</source>
        <translation>Rondas ganadas</translation>
    </message>
    <message>
        <source>Average rack left</source>
        <translation>Soporte final medio</translation>
    </message>
    <message>
        <source>You – them</source>
        <translation>Tú – rival</translation>
    </message>
    <message>
        <source>Best turn</source>
        <translation>Mejor turno</translation>
    </message>
    <message>
        <source>These are the matches that you played in. “You – them” counts those in which each of you was placed ahead of the other.</source>
        <translation>Son las partidas en las que jugaste. «Tú – rival» cuenta aquellas en las que cada uno quedó por delante del otro.</translation>
    </message>
    <message>
        <source>Remove my name from this server…</source>
        <translation>Borrar mi nombre de este servidor…</translation>
    </message>
    <message>
        <source>The server will forget who you are, and you will lose your rating and your seats there. The others keep their matches, with “Former player” in your place. The matches on this computer stay. It cannot be undone.</source>
        <translation>El servidor olvidará quién eres, y perderás allí tu puntuación y tus asientos. Los demás conservan sus partidas, con «Exjugador» en tu lugar. Las partidas de esta computadora se quedan. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Remove my name</source>
        <translation>Borrar mi nombre</translation>
    </message>
</context>
<context>
    <name>StatusStrip</name>
    <message>
        <source>Opening: %1 of %2</source>
        <translation>Apertura: %1 de %2</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1: less</source>
        <translation>%1: menos</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1: más</translation>
    </message>
</context>
<context>
    <name>TableScreen</name>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>The computer is playing for you.</source>
        <translation>La computadora está jugando por ti.</translation>
    </message>
    <message>
        <source>%1 has run out of time twice.</source>
        <translation>A %1 se le acabó el tiempo dos veces.</translation>
    </message>
    <message>
        <source>Take my seat back</source>
        <translation>Recuperar mi asiento</translation>
    </message>
    <message>
        <source>Let the computer play for them</source>
        <translation>Que juegue la computadora</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Volviendo a conectar…</translation>
    </message>
</context>
<context>
    <name>TitledPage</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>TransferScreen</name>
    <message>
        <source>Use another computer</source>
        <translation>Usar otra computadora</translation>
    </message>
    <message>
        <source>A server knows you by this computer. A one-time code takes your history and your seats there to another.</source>
        <translation>Cada servidor te reconoce por esta computadora. Con un código de un solo uso puedes llevar a otra tu historial y tus asientos.</translation>
    </message>
    <message>
        <source>On the old computer</source>
        <translation>En la computadora de antes</translation>
    </message>
    <message>
        <source>Get a code</source>
        <translation>Pedir un código</translation>
    </message>
    <message>
        <source>On the new computer</source>
        <translation>En la computadora nueva</translation>
    </message>
    <message>
        <source>The twelve characters of the code</source>
        <translation>Los doce caracteres del código</translation>
    </message>
    <message>
        <source>Use the code</source>
        <translation>Usar el código</translation>
    </message>
    <message>
        <source>It takes the place of whoever this computer was on that server. If the old computer is gone, whoever runs the server can give you a code.</source>
        <translation>Sustituye a quien fuera esta computadora en ese servidor. Si ya no tienes la de antes, quien administra el servidor puede darte un código.</translation>
    </message>
</context>
<context>
    <name>TutorialScreen</name>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 de %2: %3</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Draw a tile</source>
        <translation>Robar una ficha</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>You know how to play!</source>
        <translation>¡Ya sabes jugar!</translation>
    </message>
    <message>
        <source>The first to empty their rack wins the round, and the others count the tiles that they have left. If you get in a muddle, Undo and Start over are always there.</source>
        <translation>Quien primero vacía su soporte gana la ronda, y los demás cuentan las fichas que les quedan. Si te haces un lío, siempre tienes Deshacer y Volver a empezar.</translation>
    </message>
    <message>
        <source>Let’s play</source>
        <translation>¡A jugar!</translation>
    </message>
</context>
<context>
    <name>Unfinished</name>
    <message>
        <source>Go on where you left off</source>
        <translation>Sigue donde lo dejaste</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Sin empezar</translation>
    </message>
    <message>
        <source>Take this match off the list</source>
        <translation>Quitar esta partida de la lista</translation>
    </message>
    <message>
        <source>The match will no longer be offered here. You would need its code to go back to it.</source>
        <translation>La partida ya no aparecerá aquí. Para volver a ella necesitarías su código.</translation>
    </message>
    <message>
        <source>Take it off the list</source>
        <translation>Quitarla de la lista</translation>
    </message>
    <message>
        <source>You have a seat in this room</source>
        <translation>Tienes asiento en esta sala</translation>
    </message>
</context>
<context>
    <name>Walkthrough</name>
    <message numerus="yes">
        <source>The %n tile(s) marked in green can be laid.</source>
        <translation>
            <numerusform>Se puede bajar %n ficha, marcada en verde.</numerusform>
            <numerusform>Se pueden bajar las %n fichas marcadas en verde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n ficha</numerusform>
            <numerusform>%n fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>From the rack to a new set: %1.</source>
        <translation>Del soporte a una combinación nueva: %1.</translation>
    </message>
    <message>
        <source>From the rack to a set: %1.</source>
        <translation>Del soporte a una combinación: %1.</translation>
    </message>
    <message>
        <source>From one set to a new one: %1.</source>
        <translation>De una combinación a una nueva: %1.</translation>
    </message>
    <message>
        <source>From one set to another: %1.</source>
        <translation>De una combinación a otra: %1.</translation>
    </message>
    <message>
        <source>Move %1 of %2.</source>
        <translation>Paso %1 de %2.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>joker</source>
        <translation>comodín</translation>
    </message>
    <message>
        <source>black %1</source>
        <translation>%1 negro</translation>
    </message>
    <message>
        <source>red %1</source>
        <translation>%1 rojo</translation>
    </message>
    <message>
        <source>blue %1</source>
        <translation>%1 azul</translation>
    </message>
    <message>
        <source>yellow %1</source>
        <translation>%1 amarillo</translation>
    </message>
    <message numerus="yes">
        <source>Needs %n more</source>
        <translation>
            <numerusform>Falta %n</numerusform>
            <numerusform>Faltan %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Same colour twice</source>
        <translation>Color repetido</translation>
    </message>
    <message>
        <source>Same number twice</source>
        <translation>Número repetido</translation>
    </message>
    <message>
        <source>Has a gap</source>
        <translation>Hay un hueco</translation>
    </message>
    <message>
        <source>Too many tiles</source>
        <translation>Sobran fichas</translation>
    </message>
    <message>
        <source>These don’t match</source>
        <translation>No combinan</translation>
    </message>
    <message>
        <source>Every set needs at least three tiles.</source>
        <translation>Cada combinación necesita al menos tres fichas.</translation>
    </message>
    <message>
        <source>A group may not have the same colour twice.</source>
        <translation>En un grupo no se puede repetir un color.</translation>
    </message>
    <message>
        <source>A run may not have the same number twice.</source>
        <translation>En una serie no se puede repetir un número.</translation>
    </message>
    <message>
        <source>The numbers of a run must follow each other, with no gap.</source>
        <translation>Los números de una serie deben ir seguidos, sin huecos.</translation>
    </message>
    <message>
        <source>A group has at most four tiles, and a run at most thirteen.</source>
        <translation>Un grupo tiene cuatro fichas como máximo, y una serie trece.</translation>
    </message>
    <message>
        <source>The tiles of a set must all have the same number, or all the same colour.</source>
        <translation>Las fichas de una combinación deben tener todas el mismo número o todas el mismo color.</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computadora</translation>
    </message>
    <message>
        <source>Computer %1</source>
        <translation>Computadora %1</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>Family rules</source>
        <translation>Reglas familiares</translation>
    </message>
    <message>
        <source>Boxed rules</source>
        <translation>Reglas de la caja</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>¡Hola!</translation>
    </message>
    <message>
        <source>Good luck!</source>
        <translation>¡Suerte!</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>¡Bien jugado!</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>Thanks!</source>
        <translation>¡Gracias!</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>¡Buena partida!</translation>
    </message>
    <message>
        <source>Tiles that were on the table must stay on it.</source>
        <translation>Las fichas que estaban en la mesa deben quedarse en ella.</translation>
    </message>
    <message>
        <source>That tile is not on your rack.</source>
        <translation>Esa ficha no está en tu soporte.</translation>
    </message>
    <message>
        <source>Every set must be a group or a run.</source>
        <translation>Cada combinación debe ser un grupo o una serie.</translation>
    </message>
    <message>
        <source>Lay at least one tile from your rack, or draw.</source>
        <translation>Baja al menos una ficha de tu soporte, o roba.</translation>
    </message>
    <message>
        <source>Your opening must come from your rack alone. Leave the table’s sets as they were.</source>
        <translation>La apertura se hace solo con tus fichas. Deja las combinaciones de la mesa como estaban.</translation>
    </message>
    <message>
        <source>Your opening must be worth at least %1.</source>
        <translation>Tu apertura debe sumar al menos %1.</translation>
    </message>
    <message>
        <source>A freed joker must go into a new set.</source>
        <translation>Un comodín liberado debe ir a una combinación nueva.</translation>
    </message>
    <message>
        <source>It is not your turn yet.</source>
        <translation>Todavía no te toca.</translation>
    </message>
    <message>
        <source>That turn had already ended.</source>
        <translation>Ese turno ya había terminado.</translation>
    </message>
    <message>
        <source>The server needs updating: it is older than your Rummi. Tell whoever runs it.</source>
        <translation>Hay que actualizar el servidor: es más antiguo que tu Rummi. Avisa a quien lo administra.</translation>
    </message>
    <message>
        <source>A name needs from 1 to %1 characters.</source>
        <translation>Un nombre debe tener entre 1 y %1 caracteres.</translation>
    </message>
    <message>
        <source>A message needs from 1 to %1 characters.</source>
        <translation>Un mensaje debe tener entre 1 y %1 caracteres.</translation>
    </message>
    <message>
        <source>The server does not accept those rules.</source>
        <translation>El servidor no acepta esas reglas.</translation>
    </message>
    <message>
        <source>There is no room with that code on this server. Check the code with the host.</source>
        <translation>En este servidor no hay ninguna sala con ese código. Compruébalo con el anfitrión.</translation>
    </message>
    <message>
        <source>That room is full. You can ask the host for a seat, or watch.</source>
        <translation>Esa sala está llena. Puedes pedirle un asiento al anfitrión, o mirar.</translation>
    </message>
    <message>
        <source>That match has already begun. You can still watch it.</source>
        <translation>Esa partida ya empezó. Todavía puedes mirarla.</translation>
    </message>
    <message>
        <source>You have no seat in this room.</source>
        <translation>No tienes asiento en esta sala.</translation>
    </message>
    <message>
        <source>Leave this room first.</source>
        <translation>Sal primero de esta sala.</translation>
    </message>
    <message>
        <source>Only the host can do that.</source>
        <translation>Solo el anfitrión puede hacer eso.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>Eso no se puede hacer ahora.</translation>
    </message>
    <message>
        <source>A match needs at least two players.</source>
        <translation>Una partida necesita al menos dos jugadores.</translation>
    </message>
    <message>
        <source>The match is paused.</source>
        <translation>La partida está en pausa.</translation>
    </message>
    <message>
        <source>The host does not allow spectators.</source>
        <translation>El anfitrión no permite espectadores.</translation>
    </message>
    <message>
        <source>The host has removed you from the room.</source>
        <translation>El anfitrión te quitó de la sala.</translation>
    </message>
    <message>
        <source>You have entered this room from another window, and the match goes on there.</source>
        <translation>Entraste en esta sala desde otra ventana, y la partida sigue allí.</translation>
    </message>
    <message>
        <source>The server’s copy of that match is damaged. Tell whoever runs it.</source>
        <translation>La copia de esa partida que tiene el servidor está dañada. Avisa a quien lo administra.</translation>
    </message>
    <message>
        <source>The server cannot save just now: its disk may be full. Try again in a moment.</source>
        <translation>El servidor no puede guardar ahora: quizá tenga el disco lleno. Vuelve a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>The server is shutting down. Try again in a moment.</source>
        <translation>El servidor se está apagando. Vuelve a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>The connection is too slow. Try again.</source>
        <translation>La conexión es demasiado lenta. Vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>That was too much to send at once.</source>
        <translation>Era demasiado para enviarlo de una vez.</translation>
    </message>
    <message>
        <source>That was too fast for the server. Wait a moment.</source>
        <translation>Vas demasiado rápido para el servidor. Espera un momento.</translation>
    </message>
    <message>
        <source>There are too many connections from your network. Close some windows.</source>
        <translation>Hay demasiadas conexiones desde tu red. Cierra algunas ventanas.</translation>
    </message>
    <message>
        <source>You have too many unfinished matches on this server. Finish or leave one first.</source>
        <translation>Tienes demasiadas partidas sin terminar en este servidor. Termina alguna o retírate de ella.</translation>
    </message>
    <message>
        <source>There have been too many wrong codes. Wait a minute, and try again.</source>
        <translation>Hubo demasiados códigos equivocados. Espera un minuto y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The server is full. Try again later.</source>
        <translation>El servidor está lleno. Inténtalo más tarde.</translation>
    </message>
    <message>
        <source>The server refused that (code %1).</source>
        <translation>El servidor lo rechazó (código %1).</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>esta computadora</translation>
    </message>
    <message>
        <source>There is no server called %1. Check the spelling, and that you are online.</source>
        <translation>No existe ningún servidor llamado %1. Comprueba cómo se escribe y que tienes conexión.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Check your connection, and ask the host to check their firewall.</source>
        <translation>%1 no respondió a tiempo. Revisa tu conexión y pide al anfitrión que revise su cortafuegos.</translation>
    </message>
    <message>
        <source>What answers at %1 is not a working Rummi server. Check the address.</source>
        <translation>Lo que responde en %1 no es un servidor de Rummi que funcione. Comprueba la dirección.</translation>
    </message>
    <message>
        <source>Rummi could not start its server on this computer: %1</source>
        <translation>Rummi no pudo iniciar su servidor en esta computadora: %1</translation>
    </message>
    <message>
        <source>Rummi cannot save in %1. Check that the disk is not full.</source>
        <translation>Rummi no puede guardar en %1. Comprueba que el disco no esté lleno.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message numerus="yes">
        <source>The match lasts %n round(s).</source>
        <translation>
            <numerusform>La partida dura %n ronda.</numerusform>
            <numerusform>La partida dura %n rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no clock.</source>
        <translation>No hay reloj.</translation>
    </message>
    <message>
        <source>Penalty tiles</source>
        <translation>Fichas de castigo</translation>
    </message>
    <message numerus="yes">
        <source>Whoever runs out of time with no legal play draws %n tile(s).</source>
        <translation>
            <numerusform>Quien agota el tiempo sin una jugada válida roba %n ficha.</numerusform>
            <numerusform>Quien agota el tiempo sin una jugada válida roba %n fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Quién empieza</translation>
    </message>
    <message>
        <source>The first player whose rack holds an opening starts.</source>
        <translation>Empieza el primer jugador que tenga fichas para abrir.</translation>
    </message>
    <message>
        <source>Everyone turns up a tile, and the highest number starts.</source>
        <translation>Cada uno destapa una ficha, y empieza el número más alto.</translation>
    </message>
    <message>
        <source>Can open</source>
        <translation>Puede abrir</translation>
    </message>
    <message>
        <source>Highest tile</source>
        <translation>Ficha más alta</translation>
    </message>
    <message>
        <source>Swap duplicates</source>
        <translation>Cambiar las repetidas</translation>
    </message>
    <message>
        <source>You keep the tiles that you are dealt, twins included.</source>
        <translation>Te quedas con las fichas del reparto, aunque haya repetidas.</translation>
    </message>
    <message>
        <source>A tile that you are dealt twice is swapped for another.</source>
        <translation>Una ficha que te toca repetida en el reparto se cambia por otra.</translation>
    </message>
    <message>
        <source>Points to open</source>
        <translation>Puntos para abrir</translation>
    </message>
    <message>
        <source>Your first play of a round must be worth at least %1.</source>
        <translation>Tu primera jugada de cada ronda debe sumar al menos %1.</translation>
    </message>
    <message>
        <source>A joker in the opening</source>
        <translation>Comodín en la apertura</translation>
    </message>
    <message>
        <source>A joker may be in an opening, but adds nothing to it.</source>
        <translation>Un comodín puede ir en la apertura, pero no suma nada.</translation>
    </message>
    <message>
        <source>A joker adds the number that it stands for.</source>
        <translation>Un comodín suma el número al que sustituye.</translation>
    </message>
    <message>
        <source>Counts 0</source>
        <translation>Vale 0</translation>
    </message>
    <message>
        <source>Its number</source>
        <translation>Su número</translation>
    </message>
    <message>
        <source>Sets in the opening</source>
        <translation>Combinaciones en la apertura</translation>
    </message>
    <message>
        <source>Several sets may add up to the opening’s points.</source>
        <translation>Los puntos de la apertura pueden sumarse entre varias combinaciones.</translation>
    </message>
    <message>
        <source>One set must reach the opening’s points by itself.</source>
        <translation>Una sola combinación debe alcanzar los puntos de la apertura.</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>Varias</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Una</translation>
    </message>
    <message>
        <source>Play on after opening</source>
        <translation>Seguir jugando al abrir</translation>
    </message>
    <message>
        <source>The table’s sets must wait until your next turn.</source>
        <translation>Las combinaciones de la mesa no se tocan hasta tu siguiente turno.</translation>
    </message>
    <message>
        <source>You may use the table’s sets in the turn in which you open.</source>
        <translation>Puedes usar las combinaciones de la mesa en el mismo turno en que abres.</translation>
    </message>
    <message>
        <source>A freed joker</source>
        <translation>Comodín liberado</translation>
    </message>
    <message>
        <source>A joker that you free may go into any set.</source>
        <translation>El comodín que liberas puede ir a cualquier combinación.</translation>
    </message>
    <message>
        <source>A joker that you free must go into a new set.</source>
        <translation>El comodín que liberas debe ir a una combinación nueva.</translation>
    </message>
    <message>
        <source>Any set</source>
        <translation>A cualquiera</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>A una nueva</translation>
    </message>
    <message>
        <source>Cost of a joker</source>
        <translation>Valor del comodín</translation>
    </message>
    <message numerus="yes">
        <source>A joker left on your rack counts %n point(s).</source>
        <translation>
            <numerusform>Un comodín que se queda en tu soporte cuenta %n punto.</numerusform>
            <numerusform>Un comodín que se queda en tu soporte cuenta %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Everyone scores what is left on their rack, and the lowest total wins.</source>
        <translation>Cada uno se anota lo que le queda en el soporte, y gana el total más bajo.</translation>
    </message>
    <message>
        <source>The winner gains what the others lose, and the highest total wins.</source>
        <translation>Quien gana se lleva lo que pierden los demás, y gana el total más alto.</translation>
    </message>
    <message>
        <source>Lowest wins</source>
        <translation>El más bajo</translation>
    </message>
    <message>
        <source>Highest wins</source>
        <translation>El más alto</translation>
    </message>
    <message>
        <source>A blocked round</source>
        <translation>Ronda bloqueada</translation>
    </message>
    <message>
        <source>Where the highest total wins, the losers of a blocked round lose their whole rack.</source>
        <translation>Si gana el total más alto, quienes pierden una ronda bloqueada pierden todo su soporte.</translation>
    </message>
    <message>
        <source>Where the highest total wins, they lose only what their rack exceeds the winner’s by.</source>
        <translation>Si gana el total más alto, solo pierden lo que su soporte supera al del ganador.</translation>
    </message>
    <message>
        <source>Whole rack</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>La diferencia</translation>
    </message>
    <message>
        <source>Announce the last tile</source>
        <translation>Avisar de la última ficha</translation>
    </message>
    <message>
        <source>Nobody is warned when a player has one tile left.</source>
        <translation>No se avisa cuando a un jugador le queda una ficha.</translation>
    </message>
    <message>
        <source>The table is told when a player has one tile left.</source>
        <translation>Se avisa a la mesa cuando a un jugador le queda una ficha.</translation>
    </message>
    <message>
        <source>The room has closed.</source>
        <translation>La sala se cerró.</translation>
    </message>
    <message>
        <source>Making a room on this server takes its password. Ask whoever runs it for their link, which has it.</source>
        <translation>Para crear una sala en este servidor hace falta su contraseña. Pide su enlace, que la incluye, a quien lo administra.</translation>
    </message>
    <message>
        <source>That code is wrong, used or too old. Get a new one, and check that the server is the same.</source>
        <translation>Ese código es incorrecto, ya se usó o caducó. Pide otro y comprueba que el servidor sea el mismo.</translation>
    </message>
    <message>
        <source>There have been too many wrong tries. Wait a minute, and try again.</source>
        <translation>Hubo demasiados intentos fallidos. Espera un minuto y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Whoever runs this server has banned you from it.</source>
        <translation>Quien administra este servidor te prohibió la entrada.</translation>
    </message>
    <message>
        <source>This is your first visit to %1. Its key is:</source>
        <translation>Es tu primera visita a %1. Su clave es:</translation>
    </message>
    <message>
        <source>Ask the host whether theirs matches: they see it under “How friends join”. Rummi will remember it.</source>
        <translation>Pregunta al anfitrión si coincide con la suya: la ve en «Cómo invitar». Rummi la recordará.</translation>
    </message>
    <message>
        <source>The server at %1 is not the one that the invite is for, so Rummi has told it nothing. Ask the host for a new invite.</source>
        <translation>El servidor que hay en %1 no es el de la invitación, así que Rummi no le ha enviado nada. Pide al anfitrión una invitación nueva.</translation>
    </message>
    <message>
        <source>The key of %1 has changed. It may have been set up anew, or someone may be posing as it, so Rummi has told it nothing. Ask the host for a new invite.</source>
        <translation>La clave de %1 cambió. Puede que lo hayan instalado de nuevo o que alguien se haga pasar por él, así que Rummi no le ha enviado nada. Pide al anfitrión una invitación nueva.</translation>
    </message>
    <message>
        <source>Nothing answers at %1. Check the address, and that the server or the host’s Rummi is running.</source>
        <translation>Nadie responde en %1. Comprueba la dirección, y que el servidor o el Rummi del anfitrión esté en marcha.</translation>
    </message>
    <message>
        <source>Seconds for a turn (0 is no clock)</source>
        <translation>Segundos por turno (0 es sin reloj)</translation>
    </message>
    <message numerus="yes">
        <source>A turn ends after %n second(s).</source>
        <translation>
            <numerusform>El turno dura %n segundo.</numerusform>
            <numerusform>El turno dura %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Former player</source>
        <translation>Exjugador</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n pista</numerusform>
            <numerusform>%n pistas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your time ran out, and the %n tile(s) that you had laid stood.</source>
        <translation>
            <numerusform>Se te acabó el tiempo, y valió lo que habías bajado: %n ficha.</numerusform>
            <numerusform>Se te acabó el tiempo, y valieron las %n fichas que habías bajado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 ran out of time, and the %n tile(s) laid stood.</source>
        <translation>
            <numerusform>A %1 se le acabó el tiempo, y valió lo bajado: %n ficha.</numerusform>
            <numerusform>A %1 se le acabó el tiempo, y valieron las %n fichas bajadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You laid %n tile(s).</source>
        <translation>
            <numerusform>Bajaste %n ficha.</numerusform>
            <numerusform>Bajaste %n fichas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 laid %n tile(s).</source>
        <translation>
            <numerusform>%1 bajó %n ficha.</numerusform>
            <numerusform>%1 bajó %n fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Se te acabó el tiempo.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>A %1 se le acabó el tiempo.</translation>
    </message>
    <message>
        <source>You passed.</source>
        <translation>Pasaste.</translation>
    </message>
    <message>
        <source>%1 passed.</source>
        <translation>%1 pasó.</translation>
    </message>
    <message>
        <source>You drew.</source>
        <translation>Robaste.</translation>
    </message>
    <message>
        <source>%1 drew.</source>
        <translation>%1 robó.</translation>
    </message>
    <message numerus="yes">
        <source>You ran out of time, and drew %n tile(s).</source>
        <translation>
            <numerusform>Se te acabó el tiempo y robaste %n ficha.</numerusform>
            <numerusform>Se te acabó el tiempo y robaste %n fichas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 ran out of time, and drew %n tile(s).</source>
        <translation>
            <numerusform>A %1 se le acabó el tiempo y robó %n ficha.</numerusform>
            <numerusform>A %1 se le acabó el tiempo y robó %n fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The host does not allow hints.</source>
        <translation>El anfitrión no permite pistas.</translation>
    </message>
    <message>
        <source>That round has not ended, or you did not play in it.</source>
        <translation>Esa ronda no ha terminado, o no jugaste en ella.</translation>
    </message>
    <message>
        <source>You have had your name removed from this server.</source>
        <translation>Pediste que se borrara tu nombre de este servidor.</translation>
    </message>
    <message>
        <source>Too many new players have come from your network. Wait a minute, and try again.</source>
        <translation>Han llegado demasiados jugadores nuevos desde tu red. Espera un minuto y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Whoever runs this server has moved your place on it to another computer.</source>
        <translation>Quien administra este servidor trasladó tu lugar a otra computadora.</translation>
    </message>
</context>
<context>
    <name>WorthChart</name>
    <message>
        <source>Points on each rack, up to %1</source>
        <translation>Puntos en cada soporte, hasta %1</translation>
    </message>
</context>
<context>
    <name>rummi::client::App</name>
    <message>
        <source>Rummi could not open a port on this computer, so friends cannot join.</source>
        <translation>Rummi no pudo abrir un puerto en esta computadora, así que tus amigos no podrán entrar.</translation>
    </message>
    <message>
        <source>That room has closed, or your seat in it has gone.</source>
        <translation>Esa sala se cerró, o ya no tienes asiento en ella.</translation>
    </message>
    <message>
        <source>That didn’t work</source>
        <translation>Algo no salió bien</translation>
    </message>
    <message>
        <source>That is neither an invite nor a room’s code. A code is six of these: %1.</source>
        <translation>Eso no es una invitación ni el código de una sala. Un código lleva seis de estos caracteres: %1.</translation>
    </message>
    <message>
        <source>The match is over</source>
        <translation>La partida terminó</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>The host ended it, or it finished while you were away. Any rounds that were completed are in History.</source>
        <translation>El anfitrión la terminó, o acabó mientras no estabas. Las rondas que se completaron están en el Historial.</translation>
    </message>
    <message>
        <source>That server no longer knows this computer. Whoever runs it can give you a code, for “Use another computer”.</source>
        <translation>Ese servidor ya no reconoce esta computadora. Quien lo administra puede darte un código para «Usar otra computadora».</translation>
    </message>
    <message>
        <source>You are out of the room</source>
        <translation>Ya no estás en la sala</translation>
    </message>
</context>
<context>
    <name>rummi::client::BoardModel</name>
    <message>
        <source>Wait for your turn. Meanwhile you can arrange your rack.</source>
        <translation>Espera tu turno. Mientras tanto puedes ordenar tu soporte.</translation>
    </message>
    <message>
        <source>Only tiles that you laid in this turn can go back to your rack.</source>
        <translation>Solo pueden volver a tu soporte las fichas que bajaste en este turno.</translation>
    </message>
    <message>
        <source>That is a legal play. Press Done when you have finished.</source>
        <translation>La jugada es válida. Pulsa Listo cuando termines.</translation>
    </message>
    <message>
        <source>One set of your opening must be worth at least %1.</source>
        <translation>Una combinación de tu apertura debe sumar al menos %1.</translation>
    </message>
    <message>
        <source>Your opening must be worth at least %1, and a joker adds nothing to it.</source>
        <translation>Tu apertura debe sumar al menos %1, y el comodín no suma nada.</translation>
    </message>
</context>
<context>
    <name>rummi::client::ChatModel</name>
    <message>
        <source>%1 (watching)</source>
        <translation>%1 (mirando)</translation>
    </message>
</context>
<context>
    <name>rummi::client::Entrance</name>
    <message>
        <source>That link is damaged or incomplete. Copy all of it again, or ask for a new one.</source>
        <translation>Ese enlace está dañado o incompleto. Cópialo entero otra vez, o pide uno nuevo.</translation>
    </message>
    <message>
        <source>Type the server’s address, such as 192.168.1.20 or rummi.example.org:7866. The host sees it in their room.</source>
        <translation>Escribe la dirección del servidor, como 192.168.1.20 o rummi.example.org:7866. El anfitrión la ve en su sala.</translation>
    </message>
    <message>
        <source>A new server</source>
        <translation>Un servidor nuevo</translation>
    </message>
    <message>
        <source>They match: connect</source>
        <translation>Coinciden: conectar</translation>
    </message>
</context>
<context>
    <name>rummi::client::HintModel</name>
    <message>
        <source>Put back and show me</source>
        <translation>Recoger y mostrar</translation>
    </message>
    <message>
        <source>The hint starts from the table as it was. Undo will bring your own moves back.</source>
        <translation>La pista parte de la mesa como estaba. «Deshacer» recupera tus movimientos.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Which tiles?</source>
        <translation>¿Qué fichas?</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstrame</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Otro paso</translation>
    </message>
    <message>
        <source>There is no play. Draw a tile.</source>
        <translation>No hay jugada. Roba una ficha.</translation>
    </message>
    <message>
        <source>There is no play. Pass.</source>
        <translation>No hay jugada. Pasa.</translation>
    </message>
    <message>
        <source>There is a play. Can you find it?</source>
        <translation>Hay una jugada. ¿La encuentras?</translation>
    </message>
    <message>
        <source>Now press Done.</source>
        <translation>Ahora pulsa Listo.</translation>
    </message>
</context>
<context>
    <name>rummi::client::HistoryModel</name>
    <message>
        <source>The turns of this match are damaged. Only its score sheet is left.</source>
        <translation>Los turnos de esta partida están dañados. Solo queda su hoja de puntuaciones.</translation>
    </message>
    <message>
        <source>No match fits that search.</source>
        <translation>Ninguna partida coincide con esa búsqueda.</translation>
    </message>
    <message>
        <source>Your finished matches will be here.</source>
        <translation>Aquí aparecerán tus partidas terminadas.</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>with the computer or hints</source>
        <translation>con computadora o pistas</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Mostrar la carpeta</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>rummi::client::HistorySync</name>
    <message>
        <source>Looking for newer matches…</source>
        <translation>Buscando partidas más recientes…</translation>
    </message>
    <message>
        <source>Newer matches could not be fetched from %1.</source>
        <translation>No se pudieron traer las partidas más recientes de %1.</translation>
    </message>
</context>
<context>
    <name>rummi::client::IdentityModel</name>
    <message>
        <source>Your code</source>
        <translation>Tu código</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>Hola de nuevo</translation>
    </message>
    <message>
        <source>That server now knows you on this computer, with your history and your unfinished matches.</source>
        <translation>Ese servidor ya te reconoce en esta computadora, con tu historial y tus partidas sin terminar.</translation>
    </message>
    <message>
        <source>Your name has been removed</source>
        <translation>Tu nombre se ha borrado</translation>
    </message>
    <message>
        <source>The server now has “Former player” in your place. Copies of matches that others already have keep your name. If you play there again, you start as someone new.</source>
        <translation>El servidor tiene ahora «Exjugador» en tu lugar. Las copias de partidas que otros ya tienen conservan tu nombre. Si vuelves a jugar allí, empezarás como alguien nuevo.</translation>
    </message>
    <message>
        <source>Server’s address: %1</source>
        <translation>Dirección del servidor: %1</translation>
    </message>
    <message>
        <source>Type both on this same screen of your other computer. The code works once, within a day. Show it to nobody else.</source>
        <translation>Escribe los dos en esta misma pantalla de tu otra computadora. El código sirve una sola vez, durante un día. No se lo enseñes a nadie.</translation>
    </message>
</context>
<context>
    <name>rummi::client::MatchFilter</name>
    <message>
        <source>Any date</source>
        <translation>Cualquier fecha</translation>
    </message>
</context>
<context>
    <name>rummi::client::ReplayModel</name>
    <message>
        <source>To move the tiles yourself, press “Try it”.</source>
        <translation>Para mover tú las fichas, pulsa «Probar».</translation>
    </message>
    <message>
        <source>No turn of this round is marked.</source>
        <translation>Ningún turno de esta ronda está marcado.</translation>
    </message>
    <message>
        <source>Rummy! That goes out.</source>
        <translation>¡Rummy! Así bajas todas tus fichas.</translation>
    </message>
    <message numerus="yes">
        <source>Well done: %n tile(s) is the most that could be laid.</source>
        <translation>
            <numerusform>¡Bien hecho! %n ficha es lo máximo que se podía bajar.</numerusform>
            <numerusform>¡Bien hecho! %n fichas es lo máximo que se podía bajar.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is legal, and lays %1. It is possible to lay %2.</source>
        <translation>Es válida, y baja %1. Se pueden bajar %2.</translation>
    </message>
    <message>
        <source>The tiles are dealt, and you start.</source>
        <translation>Se reparten las fichas, y empiezas tú.</translation>
    </message>
    <message>
        <source>The tiles are dealt, and %1 starts.</source>
        <translation>Se reparten las fichas, y empieza %1.</translation>
    </message>
    <message>
        <source>Lay as many tiles as you can. There is no clock.</source>
        <translation>Baja todas las fichas que puedas. No hay reloj.</translation>
    </message>
    <message>
        <source>Nobody can play on.</source>
        <translation>Nadie puede seguir.</translation>
    </message>
    <message>
        <source>Rummy!</source>
        <translation>¡Rummy!</translation>
    </message>
    <message>
        <source>Your rack</source>
        <translation>Tu soporte</translation>
    </message>
    <message>
        <source>%1’s rack</source>
        <translation>Soporte de %1</translation>
    </message>
    <message numerus="yes">
        <source>%n in the pool</source>
        <translation>
            <numerusform>%n en el pozo</numerusform>
            <numerusform>%n en el pozo</numerusform>
        </translation>
    </message>
    <message>
        <source>Step through the round to see what was laid beside what was possible.</source>
        <translation>Avanza por la ronda para comparar lo que se bajó con lo que se podía bajar.</translation>
    </message>
    <message>
        <source>There was no play.</source>
        <translation>No había jugada.</translation>
    </message>
    <message>
        <source>That was the most possible.</source>
        <translation>Era lo máximo posible.</translation>
    </message>
    <message>
        <source>No larger play was found.</source>
        <translation>No se encontró una jugada mayor.</translation>
    </message>
    <message numerus="yes">
        <source>It was possible to lay %n tile(s).</source>
        <translation>
            <numerusform>Se podía bajar %n ficha.</numerusform>
            <numerusform>Se podían bajar %n fichas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was possible to lay at least %n tile(s).</source>
        <translation>
            <numerusform>Se podía bajar al menos %n ficha.</numerusform>
            <numerusform>Se podían bajar al menos %n fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A way to go out</source>
        <translation>Había forma de ganar</translation>
    </message>
    <message>
        <source>A way to open</source>
        <translation>Había forma de abrir</translation>
    </message>
    <message>
        <source>A penalty</source>
        <translation>Una penalización</translation>
    </message>
    <message>
        <source>%1 possible</source>
        <translation>máximo: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n ficha</numerusform>
            <numerusform>%n fichas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rummi::client::RoomModel</name>
    <message>
        <source>The server cannot save just now: its disk may be full. Nothing is lost, and play goes on as soon as it can.</source>
        <translation>El servidor no puede guardar ahora: quizá tenga el disco lleno. No se pierde nada, y el juego seguirá en cuanto pueda.</translation>
    </message>
    <message>
        <source>You have paused the match.</source>
        <translation>Pusiste la partida en pausa.</translation>
    </message>
    <message>
        <source>%1 has paused the match.</source>
        <translation>%1 puso la partida en pausa.</translation>
    </message>
    <message>
        <source>Waiting for %1 to come back. Nothing is lost.</source>
        <translation>Esperando el regreso de %1. No se pierde nada.</translation>
    </message>
    <message>
        <source>has left</source>
        <translation>se retiró</translation>
    </message>
    <message>
        <source>away</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>host</source>
        <translation>anfitrión</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>¡vamos!</translation>
    </message>
    <message>
        <source>not opened</source>
        <translation>sin abrir</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>Press “Copy invite”, and send it in any chat. Friends paste it under “Join a room”. They can also type the code and the address.</source>
        <translation>Pulsa «Copiar invitación» y envíala por cualquier chat. Tus amigos la pegan en «Entrar en una sala». También pueden escribir el código y la dirección.</translation>
    </message>
    <message>
        <source>Whoever types them is asked, the first time, whether this key matches:</source>
        <translation>A quien los escriba se le preguntará, la primera vez, si coincide esta clave:</translation>
    </message>
    <message>
        <source>The invite works on your own network. Friends further away need a Rummi server on the internet, a VPN that you share, or your router to forward port %1 to this computer.</source>
        <translation>La invitación sirve en tu propia red. Los amigos que están lejos necesitan un servidor de Rummi en internet, una VPN compartida contigo, o que tu router redirija el puerto %1 a esta computadora.</translation>
    </message>
    <message>
        <source>This address works only on this computer. Whoever runs the server must set its public address.</source>
        <translation>Esta dirección solo sirve en esta computadora. Quien administra el servidor debe configurar su dirección pública.</translation>
    </message>
    <message>
        <source>The connection has dropped. Trying again… Your seat is safe.</source>
        <translation>Se cortó la conexión. Volviendo a conectar… No perderás tu asiento.</translation>
    </message>
    <message>
        <source>The server has been stopped. The match is saved, and goes on when it is back.</source>
        <translation>Apagaron el servidor. La partida está guardada y seguirá cuando vuelva.</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>Esperando a los demás…</translation>
    </message>
    <message>
        <source>%1 wants a rematch.</source>
        <translation>%1 quiere la revancha.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) want a rematch.</source>
        <translation>
            <numerusform>%n jugador quiere la revancha.</numerusform>
            <numerusform>%n jugadores quieren la revancha.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tiles did not come in the order that the server sealed when the round began. Tell whoever runs it.</source>
        <translation>Las fichas no salieron en el orden que el servidor selló al empezar la ronda. Avisa a quien lo administra.</translation>
    </message>
    <message>
        <source>Deal checked: the tiles came in the order that was sealed when the round began.</source>
        <translation>Reparto comprobado: las fichas salieron en el orden que se selló al empezar la ronda.</translation>
    </message>
</context>
<context>
    <name>rummi::client::SheetModel</name>
    <message>
        <source>No round has ended yet.</source>
        <translation>Todavía no ha terminado ninguna ronda.</translation>
    </message>
    <message>
        <source>Round %1 was blocked. Lowest rack: %2.</source>
        <translation>La ronda %1 quedó bloqueada. Soporte más bajo: %2.</translation>
    </message>
    <message>
        <source>You won round %1.</source>
        <translation>Ganaste la ronda %1.</translation>
    </message>
    <message>
        <source>%2 won round %1.</source>
        <translation>%2 ganó la ronda %1.</translation>
    </message>
    <message>
        <source>The lowest total wins.</source>
        <translation>Gana el total más bajo.</translation>
    </message>
    <message>
        <source>The highest total wins.</source>
        <translation>Gana el total más alto.</translation>
    </message>
    <message numerus="yes">
        <source>Abandoned after %n round(s)</source>
        <translation>
            <numerusform>Interrumpida tras %n ronda</numerusform>
            <numerusform>Interrumpida tras %n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>A tie between %1</source>
        <translation>Empate entre %1</translation>
    </message>
    <message>
        <source>You won the match!</source>
        <translation>¡Ganaste la partida!</translation>
    </message>
    <message>
        <source>%1 won the match</source>
        <translation>%1 ganó la partida</translation>
    </message>
    <message>
        <source>left</source>
        <translation>se fue</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
</context>
<context>
    <name>rummi::client::StandingsModel</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n ficha</numerusform>
            <numerusform>%n fichas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rummi::client::TurnModel</name>
    <message>
        <source>Nobody can play on</source>
        <translation>Nadie puede seguir</translation>
    </message>
    <message>
        <source>Rummy!</source>
        <translation>¡Rummy!</translation>
    </message>
    <message>
        <source>%1 is playing…</source>
        <translation>Juega %1…</translation>
    </message>
    <message>
        <source>The computer is playing for you…</source>
        <translation>La computadora juega por ti…</translation>
    </message>
    <message numerus="yes">
        <source>Your turn. Open with %n point(s) from your rack, or draw.</source>
        <translation>
            <numerusform>Te toca. Abre con %n punto de tu soporte, o roba.</numerusform>
            <numerusform>Te toca. Abre con %n puntos de tu soporte, o roba.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your turn. Lay tiles, or draw.</source>
        <translation>Te toca. Baja fichas o roba.</translation>
    </message>
    <message>
        <source>Your turn. Lay tiles, or pass.</source>
        <translation>Te toca. Baja fichas o pasa.</translation>
    </message>
    <message>
        <source>Put back and pass</source>
        <translation>Recoger y pasar</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Put back and draw</source>
        <translation>Recoger y robar</translation>
    </message>
    <message>
        <source>Draw a tile</source>
        <translation>Robar una ficha</translation>
    </message>
    <message>
        <source>At 0:00 your play stands</source>
        <translation>Se jugará al llegar a 0</translation>
    </message>
    <message>
        <source>At 0:00 the turn passes</source>
        <translation>Pasarás al llegar a 0</translation>
    </message>
    <message numerus="yes">
        <source>Penalty: %n tile(s)</source>
        <translation>
            <numerusform>Castigo: %n ficha</numerusform>
            <numerusform>Castigo: %n fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>You turned up the highest tile, so you start.</source>
        <translation>Destapaste la ficha más alta, así que empiezas tú.</translation>
    </message>
    <message>
        <source>You start this round.</source>
        <translation>Esta ronda la empiezas tú.</translation>
    </message>
    <message>
        <source>%1 turned up the highest tile, and starts.</source>
        <translation>%1 destapó la ficha más alta y empieza.</translation>
    </message>
    <message>
        <source>%1 starts this round.</source>
        <translation>Esta ronda la empieza %1.</translation>
    </message>
    <message>
        <source>You have one tile left!</source>
        <translation>¡Te queda una ficha!</translation>
    </message>
    <message>
        <source>%1 has one tile left!</source>
        <translation>¡A %1 le queda una ficha!</translation>
    </message>
</context>
<context>
    <name>rummi::client::Tutorial</name>
    <message>
        <source>A run</source>
        <translation>Una serie</translation>
    </message>
    <message>
        <source>You win by getting rid of your tiles, in sets. A run is three or more numbers in a row, in one colour. Drag the red 4 onto the green table, and drop the 5 and the 6 on it. Then press Done.</source>
        <translation>Se gana quedándose sin fichas, bajándolas en combinaciones. Una serie son tres o más números seguidos del mismo color. Arrastra el 4 rojo a la mesa verde y suelta sobre él el 5 y el 6. Después pulsa Listo.</translation>
    </message>
    <message>
        <source>A group</source>
        <translation>Un grupo</translation>
    </message>
    <message>
        <source>A group is three or four tiles of one number, each in a different colour. Lay the three 8s. If dragging is awkward, click each tile and then click the table.</source>
        <translation>Un grupo son tres o cuatro fichas del mismo número, cada una de un color distinto. Baja los tres ochos. Si te cuesta arrastrar, haz clic en cada ficha y después en la mesa.</translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>La apertura</translation>
    </message>
    <message>
        <source>Your first play of a round must add up to 30 or more, from your own tiles. Here that takes two sets. Press “Ready sets” to find them, and drag each by the bar beneath it.</source>
        <translation>Tu primera jugada de cada ronda debe sumar 30 o más, solo con tus fichas. Aquí hacen falta dos combinaciones. Pulsa «Combinaciones» para encontrarlas, y arrastra cada una por la barra que tiene debajo.</translation>
    </message>
    <message>
        <source>Adding to sets</source>
        <translation>Añadir fichas</translation>
    </message>
    <message>
        <source>Once you have opened, the sets on the table belong to everyone. Two of your tiles fit. Drop each anywhere on its set, and it finds its place.</source>
        <translation>Una vez que has abierto, las combinaciones de la mesa son de todos. Dos de tus fichas encajan. Suelta cada una en cualquier parte de su combinación, y encontrará su sitio.</translation>
    </message>
    <message>
        <source>Borrowing</source>
        <translation>Tomar prestado</translation>
    </message>
    <message>
        <source>You may rearrange the table, as long as every set is valid when you finish. Your two 7s need a third: take the blue 7 from the end of the run.</source>
        <translation>Puedes reorganizar la mesa, siempre que al terminar todas las combinaciones sean válidas. A tus dos sietes les falta un tercero: toma el 7 azul del final de la serie.</translation>
    </message>
    <message>
        <source>Splitting a run</source>
        <translation>Partir una serie</translation>
    </message>
    <message>
        <source>A long run can become two. Drop your yellow 5 on the run, and see it split.</source>
        <translation>Una serie larga puede convertirse en dos. Suelta tu 5 amarillo sobre la serie y verás cómo se parte.</translation>
    </message>
    <message>
        <source>The joker</source>
        <translation>El comodín</translation>
    </message>
    <message>
        <source>A joker stands for any tile. Drop your red 11 on the joker to free it. It must be used in this same turn, so make a group of it and your two 3s.</source>
        <translation>Un comodín sustituye a cualquier ficha. Suelta tu 11 rojo sobre el comodín para liberarlo. Hay que usarlo en este mismo turno, así que forma un grupo con él y tus dos treses.</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Robar</translation>
    </message>
    <message>
        <source>When you cannot play, or would rather not, you draw a tile and your turn ends. Nothing fits here, so press “Draw a tile”.</source>
        <translation>Cuando no puedes jugar, o prefieres no hacerlo, robas una ficha y tu turno termina. Aquí no encaja nada, así que pulsa «Robar una ficha».</translation>
    </message>
    <message>
        <source>That’s it! Press Done.</source>
        <translation>¡Eso es! Pulsa Listo.</translation>
    </message>
    <message numerus="yes">
        <source>Good. %n more tile(s) can go on the table.</source>
        <translation>
            <numerusform>Bien. Todavía puedes bajar %n ficha más.</numerusform>
            <numerusform>Bien. Todavía puedes bajar %n fichas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>In a match you could draw now. Here, try laying the tiles.</source>
        <translation>En una partida podrías robar ahora. Aquí, intenta bajar las fichas.</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
</context>
<context>
    <name>LinkField</name>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
</context>
</TS>
