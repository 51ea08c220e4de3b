<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name></name>
    <message>
        <source>Ace</source>
        <translation>As</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Dos</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Tres</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>Cuatro</translation>
    </message>
    <message>
        <source>Five</source>
        <translation>Cinco</translation>
    </message>
    <message>
        <source>Six</source>
        <translation>Seis</translation>
    </message>
    <message>
        <source>Seven</source>
        <translation>Siete</translation>
    </message>
    <message>
        <source>Eight</source>
        <translation>Ocho</translation>
    </message>
    <message>
        <source>Nine</source>
        <translation>Nueve</translation>
    </message>
    <message>
        <source>Ten</source>
        <translation>Diez</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>Jota</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Reina</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Rey</translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation>{rank} de picas</translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation>{rank} de corazones</translation>
    </message>
    <message>
        <source>{rank} of diamonds</source>
        <translation>{rank} de diamantes</translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation>{rank} de tréboles</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>take another card</comment>
        <translation>Pedir</translation>
    </message>
    <message>
        <source>Hold</source>
        <comment>take no more cards</comment>
        <translation>Plantarse</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doblar</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Insure</source>
        <translation>Asegurar</translation>
    </message>
    <message>
        <source>No insurance</source>
        <translation>No asegurar</translation>
    </message>
    <message>
        <source>Face-down card</source>
        <translation>Carta boca abajo</translation>
    </message>
    <message>
        <source>Soft {total}</source>
        <translation>{total} blando</translation>
    </message>
    <message>
        <source>soft {total}</source>
        <translation>{total} blando</translation>
    </message>
    <message>
        <source>a pair of aces</source>
        <translation>un par de ases</translation>
    </message>
    <message>
        <source>a pair of {card}s</source>
        <translation>un par de {card}</translation>
    </message>
    <message>
        <source>an ace</source>
        <translation>un as</translation>
    </message>
    <message>
        <source>Strategy chart</source>
        <translation>Tabla de estrategia</translation>
    </message>
    <message>
        <source>Blackjack strategy chart</source>
        <translation>Tabla de estrategia de blackjack</translation>
    </message>
    <message>
        <source>Blackjack chart</source>
        <comment>the name of a file</comment>
        <translation>Tabla de blackjack</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>hands with no ace that counts 11</comment>
        <translation>Duras</translation>
    </message>
    <message>
        <source>Soft</source>
        <comment>hands with an ace that counts 11</comment>
        <translation>Blandas</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Tu mano</translation>
    </message>
    <message>
        <source>The dealer&apos;s card</source>
        <translation>Carta del crupier</translation>
    </message>
    <message>
        <source>Your hand is at the left, and the dealer&apos;s card at the top.</source>
        <translation>Tu mano está a la izquierda, y la carta del crupier, arriba.</translation>
    </message>
    <message>
        <source>Casinos call Draw “Hit”, and Hold “Stand”.</source>
        <translation>En inglés, Pedir es «Hit» y Plantarse es «Stand».</translation>
    </message>
    <message>
        <source>Click a cell for the reason.</source>
        <translation>Haz clic en una casilla para ver el motivo.</translation>
    </message>
    <message>
        <source>Indices</source>
        <translation>Índices</translation>
    </message>
    <message>
        <source>Show your index plays on the chart.</source>
        <translation>Muestra tus jugadas con índice en la tabla.</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Open the chart in your PDF viewer, to print it.</source>
        <translation>Abre la tabla en tu visor de PDF para imprimirla.</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Archivos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The chart is saved as {path}.</source>
        <translation>La tabla se guardó como {path}.</translation>
    </message>
    <message>
        <source>The chart could not be saved as {path}: {reason}</source>
        <translation>No se pudo guardar la tabla como {path}: {reason}</translation>
    </message>
    <message>
        <source>The chart is opening in your PDF viewer. Print it from there.</source>
        <translation>La tabla se está abriendo en tu visor de PDF. Imprímela desde allí.</translation>
    </message>
    <message>
        <source>No PDF viewer could be opened. Save the chart as a PDF to print it elsewhere.</source>
        <translation>No se pudo abrir un visor de PDF. Guarda la tabla como PDF para imprimirla en otro lugar.</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>in a cell: 5 letters at most</comment>
        <translation>Pedir</translation>
    </message>
    <message>
        <source>Hold</source>
        <comment>in a cell: 5 letters at most</comment>
        <translation>Plant</translation>
    </message>
    <message>
        <source>Dbl</source>
        <comment>Double, in a cell: 4 letters at most</comment>
        <translation>Dob</translation>
    </message>
    <message>
        <source>Split</source>
        <comment>in a cell: 5 letters at most</comment>
        <translation>Div</translation>
    </message>
    <message>
        <source>Sur</source>
        <comment>Surrender, in a cell: 4 letters at most</comment>
        <translation>Ren</translation>
    </message>
    <message>
        <source>Hard {total}</source>
        <translation>{total} duro</translation>
    </message>
    <message>
        <source>A pair of aces</source>
        <translation>Par de ases</translation>
    </message>
    <message>
        <source>A pair of {card}s</source>
        <translation>Par de {card}</translation>
    </message>
    <message>
        <source>The dealer shows {dealer}</source>
        <translation>El crupier muestra {dealer}</translation>
    </message>
    <message>
        <source>{move}, or else {fallback}</source>
        <translation>{move} o, si no se puede, {fallback}</translation>
    </message>
    <message>
        <source>{code}: {meaning}.</source>
        <comment>explains a short form</comment>
        <translation>{code}: {meaning}.</translation>
    </message>
    <message>
        <source>{hand} against {dealer}: {move}.</source>
        <translation>{hand} contra {dealer}: {move}.</translation>
    </message>
    <message>
        <source>{hand} against {dealer}: {move}, the best of the moves allowed now.</source>
        <translation>{hand} contra {dealer}: {move}, la mejor de las jugadas permitidas ahora.</translation>
    </message>
    <message>
        <source>any card</source>
        <translation>cualquier carta</translation>
    </message>
    <message>
        <source>{move} against {cards}</source>
        <translation>{move} contra {cards}</translation>
    </message>
    <message>
        <source>{hand}: {moves}.</source>
        <comment>a row of the chart</comment>
        <translation>{hand}: {moves}.</translation>
    </message>
    <message>
        <source>A cell&apos;s small line gives another move, and the {system} running count for it.</source>
        <translation>La línea pequeña da otra jugada y el conteo corrido {system} para hacerla.</translation>
    </message>
    <message>
        <source>A cell&apos;s small line gives another move, and the {system} true count (rounded down) for it.</source>
        <translation>La línea pequeña da otra jugada y el conteo real {system} (redondeado hacia abajo) para hacerla.</translation>
    </message>
    <message>
        <source>A line in brackets is for hands that may not double or surrender.</source>
        <translation>Entre paréntesis: si no puedes doblar o rendirte.</translation>
    </message>
    <message>
        <source>{rival} loses more than half the bet, on average.</source>
        <translation>{rival} pierde más de media apuesta en promedio.</translation>
    </message>
    <message>
        <source>The dealer may still get a blackjack, which would take a doubled bet.</source>
        <translation>El crupier aún puede sacar blackjack, y se llevaría la apuesta doblada.</translation>
    </message>
    <message>
        <source>The dealer may still get a blackjack, which would take both bets of a split.</source>
        <translation>El crupier aún puede sacar blackjack, y se llevaría las dos apuestas si divides.</translation>
    </message>
    <message>
        <source>One {hand} wins more than the two hands of a split, on average.</source>
        <translation>En promedio, un solo {hand} gana más que dos manos divididas.</translation>
    </message>
    <message>
        <source>One {hand} loses less than the two hands of a split, on average.</source>
        <translation>En promedio, un solo {hand} pierde menos que dos manos divididas.</translation>
    </message>
    <message>
        <source>Together the aces make only 12. Apart, each is a strong start to a hand.</source>
        <translation>Juntos, los ases solo suman 12. Por separado, cada uno es un gran comienzo.</translation>
    </message>
    <message>
        <source>Two hands that start with {card} lose less than one {hand}, on average.</source>
        <translation>En promedio, dos manos que empiezan con {card} pierden menos que un solo {hand}.</translation>
    </message>
    <message>
        <source>It turns one {hand}, which loses on average, into two hands that win.</source>
        <translation>Convierte un {hand}, que pierde en promedio, en dos manos que ganan.</translation>
    </message>
    <message>
        <source>Two hands that start with {card} win more than one {hand}, on average.</source>
        <translation>En promedio, dos manos que empiezan con {card} ganan más que un solo {hand}.</translation>
    </message>
    <message>
        <source>It loses the least, on average.</source>
        <translation>Es lo que menos pierde en promedio.</translation>
    </message>
    <message>
        <source>One card makes you the favourite, so twice the bet wins more than drawing.</source>
        <translation>Con una carta llevas ventaja, así que doblar la apuesta gana más que pedir.</translation>
    </message>
    <message>
        <source>One card leaves you the favourite, and twice the bet wins more than holding.</source>
        <translation>Con una carta sigues con ventaja, y doblar la apuesta gana más que plantarse.</translation>
    </message>
    <message>
        <source>This hand loses on average, so it is not worth doubling the bet.</source>
        <translation>Esta mano pierde en promedio, así que no conviene doblar la apuesta.</translation>
    </message>
    <message>
        <source>A double gets only one card, and this hand may need another.</source>
        <translation>Al doblar recibes una sola carta, y esta mano puede necesitar otra.</translation>
    </message>
    <message>
        <source>Your {hand} is too good to risk on the card that a double must take.</source>
        <translation>Tu {hand} es demasiado bueno para arriesgarlo con la carta que exige doblar.</translation>
    </message>
    <message>
        <source>Holding wins only if the dealer busts: {hold}. Drawing wins {draw}, with a tie as half a win, though {bust} of cards bust you.</source>
        <translation>Plantarse solo gana si el crupier se pasa: {hold}. Pedir gana el {draw} (empate = mitad), aunque te pasas el {bust} de las veces.</translation>
    </message>
    <message>
        <source>One more card cannot bust you.</source>
        <translation>Con una carta más no puedes pasarte.</translation>
    </message>
    <message>
        <source>Holding wins only if the dealer busts.</source>
        <translation>Plantarse solo gana si el crupier se pasa.</translation>
    </message>
    <message>
        <source>Holding wins if the dealer busts: {hold}. Drawing wins only {draw}, with a tie as half a win, since {bust} of cards bust you.</source>
        <translation>Plantarse gana si el crupier se pasa: {hold}. Pedir gana solo el {draw} (empate = mitad), pues te pasas el {bust} de las veces.</translation>
    </message>
    <message>
        <source>With a tie as half a win, drawing wins {draw} and holding {hold}.</source>
        <translation>Pedir gana el {draw} de las veces y plantarse el {hold} (empate = mitad).</translation>
    </message>
    <message>
        <source>Drawing would bust you {bust} of the time.</source>
        <translation>Si pides, te pasas el {bust} de las veces.</translation>
    </message>
    <message>
        <source>On average, for $100 bet: {figures}.</source>
        <translation>En promedio, por cada 100 dólares: {figures}.</translation>
    </message>
    <message>
        <source>Never insure.</source>
        <translation>No asegures nunca.</translation>
    </message>
    <message>
        <source>Insure at a running count of {count} or more.</source>
        <translation>Asegura con un conteo corrido de {count} o más.</translation>
    </message>
    <message>
        <source>Insure at a true count of {count} or more.</source>
        <translation>Asegura con un conteo real de {count} o más.</translation>
    </message>
    <message>
        <source>Double on any two cards</source>
        <translation>Doblar con cualquier total</translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>Doblar tras dividir</translation>
    </message>
    <message>
        <source>No double after a split</source>
        <translation>Sin doblar tras dividir</translation>
    </message>
    <message>
        <source>Dealer peeks for blackjack</source>
        <translation>El crupier mira su carta</translation>
    </message>
    <message>
        <source>Dealer does not peek</source>
        <translation>El crupier no mira su carta</translation>
    </message>
    <message numerus="yes">
        <source>%Ln decks</source>
        <comment>%Ln deck</comment>
        <translation>
            <numerusform>%Ln baraja</numerusform>
            <numerusform>%Ln barajas</numerusform>
        </translation>
    </message>
    <message>
        <source>Dealer draws on soft 17</source>
        <translation>Crupier pide 17 blando</translation>
    </message>
    <message>
        <source>No hole card</source>
        <translation>Sin carta oculta</translation>
    </message>
    <message>
        <source>Dealer wins if both have blackjack</source>
        <translation>Con dos blackjacks gana el crupier</translation>
    </message>
    <message>
        <source>Split to {hands} hands</source>
        <translation>Dividir hasta {hands} manos</translation>
    </message>
    <message>
        <source>Split aces may draw</source>
        <translation>Pedir con ases divididos</translation>
    </message>
    <message>
        <source>What each change does, with the others in place:</source>
        <translation>El efecto de cada cambio, con los demás ya hechos:</translation>
    </message>
    <message>
        <source>Surrender allowed</source>
        <translation>Con rendición</translation>
    </message>
    <message>
        <source>No surrender</source>
        <translation>Sin rendición</translation>
    </message>
    <message>
        <source>The house edge is {plain}, with perfect play from a freshly shuffled shoe.</source>
        <translation>La ventaja de la casa es del {plain}, con juego perfecto y el zapato recién barajado.</translation>
    </message>
    <message>
        <source>Rounding does not change it at a bet of {bet}.</source>
        <translation>Con una apuesta de {bet}, el redondeo no la cambia.</translation>
    </message>
    <message>
        <source>At a bet of {bet}, rounding payouts down makes it {rounded}.</source>
        <translation>Con una apuesta de {bet}, redondear los pagos hacia abajo la deja en el {rounded}.</translation>
    </message>
    <message>
        <source>An edge below zero is in your favour.</source>
        <translation>Una ventaja negativa te favorece.</translation>
    </message>
    <message>
        <source>Blackjack – {table}</source>
        <translation>Blackjack – Mesa {table}</translation>
    </message>
    <message>
        <source>Blackjack – {table} (practice)</source>
        <translation>Blackjack – Mesa {table} (práctica)</translation>
    </message>
    <message>
        <source>{purpose} ({key})</source>
        <translation>{purpose} ({key})</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>Apuesta</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Opciones</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Reglas de la casa…</translation>
    </message>
    <message>
        <source>Choose the rules for a new game.</source>
        <translation>Elige las reglas de una nueva partida.</translation>
    </message>
    <message>
        <source>House rules…</source>
        <comment>on a narrow button</comment>
        <translation>Reglas…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>Place the bet, and deal.</source>
        <translation>Haz la apuesta y recibe las cartas.</translation>
    </message>
    <message>
        <source>Draw 1 more Card</source>
        <translation>Pedir carta</translation>
    </message>
    <message>
        <source>Take one more card.</source>
        <translation>Recibe una carta más.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Plantarse</translation>
    </message>
    <message>
        <source>Keep these cards, and let the dealer play.</source>
        <translation>Quédate con estas cartas y deja jugar al crupier.</translation>
    </message>
    <message>
        <source>Double your stake, and take exactly one more card.</source>
        <translation>Dobla tu apuesta y recibe una sola carta más.</translation>
    </message>
    <message>
        <source>Play the pair as two hands, with a second stake.</source>
        <translation>Juega el par como dos manos, con una segunda apuesta.</translation>
    </message>
    <message>
        <source>Give up the hand, and get half the bet back.</source>
        <translation>Abandona la mano y recupera la mitad de la apuesta.</translation>
    </message>
    <message>
        <source>Add half your bet, as a side bet that the dealer has blackjack.</source>
        <translation>Apuesta aparte la mitad de tu apuesta a que el crupier tiene blackjack.</translation>
    </message>
    <message>
        <source>Play on without insurance.</source>
        <translation>Sigue jugando sin seguro.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Ask the coach for the best move.</source>
        <translation>Pregunta al entrenador cuál es la mejor jugada.</translation>
    </message>
    <message>
        <source>Hints are for when it is your move.</source>
        <translation>Las pistas son para cuando te toca jugar.</translation>
    </message>
    <message>
        <source>See your prizes, past rounds and figures.</source>
        <translation>Mira tus premios, tus rondas anteriores y tus cifras.</translation>
    </message>
    <message>
        <source>Go to the Tour</source>
        <translation>Ir a la Gira</translation>
    </message>
    <message>
        <source>Prizes</source>
        <comment>all that the player has won</comment>
        <translation>Premios</translation>
    </message>
    <message>
        <source>This is the start of the round.</source>
        <translation>Este es el inicio de la ronda.</translation>
    </message>
    <message>
        <source>This is the end of the round.</source>
        <translation>Este es el final de la ronda.</translation>
    </message>
    <message>
        <source>Just a moment.</source>
        <translation>Un momento.</translation>
    </message>
    <message>
        <source>That works only on the Table page.</source>
        <translation>Eso solo funciona en la página Mesa.</translation>
    </message>
    <message>
        <source>Bet</source>
        <comment>the amount that is bet</comment>
        <translation>Apuesta</translation>
    </message>
    <message>
        <source>{amount} chip</source>
        <translation>Ficha de {amount}</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Take all the chips off.</source>
        <translation>Retira todas las fichas.</translation>
    </message>
    <message>
        <source>Twice the bet</source>
        <translation>Duplicar la apuesta</translation>
    </message>
    <message>
        <source>Lower the bet</source>
        <translation>Bajar la apuesta</translation>
    </message>
    <message>
        <source>Raise the bet</source>
        <translation>Subir la apuesta</translation>
    </message>
    <message>
        <source>Bet the most allowed</source>
        <translation>Apostar el máximo</translation>
    </message>
    <message>
        <source>Max</source>
        <comment>on a narrow button: the largest bet</comment>
        <translation>Máx.</translation>
    </message>
    <message>
        <source>Add a spot</source>
        <translation>Agregar puesto</translation>
    </message>
    <message>
        <source>Play one more hand, with a bet of its own.</source>
        <translation>Juega una mano más, con su propia apuesta.</translation>
    </message>
    <message>
        <source>Bet on the next spot</source>
        <translation>Apostar en el siguiente puesto</translation>
    </message>
    <message>
        <source>Give up this spot</source>
        <translation>Dejar este puesto</translation>
    </message>
    <message>
        <source>You have only one spot.</source>
        <translation>Solo tienes un puesto.</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Otros jugadores</translation>
    </message>
    <message>
        <source>Seat computer players at the table.</source>
        <translation>Sienta a jugadores virtuales a la mesa.</translation>
    </message>
    <message>
        <source>Type a bet</source>
        <translation>Escribir una apuesta</translation>
    </message>
    <message>
        <source>Play at the table.</source>
        <translation>Juega en la mesa.</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Gira</translation>
    </message>
    <message>
        <source>Play matches against rivals, and today&apos;s deal.</source>
        <translation>Juega torneos contra rivales y el reto del día.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Practise, and look up the best moves.</source>
        <translation>Practica y consulta las mejores jugadas.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Records</source>
        <comment>the player&apos;s best achievements</comment>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Counting</source>
        <comment>the scores for counting cards</comment>
        <translation>Conteo</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>¿Es justo?</translation>
    </message>
    <message>
        <source>Basic strategy practice</source>
        <translation>Práctica de estrategia básica</translation>
    </message>
    <message>
        <source>Chart beside the table</source>
        <translation>Tabla junto a la mesa</translation>
    </message>
    <message>
        <source>Show the strategy chart beside the table.</source>
        <translation>Muestra la tabla de estrategia junto a la mesa.</translation>
    </message>
    <message>
        <source>Chart</source>
        <comment>the strategy chart</comment>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Turn the sound on or off.</source>
        <translation>Activa o desactiva el sonido.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Very quiet</source>
        <translation>Muy bajo</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>Bajo</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Loud</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Dealer&apos;s pace</source>
        <translation>Ritmo del crupier</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lento</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>Sin animación</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Casino words</source>
        <translation>Términos de casino</translation>
    </message>
    <message>
        <source>Say Hit, Stand and Push, as casinos do.</source>
        <translation>Usa Hit, Stand y Push, como en los casinos.</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation>Baraja de cuatro colores</translation>
    </message>
    <message>
        <source>The chart</source>
        <translation>La tabla</translation>
    </message>
    <message>
        <source>The chart and the count</source>
        <translation>La tabla y el conteo</translation>
    </message>
    <message>
        <source>Every card seen (exact)</source>
        <translation>Todas las cartas vistas (exacto)</translation>
    </message>
    <message>
        <source>Ask me for the count</source>
        <translation>Preguntarme el conteo</translation>
    </message>
    <message>
        <source>Hide the totals</source>
        <translation>Ocultar los totales</translation>
    </message>
    <message>
        <source>Hide the cards left</source>
        <translation>Ocultar las cartas restantes</translation>
    </message>
    <message>
        <source>Coach my bets</source>
        <translation>Pistas al apostar</translation>
    </message>
    <message>
        <source>See what your plan bets, and hear when you stray from it.</source>
        <translation>Mira cuánto apuesta tu plan y recibe un aviso si te apartas de él.</translation>
    </message>
    <message>
        <source>Dealer&apos;s odds with a hint</source>
        <translation>Probabilidades del crupier en las pistas</translation>
    </message>
    <message>
        <source>Point out my mistakes</source>
        <translation>Señalar mis errores</translation>
    </message>
    <message>
        <source>Practice game: no round is saved.</source>
        <translation>Partida de práctica: no se guarda ninguna ronda.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>{table} is just for playing</source>
        <translation>La mesa {table} es solo para jugar</translation>
    </message>
    <message>
        <source>Rounds here are not saved. The other tables have lessons and a history.</source>
        <translation>Aquí no se guardan las rondas. Las otras mesas tienen lecciones e historial.</translation>
    </message>
    <message>
        <source>Go to {table}</source>
        <translation>Ir a la mesa {table}</translation>
    </message>
    <message>
        <source>What is the running count?</source>
        <translation>¿Cuál es el conteo corrido?</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Answer the question</source>
        <translation>Responder a la pregunta</translation>
    </message>
    <message>
        <source>One less</source>
        <translation>Uno menos</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Uno más</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>see whether an answer is right</comment>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Type a whole number, such as −2.</source>
        <translation>Escribe un número entero, como −2.</translation>
    </message>
    <message>
        <source>Right.</source>
        <comment>of an answer</comment>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <comment>of an answer</comment>
        <translation>No exactamente.</translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation>Contar cartas</translation>
    </message>
    <message>
        <source>{passed} of {drills} drills passed.</source>
        <translation>Ejercicios superados: {passed} de {drills}.</translation>
    </message>
    <message>
        <source>Your last answer was right.</source>
        <translation>Tu última respuesta fue correcta.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a drill</comment>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>question</comment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Otra carta</translation>
    </message>
    <message>
        <source>No best yet</source>
        <translation>Aún sin récord</translation>
    </message>
    <message>
        <source>That is your best yet!</source>
        <translation>¡Es tu mejor resultado!</translation>
    </message>
    <message>
        <source>{number} of {questions}</source>
        <comment>which question or card is on show</comment>
        <translation>{number} de {questions}</translation>
    </message>
    <message>
        <source>What does this card add to the count?</source>
        <translation>¿Cuánto suma esta carta al conteo?</translation>
    </message>
    <message>
        <source>How many decks are left in the shoe?</source>
        <translation>¿Cuántas barajas quedan en el zapato?</translation>
    </message>
    <message>
        <source>What do these cards add to the count?</source>
        <translation>¿Cuánto suman estas cartas al conteo?</translation>
    </message>
    <message>
        <source>What is the true count?</source>
        <translation>¿Cuál es el conteo real?</translation>
    </message>
    <message>
        <source>Decks left: about {decks}.</source>
        <translation>Barajas restantes: cerca de {decks}.</translation>
    </message>
    <message>
        <source>You have dropped every index play.</source>
        <translation>Has descartado todas las jugadas con índice.</translation>
    </message>
    <message>
        <source>Learn these first:</source>
        <translation>Aprende primero estos:</translation>
    </message>
    <message>
        <source>You know {known} of {all} indices.</source>
        <translation>Dominas {known} de {all} índices.</translation>
    </message>
    <message>
        <source>Held back</source>
        <comment>the cards that were not shown</comment>
        <translation>Apartadas</translation>
    </message>
    <message>
        <source>Keep the count.</source>
        <translation>Lleva el conteo.</translation>
    </message>
    <message>
        <source>Card values</source>
        <translation>Valor de las cartas</translation>
    </message>
    <message>
        <source>Pairs and hands</source>
        <translation>Pares y manos</translation>
    </message>
    <message>
        <source>Count a deck</source>
        <translation>Contar una baraja</translation>
    </message>
    <message>
        <source>Decks left</source>
        <translation>Barajas restantes</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>Conteo real</translation>
    </message>
    <message>
        <source>Index plays</source>
        <translation>Jugadas con índice</translation>
    </message>
    <message>
        <source>High cards favour you, so each low card that leaves the shoe is good news. In the {system} count, the cards have these values.</source>
        <translation>Las cartas altas te favorecen: conviene que salgan las bajas. En el conteo {system}, las cartas tienen estos valores.</translation>
    </message>
    <message>
        <source>At a table, cards come several at a time. Take them in at a glance: opposite values cancel out, so only the rest need counting.</source>
        <translation>En la mesa salen varias cartas a la vez. Léelas de un vistazo: los valores opuestos se anulan, y solo cuentas el resto.</translation>
    </message>
    <message>
        <source>Start at {start} and add each card&apos;s value: that is the running count. All the cards would bring it to {end}, so a few are held back. Aim for 30 seconds a deck.</source>
        <translation>Empieza en {start} y suma el valor de cada carta: ese es el conteo corrido. Con todas llegarías a {end}, por eso se apartan algunas. Tu meta: 30 segundos por baraja.</translation>
    </message>
    <message>
        <source>A count matters more when few cards are left. Judge the decks in the discard tray, and take them from the number in the game.</source>
        <translation>El conteo importa más cuando quedan pocas cartas. Calcula cuántas barajas hay en la bandeja de descartes y réstalas del total en juego.</translation>
    </message>
    <message>
        <source>Divide the running count by the decks left, and round down: 2.8 is 2, and −1.2 is −2. Each point of this true count moves the edge about {share} your way.</source>
        <translation>Divide el conteo corrido entre las barajas restantes y redondea hacia abajo: 2¾ da 2, y −1¼ da −2. Cada punto de este conteo real mueve la ventaja cerca de un {share} a tu favor.</translation>
    </message>
    <message>
        <source>At some count, called its index, the best move for a hand changes. After insurance, those that gain the most money under your house rules come first.</source>
        <translation>Con cierto conteo, llamado índice, cambia la mejor jugada de una mano. Tras el seguro, van primero los índices que más dinero dan con tus reglas de la casa.</translation>
    </message>
    <message>
        <source>The coach now judges by Count, so that your index plays are right at the table too.</source>
        <translation>Ahora el criterio del entrenador es Conteo, para que tus jugadas con índice también valgan en la mesa.</translation>
    </message>
    <message>
        <source>System: {system}</source>
        <comment>a counting system</comment>
        <translation>Sistema: {system}</translation>
    </message>
    <message>
        <source>How many cards</source>
        <translation>Cuántas cartas</translation>
    </message>
    <message>
        <source>One deck</source>
        <translation>Una baraja</translation>
    </message>
    <message>
        <source>Whole shoe</source>
        <translation>Un zapato</translation>
    </message>
    <message>
        <source>The discard tray</source>
        <translation>La bandeja de descartes</translation>
    </message>
    <message>
        <source>A mark for each deck</source>
        <translation>Una marca por baraja</translation>
    </message>
    <message>
        <source>No marks</source>
        <comment>on the tray</comment>
        <translation>Sin marcas</translation>
    </message>
    <message>
        <source>My own pace</source>
        <translation>A mi ritmo</translation>
    </message>
    <message>
        <source>Pace</source>
        <comment>how fast the cards come</comment>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Cards at a time</source>
        <translation>Cartas a la vez</translation>
    </message>
    <message>
        <source>Single cards</source>
        <translation>De una en una</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <comment>cards</comment>
        <translation>De dos en dos</translation>
    </message>
    <message>
        <source>Whole hands</source>
        <translation>Manos enteras</translation>
    </message>
    <message>
        <source>The best {plays} indices</source>
        <translation>Los {plays} mejores índices</translation>
    </message>
    <message>
        <source>How many indices to learn</source>
        <translation>Cuántos índices aprender</translation>
    </message>
    <message>
        <source>Hi-Lo</source>
        <translation>Hi-Lo</translation>
    </message>
    <message>
        <source>The one that most books teach. If in doubt, take this.</source>
        <translation>El que enseñan casi todos los libros. Si dudas, elige este.</translation>
    </message>
    <message>
        <source>KO</source>
        <translation>KO</translation>
    </message>
    <message>
        <source>The easiest: you never judge the decks left, and never divide.</source>
        <translation>El más fácil: no calculas las barajas restantes ni divides.</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>A little stronger, but harder: some cards count double.</source>
        <translation>Algo más potente, pero más difícil: algunas cartas cuentan doble.</translation>
    </message>
    <message>
        <source>{system} count</source>
        <comment>such as Hi-Lo count</comment>
        <translation>Conteo {system}</translation>
    </message>
    <message>
        <source>At your table, the count starts at {count} after each shuffle.</source>
        <translation>En tu mesa, el conteo empieza en {count} cada vez que se baraja.</translation>
    </message>
    <message>
        <source>{value} for {cards}</source>
        <comment>what some cards add to the count</comment>
        <translation>{value} para {cards}</translation>
    </message>
    <message>
        <source>{seconds} s a deck</source>
        <comment>s is seconds</comment>
        <translation>{seconds} s por baraja</translation>
    </message>
    <message>
        <source>{right} of {questions} in {seconds} s</source>
        <comment>s is seconds</comment>
        <translation>{right} de {questions} en {seconds} s</translation>
    </message>
    <message>
        <source>Best: {result}</source>
        <translation>Récord: {result}</translation>
    </message>
    <message>
        <source>Your result: {result}.</source>
        <translation>Tu resultado: {result}.</translation>
    </message>
    <message>
        <source>Get {right} right to pass.</source>
        <translation>Acierta {right} para superarlo.</translation>
    </message>
    <message>
        <source>The running count is {count}.</source>
        <translation>El conteo corrido es {count}.</translation>
    </message>
    <message>
        <source>{card}: {value}.</source>
        <comment>a card, and what it adds to the count</comment>
        <translation>{card}: {value}.</translation>
    </message>
    <message>
        <source>{values} make {total}.</source>
        <comment>the values of some cards, and their sum</comment>
        <translation>{values} suman {total}.</translation>
    </message>
    <message numerus="yes">
        <source>The game has %Ln decks.</source>
        <comment>The game has %Ln deck.</comment>
        <translation>
            <numerusform>Se juega con %Ln baraja.</numerusform>
            <numerusform>Se juega con %Ln barajas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Decks in the discard tray: about {decks}.</source>
        <translation>Barajas en la bandeja de descartes: cerca de {decks}.</translation>
    </message>
    <message>
        <source>Decks left: {decks}.</source>
        <translation>Barajas restantes: {decks}.</translation>
    </message>
    <message>
        <source>{running} ÷ {decks}, rounded down, is {true}.</source>
        <translation>{running} ÷ {decks}, redondeado hacia abajo, es {true}.</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <comment>the rounds that everyone is dealt on this date</comment>
        <translation>Reto del día</translation>
    </message>
    <message>
        <source>Play today&apos;s deal</source>
        <translation>Jugar el reto de hoy</translation>
    </message>
    <message>
        <source>Play this day&apos;s deal</source>
        <translation>Jugar ese reto</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Ver el resultado</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>See your streak, and catch up on past days.</source>
        <translation>Mira tu racha y recupera días anteriores.</translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <translation>Ronda {number} de {rounds}</translation>
    </message>
    <message>
        <source>Finish yesterday&apos;s deal</source>
        <translation>Terminar el reto de ayer</translation>
    </message>
    <message>
        <source>No medal</source>
        <translation>Sin medalla</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>Medalla de bronce</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>Medalla de plata</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>Medalla de oro</translation>
    </message>
    <message>
        <source>See the differences</source>
        <translation>Ver las diferencias</translation>
    </message>
    <message>
        <source>See the medal</source>
        <translation>Ver la medalla</translation>
    </message>
    <message>
        <source>Your play</source>
        <translation>Tu juego</translation>
    </message>
    <message>
        <source>The chart&apos;s play</source>
        <translation>Con la tabla</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copiar el resultado</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to a friend.</source>
        <translation>Copiado. Pégalo en un mensaje para compartirlo.</translation>
    </message>
    <message>
        <source>Where you played differently from the chart</source>
        <translation>Dónde te apartaste de la tabla</translation>
    </message>
    <message>
        <source>✓ You played every round as the chart does.</source>
        <translation>✓ Jugaste todas las rondas como la tabla.</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a button: watch a round again</comment>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Replay round {number}</source>
        <translation>Ver la ronda {number}</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Pick a day that you missed to catch up. It counts for your streak.</source>
        <translation>Elige un día que te falte para recuperarlo. Cuenta para tu racha.</translation>
    </message>
    <message>
        <source>Play {rounds} rounds, the same for everyone. Perfect play wins gold.</source>
        <translation>{rounds} rondas, iguales para todos. Sin errores, ganas el oro.</translation>
    </message>
    <message>
        <source>Gold is for no mistake, silver for up to {most}, and bronze for finishing.</source>
        <translation>Oro si no cometes errores, plata con {most} como máximo y bronce por terminar.</translation>
    </message>
    <message>
        <source>Your bank is not touched.</source>
        <translation>Tu saldo no cambia.</translation>
    </message>
    <message>
        <source>Finished: {medal}.</source>
        <translation>Terminado: {medal}.</translation>
    </message>
    <message>
        <source>You have played {played} of {rounds} rounds.</source>
        <translation>Llevas {played} de {rounds} rondas.</translation>
    </message>
    <message>
        <source>Not played yet.</source>
        <translation>Aún sin jugar.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln days</source>
        <comment>Streak: %Ln day</comment>
        <translation>
            <numerusform>Racha: %Ln día</numerusform>
            <numerusform>Racha: %Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Aún sin racha</translation>
    </message>
    <message>
        <source>{streak} (best: {best})</source>
        <translation>{streak} (récord: {best})</translation>
    </message>
    <message>
        <source>Gold so far: no mistake</source>
        <translation>Oro por ahora: sin errores</translation>
    </message>
    <message numerus="yes">
        <source>Silver so far: %Ln mistakes</source>
        <comment>Silver so far: %Ln mistake</comment>
        <translation>
            <numerusform>Plata por ahora: %Ln error</numerusform>
            <numerusform>Plata por ahora: %Ln errores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bronze: %Ln mistakes</source>
        <comment>Bronze: %Ln mistake</comment>
        <translation>
            <numerusform>Bronce: %Ln error</numerusform>
            <numerusform>Bronce: %Ln errores</numerusform>
        </translation>
    </message>
    <message>
        <source>Right moves: {right} of {decisions}.</source>
        <translation>Aciertos: {right} de {decisions}.</translation>
    </message>
    <message>
        <source>Blackjack, {table} deal of {date}: {share} right ({right} of {decisions}). Me {mine}, the chart {charts}.</source>
        <translation>Blackjack, reto del {date} en la mesa {table}: {share} de aciertos ({right} de {decisions}). Yo {mine}, la tabla {charts}.</translation>
    </message>
    <message>
        <source>Round {number}: you {yours}, the chart {charts}</source>
        <comment>amounts won or lost</comment>
        <translation>Ronda {number}: tú {yours}, la tabla {charts}</translation>
    </message>
    <message>
        <source>Round {number} was a lucky escape: you {yours}, the chart {charts}</source>
        <translation>En la ronda {number} te salvó la suerte: tú {yours}, la tabla {charts}</translation>
    </message>
    <message>
        <source>The chart takes no insurance.</source>
        <translation>La tabla no toma el seguro.</translation>
    </message>
    <message>
        <source>The chart chooses {move} with {hand} against {dealer}.</source>
        <translation>La tabla elige {move} con {hand} contra {dealer}.</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>¿Abandonar esta partida?</translation>
    </message>
    <message>
        <source>Cash out</source>
        <translation>Cobrar</translation>
    </message>
    <message>
        <source>Start a new Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Quit?</source>
        <translation>¿Salir?</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir de todos modos</translation>
    </message>
    <message>
        <source>Your history is still being exported. Quitting now cancels that.</source>
        <translation>Tu historial aún se está exportando. Si sales ahora, se cancela.</translation>
    </message>
    <message>
        <source>Make the folder and quit</source>
        <translation>Crear la carpeta y salir</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Rules of {table}</source>
        <translation>Reglas de la mesa {table}</translation>
    </message>
    <message>
        <source>How many computer players?</source>
        <translation>¿Cuántos jugadores virtuales?</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no other players</comment>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Where do you sit?</source>
        <translation>¿Dónde te sientas?</translation>
    </message>
    <message>
        <source>First</source>
        <comment>a seat</comment>
        <translation>Primero</translation>
    </message>
    <message>
        <source>Between</source>
        <comment>a seat</comment>
        <translation>En medio</translation>
    </message>
    <message>
        <source>Last</source>
        <comment>a seat</comment>
        <translation>Último</translation>
    </message>
    <message>
        <source>That needs more other players.</source>
        <translation>Para eso hacen falta más jugadores.</translation>
    </message>
    <message>
        <source>They bet the minimum and play by the chart. They never touch your bank.</source>
        <translation>Apuestan el mínimo y juegan según la tabla. Nunca tocan tu saldo.</translation>
    </message>
    <message>
        <source>To play with people, choose “{button}” on the Tour page.</source>
        <translation>Para jugar con personas, elige «{button}» en la página Gira.</translation>
    </message>
    <message>
        <source>It is built on Qt and PySide6 (LGPL 3.0), Python (PSF licence), SQLite (public domain), NumPy (BSD 3-clause), threadpoolctl (BSD 3-clause), FSRS (MIT), miniaudio (MIT) and cffi (MIT).</source>
        <translation>Se basa en Qt y PySide6 (LGPL 3.0), Python (licencia PSF), SQLite (dominio público), NumPy (BSD de 3 cláusulas), threadpoolctl (BSD de 3 cláusulas), FSRS (MIT), miniaudio (MIT) y cffi (MIT).</translation>
    </message>
    <message>
        <source>About Blackjack</source>
        <translation>Acerca de Blackjack</translation>
    </message>
    <message>
        <source>This game, with {bank} in the bank, will end and stay in your history.</source>
        <translation>Esta partida, con un saldo de {bank}, terminará y quedará en tu historial.</translation>
    </message>
    <message>
        <source>The round in play will count as lost.</source>
        <translation>La ronda en curso contará como perdida.</translation>
    </message>
    <message>
        <source>Cash out with {bank}?</source>
        <translation>¿Cobrar {bank} y terminar?</translation>
    </message>
    <message>
        <source>You are {gain} ahead.</source>
        <translation>Vas ganando {gain}.</translation>
    </message>
    <message>
        <source>It is your best game at this table so far.</source>
        <translation>Es tu mejor partida en esta mesa hasta ahora.</translation>
    </message>
    <message>
        <source>It ranks number {place} of your {games} games at this table. The best ended on {best}.</source>
        <translation>Ocupa el lugar {place} entre tus {games} partidas en esta mesa. La mejor terminó con {best}.</translation>
    </message>
    <message>
        <source>Your new game starts with {bank}.</source>
        <translation>La nueva partida empieza con {bank}.</translation>
    </message>
    <message>
        <source>The Blackjack developers wrote and drew it.</source>
        <translation>Escrito y dibujado por los desarrolladores de Blackjack.</translation>
    </message>
    <message>
        <source>This package bundles {names}. Their licences are in {folder}.</source>
        <translation>Este paquete incluye {names}. Sus licencias están en {folder}.</translation>
    </message>
    <message>
        <source>Your blackjacks</source>
        <translation>Tus blackjacks</translation>
    </message>
    <message>
        <source>The dealer&apos;s busts</source>
        <translation>Veces que se pasa el crupier</translation>
    </message>
    <message>
        <source>The dealer&apos;s up-cards</source>
        <translation>Cartas visibles del crupier</translation>
    </message>
    <message>
        <source>So far: {count}</source>
        <comment>marks the player&apos;s count on a chart</comment>
        <translation>Hasta ahora: {count}</translation>
    </message>
    <message>
        <source>A</source>
        <comment>the ace&apos;s letter, as on the cards</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>10–K</source>
        <comment>the ten, jack, queen and king, by their letters on the cards</comment>
        <translation>10–K</translation>
    </message>
    <message>
        <source>{card}: {count}, where {low} to {high} is normal.</source>
        <translation>{card}: {count}; lo normal es de {low} a {high}.</translation>
    </message>
    <message>
        <source>Chart: {count}, where {low} to {high} is normal</source>
        <translation>Gráfico: {count}; lo normal es de {low} a {high}</translation>
    </message>
    <message>
        <source>Green is the range of normal luck. What is expected comes from the cards that were left in each round, so the way you play cannot tilt it.</source>
        <translation>En verde, el margen normal del azar. Lo esperado se calcula con las cartas que quedaban en cada ronda, así que tu forma de jugar no lo altera.</translation>
    </message>
    <message>
        <source>An honest shuffle strays this far for at most 1 player in {players}.</source>
        <translation>Barajando sin trampa, una desviación así le toca como máximo a 1 de cada {players} jugadores.</translation>
    </message>
    <message>
        <source>Your cards have been very unusual</source>
        <translation>Tus cartas han sido muy inusuales</translation>
    </message>
    <message>
        <source>A total is outside its range. At any one time, an honest shuffle does that to up to 1 player in {players}, and it mostly fades with more rounds.</source>
        <translation>Hay una cifra fuera de su margen. Barajando sin trampa, en un momento dado le ocurre como máximo a 1 de cada {players} jugadores, y suele diluirse con más rondas.</translation>
    </message>
    <message>
        <source>Your cards have been unusual</source>
        <translation>Tus cartas han sido inusuales</translation>
    </message>
    <message>
        <source>Every total is within its range, but after so few rounds the ranges are wide.</source>
        <translation>Todas las cifras están dentro de su margen, pero con tan pocas rondas los márgenes son amplios.</translation>
    </message>
    <message>
        <source>Nothing unusual so far</source>
        <translation>Nada inusual por ahora</translation>
    </message>
    <message>
        <source>Every total is within its range. With an honest shuffle, up to 1 player in {players} would see one outside it.</source>
        <translation>Todas las cifras están dentro de su margen. Barajando sin trampa, como máximo 1 de cada {players} jugadores vería alguna fuera.</translation>
    </message>
    <message>
        <source>The shuffle looks fair</source>
        <translation>El juego parece justo</translation>
    </message>
    <message numerus="yes">
        <source>You had {count} in %Ln hands. The average would be {expected}.</source>
        <comment>You had {count} in %Ln hand. The average would be {expected}.</comment>
        <translation>
            <numerusform>Tuviste {count} en %Ln mano. El promedio sería {expected}.</numerusform>
            <numerusform>Tuviste {count} en %Ln manos. El promedio sería {expected}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The dealer has not had to play a hand yet.</source>
        <translation>El crupier aún no ha tenido que jugar ninguna mano.</translation>
    </message>
    <message numerus="yes">
        <source>The dealer played %Ln hands and went bust on {count}. The average would be {expected}.</source>
        <comment>The dealer played %Ln hand and went bust on {count}. The average would be {expected}.</comment>
        <translation>
            <numerusform>El crupier jugó %Ln mano y se pasó en {count}. El promedio sería {expected}.</numerusform>
            <numerusform>El crupier jugó %Ln manos y se pasó en {count}. El promedio sería {expected}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is ordinary luck.</source>
        <translation>Es lo normal del azar.</translation>
    </message>
    <message>
        <source>Fewer than 1 player in 100 would stray this far.</source>
        <translation>Menos de 1 de cada 100 jugadores se desviaría tanto.</translation>
    </message>
    <message>
        <source>Of 100 players, about {share} would be at least this lucky.</source>
        <translation>Tanta suerte, o más, le toca a cerca de {share} de cada 100 jugadores.</translation>
    </message>
    <message>
        <source>Of 100 players, about {share} would be at least this unlucky.</source>
        <translation>Tan mala suerte, o peor, le toca a cerca de {share} de cada 100 jugadores.</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>the card table</comment>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>Descartes</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Crupier</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Dealer has won the hand</source>
        <translation>El crupier gana la mano</translation>
    </message>
    <message>
        <source>Player has won the hand</source>
        <translation>El jugador gana la mano</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <comment>the hand, in place of its score</comment>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Surrendered</source>
        <comment>the hand, in place of its score</comment>
        <translation>Rendida</translation>
    </message>
    <message>
        <source>The dealer&apos;s score</source>
        <translation>Puntos del crupier</translation>
    </message>
    <message>
        <source>The player&apos;s score</source>
        <translation>Puntos del jugador</translation>
    </message>
    <message>
        <source>Bets and plays first in this round</source>
        <translation>Apuesta y juega primero en esta ronda</translation>
    </message>
    <message>
        <source>Fox</source>
        <comment>a player&apos;s name</comment>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Owl</source>
        <comment>a player&apos;s name</comment>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Bear</source>
        <comment>a player&apos;s name</comment>
        <translation>Oso</translation>
    </message>
    <message>
        <source>Hare</source>
        <comment>a player&apos;s name</comment>
        <translation>Liebre</translation>
    </message>
    <message>
        <source>Frog</source>
        <comment>a player&apos;s name</comment>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <comment>a player&apos;s name</comment>
        <translation>Tortuga</translation>
    </message>
    <message>
        <source>Parrot</source>
        <comment>a player&apos;s name</comment>
        <translation>Loro</translation>
    </message>
    <message>
        <source>Cat</source>
        <comment>a player&apos;s name</comment>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Wolf</source>
        <comment>a player&apos;s name</comment>
        <translation>Lobo</translation>
    </message>
    <message>
        <source>Raven</source>
        <comment>a player&apos;s name</comment>
        <translation>Cuervo</translation>
    </message>
    <message>
        <source>Bank {amount}</source>
        <translation>Saldo {amount}</translation>
    </message>
    <message>
        <source>Click to take a chip off.</source>
        <translation>Haz clic para quitar una ficha.</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer, without going over.</source>
        <translation>Acércate a 21 más que el crupier, sin pasarte.</translation>
    </message>
    <message>
        <source>Choose your bet, then press Deal.</source>
        <translation>Elige tu apuesta y presiona Repartir.</translation>
    </message>
    <message>
        <source>Click a chip to bet.</source>
        <translation>Haz clic en una ficha para apostar.</translation>
    </message>
    <message>
        <source>Press Deal to bet {amount}.</source>
        <translation>Presiona Repartir para apostar {amount}.</translation>
    </message>
    <message>
        <source>Your bet is {amount}.</source>
        <translation>Tu apuesta es de {amount}.</translation>
    </message>
    <message>
        <source>Chips go to your spot {number}.</source>
        <translation>Las fichas van a tu puesto {number}.</translation>
    </message>
    <message>
        <source>Your bank cannot cover all your spots, so you now have fewer.</source>
        <translation>Tu saldo no cubre todos tus puestos, así que ahora tienes menos.</translation>
    </message>
    <message>
        <source>Your spot {number}, with a bet of {amount}</source>
        <translation>Tu puesto {number}, con una apuesta de {amount}</translation>
    </message>
    <message>
        <source>Even money</source>
        <translation>Cobrar 1 a 1</translation>
    </message>
    <message>
        <source>Your last {amount}</source>
        <translation>Todo tu saldo: {amount}</translation>
    </message>
    <message>
        <source>Next bet {amount}</source>
        <translation>Próxima: {amount}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cards left</source>
        <comment>%Ln card left</comment>
        <translation>
            <numerusform>Queda %Ln carta</numerusform>
            <numerusform>Quedan %Ln cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Count {running}</source>
        <translation>Conteo {running}</translation>
    </message>
    <message>
        <source>Count {running}, true {true}</source>
        <translation>Conteo {running}, real {true}</translation>
    </message>
    <message>
        <source>The shoe has been shuffled.</source>
        <translation>Se barajó el zapato.</translation>
    </message>
    <message>
        <source>The shoe will be shuffled next.</source>
        <translation>Ahora toca barajar el zapato.</translation>
    </message>
    <message>
        <source>The dealer shows an ace.</source>
        <translation>El crupier muestra un as.</translation>
    </message>
    <message>
        <source>Hand {number} of {hands}.</source>
        <translation>Mano {number} de {hands}.</translation>
    </message>
    <message>
        <source>The dealer has no blackjack, so insurance loses {amount}.</source>
        <translation>El crupier no tiene blackjack: pierdes {amount} del seguro.</translation>
    </message>
    <message>
        <source>You have {hand} and the dealer shows {dealer}.</source>
        <translation>Tienes {hand} y el crupier muestra {dealer}.</translation>
    </message>
    <message>
        <source>You have {hand} and the dealer has {dealer}.</source>
        <translation>Tienes {hand} y el crupier tiene {dealer}.</translation>
    </message>
    <message>
        <source>Split again, or hold?</source>
        <translation>¿Divides otra vez o te plantas?</translation>
    </message>
    <message>
        <source>Draw a card, or hold?</source>
        <translation>¿Pides carta o te plantas?</translation>
    </message>
    <message>
        <source>It is your move.</source>
        <translation>Te toca.</translation>
    </message>
    <message>
        <source>Take even money? Insuring for {price} makes {amount} a sure win.</source>
        <translation>¿Cobras 1 a 1? Si aseguras por {price}, ganas {amount} pase lo que pase.</translation>
    </message>
    <message>
        <source>Insure your blackjack for {price}? It pays 2 to 1 if the dealer has one too.</source>
        <translation>¿Aseguras tu blackjack por {price}? Paga 2 a 1 si el crupier también lo tiene.</translation>
    </message>
    <message>
        <source>Insure for {price}? It pays 2 to 1 if the dealer has blackjack.</source>
        <translation>¿Aseguras por {price}? Paga 2 a 1 si el crupier tiene blackjack.</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>Ver probabilidades</translation>
    </message>
    <message>
        <source>Hide the odds</source>
        <translation>Ocultar probabilidades</translation>
    </message>
    <message>
        <source>Keep hints on</source>
        <translation>Mantener pistas</translation>
    </message>
    <message>
        <source>Turn hints off</source>
        <translation>Quitar pistas</translation>
    </message>
    <message>
        <source>The dealer ends on</source>
        <translation>El crupier termina con</translation>
    </message>
    <message>
        <source>The best move.</source>
        <translation>La mejor jugada.</translation>
    </message>
    <message>
        <source>The best move is {move}.</source>
        <translation>La mejor jugada es {move}.</translation>
    </message>
    <message>
        <source>By your index plays, the move is {move}.</source>
        <translation>Según tus índices, la jugada es {move}.</translation>
    </message>
    <message>
        <source>{move}. {why}</source>
        <translation>{move}. {why}</translation>
    </message>
    <message>
        <source>It is best when you get exactly half the bet back.</source>
        <translation>Es lo mejor si recuperas justo la mitad de la apuesta.</translation>
    </message>
    <message>
        <source>Your index plays keep to the chart here, though {best} does better on average.</source>
        <translation>Aquí tus índices siguen la tabla, aunque {best} rinde más en promedio.</translation>
    </message>
    <message>
        <source>Your index play calls for it, though {best} does better on average.</source>
        <translation>Tu índice lo pide, aunque {best} rinde más en promedio.</translation>
    </message>
    <message>
        <source>Here a surrender is rounded down to {back} of your {bet}, so {move} loses less.</source>
        <translation>Aquí rendirse devuelve, por el redondeo, solo {back} de tus {bet}, así que {move} pierde menos.</translation>
    </message>
    <message>
        <source>At a true count of {count}, it beats the chart&apos;s move.</source>
        <translation>Con un conteo real de {count}, supera a la jugada de la tabla.</translation>
    </message>
    <message>
        <source>At a running count of {count}, it beats the chart&apos;s move.</source>
        <translation>Con un conteo corrido de {count}, supera a la jugada de la tabla.</translation>
    </message>
    <message>
        <source>From a full shoe, insurance loses on average.</source>
        <translation>Con el zapato lleno, asegurar te hace perder en promedio.</translation>
    </message>
    <message>
        <source>At a true count of {count}, insurance loses on average.</source>
        <translation>Con un conteo real de {count}, asegurar te hace perder en promedio.</translation>
    </message>
    <message>
        <source>At a running count of {count}, insurance loses on average.</source>
        <translation>Con un conteo corrido de {count}, asegurar te hace perder en promedio.</translation>
    </message>
    <message>
        <source>The dealer has blackjack {blackjack} of the time.</source>
        <translation>El crupier tiene blackjack el {blackjack} de las veces.</translation>
    </message>
    <message>
        <source>The dealer has blackjack only {blackjack} of the time.</source>
        <translation>El crupier solo tiene blackjack el {blackjack} de las veces.</translation>
    </message>
    <message>
        <source>The dealer already has {dealer}.</source>
        <translation>El crupier ya tiene {dealer}.</translation>
    </message>
    <message>
        <source>You already beat the dealer&apos;s {dealer}.</source>
        <translation>Ya superas el {dealer} del crupier.</translation>
    </message>
    <message>
        <source>You already tie the dealer&apos;s {dealer}.</source>
        <translation>Ya empatas con el {dealer} del crupier.</translation>
    </message>
    <message>
        <source>{move} suits these very cards, but your index play is {taught}.</source>
        <translation>{move} va bien con estas cartas, pero tu índice pide {taught}.</translation>
    </message>
    <message>
        <source>Another card would make your {hand} worse, on average.</source>
        <translation>En promedio, otra carta empeoraría tu {hand}.</translation>
    </message>
    <message>
        <source>{lead} in 100</source>
        <translation>{lead} en 100</translation>
    </message>
    <message>
        <source>{figure} on average.</source>
        <translation>{figure} en promedio.</translation>
    </message>
    <message>
        <source>The buttons show each move&apos;s result, on average.</source>
        <translation>Los botones muestran el resultado promedio de cada jugada.</translation>
    </message>
    <message>
        <source>The buttons show how far each move puts you ahead in 100 rounds, on average.</source>
        <translation>Los botones muestran tu ventaja promedio tras 100 rondas.</translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>under the dealer&apos;s chance of it</comment>
        <translation>Se pasa</translation>
    </message>
    <message>
        <source>The dealer&apos;s chances: {chances}.</source>
        <translation>Probabilidades del crupier: {chances}.</translation>
    </message>
    <message>
        <source>under $0.01</source>
        <translation>menos de un centavo</translation>
    </message>
    <message>
        <source>Well played: with these cards, {move} beats the chart.</source>
        <translation>Bien jugado: con estas cartas, {move} supera a la tabla.</translation>
    </message>
    <message>
        <source>{better} was better.</source>
        <translation>Era mejor {better}.</translation>
    </message>
    <message>
        <source>{better} was better with {hand} against {dealer}.</source>
        <translation>Era mejor {better} con {hand} contra {dealer}.</translation>
    </message>
    <message>
        <source>{move} costs {cost} on average.</source>
        <translation>{move} cuesta {cost} en promedio.</translation>
    </message>
    <message>
        <source>{move} costs {wins} wins in 100 rounds, on average.</source>
        <translation>{move} cuesta {wins} victorias cada 100 rondas, en promedio.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>Elige una mesa</translation>
    </message>
    <message>
        <source>Show every &amp;rule</source>
        <translation>Mostrar todas las &amp;reglas</translation>
    </message>
    <message>
        <source>New rules need a new game.</source>
        <translation>Cambiar las reglas requiere otra partida.</translation>
    </message>
    <message>
        <source>House edge: working it out…</source>
        <translation>Ventaja de la casa: calculando…</translation>
    </message>
    <message>
        <source>With best play from a full shoe, before payouts are rounded down.</source>
        <translation>Con juego perfecto y el zapato lleno, antes de redondear los pagos hacia abajo.</translation>
    </message>
    <message>
        <source>These are Casino&apos;s own rules.</source>
        <translation>Son las reglas habituales de Casino.</translation>
    </message>
    <message>
        <source>Type a whole number of dollars, such as 25.</source>
        <translation>Escribe un número entero de dólares, como 25.</translation>
    </message>
    <message>
        <source>With no hole card, surrender is early: against a ten you may give up before the dealer can get a blackjack, which lowers the edge. Against an ace you may not surrender.</source>
        <translation>Sin carta oculta, la rendición es temprana: contra un diez puedes rendirte antes de que el crupier saque blackjack, lo que baja la ventaja de la casa. Contra un as no puedes rendirte.</translation>
    </message>
    <message>
        <source>Last set</source>
        <comment>the rules that the player set last, and did not name</comment>
        <translation>Último ajuste</translation>
    </message>
    <message>
        <source>A name for these rules</source>
        <translation>Un nombre para estas reglas</translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>a table&apos;s rules</comment>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Keep these rules under this name.</source>
        <translation>Guarda estas reglas con este nombre.</translation>
    </message>
    <message>
        <source>Forget</source>
        <comment>a table&apos;s rules</comment>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Forget the table of this name.</source>
        <translation>Borra la mesa con este nombre.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Escribe primero un nombre.</translation>
    </message>
    <message>
        <source>These rules cannot be played.</source>
        <translation>No se puede jugar con estas reglas.</translation>
    </message>
    <message>
        <source>These rules are kept as {name}.</source>
        <translation>Estas reglas se guardaron como {name}.</translation>
    </message>
    <message>
        <source>Casino&apos;s own</source>
        <comment>the usual rules of the Casino table</comment>
        <translation>Habitual</translation>
    </message>
    <message>
        <source>Las Vegas Strip</source>
        <translation>Las Vegas Strip</translation>
    </message>
    <message>
        <source>Double deck</source>
        <comment>a table with two decks</comment>
        <translation>Doble baraja</translation>
    </message>
    <message>
        <source>Atlantic City</source>
        <translation>Atlantic City</translation>
    </message>
    <message>
        <source>Reno</source>
        <translation>Reno</translation>
    </message>
    <message>
        <source>European</source>
        <comment>a table</comment>
        <translation>Europea</translation>
    </message>
    <message>
        <source>Single deck</source>
        <comment>a table with one deck</comment>
        <translation>Baraja única</translation>
    </message>
    <message>
        <source>&amp;Smallest bet</source>
        <translation>Apuesta &amp;mínima</translation>
    </message>
    <message>
        <source>&amp;Largest bet</source>
        <translation>Apuesta má&amp;xima</translation>
    </message>
    <message>
        <source>Starting &amp;bank</source>
        <translation>&amp;Saldo inicial</translation>
    </message>
    <message>
        <source>{win} to {stake}</source>
        <comment>odds, such as 3 to 2</comment>
        <translation>{win} a {stake}</translation>
    </message>
    <message>
        <source>Shuffled every round</source>
        <translation>Barajar en cada ronda</translation>
    </message>
    <message>
        <source>Shuffled once {share} is dealt</source>
        <translation>Barajar al repartir el {share}</translation>
    </message>
    <message>
        <source>Double on {first} to {last} only</source>
        <translation>Doblar solo de {first} a {last}</translation>
    </message>
    <message>
        <source>Blackjack&apos;s payout</source>
        <translation>Pago del blackjack</translation>
    </message>
    <message>
        <source>Blackjack pays {odds}</source>
        <translation>Blackjack paga {odds}</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Barajas</translation>
    </message>
    <message>
        <source>Soft 17</source>
        <translation>17 blando</translation>
    </message>
    <message>
        <source>Dealer holds on 17</source>
        <translation>El crupier se planta con 17</translation>
    </message>
    <message>
        <source>Hole card</source>
        <comment>the dealer&apos;s face-down card</comment>
        <translation>Carta oculta</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Doblar</translation>
    </message>
    <message>
        <source>Doubling after a split</source>
        <translation>Doblar tras dividir</translation>
    </message>
    <message>
        <source>Drawing to split aces</source>
        <translation>Pedir con ases divididos</translation>
    </message>
    <message>
        <source>Split aces get one card</source>
        <translation>Una carta por as dividido</translation>
    </message>
    <message>
        <source>Splitting aces again</source>
        <translation>Volver a dividir ases</translation>
    </message>
    <message>
        <source>Aces split once</source>
        <translation>Dividir ases solo una vez</translation>
    </message>
    <message>
        <source>Aces may split again</source>
        <translation>Volver a dividir ases</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>Shuffling</source>
        <translation>Barajar</translation>
    </message>
    <message>
        <source>Early surrender, except against an ace</source>
        <translation>Rendición temprana, salvo contra un as</translation>
    </message>
    <message>
        <source>Bets {least} to {most}</source>
        <translation>Apuestas de {least} a {most}</translation>
    </message>
    <message>
        <source>Every bet {most}</source>
        <translation>Apuesta fija de {most}</translation>
    </message>
    <message>
        <source>House edge {share}</source>
        <translation>Ventaja casa: {share}</translation>
    </message>
    <message>
        <source>Your edge {share}</source>
        <translation>Tu ventaja: {share}</translation>
    </message>
    <message>
        <source>about the same</source>
        <comment>what a rule costs</comment>
        <translation>casi igual</translation>
    </message>
    <message>
        <source>costs you {share}</source>
        <translation>te cuesta {share}</translation>
    </message>
    <message>
        <source>gives you {share}</source>
        <translation>te da {share}</translation>
    </message>
    <message>
        <source>Insure at {count} or more.</source>
        <translation>Asegura con {count} o más.</translation>
    </message>
    <message>
        <source>{hand} against {dealer}: {move} at {count} or more, else {otherwise}.</source>
        <translation>{hand} contra {dealer}: {move} con {count} o más; si no, {otherwise}.</translation>
    </message>
    <message>
        <source>{hand} of three or more cards against {dealer}: {move} at {count} or more, else {otherwise}.</source>
        <translation>{hand} de tres o más cartas contra {dealer}: {move} con {count} o más; si no, {otherwise}.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Go back.</source>
        <translation>Vuelve atrás.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Take back a slip. The hand then counts neither way.</source>
        <translation>Corrige un descuido. La mano no cuenta entonces ni como acierto ni como error.</translation>
    </message>
    <message>
        <source>A wrong answer can be taken back while it is on show.</source>
        <translation>Puedes deshacer una respuesta incorrecta mientras esté a la vista.</translation>
    </message>
    <message>
        <source>← Back</source>
        <translation>← Volver</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Go on.</source>
        <translation>Continúa.</translation>
    </message>
    <message>
        <source>Press the button with the star.</source>
        <translation>Presiona el botón con la estrella.</translation>
    </message>
    <message>
        <source>Choose a move first.</source>
        <translation>Elige primero una jugada.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>{action}: {title}</source>
        <comment>spoken for a button, such as Practise: Basic strategy</comment>
        <translation>{action}: {title}</translation>
    </message>
    <message>
        <source>Not started yet.</source>
        <translation>Aún sin empezar.</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>From your first hand to the right move every time</source>
        <translation>De tu primera mano a acertar siempre</translation>
    </message>
    <message>
        <source>From your first hand to a counted shoe</source>
        <translation>De tu primera mano a contar cartas</translation>
    </message>
    <message>
        <source>{number}  {title}</source>
        <comment>a step of the path</comment>
        <translation>{number}  {title}</translation>
    </message>
    <message>
        <source>A few short hands teach the game.</source>
        <translation>Unas pocas manos te enseñan el juego.</translation>
    </message>
    <message>
        <source>The best move for every hand.</source>
        <translation>La mejor jugada para cada mano.</translation>
    </message>
    <message>
        <source>Keep the count at a full table.</source>
        <translation>Lleva el conteo en una mesa llena.</translation>
    </message>
    <message>
        <source>What your bets win, and what they risk.</source>
        <translation>Lo que ganan y arriesgan tus apuestas.</translation>
    </message>
    <message>
        <source>All of it at once, as in a casino.</source>
        <translation>Todo a la vez, como en un casino.</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>the chart</comment>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Look up a move, or print it.</source>
        <translation>Consulta una jugada o imprime la tabla.</translation>
    </message>
    <message>
        <source>What you know</source>
        <translation>Lo que sabes</translation>
    </message>
    <message>
        <source>Filled: you know it. Outlined: still to learn.</source>
        <translation>Con relleno: ya la sabes. Sin relleno: por aprender.</translation>
    </message>
    <message>
        <source>You know it.</source>
        <translation>Ya la sabes.</translation>
    </message>
    <message>
        <source>Still to learn.</source>
        <translation>Por aprender.</translation>
    </message>
    <message>
        <source>Your records</source>
        <translation>Tus récords</translation>
    </message>
    <message>
        <source>The coach judges by</source>
        <translation>Criterio del entrenador</translation>
    </message>
    <message>
        <source>Chart</source>
        <comment>a judge</comment>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Count</source>
        <comment>a judge</comment>
        <translation>Conteo</translation>
    </message>
    <message>
        <source>Exact</source>
        <comment>a judge</comment>
        <translation>Exacto</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>Ver una lección</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Lesson {number}: {title}</source>
        <translation>Lección {number}: {title}</translation>
    </message>
    <message>
        <source>The chips in a lesson are only for show.</source>
        <translation>Las fichas de las lecciones son solo de muestra.</translation>
    </message>
    <message>
        <source>Press Next for the next lesson.</source>
        <translation>Presiona Siguiente para ir a la próxima lección.</translation>
    </message>
    <message>
        <source>That was the last lesson. Press Next to practise.</source>
        <translation>Esa fue la última lección. Presiona Siguiente para practicar.</translation>
    </message>
    <message>
        <source>What a hand is worth</source>
        <translation>Cuánto vale una mano</translation>
    </message>
    <message>
        <source>A weak dealer</source>
        <translation>Un crupier débil</translation>
    </message>
    <message>
        <source>A strong dealer</source>
        <translation>Un crupier fuerte</translation>
    </message>
    <message>
        <source>Soft hands</source>
        <translation>Manos blandas</translation>
    </message>
    <message>
        <source>Giving up</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer, without going over. Number cards count their number, so you have 8. No card can take that over 21: press Draw.</source>
        <translation>Acércate a 21 más que el crupier, sin pasarte. Las cartas con número valen ese número, así que tienes 8. Con ninguna carta pasarás de 21: presiona Pedir.</translation>
    </message>
    <message>
        <source>A jack, queen or king counts 10, so you have 18. Most cards would now take you over 21, which is a bust and loses at once. Press Hold.</source>
        <translation>La jota, la reina y el rey valen 10, así que tienes 18. Ahora, con la mayoría de las cartas te pasarías de 21 y perderías al instante. Presiona Plantarse.</translation>
    </message>
    <message>
        <source>The dealer plays last, and stops at 17 or more. Your 18 beats 17.</source>
        <translation>El crupier juega al final y se planta con 17 o más. Tu 18 supera su 17.</translation>
    </message>
    <message>
        <source>Your 13 is poor, but look at the dealer&apos;s 6. The dealer must draw up to 17, and from a 6 often busts. Do not risk busting first: press Hold.</source>
        <translation>Tu 13 es malo, pero mira el 6 del crupier. Debe pedir hasta llegar a 17, y con un 6 se pasa a menudo. No te arriesgues a pasarte antes: presiona Plantarse.</translation>
    </message>
    <message>
        <source>The dealer had to draw on 16, and went bust. As a rule, hold on 13 or more when the dealer shows 2 to 6.</source>
        <translation>El crupier tuvo que pedir con 16 y se pasó. En general, plántate con 13 o más si el crupier muestra de 2 a 6.</translation>
    </message>
    <message>
        <source>From a 9 the dealer usually makes 17 or more, which beats your 14. Drawing may bust you, but holding loses more often. Press Draw.</source>
        <translation>Con un 9, el crupier suele llegar a 17 o más, que supera tu 14. Si pides puedes pasarte, pero si te plantas pierdes más veces. Presiona Pedir.</translation>
    </message>
    <message>
        <source>The risk paid off, and you have 20. Press Hold.</source>
        <translation>El riesgo valió la pena: tienes 20. Presiona Plantarse.</translation>
    </message>
    <message>
        <source>It will not always work. But as a rule, draw until you have 17 when the dealer shows 7 or more, or an ace.</source>
        <translation>No siempre saldrá bien. Pero, en general, pide con 16 o menos si el crupier muestra 7 o más, o un as.</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust you. While it counts 11 the hand is soft, and one more card cannot bust it. You have soft 16: press Draw.</source>
        <translation>El as vale 11, o 1 si con 11 te pasarías. Mientras vale 11, la mano es blanda y no puedes pasarte con una carta más. Tienes 16 blando: presiona Pedir.</translation>
    </message>
    <message>
        <source>25 would bust, so the ace now counts 1 and you have a hard 15. That is too little against an 8. Press Draw.</source>
        <translation>Con 25 te pasarías, así que ahora el as vale 1 y tienes 15 duro. Es muy poco contra un 8. Presiona Pedir.</translation>
    </message>
    <message>
        <source>You have 19. Press Hold.</source>
        <translation>Tienes 19. Presiona Plantarse.</translation>
    </message>
    <message>
        <source>Never hold on soft 17 or less, since one more card cannot bust you.</source>
        <translation>Nunca te plantes con 17 blando o menos: con una carta más no puedes pasarte.</translation>
    </message>
    <message>
        <source>With 11 against a weak 6 you are the favourite. Doubling adds a second stake, and gets you exactly one more card. Press Double.</source>
        <translation>Con 11 contra un 6, que es débil, llevas ventaja. Al doblar pones una segunda apuesta y recibes una sola carta más. Presiona Doblar.</translation>
    </message>
    <message>
        <source>You won both stakes. Double on 10 or 11 when the dealer shows 2 to 9.</source>
        <translation>Ganaste las dos apuestas. Dobla con 10 u 11 si el crupier muestra de 2 a 9.</translation>
    </message>
    <message>
        <source>16 is the worst total, but these are two 8s. For a second stake you can play each as a hand of its own. Press Split.</source>
        <translation>16 es el peor total, pero son dos ochos. Con una segunda apuesta puedes jugar cada uno como una mano aparte. Presiona Dividir.</translation>
    </message>
    <message>
        <source>The first 8 has become 18. Press Hold.</source>
        <translation>El primer 8 ya es un 18. Presiona Plantarse.</translation>
    </message>
    <message>
        <source>The second has become soft 19. Press Hold.</source>
        <translation>El segundo ya es un 19 blando. Presiona Plantarse.</translation>
    </message>
    <message>
        <source>One bad hand became two good ones. As a rule, split aces and 8s, never 5s or 10s.</source>
        <translation>De una mano mala salieron dos buenas. En general, divide los ases y los ochos; nunca los cincos ni los dieces.</translation>
    </message>
    <message>
        <source>16 against a 10-value card loses about three times in four, however you play it. Giving up costs only half the bet. Press Surrender.</source>
        <translation>Un 16 contra una carta de valor 10 pierde unas tres de cada cuatro veces, lo juegues como lo juegues. Rendirse solo cuesta media apuesta. Presiona Rendirse.</translation>
    </message>
    <message>
        <source>Surrender is right for only a few of the worst hands. The chart shows which.</source>
        <translation>Rendirse solo conviene con unas pocas de las peores manos. La tabla indica cuáles.</translation>
    </message>
    <message>
        <source>You have done {done} of {all} lessons.</source>
        <translation>Llevas {done} de {all} lecciones.</translation>
    </message>
    <message>
        <source>Looks</source>
        <comment>how the table and the cards look</comment>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Looks…</source>
        <comment>how the table and the cards look</comment>
        <translation>Aspecto…</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>closes a dialog</comment>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Felt</source>
        <comment>the cloth of the table</comment>
        <translation>Tapete</translation>
    </message>
    <message>
        <source>Each table&apos;s own</source>
        <comment>felt</comment>
        <translation>Según mesa</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>felt</comment>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>felt</comment>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Wine red</source>
        <comment>felt</comment>
        <translation>Vino</translation>
    </message>
    <message>
        <source>Violet</source>
        <comment>felt</comment>
        <translation>Violeta</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <comment>felt</comment>
        <translation>Carbón</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>El Puerto</translation>
    </message>
    <message>
        <source>The Riverboat</source>
        <translation>El Barco</translation>
    </message>
    <message>
        <source>The Saloon</source>
        <translation>La Cantina</translation>
    </message>
    <message>
        <source>The Night Train</source>
        <translation>El Tren Nocturno</translation>
    </message>
    <message>
        <source>The Lodge</source>
        <translation>La Cabaña</translation>
    </message>
    <message>
        <source>The Palace</source>
        <translation>El Palacio</translation>
    </message>
    <message>
        <source>Win at a place on the Tour to earn its felt.</source>
        <translation>Gana en una sede de la Gira para conseguir su tapete.</translation>
    </message>
    <message>
        <source>Card backs</source>
        <translation>Dorso de las cartas</translation>
    </message>
    <message>
        <source>Red rosette</source>
        <comment>a card back</comment>
        <translation>Rosetón rojo</translation>
    </message>
    <message>
        <source>Blue compass</source>
        <comment>a card back</comment>
        <translation>Brújula azul</translation>
    </message>
    <message>
        <source>Gold rays</source>
        <comment>a card back</comment>
        <translation>Rayos dorados</translation>
    </message>
    <message>
        <source>Green garden</source>
        <comment>a card back</comment>
        <translation>Jardín verde</translation>
    </message>
    <message>
        <source>Card faces</source>
        <translation>Cara de las cartas</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>card faces</comment>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Large print</source>
        <comment>card faces with large indices</comment>
        <translation>Letra grande</translation>
    </message>
    <message>
        <source>Counting system</source>
        <translation>Sistema de conteo</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>Estrategia básica</translation>
    </message>
    <message>
        <source>All</source>
        <comment>all kinds of hand</comment>
        <translation>Todas</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Mis errores</translation>
    </message>
    <message>
        <source>A hand that you misplay at the table comes here, until you get it right twice in a row.</source>
        <translation>Las manos que juegues mal en la mesa aparecen aquí, hasta que las aciertes dos veces seguidas.</translation>
    </message>
    <message>
        <source>Get this one right once more.</source>
        <translation>Acierta esta una vez más.</translation>
    </message>
    <message>
        <source>Play a round</source>
        <translation>Jugar una ronda</translation>
    </message>
    <message>
        <source>Practise basic strategy</source>
        <translation>Practicar la estrategia básica</translation>
    </message>
    <message>
        <source>You know {known} of {all} hands.</source>
        <translation>Dominas {known} de {all} manos.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hands are due.</source>
        <comment>%Ln hand is due.</comment>
        <translation>
            <numerusform>Toca repasar %Ln mano.</numerusform>
            <numerusform>Toca repasar %Ln manos.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes to practise.</source>
        <translation>Nada que corregir.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistakes to practise.</source>
        <comment>%Ln mistake to practise.</comment>
        <translation>
            <numerusform>%Ln error por corregir.</numerusform>
            <numerusform>%Ln errores por corregir.</numerusform>
        </translation>
    </message>
    <message>
        <source>What is your move?</source>
        <translation>¿Qué haces?</translation>
    </message>
    <message>
        <source>Right: {move}.</source>
        <translation>Correcto: {move}.</translation>
    </message>
    <message>
        <source>Right: {move} with {hand} against {dealer}.</source>
        <translation>Correcto: {move} con {hand} contra {dealer}.</translation>
    </message>
    <message>
        <source>The right move is {right}, not {given}.</source>
        <translation>Lo correcto es {right}, en vez de {given}.</translation>
    </message>
    <message>
        <source>Playing on does better than giving up half the bet, on average.</source>
        <translation>En promedio, seguir rinde más que ceder media apuesta.</translation>
    </message>
    <message>
        <source>The buttons show the average result of a {bet} bet.</source>
        <translation>Los botones muestran el resultado promedio de apostar {bet}.</translation>
    </message>
    <message>
        <source>The true count, rounded down, is {count}.</source>
        <translation>El conteo real, redondeado hacia abajo, es {count}.</translation>
    </message>
    <message>
        <source>…</source>
        <comment>a figure that is still being worked out</comment>
        <translation>…</translation>
    </message>
    <message>
        <source>still being worked out</source>
        <translation>aún se está calculando</translation>
    </message>
    <message>
        <source>{caption}: {figure}</source>
        <translation>{caption}: {figure}</translation>
    </message>
    <message>
        <source>Past rounds</source>
        <translation>Rondas anteriores</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Count</source>
        <comment>a narrow column: the true count at which a bet was made</comment>
        <translation>Conteo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>No rounds yet</source>
        <translation>Aún no hay rondas</translation>
    </message>
    <message>
        <source>Each round that you finish at this table is kept here, to replay.</source>
        <translation>Cada ronda que termines en esta mesa se guarda aquí, para volver a verla.</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Al inicio</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>one step back in a replay</comment>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>one step on in a replay</comment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Al final</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Siguiente error</translation>
    </message>
    <message>
        <source>The coach found no mistakes in your play.</source>
        <translation>El entrenador no encontró errores en tu juego.</translation>
    </message>
    <message>
        <source>The coach has found no more mistakes.</source>
        <translation>El entrenador no encontró más errores.</translation>
    </message>
    <message>
        <source>✓ That was the right move.</source>
        <translation>✓ Era la jugada correcta.</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>Export history</source>
        <translation>Exportar el historial</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Erase history…</source>
        <translation>Borrar historial…</translation>
    </message>
    <message>
        <source>Erase your history?</source>
        <translation>¿Borrar tu historial?</translation>
    </message>
    <message>
        <source>Also erase my practice of basic strategy</source>
        <translation>Borrar también mi práctica de estrategia básica</translation>
    </message>
    <message>
        <source>Erase history</source>
        <translation>Borrar historial</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservarlo</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Esta partida</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Finish a round to see your bank here.</source>
        <translation>Termina una ronda para ver aquí tu saldo.</translation>
    </message>
    <message>
        <source>Your edge is what your bets win on average with best play.</source>
        <translation>Tu ventaja es lo que ganan en promedio tus apuestas con juego perfecto.</translation>
    </message>
    <message>
        <source>The house&apos;s edge is what your bets lose on average even with best play.</source>
        <translation>La ventaja de la casa es lo que pierden en promedio tus apuestas incluso con juego perfecto.</translation>
    </message>
    <message>
        <source>The cost of mistakes is an average too. Luck is the rest of your result.</source>
        <translation>El costo de los errores también es un promedio. La suerte es el resto de tu resultado.</translation>
    </message>
    <message>
        <source>Your bank</source>
        <translation>Tu saldo</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Blackjacks</source>
        <translation>Blackjacks</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Victorias seguidas</translation>
    </message>
    <message>
        <source>Losses in a row</source>
        <translation>Derrotas seguidas</translation>
    </message>
    <message>
        <source>Right moves</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>The house&apos;s edge</source>
        <translation>Ventaja de la casa</translation>
    </message>
    <message>
        <source>Cost of mistakes</source>
        <translation>Costo de errores</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>Tu resultado</translation>
    </message>
    <message>
        <source>Judge: {judge}</source>
        <translation>Criterio: {judge}</translation>
    </message>
    <message>
        <source>Usually within ±{amount}</source>
        <comment>of luck</comment>
        <translation>Lo habitual: ±{amount}</translation>
    </message>
    <message numerus="yes">
        <source>The coach has %Ln rounds left to review.</source>
        <comment>The coach has %Ln round left to review.</comment>
        <translation>
            <numerusform>Al entrenador le queda %Ln ronda por revisar.</numerusform>
            <numerusform>Al entrenador le quedan %Ln rondas por revisar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rounds were exported to {path}.</source>
        <comment>%Ln round was exported to {path}.</comment>
        <translation>
            <numerusform>Se exportó %Ln ronda a {path}.</numerusform>
            <numerusform>Se exportaron %Ln rondas a {path}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This erases %Ln rounds played at {table}, with their statistics and reviews.</source>
        <comment>This erases %Ln round played at {table}, with its statistics and review.</comment>
        <translation>
            <numerusform>Se borrará %Ln ronda jugada en la mesa {table}, con sus estadísticas y su revisión.</numerusform>
            <numerusform>Se borrarán %Ln rondas jugadas en la mesa {table}, con sus estadísticas y revisiones.</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot be undone. Your bank, and any round in play, stay as they are.</source>
        <translation>No se puede deshacer. Tu saldo y la ronda en curso, si la hay, no cambian.</translation>
    </message>
    <message numerus="yes">
        <source>Chart of the bank over %Ln rounds, ending at {amount}</source>
        <comment>Chart of the bank over %Ln round, ending at {amount}</comment>
        <translation>
            <numerusform>Gráfico del saldo en %Ln ronda, que termina en {amount}</numerusform>
            <numerusform>Gráfico del saldo en %Ln rondas, que termina en {amount}</numerusform>
        </translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Sin cambio</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Empate</translation>
    </message>
    <message numerus="yes">
        <source>✗ %Ln mistakes</source>
        <comment>✗ %Ln mistake</comment>
        <translation>
            <numerusform>✗ %Ln error</numerusform>
            <numerusform>✗ %Ln errores</numerusform>
        </translation>
    </message>
    <message>
        <source>✗ {move} was better</source>
        <translation>✗ Era mejor {move}</translation>
    </message>
    <message>
        <source>✓ Well played</source>
        <translation>✓ Bien jugado</translation>
    </message>
    <message>
        <source>No choice</source>
        <translation>Sin elección</translation>
    </message>
    <message>
        <source>You gave up the round here.</source>
        <translation>Aquí abandonaste la ronda.</translation>
    </message>
    <message>
        <source>You took insurance.</source>
        <translation>Tomaste el seguro.</translation>
    </message>
    <message>
        <source>You took no insurance.</source>
        <translation>No tomaste el seguro.</translation>
    </message>
    <message>
        <source>You chose {move} with {hand} against {dealer}.</source>
        <translation>Elegiste {move} con {hand} contra {dealer}.</translation>
    </message>
    <message>
        <source>✗ {move} was better, by {cost} on average.</source>
        <translation>✗ Era mejor {move}, por {cost} en promedio.</translation>
    </message>
    <message>
        <source>Highest banks</source>
        <translation>Saldos más altos</translation>
    </message>
    <message>
        <source>Longest games</source>
        <translation>Partidas más largas</translation>
    </message>
    <message>
        <source>Game {number}, {date}</source>
        <translation>Partida {number}, {date}</translation>
    </message>
    <message>
        <source>Right moves over time</source>
        <translation>Evolución de tus aciertos</translation>
    </message>
    <message>
        <source>You have had no move to make yet.</source>
        <translation>Aún no has tenido que elegir ninguna jugada.</translation>
    </message>
    <message>
        <source>The coach is reviewing your rounds…</source>
        <translation>El entrenador está revisando tus rondas…</translation>
    </message>
    <message>
        <source>Next to go for</source>
        <translation>Tu próximo objetivo</translation>
    </message>
    <message>
        <source>Milestones for skill</source>
        <translation>Logros de habilidad</translation>
    </message>
    <message>
        <source>Rare hands</source>
        <translation>Manos raras</translation>
    </message>
    <message>
        <source>You have won this.</source>
        <comment>a prize</comment>
        <translation>Ya lo ganaste.</translation>
    </message>
    <message>
        <source>Not won yet.</source>
        <comment>a prize</comment>
        <translation>Aún por ganar.</translation>
    </message>
    <message>
        <source>Times won: {count}</source>
        <comment>of a medal</comment>
        <translation>Veces ganada: {count}</translation>
    </message>
    <message>
        <source>The trophy</source>
        <translation>El trofeo</translation>
    </message>
    <message>
        <source>Win at all six places of the Tour.</source>
        <translation>Gana en las seis sedes de la Gira.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln medals</source>
        <comment>%Ln medal</comment>
        <translation>
            <numerusform>%Ln medalla</numerusform>
            <numerusform>%Ln medallas</numerusform>
        </translation>
    </message>
    <message>
        <source>Each point is a rehearsal, an exam, or a day&apos;s answers when the table asked you for the count.</source>
        <translation>Cada punto es un ensayo, un examen, o las respuestas de un día cuando la mesa te preguntó el conteo.</translation>
    </message>
    <message>
        <source>Exams</source>
        <translation>Exámenes</translation>
    </message>
    <message>
        <source>You have finished no exam yet.</source>
        <translation>Aún no has terminado ningún examen.</translation>
    </message>
    <message>
        <source>Your best in the drills</source>
        <translation>Tus récords en los ejercicios</translation>
    </message>
    <message>
        <source>You have finished no drill yet.</source>
        <translation>Aún no has terminado ningún ejercicio.</translation>
    </message>
    <message>
        <source>Weakest index plays</source>
        <translation>Jugadas con índice más flojas</translation>
    </message>
    <message>
        <source>Those that you miss in their drill come here.</source>
        <translation>Aquí aparecen las que fallas en su ejercicio.</translation>
    </message>
    <message>
        <source>Milestone: {name}. {meaning}</source>
        <translation>Logro: {name}. {meaning}</translation>
    </message>
    <message>
        <source>Reached on {date}</source>
        <translation>Logrado el {date}</translation>
    </message>
    <message>
        <source>{done} of {needed}</source>
        <comment>progress towards a milestone</comment>
        <translation>{done} de {needed}</translation>
    </message>
    <message>
        <source>A clean start</source>
        <translation>Con buen pie</translation>
    </message>
    <message>
        <source>10 rounds in a row without a mistake.</source>
        <translation>10 rondas seguidas sin errores.</translation>
    </message>
    <message>
        <source>A steady hand</source>
        <translation>Pulso firme</translation>
    </message>
    <message>
        <source>30 rounds in a row without a mistake.</source>
        <translation>30 rondas seguidas sin errores.</translation>
    </message>
    <message>
        <source>A clean hundred</source>
        <translation>Cien de cien</translation>
    </message>
    <message>
        <source>100 rounds in a row without a mistake.</source>
        <translation>100 rondas seguidas sin errores.</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Maestría</translation>
    </message>
    <message>
        <source>300 rounds in a row without a mistake.</source>
        <translation>300 rondas seguidas sin errores.</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>A flawless round of four moves or more.</source>
        <translation>Cuatro jugadas o más en una ronda, sin errores.</translation>
    </message>
    <message>
        <source>A cool head</source>
        <translation>Sangre fría</translation>
    </message>
    <message>
        <source>No mistake through five losses in a row, with no tie.</source>
        <translation>Cinco derrotas seguidas, sin empates y sin un error.</translation>
    </message>
    <message>
        <source>First blackjack</source>
        <translation>Primer blackjack</translation>
    </message>
    <message>
        <source>21 with your first two cards.</source>
        <translation>21 con tus dos primeras cartas.</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>Doblete</translation>
    </message>
    <message>
        <source>Two blackjacks in a row.</source>
        <translation>Dos blackjacks seguidos.</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Cara a cara</translation>
    </message>
    <message>
        <source>A blackjack for you and for the dealer.</source>
        <translation>Blackjack tuyo y del crupier.</translation>
    </message>
    <message>
        <source>The long way</source>
        <translation>El camino largo</translation>
    </message>
    <message>
        <source>21 with five cards or more.</source>
        <translation>21 con cinco cartas o más.</translation>
    </message>
    <message>
        <source>The black jack</source>
        <translation>La jota negra</translation>
    </message>
    <message>
        <source>A blackjack of the ace and jack of spades.</source>
        <translation>Un blackjack con el as y la jota de picas.</translation>
    </message>
    <message>
        <source>Three sevens</source>
        <translation>Tres sietes</translation>
    </message>
    <message>
        <source>21 with 7, 7 and 7.</source>
        <translation>21 con 7, 7 y 7.</translation>
    </message>
    <message>
        <source>Each bet is priced by the count at which it was made.</source>
        <translation>Cada apuesta se valora según el conteo con el que se hizo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rounds</source>
        <comment>%Ln round</comment>
        <translation>
            <numerusform>%Ln ronda</numerusform>
            <numerusform>%Ln rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>Chart of your right moves: {first} at first, and {last} lately</source>
        <translation>Gráfico de tus aciertos: {first} al principio y {last} últimamente</translation>
    </message>
    <message>
        <source>This table does not have that move.</source>
        <translation>Esta mesa no tiene esa jugada.</translation>
    </message>
    <message>
        <source>Deal first.</source>
        <translation>Primero hay que repartir.</translation>
    </message>
    <message>
        <source>The round is over.</source>
        <translation>La ronda terminó.</translation>
    </message>
    <message>
        <source>Insurance is not on offer.</source>
        <translation>Ahora no se ofrece seguro.</translation>
    </message>
    <message>
        <source>Answer the offer of insurance first.</source>
        <translation>Primero decide si tomas el seguro.</translation>
    </message>
    <message>
        <source>Wait for the dealer.</source>
        <translation>Espera al crupier.</translation>
    </message>
    <message>
        <source>You can double only on two cards.</source>
        <translation>Solo puedes doblar con dos cartas.</translation>
    </message>
    <message>
        <source>The house rules allow no double after a split.</source>
        <translation>Las reglas de la casa no permiten doblar tras dividir.</translation>
    </message>
    <message>
        <source>Doubling needs another {amount}.</source>
        <translation>Para doblar necesitas {amount} más.</translation>
    </message>
    <message>
        <source>Splitting needs two cards of equal value.</source>
        <translation>Para dividir necesitas dos cartas del mismo valor.</translation>
    </message>
    <message>
        <source>You can split to {last} hands at most.</source>
        <translation>Puedes dividir hasta un máximo de {last} manos.</translation>
    </message>
    <message>
        <source>Splitting needs another {amount}.</source>
        <translation>Para dividir necesitas {amount} más.</translation>
    </message>
    <message>
        <source>You cannot surrender after a split.</source>
        <translation>No puedes rendirte tras dividir.</translation>
    </message>
    <message>
        <source>You can surrender only your first two cards.</source>
        <translation>Solo puedes rendirte con tus dos primeras cartas.</translation>
    </message>
    <message>
        <source>Finish this round first.</source>
        <translation>Primero termina esta ronda.</translation>
    </message>
    <message>
        <source>This table has no bets.</source>
        <translation>En esta mesa no se apuesta.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida terminó.</translation>
    </message>
    <message>
        <source>A bet is a whole number of dollars, from {amount} to {first_amount}.</source>
        <translation>La apuesta es un número entero de dólares, de {amount} a {first_amount}.</translation>
    </message>
    <message>
        <source>The smallest bet is {amount}.</source>
        <translation>La apuesta mínima es de {amount}.</translation>
    </message>
    <message>
        <source>You cannot bet more than the {amount} in your bank.</source>
        <translation>No puedes apostar más que tu saldo de {amount}.</translation>
    </message>
    <message>
        <source>The table&apos;s limit is {amount}.</source>
        <translation>El límite de la mesa es de {amount}.</translation>
    </message>
    <message>
        <source>With one deck, the table has room for {last} hands.</source>
        <translation>Con una baraja, en la mesa caben {last} manos.</translation>
    </message>
    <message>
        <source>Your bets add up to {first_amount}, but your bank has {amount}.</source>
        <translation>Tus apuestas suman {first_amount}, pero tu saldo es de {amount}.</translation>
    </message>
    <message>
        <source>This table has only one spot.</source>
        <translation>Esta mesa solo tiene un puesto.</translation>
    </message>
    <message>
        <source>You can play {last} spots at most.</source>
        <translation>Puedes jugar en {last} puestos como máximo.</translation>
    </message>
    <message>
        <source>The table has only {last} spots.</source>
        <translation>La mesa solo tiene {last} puestos.</translation>
    </message>
    <message>
        <source>A split ace gets only one card.</source>
        <translation>Un as dividido solo recibe una carta.</translation>
    </message>
    <message>
        <source>You cannot double a split ace.</source>
        <translation>No puedes doblar con un as dividido.</translation>
    </message>
    <message>
        <source>You can double only on hard {first} to {last}.</source>
        <translation>Solo puedes doblar con un total duro de {first} a {last}.</translation>
    </message>
    <message>
        <source>The house rules allow aces to be split only once.</source>
        <translation>Las reglas de la casa solo permiten dividir ases una vez.</translation>
    </message>
    <message>
        <source>With no hole card, you cannot surrender against an ace.</source>
        <translation>Sin carta oculta, no puedes rendirte contra un as.</translation>
    </message>
    <message>
        <source>The game is over: your bank is below {amount}.</source>
        <translation>La partida terminó: tu saldo no llega a {amount}.</translation>
    </message>
    <message>
        <source>The smallest bet, {first_amount}, is more than the bank of {amount}.</source>
        <translation>La apuesta mínima, {first_amount}, supera el saldo de {amount}.</translation>
    </message>
    <message>
        <source>The smallest bet, {first_amount}, is more than the limit of {amount}.</source>
        <translation>La apuesta mínima, {first_amount}, supera el límite de {amount}.</translation>
    </message>
    <message>
        <source>A table&apos;s limit is {amount} at most.</source>
        <translation>El límite de una mesa no puede superar {amount}.</translation>
    </message>
    <message>
        <source>A game starts with {amount} at most.</source>
        <translation>Una partida empieza con {amount} como máximo.</translation>
    </message>
    <message>
        <source>The cut must leave at least {last} cards.</source>
        <translation>El corte debe dejar al menos {last} cartas.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>Una ronda</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>El dinero</translation>
    </message>
    <message>
        <source>More moves</source>
        <translation>Más jugadas</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>Las cartas</translation>
    </message>
    <message>
        <source>How to play {table}</source>
        <translation>Cómo jugar en la mesa {table}</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust the hand. A hand with an ace that still counts 11 is called **soft**.</source>
        <translation>El as vale 11, o 1 si con 11 la mano se pasaría. Una mano con un as que aún vale 11 se llama **blanda**.</translation>
    </message>
    <message>
        <source>**An ace always counts 11.** So two aces make 22, and bust at once.</source>
        <translation>**El as siempre vale 11.** Por eso dos ases suman 22 y se pasan al instante.</translation>
    </message>
    <message>
        <source>Get closer to **21** than the dealer, without going over. Going over is a **bust**.</source>
        <translation>Acércate a **21** más que el crupier, sin superarlo. Superar 21 es **pasarse**.</translation>
    </message>
    <message>
        <source>Cards 2 to 10 count their number. A jack, queen or king counts 10.</source>
        <translation>Las cartas del 2 al 10 valen su número. La jota, la reina y el rey valen 10.</translation>
    </message>
    <message>
        <source>You and the dealer get two cards each. One of the dealer&apos;s lies face down.</source>
        <translation>Recibes dos cartas, y el crupier, otras dos. Una de las suyas queda boca abajo.</translation>
    </message>
    <message>
        <source>You and the dealer get two cards each, all face up.</source>
        <translation>Recibes dos cartas, y el crupier, otras dos, todas boca arriba.</translation>
    </message>
    <message>
        <source>You get two cards and the dealer one. There is **no hole card**: the dealer&apos;s second card comes after your turn. A blackjack then takes doubled and split stakes too.</source>
        <translation>Recibes dos cartas, y el crupier, una. **No hay carta oculta**: su segunda carta llega después de tu turno. Si entonces hace blackjack, se lleva también lo que apostaste al doblar o dividir.</translation>
    </message>
    <message>
        <source>**Draw** (“Hit”) takes one more card. **Hold** (“Stand”) keeps what you have. At 21 the game holds for you.</source>
        <translation>Con **Pedir** («Hit») recibes una carta más. Con **Plantarse** («Stand») te quedas con lo que tienes. Al llegar a 21 te plantas automáticamente.</translation>
    </message>
    <message>
        <source>With an ace or a 10-value card up, the dealer looks at the other card before you play. If the two make 21, the round ends there.</source>
        <translation>Si muestra un as o una carta de valor 10, el crupier mira la otra antes de que juegues. Si suman 21, la ronda termina ahí.</translation>
    </message>
    <message>
        <source>If the dealer busts, you win. Otherwise the higher total wins, or it is a tie.</source>
        <translation>Si el crupier se pasa, ganas. Si no, gana el total más alto, o hay empate.</translation>
    </message>
    <message>
        <source>Choose a bet and press **Deal**.</source>
        <translation>Elige una apuesta y presiona **Repartir**.</translation>
    </message>
    <message>
        <source>If you bust you lose at once, whatever the dealer has.</source>
        <translation>Si te pasas, pierdes al instante, tenga lo que tenga el crupier.</translation>
    </message>
    <message>
        <source>Then the dealer draws at 16 or less, and holds at 17 or more.</source>
        <translation>Después, el crupier pide con 16 o menos y se planta con 17 o más.</translation>
    </message>
    <message>
        <source>The dealer also draws on a soft 17.</source>
        <translation>El crupier también pide con 17 blando.</translation>
    </message>
    <message>
        <source>**Start a new Game**, or Enter, deals the next round.</source>
        <translation>Con **Nueva partida**, o con Enter, se reparte la siguiente ronda.</translation>
    </message>
    <message>
        <source>You start with {bank}, and bet from {least} to {most} a round.</source>
        <translation>Empiezas con {bank} y apuestas de {least} a {most} por ronda.</translation>
    </message>
    <message>
        <source>21 in your first two cards is a **blackjack**. It pays {odds}, rounded down: a bet of {bet} wins {amount}.</source>
        <translation>Un 21 con tus dos primeras cartas es un **blackjack**. Paga {odds}, redondeando hacia abajo: una apuesta de {bet} gana {amount}.</translation>
    </message>
    <message>
        <source>If you both have blackjack, it is a tie.</source>
        <translation>Si tienes blackjack y el crupier también, hay empate.</translation>
    </message>
    <message>
        <source>**If you both have blackjack, the dealer wins.**</source>
        <translation>**Si tienes blackjack y el crupier también, gana el crupier.**</translation>
    </message>
    <message>
        <source>The dealer&apos;s blackjack beats any other 21.</source>
        <translation>El blackjack del crupier supera a cualquier otro 21.</translation>
    </message>
    <message>
        <source>The dealer&apos;s blackjack only ties a 21 that you made with three or more cards.</source>
        <translation>El blackjack del crupier solo empata con un 21 tuyo de tres o más cartas.</translation>
    </message>
    <message>
        <source>A win pays as much as you bet. A tie returns your bet.</source>
        <translation>Si ganas, recuperas tu apuesta y cobras otro tanto. Si empatas, solo la recuperas.</translation>
    </message>
    <message>
        <source>The game is over when your bank cannot cover a bet.</source>
        <translation>La partida termina cuando tu saldo no alcanza para apostar.</translation>
    </message>
    <message>
        <source>You can leave at any time, and come back to the same cards.</source>
        <translation>Puedes irte cuando quieras: al volver tendrás las mismas cartas.</translation>
    </message>
    <message>
        <source>**Double**: on any two cards, add a second stake and take exactly one more card.</source>
        <translation>**Doblar**: con dos cartas cualesquiera, pon una segunda apuesta y recibe una sola carta más.</translation>
    </message>
    <message>
        <source>**Double**: on two cards that make a hard {first} to {last}, add a second stake and take exactly one more card.</source>
        <translation>**Doblar**: con dos cartas que sumen un total duro de {first} a {last}, pon una segunda apuesta y recibe una sola carta más.</translation>
    </message>
    <message>
        <source>You may also double after a split, but never a split ace.</source>
        <translation>También puedes doblar tras dividir, pero nunca con un as dividido.</translation>
    </message>
    <message>
        <source>You may not double after a split.</source>
        <translation>No puedes doblar tras dividir.</translation>
    </message>
    <message>
        <source>**Split**: play two cards of equal value as two hands, each with its own stake, up to {hands} hands. A 21 after a split is no blackjack.</source>
        <translation>**Dividir**: juega dos cartas del mismo valor como dos manos, cada una con su apuesta, hasta un máximo de {hands} manos. Un 21 tras dividir no es blackjack.</translation>
    </message>
    <message>
        <source>A split ace that gets another ace may be split again.</source>
        <translation>Si un as dividido recibe otro as, puedes volver a dividir.</translation>
    </message>
    <message>
        <source>A split ace may draw like any hand.</source>
        <translation>Con un as dividido puedes pedir como con cualquier mano.</translation>
    </message>
    <message>
        <source>**Surrender**: give up your first two cards, and get half the bet back, rounded down.</source>
        <translation>**Rendirse**: abandona tus dos primeras cartas y recupera la mitad de la apuesta, redondeada hacia abajo.</translation>
    </message>
    <message>
        <source>**Insure**: when the dealer shows an ace, you may make a side bet, of half your bet, that the dealer has blackjack. That pays 2 to 1.</source>
        <translation>**Asegurar**: si el crupier muestra un as, puedes apostar aparte la mitad de tu apuesta a que tiene blackjack. El seguro paga 2 a 1.</translation>
    </message>
    <message>
        <source>Aces split only once.</source>
        <translation>Los ases solo se dividen una vez.</translation>
    </message>
    <message>
        <source>You may not surrender against an ace.</source>
        <translation>No puedes rendirte contra un as.</translation>
    </message>
    <message>
        <source>Insurance is settled after your turn.</source>
        <translation>El seguro se resuelve después de tu turno.</translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln decks of 52 cards.</source>
        <comment>There is %Ln deck of 52 cards.</comment>
        <translation>
            <numerusform>Hay %Ln baraja de 52 cartas.</numerusform>
            <numerusform>Hay %Ln barajas de 52 cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are shuffled before every round.</source>
        <translation>Las cartas se barajan antes de cada ronda.</translation>
    </message>
    <message>
        <source>They come from a shoe, which is shuffled between rounds once {share} is dealt.</source>
        <translation>Las cartas salen de una caja, el zapato, y se barajan entre rondas una vez repartido el {share}.</translation>
    </message>
    <message>
        <source>The folder {folder} is missing. Play on: your game will be saved when it is back.</source>
        <translation>No se encuentra la carpeta {folder}. Sigue jugando: tu partida se guardará cuando reaparezca.</translation>
    </message>
    <message>
        <source>Your game is not being saved.</source>
        <translation>Tu partida no se está guardando.</translation>
    </message>
    <message>
        <source>Your latest moves have not been saved.</source>
        <translation>Tus últimas jugadas no se han guardado.</translation>
    </message>
    <message>
        <source>Quitting loses them.</source>
        <translation>Si sales, se perderán.</translation>
    </message>
    <message>
        <source>If you quit now, your game may be lost.</source>
        <translation>Si sales ahora, puedes perder tu partida.</translation>
    </message>
    <message>
        <source>Your history cannot be read just now.</source>
        <translation>Ahora no se puede leer tu historial.</translation>
    </message>
    <message>
        <source>Nothing was exported to {file}.</source>
        <translation>No se exportó nada a {file}.</translation>
    </message>
    <message>
        <source>Your options are not being saved.</source>
        <translation>Tus opciones no se están guardando.</translation>
    </message>
    <message>
        <source>{file} has a mistake at line {line}, column {column}.</source>
        <translation>{file} tiene un error en la línea {line}, columna {column}.</translation>
    </message>
    <message>
        <source>The file is left as it is, and your options are not being saved.</source>
        <translation>El archivo se deja como está, y tus opciones no se están guardando.</translation>
    </message>
    <message>
        <source>The file of your saved games was missing, and a new one has been made.</source>
        <translation>Faltaba el archivo de tus partidas guardadas y se creó de nuevo.</translation>
    </message>
    <message>
        <source>Your saved games were damaged, and have been repaired.</source>
        <translation>Tus partidas guardadas estaban dañadas y se repararon.</translation>
    </message>
    <message>
        <source>The damaged file is kept as {file}.</source>
        <translation>El archivo dañado se conserva como {file}.</translation>
    </message>
    <message>
        <source>The file of your saved games was replaced while you played. Your game is saved, and the other file is kept as {file}.</source>
        <translation>El archivo de tus partidas guardadas fue reemplazado mientras jugabas. Tu partida está guardada, y el otro archivo se conserva como {file}.</translation>
    </message>
    <message>
        <source>Your saved games could not be backed up.</source>
        <translation>No se pudo hacer una copia de seguridad de tus partidas guardadas.</translation>
    </message>
    <message>
        <source>Your history has not been erased yet.</source>
        <translation>Tu historial aún no se ha borrado.</translation>
    </message>
    <message>
        <source>Your saved game cannot be read</source>
        <translation>No se puede leer tu partida guardada</translation>
    </message>
    <message>
        <source>Your history is erased, but may still be in these files in {folder}: {files}.</source>
        <translation>Tu historial se borró, pero puede seguir en estos archivos de {folder}: {files}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rounds are missing from your history.</source>
        <comment>%Ln round is missing from your history.</comment>
        <translation>
            <numerusform>Falta %Ln ronda en tu historial.</numerusform>
            <numerusform>Faltan %Ln rondas en tu historial.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln notes on your progress were lost.</source>
        <comment>%Ln note on your progress was lost.</comment>
        <translation>
            <numerusform>Se perdió %Ln registro de tu progreso.</numerusform>
            <numerusform>Se perdieron %Ln registros de tu progreso.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some of what you played after the backup of {time} may be lost.</source>
        <translation>Puede haberse perdido parte de lo que jugaste tras la copia de seguridad del {time}.</translation>
    </message>
    <message>
        <source>There was no good backup, so earlier play may be lost.</source>
        <translation>No había una copia de seguridad válida, así que puede haberse perdido lo jugado antes.</translation>
    </message>
    <message>
        <source>Nothing was lost.</source>
        <translation>No se perdió nada.</translation>
    </message>
    <message>
        <source>The folder {folder} is missing.</source>
        <translation>No se encuentra la carpeta {folder}.</translation>
    </message>
    <message>
        <source>Blackjack is not allowed to open {file}.</source>
        <translation>Blackjack no tiene permiso para abrir {file}.</translation>
    </message>
    <message>
        <source>{file} or its folder is read-only.</source>
        <translation>{file} o su carpeta es de solo lectura.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>El disco está lleno.</translation>
    </message>
    <message>
        <source>Another program is using {file}.</source>
        <translation>Otro programa está usando {file}.</translation>
    </message>
    <message>
        <source>The saved games are from a newer version of Blackjack, and are left alone.</source>
        <translation>Las partidas guardadas son de una versión más reciente de Blackjack y se dejan como están.</translation>
    </message>
    <message>
        <source>{file} is damaged.</source>
        <translation>El archivo {file} está dañado.</translation>
    </message>
    <message>
        <source>The saved games are being updated, which takes a moment.</source>
        <translation>Las partidas guardadas se están actualizando; tardará un momento.</translation>
    </message>
    <message>
        <source>There is a problem with {file}: {detail}.</source>
        <translation>Hay un problema con {file}: {detail}.</translation>
    </message>
    <message>
        <source>Your spot {number}</source>
        <translation>Tu puesto {number}</translation>
    </message>
    <message>
        <source>{owner}: {cards}.</source>
        <comment>whose cards, and their names</comment>
        <translation>{owner}: {cards}.</translation>
    </message>
    <message>
        <source>{label}.</source>
        <comment>a label, read out</comment>
        <translation>{label}.</translation>
    </message>
    <message>
        <source>Blackjack is already running, but does not answer. Close it, then try again.</source>
        <translation>Blackjack ya está abierto, pero no responde. Ciérralo y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Something went wrong: {error}</source>
        <translation>Algo salió mal: {error}</translation>
    </message>
    <message>
        <source>The details are in {file}.</source>
        <translation>Los detalles están en {file}.</translation>
    </message>
    <message>
        <source>The details could not be written to {file}: {reason}.</source>
        <translation>No se pudieron escribir los detalles en {file}: {reason}.</translation>
    </message>
    <message>
        <source>Learn it in two minutes</source>
        <translation>Aprender en dos minutos</translation>
    </message>
    <message>
        <source>Play the Tour</source>
        <translation>Jugar la Gira</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>a table</comment>
        <translation>Clásica</translation>
    </message>
    <message>
        <source>Quick</source>
        <comment>a table</comment>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Casino</source>
        <comment>a table</comment>
        <translation>Casino</translation>
    </message>
    <message>
        <source>Just the cards, with no money.</source>
        <translation>Solo las cartas, sin dinero.</translation>
    </message>
    <message>
        <source>The full game that casinos deal.</source>
        <translation>El juego completo de los casinos.</translation>
    </message>
    <message>
        <source>The simple game, with {bank} to bet.</source>
        <translation>El juego sencillo, con {bank} para apostar.</translation>
    </message>
    <message>
        <source>Closest to 21 wins</source>
        <translation>Gana el más cercano a 21</translation>
    </message>
    <message>
        <source>No money</source>
        <translation>Sin dinero</translation>
    </message>
    <message>
        <source>An ace always counts 11</source>
        <translation>El as siempre vale 11</translation>
    </message>
    <message>
        <source>Insurance pays 2 to 1</source>
        <translation>El seguro paga 2 a 1</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>The Tour</source>
        <translation>La Gira</translation>
    </message>
    <message>
        <source>Finish each match with more money than your three rivals.</source>
        <translation>Termina cada torneo con más dinero que tus tres rivales.</translation>
    </message>
    <message>
        <source>Two to five people take turns at this computer.</source>
        <translation>De dos a cinco personas se turnan en este equipo.</translation>
    </message>
    <message>
        <source>Play the match</source>
        <translation>Jugar el torneo</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a button: begin a match</comment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Your match with friends is waiting, at round {number} of {rounds}.</source>
        <translation>Tu torneo con amigos te espera, en la ronda {number} de {rounds}.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar de nuevo</translation>
    </message>
    <message>
        <source>On to {place}</source>
        <translation>Siguiente: {place}</translation>
    </message>
    <message>
        <source>You</source>
        <comment>in the standings</comment>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Give up this match?</source>
        <translation>¿Abandonar este torneo?</translation>
    </message>
    <message>
        <source>You will earn no star. To pause instead, press Back: the match is saved.</source>
        <translation>No ganarás ninguna estrella. Si solo quieres una pausa, presiona Volver: el torneo queda guardado.</translation>
    </message>
    <message>
        <source>Nobody will win it. To pause instead, press Back: the match is saved.</source>
        <translation>Nadie lo ganará. Si solo quieres una pausa, presiona Volver: el torneo queda guardado.</translation>
    </message>
    <message>
        <source>Ask for the best bet or move.</source>
        <translation>Consulta la mejor apuesta o jugada.</translation>
    </message>
    <message>
        <source>Ask for the best bet or move. A hint costs you the third star.</source>
        <translation>Consulta la mejor apuesta o jugada. Una pista te cuesta la tercera estrella.</translation>
    </message>
    <message>
        <source>Costs the 3rd ★</source>
        <comment>under the word Hint, on a narrow button</comment>
        <translation>Cuesta la 3.ª ★</translation>
    </message>
    <message>
        <source>Hints are off for this seat.</source>
        <translation>Este puesto no tiene pistas.</translation>
    </message>
    <message>
        <source>Place bet</source>
        <translation>Apostar</translation>
    </message>
    <message>
        <source>Place this bet. The next person bets after you.</source>
        <translation>Haz esta apuesta. Después apuesta la siguiente persona.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Otra ronda</translation>
    </message>
    <message>
        <source>Choose your bet.</source>
        <translation>Elige tu apuesta.</translation>
    </message>
    <message>
        <source>Each seat shows its chance of winning the match.</source>
        <translation>Cada asiento muestra su probabilidad de ganar el torneo.</translation>
    </message>
    <message>
        <source>{name}: “{words}”</source>
        <translation>{name}: «{words}»</translation>
    </message>
    <message>
        <source>How the lead changed</source>
        <translation>Cómo cambió el liderazgo</translation>
    </message>
    <message>
        <source>Your match is waiting, at round {number} of {rounds}.</source>
        <translation>Tu torneo te espera, en la ronda {number} de {rounds}.</translation>
    </message>
    <message>
        <source>The arrow shows who bets first. It moves on each round.</source>
        <translation>La flecha indica quién apuesta primero. Avanza en cada ronda.</translation>
    </message>
    <message>
        <source>Sprint!</source>
        <translation>¡Sprint!</translation>
    </message>
    <message>
        <source>Whoever has the most money after this round wins {prize}.</source>
        <translation>Quien tenga más dinero tras esta ronda gana {prize}.</translation>
    </message>
    <message>
        <source>Knockout!</source>
        <translation>¡Eliminatoria!</translation>
    </message>
    <message>
        <source>Whoever has the least money after this round is out.</source>
        <translation>Quien tenga menos dinero tras esta ronda queda fuera.</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>¡Última ronda!</translation>
    </message>
    <message>
        <source>Whoever has the most money after it wins the match.</source>
        <translation>Quien tenga más dinero al terminarla gana el torneo.</translation>
    </message>
    <message>
        <source>Round {number} is a sprint.</source>
        <translation>La ronda {number} es un sprint.</translation>
    </message>
    <message>
        <source>Round {number} is a knockout.</source>
        <translation>La ronda {number} es eliminatoria.</translation>
    </message>
    <message>
        <source>No insurance or surrender</source>
        <translation>Sin seguro ni rendición</translation>
    </message>
    <message>
        <source>Eight decks</source>
        <translation>Ocho barajas</translation>
    </message>
    <message>
        <source>Double only on 10 or 11</source>
        <translation>Doblar solo con 10 u 11</translation>
    </message>
    <message>
        <source>Blackjack pays 6 to 5</source>
        <translation>Blackjack paga 6 a 5</translation>
    </message>
    <message>
        <source>The full game</source>
        <translation>El juego completo</translation>
    </message>
    <message>
        <source>Bets half the bank, up to the limit.</source>
        <translation>Apuesta medio saldo, hasta el límite.</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>Jugar con amigos</translation>
    </message>
    <message>
        <source>Out</source>
        <comment>on a seat: out of the match</comment>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>{name}&apos;s turn</source>
        <translation>Turno de {name}</translation>
    </message>
    <message>
        <source>Lion</source>
        <comment>a player&apos;s name</comment>
        <translation>León</translation>
    </message>
    <message>
        <source>Panda</source>
        <comment>a player&apos;s name</comment>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Penguin</source>
        <comment>a player&apos;s name</comment>
        <translation>Pingüino</translation>
    </message>
    <message>
        <source>Piglet</source>
        <comment>a player&apos;s name</comment>
        <translation>Cerdito</translation>
    </message>
    <message>
        <source>Koala</source>
        <comment>a player&apos;s name</comment>
        <translation>Koala</translation>
    </message>
    <message>
        <source>Monkey</source>
        <comment>a player&apos;s name</comment>
        <translation>Mono</translation>
    </message>
    <message>
        <source>Puppy</source>
        <comment>a player&apos;s name</comment>
        <translation>Cachorro</translation>
    </message>
    <message>
        <source>Duckling</source>
        <comment>a player&apos;s name</comment>
        <translation>Patito</translation>
    </message>
    <message>
        <source>Always bets $100.</source>
        <translation>Siempre apuesta 100 dólares.</translation>
    </message>
    <message>
        <source>Always bets the least.</source>
        <translation>Siempre apuesta el mínimo.</translation>
    </message>
    <message>
        <source>Copies the leader&apos;s bet.</source>
        <translation>Copia la apuesta del líder.</translation>
    </message>
    <message>
        <source>Copies the leader&apos;s bet, and knows the chart.</source>
        <translation>Copia la apuesta del líder y conoce la tabla.</translation>
    </message>
    <message>
        <source>Bets big until ahead, then sits tight.</source>
        <translation>Apuesta fuerte hasta ir delante; luego, poco.</translation>
    </message>
    <message>
        <source>Waits, then bets the most in the last round.</source>
        <translation>Espera y apuesta el máximo en la última ronda.</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1.º</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.º</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.º</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4.º</translation>
    </message>
    <message>
        <source>5th</source>
        <translation>5.º</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>¡Ganas el torneo!</translation>
    </message>
    <message>
        <source>You finish second.</source>
        <translation>Quedas en segundo lugar.</translation>
    </message>
    <message>
        <source>You finish third.</source>
        <translation>Quedas en tercer lugar.</translation>
    </message>
    <message>
        <source>You finish fourth.</source>
        <translation>Quedas en cuarto lugar.</translation>
    </message>
    <message>
        <source>{name} ({face})</source>
        <translation>{name} ({face})</translation>
    </message>
    <message>
        <source>{earned} of {most} stars</source>
        <translation>{earned} de {most} estrellas</translation>
    </message>
    <message>
        <source>Win at all five other places.</source>
        <translation>Gana en las otras cinco sedes.</translation>
    </message>
    <message>
        <source>To open it, earn a star at {place}.</source>
        <translation>Gana antes una estrella en {place}.</translation>
    </message>
    <message>
        <source>{name} wins the sprint! {gain}</source>
        <translation>¡{name} gana el sprint! {gain}</translation>
    </message>
    <message>
        <source>You win the sprint! {gain}</source>
        <translation>¡Ganas el sprint! {gain}</translation>
    </message>
    <message>
        <source>The sprint is shared! {gain} each</source>
        <translation>¡Sprint compartido! {gain} por cabeza</translation>
    </message>
    <message>
        <source>{name} is knocked out!</source>
        <translation>¡{name} queda fuera!</translation>
    </message>
    <message>
        <source>You drop to {place}</source>
        <translation>Bajas al puesto {place}</translation>
    </message>
    <message>
        <source>You climb to {place}!</source>
        <translation>¡Subes al puesto {place}!</translation>
    </message>
    <message>
        <source>The lead is shared</source>
        <translation>El liderato está compartido</translation>
    </message>
    <message>
        <source>You take the lead!</source>
        <translation>¡Tomas la delantera!</translation>
    </message>
    <message>
        <source>{name} takes the lead!</source>
        <translation>¡{name} toma la delantera!</translation>
    </message>
    <message>
        <source>{name} is out of money!</source>
        <translation>¡{name} se queda sin dinero!</translation>
    </message>
    <message>
        <source>Nobody is knocked out</source>
        <translation>No hay eliminación</translation>
    </message>
    <message>
        <source>You keep the lead</source>
        <translation>Sigues en cabeza</translation>
    </message>
    <message>
        <source>{name} keeps the lead</source>
        <translation>{name} sigue en cabeza</translation>
    </message>
    <message>
        <source>{name} pulls away</source>
        <translation>{name} se escapa</translation>
    </message>
    <message>
        <source>{chaser} closes in on {name}</source>
        <translation>{chaser} se acerca a {name}</translation>
    </message>
    <message>
        <source>You close in on {name}</source>
        <translation>Te acercas a {name}</translation>
    </message>
    <message>
        <source>Chances of winning: {chances}.</source>
        <translation>Probabilidades de ganar: {chances}.</translation>
    </message>
    <message>
        <source>The chart, which plays only for money, says: {move}.</source>
        <translation>La tabla, que solo mira el dinero, dice: {move}.</translation>
    </message>
    <message>
        <source>Your best bet was {amount} in round {number}.</source>
        <translation>Tu mejor apuesta fue {amount} en la ronda {number}.</translation>
    </message>
    <message>
        <source>{name}&apos;s best bet was {amount} in round {number}.</source>
        <translation>La mejor apuesta de {name} fue {amount} en la ronda {number}.</translation>
    </message>
    <message>
        <source>Your costliest bet was {amount} in round {number}.</source>
        <translation>Tu peor apuesta fue {amount} en la ronda {number}.</translation>
    </message>
    <message>
        <source>{name}&apos;s costliest bet was {amount} in round {number}.</source>
        <translation>La peor apuesta de {name} fue {amount} en la ronda {number}.</translation>
    </message>
    <message>
        <source>It gave a chance of {chance}, and {other} would have given {instead}.</source>
        <translation>Dio una probabilidad de {chance}, y {other} habría dado {instead}.</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>¡{names} comparten la victoria!</translation>
    </message>
    <message>
        <source>{names} wins the match!</source>
        <translation>¡{names} gana el torneo!</translation>
    </message>
    <message>
        <source>Have the most money after round {rounds}.</source>
        <translation>Gana el más rico tras la ronda {rounds}.</translation>
    </message>
    <message>
        <source>You lead {rival} by {amount}.</source>
        <translation>Le llevas {amount} a {rival}.</translation>
    </message>
    <message>
        <source>{rival} leads you by {amount}.</source>
        <translation>{rival} te lleva {amount}.</translation>
    </message>
    <message>
        <source>You are level with {rival}.</source>
        <translation>Empatas con {rival}.</translation>
    </message>
    <message>
        <source>{place} {name} {bank}, out</source>
        <translation>{place} {name} {bank}, fuera</translation>
    </message>
    <message>
        <source>{place} {name} {bank}</source>
        <translation>{place} {name} {bank}</translation>
    </message>
    <message>
        <source>Standings: {banks}.</source>
        <translation>Posiciones: {banks}.</translation>
    </message>
    <message>
        <source>{rival} bets {amount}.</source>
        <translation>{rival} apuesta {amount}.</translation>
    </message>
    <message>
        <source>{move}. It is your best chance to win the match: about {chance}.</source>
        <translation>{move}. Es tu mejor opción para ganar el torneo: cerca del {chance}.</translation>
    </message>
    <message>
        <source>{move}. It is your best chance to win the match, though a slim one.</source>
        <translation>{move}. Es tu mejor opción para ganar el torneo, aunque es poco probable.</translation>
    </message>
    <message>
        <source>{move}. First place is out of reach, and this is your best chance of second.</source>
        <translation>{move}. Ya no alcanzas el primer lugar, y es tu mejor opción para el segundo.</translation>
    </message>
    <message>
        <source>{move}. The first two places are out of reach, so play by the chart.</source>
        <translation>{move}. Ya no alcanzas los dos primeros lugares, así que sigue la tabla.</translation>
    </message>
    <message>
        <source>You are out.</source>
        <translation>Quedas fuera.</translation>
    </message>
    <message>
        <source>You are knocked out.</source>
        <translation>Caes en la eliminatoria.</translation>
    </message>
    <message>
        <source>You are the champion of the Tour!</source>
        <translation>¡Conquistaste la Gira!</translation>
    </message>
    <message>
        <source>A new place is open: {place}.</source>
        <translation>Se abre una nueva sede: {place}.</translation>
    </message>
    <message>
        <source>You have won this place&apos;s felt, for any table.</source>
        <translation>Ganaste el tapete de esta sede, para cualquier mesa.</translation>
    </message>
    <message>
        <source>Chances</source>
        <comment>of winning a match</comment>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>The chances of winning, at the start and after each round.</source>
        <translation>Las probabilidades de ganar, al inicio y tras cada ronda.</translation>
    </message>
    <message>
        <source>Use this felt</source>
        <translation>Usar el tapete</translation>
    </message>
    <message>
        <source>In use</source>
        <comment>a felt</comment>
        <translation>En uso</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Change the players</source>
        <translation>Cambiar jugadores</translation>
    </message>
    <message>
        <source>Wins so far</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Finish first or second for a star.</source>
        <translation>El primer o segundo lugar te da una estrella.</translation>
    </message>
    <message>
        <source>Win for a second star.</source>
        <translation>Gana para conseguir la segunda estrella.</translation>
    </message>
    <message>
        <source>For a third star, win with no hint, and no mistake outside the sprints, knockouts and last round.</source>
        <translation>Para la tercera estrella, gana sin pistas, y sin errores fuera de los sprints, las eliminatorias y la última ronda.</translation>
    </message>
    <message>
        <source>No hint and no mistake: a flawless win.</source>
        <translation>Sin pistas ni errores: una victoria perfecta.</translation>
    </message>
    <message>
        <source>Goes for the lead, guards it, and plays the endgame well.</source>
        <translation>Busca la delantera, la defiende y juega bien el final.</translation>
    </message>
    <message>
        <source>Bets big until ahead, and plays the last two rounds well.</source>
        <translation>Apuesta fuerte hasta ir delante y juega bien las dos últimas rondas.</translation>
    </message>
    <message>
        <source>Copies the leader&apos;s bet, but plays the last two rounds well.</source>
        <translation>Copia la apuesta del líder, pero juega bien las dos últimas rondas.</translation>
    </message>
    <message>
        <source>A short match with easy rivals</source>
        <translation>Un torneo corto con rivales fáciles</translation>
    </message>
    <message>
        <source>A sprint every second round</source>
        <translation>Un sprint cada dos rondas</translation>
    </message>
    <message>
        <source>Two big prizes of {prize}</source>
        <translation>Dos grandes premios de {prize}</translation>
    </message>
    <message>
        <source>The poorest is out after round {number}</source>
        <translation>El último queda fuera tras la ronda {number}</translation>
    </message>
    <message>
        <source>Two knockouts, the first in round {number}</source>
        <translation>Dos eliminatorias, la primera en la ronda {number}</translation>
    </message>
    <message>
        <source>The longest match, against the best rivals</source>
        <translation>El torneo más largo, con los mejores rivales</translation>
    </message>
    <message>
        <source>Even if you lose one bet and {rival} wins one, you are not behind.</source>
        <translation>Aunque pierdas una apuesta y {rival} gane una, no quedas por detrás.</translation>
    </message>
    <message>
        <source>You keep up with {rival} if you both win one bet, or both lose one.</source>
        <translation>No quedas por detrás de {rival} si ambos ganan una apuesta, o ambos pierden una.</translation>
    </message>
    <message>
        <source>If you both win one bet, you are not behind {rival}.</source>
        <translation>Si ambos ganan una apuesta, no quedas por detrás de {rival}.</translation>
    </message>
    <message>
        <source>If you both lose one bet, you are not behind {rival}.</source>
        <translation>Si ambos pierden una apuesta, no quedas por detrás de {rival}.</translation>
    </message>
    <message>
        <source>It leaves enough for a double, which can catch {rival} if you both win.</source>
        <translation>Te deja suficiente para doblar, y así puedes alcanzar a {rival} si ambos ganan.</translation>
    </message>
    <message>
        <source>A win takes you to at least the {bank} that {rival} has now.</source>
        <translation>Si ganas, llegas al menos a los {bank} que {rival} tiene ahora.</translation>
    </message>
    <message>
        <source>If you win one bet and {rival} loses one, you are not behind.</source>
        <translation>Si ganas una apuesta y {rival} pierde una, no quedas por detrás.</translation>
    </message>
    <message>
        <source>A win takes you nearer to the {bank} that {rival} has now.</source>
        <translation>Si ganas, te acercas a los {bank} que {rival} tiene ahora.</translation>
    </message>
    <message>
        <source>{rival} is ahead, but this bet risks the least.</source>
        <translation>{rival} va delante, pero esta apuesta es la que menos arriesga.</translation>
    </message>
    <message>
        <source>First place is all but out of reach, so play {rival} for second.</source>
        <translation>El primer lugar es casi inalcanzable, así que disputa el segundo a {rival}.</translation>
    </message>
    <message>
        <source>Round {number} was the key round: {name}&apos;s chance went from {before} to {after}.</source>
        <translation>La ronda {number} fue clave: la probabilidad de {name} pasó de {before} a {after}.</translation>
    </message>
    <message>
        <source>Round {number} was the key round: your chance went from {before} to {after}.</source>
        <translation>La ronda {number} fue clave: tu probabilidad pasó de {before} a {after}.</translation>
    </message>
    <message>
        <source>The leader after each round: {leaders}.</source>
        <translation>Líder tras cada ronda: {leaders}.</translation>
    </message>
    <message>
        <source>Review mistakes</source>
        <translation>Revisar errores</translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>stamped on a hand</comment>
        <translation>Se pasó</translation>
    </message>
    <message>
        <source>Blackjack! {gain}</source>
        <translation>¡Blackjack! {gain}</translation>
    </message>
    <message>
        <source>Big win! {gain}</source>
        <translation>¡Gran victoria! {gain}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wins in a row! {gain}</source>
        <comment>%Ln win in a row! {gain}</comment>
        <translation>
            <numerusform>¡%Ln victoria seguida! {gain}</numerusform>
            <numerusform>¡%Ln victorias seguidas! {gain}</numerusform>
        </translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Ganas</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Pierdes</translation>
    </message>
    <message>
        <source>You win {amount}</source>
        <translation>Ganas {amount}</translation>
    </message>
    <message>
        <source>You lose {amount}</source>
        <translation>Pierdes {amount}</translation>
    </message>
    <message>
        <source>Insurance covers your loss</source>
        <translation>El seguro cubre tu pérdida</translation>
    </message>
    <message>
        <source>You break even</source>
        <translation>Ni ganas ni pierdes</translation>
    </message>
    <message>
        <source>The dealer has blackjack.</source>
        <translation>El crupier tiene blackjack.</translation>
    </message>
    <message>
        <source>Insurance wins {amount}.</source>
        <translation>Ganas {amount} con el seguro.</translation>
    </message>
    <message>
        <source>Insurance loses {amount}.</source>
        <translation>Pierdes {amount} del seguro.</translation>
    </message>
    <message>
        <source>Your blackjack pays {odds}.</source>
        <translation>Tu blackjack paga {odds}.</translation>
    </message>
    <message>
        <source>Your {total} beats the dealer&apos;s {dealer}.</source>
        <translation>Tu {total} supera el {dealer} del crupier.</translation>
    </message>
    <message>
        <source>The dealer&apos;s {dealer} beats your {total}.</source>
        <translation>El {dealer} del crupier supera tu {total}.</translation>
    </message>
    <message>
        <source>You both have blackjack, and at this table the dealer wins that.</source>
        <translation>Tienes blackjack y el crupier también: en esta mesa gana el crupier.</translation>
    </message>
    <message>
        <source>The dealer busts with {dealer}.</source>
        <translation>El crupier se pasa con {dealer}.</translation>
    </message>
    <message>
        <source>You both bust, and your bust counts first.</source>
        <translation>El crupier también se pasa, pero tú te pasaste primero.</translation>
    </message>
    <message>
        <source>You bust with {total}.</source>
        <translation>Te pasas con {total}.</translation>
    </message>
    <message>
        <source>You surrender, and {rest} comes back.</source>
        <translation>Te rindes y recuperas {rest}.</translation>
    </message>
    <message>
        <source>The round was given up for a new game.</source>
        <translation>La ronda se abandonó por una nueva partida.</translation>
    </message>
    <message>
        <source>You both have {total}: it is a tie.</source>
        <translation>Tienes {total} y el crupier también: empate.</translation>
    </message>
    <message>
        <source>You both have blackjack: it is a tie.</source>
        <translation>Tienes blackjack y el crupier también: empate.</translation>
    </message>
    <message>
        <source>At this table the dealer&apos;s blackjack does not beat your 21: it is a tie.</source>
        <translation>En esta mesa, el blackjack del crupier no supera tu 21: empate.</translation>
    </message>
    <message>
        <source>An ace always counts 11 here, so two aces make 22.</source>
        <translation>Aquí el as siempre vale 11, así que dos ases suman 22.</translation>
    </message>
    <message>
        <source>An ace always counts 11 here.</source>
        <translation>Aquí el as siempre vale 11.</translation>
    </message>
    <message>
        <source>The dealer has {dealer}.</source>
        <translation>El crupier tiene {dealer}.</translation>
    </message>
    <message>
        <source>Your hands come out even: it is a tie.</source>
        <translation>Tus manos se compensan: empate.</translation>
    </message>
    <message>
        <source>The payout is rounded down to whole dollars.</source>
        <translation>El pago se redondea hacia abajo a dólares enteros.</translation>
    </message>
    <message>
        <source>All your hands bust.</source>
        <translation>Te pasas con todas tus manos.</translation>
    </message>
    <message numerus="yes">
        <source>You won {wins} of %Ln rounds.</source>
        <comment>You won {wins} of %Ln round.</comment>
        <translation>
            <numerusform>Ganaste {wins} de %Ln ronda.</numerusform>
            <numerusform>Ganaste {wins} de %Ln rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your bank peaked at {amount}.</source>
        <translation>Tu saldo máximo fue de {amount}.</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <comment>two sentences in a row</comment>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>D</source>
        <comment>the key of Draw</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>H</source>
        <comment>the key of Hold</comment>
        <translation>L</translation>
    </message>
    <message>
        <source>U</source>
        <comment>the key of Double</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>P</source>
        <comment>the key of Split</comment>
        <translation>V</translation>
    </message>
    <message>
        <source>R</source>
        <comment>the key of Surrender</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>I</source>
        <comment>the key of Insure</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>N</source>
        <comment>the key of No insurance</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>T</source>
        <comment>the key of Hint</comment>
        <translation>I</translation>
    </message>
    <message>
        <source>Keys…</source>
        <translation>Teclas…</translation>
    </message>
    <message>
        <source>Change the keys of the moves.</source>
        <translation>Cambia las teclas de las jugadas.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Type a letter for each move.</source>
        <translation>Escribe una letra para cada jugada.</translation>
    </message>
    <message>
        <source>Use the usual keys</source>
        <translation>Teclas habituales</translation>
    </message>
    <message>
        <source>“{action}” needs a letter.</source>
        <translation>Falta una letra para «{action}».</translation>
    </message>
    <message>
        <source>{key} cannot be the key of both “{first}” and “{second}”.</source>
        <translation>{key} no puede ser a la vez la tecla de «{first}» y de «{second}».</translation>
    </message>
    <message>
        <source>The key {draw} now takes a card, and {keep} keeps the hand.</source>
        <translation>La tecla {draw} ahora pide carta, y {keep} se planta.</translation>
    </message>
    <message>
        <source>The average at this count and this depth of the shoe, with best play.</source>
        <translation>El promedio con este conteo y estas cartas ya repartidas, con juego perfecto.</translation>
    </message>
    <message>
        <source>Your plan is for other rules than this table&apos;s.</source>
        <translation>Tu plan es para otras reglas que las de esta mesa.</translation>
    </message>
    <message>
        <source>You cannot sit out here.</source>
        <translation>Aquí tienes que apostar siempre.</translation>
    </message>
    <message>
        <source>Your plan sits out.</source>
        <translation>Tu plan no apuesta.</translation>
    </message>
    <message>
        <source>Your plan bets {amount}.</source>
        <translation>Tu plan apuesta {amount}.</translation>
    </message>
    <message>
        <source>The true count is {count}.</source>
        <translation>El conteo real es {count}.</translation>
    </message>
    <message>
        <source>The nearest bet here is {amount}.</source>
        <translation>Aquí la apuesta más cercana es {amount}.</translation>
    </message>
    <message>
        <source>At a true count of {count}, {right} was nearer your plan than {amount}.</source>
        <translation>Con un conteo real de {count}, {right} se acercaba más a tu plan que {amount}.</translation>
    </message>
    <message>
        <source>At a running count of {count}, {right} was nearer your plan than {amount}.</source>
        <translation>Con un conteo corrido de {count}, {right} se acercaba más a tu plan que {amount}.</translation>
    </message>
    <message>
        <source>At this table, your plan has no clear edge.</source>
        <translation>En esta mesa, tu plan no tiene una ventaja clara.</translation>
    </message>
    <message>
        <source>At this table, your plan loses money in the long run.</source>
        <translation>En esta mesa, tu plan pierde dinero a la larga.</translation>
    </message>
    <message>
        <source>On this bank, your plan&apos;s risk of ruin is {risk}.</source>
        <translation>Con este saldo, el riesgo de ruina de tu plan es del {risk}.</translation>
    </message>
    <message>
        <source>✗ {amount} was nearer your plan</source>
        <translation>✗ Tu plan pedía {amount}</translation>
    </message>
    <message>
        <source>Bet by the count</source>
        <translation>Apostar por conteo</translation>
    </message>
    <message>
        <source>Make a plan</source>
        <translation>Hacer un plan</translation>
    </message>
    <message>
        <source>Change…</source>
        <comment>the table</comment>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Choose the table for your plan.</source>
        <translation>Elige la mesa de tu plan.</translation>
    </message>
    <message>
        <source>The table of your plan</source>
        <translation>La mesa de tu plan</translation>
    </message>
    <message>
        <source>Use this table</source>
        <translation>Usar esta mesa</translation>
    </message>
    <message>
        <source>Use Casino&apos;s rules</source>
        <comment>those in force at the Casino table</comment>
        <translation>Usar las reglas de Casino</translation>
    </message>
    <message>
        <source>How you play</source>
        <translation>Cómo juegas</translation>
    </message>
    <message>
        <source>lose all of {amount} in the long run</source>
        <translation>pierden sus {amount} a la larga</translation>
    </message>
    <message>
        <source>Back-counting</source>
        <translation>Back-counting</translation>
    </message>
    <message>
        <source>Watch the others play, and bet only once the count is good.</source>
        <translation>Mira jugar a los demás y apuesta solo cuando el conteo sea bueno.</translation>
    </message>
    <message>
        <source>Back-counting needs other players, so your plan now has some.</source>
        <translation>El back-counting necesita otros jugadores, así que tu plan ya los incluye.</translation>
    </message>
    <message>
        <source>Spread: your largest bet over your smallest</source>
        <translation>Rango: tu apuesta mayor dividida por la menor</translation>
    </message>
    <message>
        <source>End up behind</source>
        <comment>of players, after a trip</comment>
        <translation>En pérdida</translation>
    </message>
    <message>
        <source>End up broke</source>
        <comment>of players, after a trip</comment>
        <translation>Sin nada</translation>
    </message>
    <message>
        <source>Moves by the chart and the count</source>
        <translation>Jugadas según la tabla y el conteo</translation>
    </message>
    <message>
        <source>Moves by the chart alone</source>
        <translation>Jugadas solo según la tabla</translation>
    </message>
    <message>
        <source>{amount} an hour</source>
        <translation>{amount} por hora</translation>
    </message>
    <message>
        <source>on average</source>
        <translation>en promedio</translation>
    </message>
    <message>
        <source>on average, to within {amount}</source>
        <translation>en promedio, con un margen de {amount}</translation>
    </message>
    <message>
        <source>is the usual swing of one hour</source>
        <translation>es la oscilación habitual de una hora</translation>
    </message>
    <message>
        <source>Your ramp</source>
        <comment>the bet at each true count</comment>
        <translation>Tu escala</translation>
    </message>
    <message>
        <source>Suggest one</source>
        <comment>a ramp</comment>
        <translation>Sugerir una</translation>
    </message>
    <message>
        <source>Fit a ramp to your bankroll and the limits.</source>
        <translation>Ajusta una escala a tu capital y a los límites.</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Your edge</source>
        <translation>Tu ventaja</translation>
    </message>
    <message>
        <source>Out</source>
        <comment>sitting out, in a narrow column</comment>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>Bet at a true count of {count}</source>
        <translation>Apuesta con un conteo real de {count}</translation>
    </message>
    <message>
        <source>Bet at a running count of {count}</source>
        <translation>Apuesta con un conteo corrido de {count}</translation>
    </message>
    <message>
        <source>Share of rounds: {share}. Your edge: {edge}.</source>
        <translation>Proporción de rondas: {share}. Tu ventaja: {edge}.</translation>
    </message>
    <message>
        <source>This ramp follows your edge, and aims at a risk of ruin of {risk} at most.</source>
        <translation>Esta escala sigue tu ventaja y busca un riesgo de ruina del {risk} como máximo.</translation>
    </message>
    <message>
        <source>No ramp beats this game.</source>
        <translation>Ninguna escala gana en este juego.</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <comment>all the money that is set aside for playing</comment>
        <translation>Capital</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>Conteo corrido</translation>
    </message>
    <message>
        <source>Rounds an hour</source>
        <translation>Rondas por hora</translation>
    </message>
    <message>
        <source>Hours of a trip</source>
        <translation>Horas de un viaje</translation>
    </message>
    <message>
        <source>Money for the trip</source>
        <translation>Dinero para el viaje</translation>
    </message>
    <message>
        <source>Risk of ruin, in percent</source>
        <translation>Riesgo de ruina, en porcentaje</translation>
    </message>
    <message>
        <source>A risk of ruin of {risk} is out of reach if you bet {least} or more on every round. This ramp comes nearest, and would need {amount}. Try back-counting.</source>
        <translation>Un riesgo de ruina del {risk} es inalcanzable si apuestas {least} o más en cada ronda. Esta escala es la más cercana, y necesitaría {amount}. Prueba el back-counting.</translation>
    </message>
    <message>
        <source>From {rounds} simulated rounds, counted without error.</source>
        <translation>Según {rounds} rondas simuladas, contadas sin error.</translation>
    </message>
    <message>
        <source>Type a whole number from {least} to {most}.</source>
        <translation>Escribe un número entero de {least} a {most}.</translation>
    </message>
    <message>
        <source>Nine players in ten end within the wide band. The gold line is the middle one.</source>
        <translation>Nueve de cada diez acaban en la banda ancha. La línea dorada es la mediana.</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Horas</translation>
    </message>
    <message>
        <source>The experts&apos; figures</source>
        <translation>Cifras para expertos</translation>
    </message>
    <message>
        <source>After the trip, nine players in ten have from {least} to {most}.</source>
        <translation>Tras el viaje, nueve de cada diez jugadores tienen entre {least} y {most}.</translation>
    </message>
    <message>
        <source>N0: the rounds until your average gain equals the usual swing</source>
        <translation>N0: rondas hasta que la ganancia promedio iguala la oscilación</translation>
    </message>
    <message>
        <source>SCORE: the gain in 100 rounds, with the ramp sized for $10,000</source>
        <translation>SCORE: ganancia en 100 rondas, con escala para 10&#xa0;000 dólares</translation>
    </message>
    <message>
        <source>The risk of losing all the money for the trip</source>
        <translation>El riesgo de perder todo el dinero del viaje</translation>
    </message>
    <message>
        <source>The bankroll for that risk</source>
        <translation>El capital para ese riesgo</translation>
    </message>
    <message>
        <source>Rehearse at the table</source>
        <translation>Ensayar en la mesa</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulación</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other players</source>
        <comment>%Ln other player</comment>
        <translation>
            <numerusform>%Ln jugador más</numerusform>
            <numerusform>%Ln jugadores más</numerusform>
        </translation>
    </message>
    <message>
        <source>Alone at the table</source>
        <translation>A solas en la mesa</translation>
    </message>
    <message>
        <source>Your plan tries other rules. Casino now has: {rules}</source>
        <translation>Tu plan prueba otras reglas. Casino tiene ahora: {rules}</translation>
    </message>
    <message>
        <source>Your ramp goes from {least} to {most}.</source>
        <translation>Tu escala va de {least} a {most}.</translation>
    </message>
    <message>
        <source>Spread up to 1–{cap}</source>
        <translation>Rango de hasta 1–{cap}</translation>
    </message>
    <message>
        <source>Any spread</source>
        <translation>Cualquier rango</translation>
    </message>
    <message>
        <source>Your spread allows {amount} at most.</source>
        <translation>Tu rango permite {amount} como máximo.</translation>
    </message>
    <message>
        <source>The table&apos;s largest bet, {amount}, caps your ramp: raise it with “Change…”.</source>
        <translation>La apuesta máxima, {amount}, limita tu escala: súbela con «Cambiar…».</translation>
    </message>
    <message>
        <source>The table&apos;s smallest bet, {amount}, lifts your ramp: lower it with “Change…”.</source>
        <translation>La apuesta mínima, {amount}, eleva tu escala: bájala con «Cambiar…».</translation>
    </message>
    <message>
        <source>Under 1 in 100</source>
        <translation>Menos de 1 de 100</translation>
    </message>
    <message>
        <source>{players} in 100</source>
        <comment>so many players</comment>
        <translation>{players} de 100</translation>
    </message>
    <message>
        <source>Average: {gain}. Usual swing: {swing}. Risk of ruin: {ruin}.</source>
        <translation>Promedio: {gain}. Oscilación habitual: {swing}. Riesgo de ruina: {ruin}.</translation>
    </message>
    <message>
        <source>Nobody deals while you sit out alone, so these figures cannot be had. Add other players with “Change…”, or turn back-counting off.</source>
        <translation>Nadie reparte si no apuestas y no hay nadie más, así que estas cifras no se pueden lograr. Añade jugadores con «Cambiar…» o desactiva el back-counting.</translation>
    </message>
    <message>
        <source>This ramp sits out every round.</source>
        <translation>Esta escala no apuesta en ninguna ronda.</translation>
    </message>
    <message>
        <source>A shuffle every round leaves nothing to count. No ramp beats this game.</source>
        <translation>Si se baraja en cada ronda, no hay nada que contar. Ninguna escala gana en este juego.</translation>
    </message>
    <message>
        <source>This ramp is too close to even to tell whether it wins.</source>
        <translation>Esta escala está tan cerca de cero que no se sabe si gana.</translation>
    </message>
    <message>
        <source>This ramp loses money in the long run.</source>
        <translation>Esta escala pierde dinero a la larga.</translation>
    </message>
    <message>
        <source>Within these limits and this spread, no ramp that bets on every round wins.</source>
        <translation>Con estos límites y este rango, no gana ninguna escala que apueste en cada ronda.</translation>
    </message>
    <message>
        <source>Within these limits, no ramp that bets on every round beats this game.</source>
        <translation>Con estos límites, ninguna escala que apueste en cada ronda gana en este juego.</translation>
    </message>
    <message>
        <source>For a risk of ruin of {risk}, even this ramp needs a bankroll of {amount}.</source>
        <translation>Para un riesgo de ruina del {risk}, incluso esta escala necesita un capital de {amount}.</translation>
    </message>
    <message>
        <source>Type a bet for each count. To sit out, type 0.</source>
        <translation>Escribe una apuesta para cada conteo, o 0 para no apostar.</translation>
    </message>
    <message>
        <source>You play {share} of the rounds, and watch the rest. An hour includes both.</source>
        <translation>Juegas el {share} de las rondas y miras el resto. Una hora incluye ambas cosas.</translation>
    </message>
    <message>
        <source>A first look, with moves by the chart alone…</source>
        <translation>Un primer vistazo, jugando solo con la tabla…</translation>
    </message>
    <message>
        <source>Simulated rounds so far: {rounds}</source>
        <translation>Rondas simuladas hasta ahora: {rounds}</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Ensayo</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>Ensayar</translation>
    </message>
    <message>
        <source>From the count to the bet</source>
        <translation>Del conteo a la apuesta</translation>
    </message>
    <message>
        <source>Before most rounds the house has the edge. Only when the true count is high do you have it. So a counter bets little most of the time, and more as the count rises.</source>
        <translation>Antes de casi todas las rondas, la ventaja es de la casa. Solo es tuya cuando el conteo real es alto. Por eso, quien cuenta apuesta poco casi siempre, y más cuando sube el conteo.</translation>
    </message>
    <message>
        <source>Before each deal, divide the running count by the decks left, and round down. Then make your plan&apos;s bet for that true count, whatever you have just won or lost.</source>
        <translation>Antes de cada reparto, divide el conteo corrido entre las barajas restantes y redondea hacia abajo. Luego apuesta lo que diga tu plan para ese conteo real, hayas ganado o perdido.</translation>
    </message>
    <message>
        <source>The edge is small and the swings are large. Even without a mistake, you can be behind after hundreds of hours.</source>
        <translation>La ventaja es pequeña y las oscilaciones son grandes. Aun sin errores, puedes ir perdiendo tras cientos de horas.</translation>
    </message>
    <message>
        <source>Before most rounds the house has the edge. Only when the running count is high do you have it. So a counter bets little most of the time, and more as the count rises.</source>
        <translation>Antes de casi todas las rondas, la ventaja es de la casa. Solo es tuya cuando el conteo corrido es alto. Por eso, quien cuenta apuesta poco casi siempre, y más cuando sube el conteo.</translation>
    </message>
    <message>
        <source>Start each shoe at {start}, and never divide. Before each deal, make your plan&apos;s bet for the running count, whatever you have just won or lost.</source>
        <translation>Empieza cada zapato en {start} y no dividas nunca. Antes de cada reparto, apuesta lo que diga tu plan para el conteo corrido, hayas ganado o perdido.</translation>
    </message>
    <message>
        <source>Change the plan</source>
        <translation>Cambiar el plan</translation>
    </message>
    <message>
        <source>Drill the bets</source>
        <translation>Practicar las apuestas</translation>
    </message>
    <message>
        <source>Turn ten running counts into bets.</source>
        <translation>Convierte diez conteos en apuestas.</translation>
    </message>
    <message>
        <source>Play a shoe</source>
        <translation>Jugar un zapato</translation>
    </message>
    <message>
        <source>A full table, with no totals. Your bank is not touched.</source>
        <translation>Una mesa llena, sin totales. Tu saldo no cambia.</translation>
    </message>
    <message>
        <source>Take the exam</source>
        <translation>Hacer el examen</translation>
    </message>
    <message>
        <source>Resume the exam</source>
        <translation>Seguir con el examen</translation>
    </message>
    <message>
        <source>Several shoes with no help, and then a verdict.</source>
        <translation>Varios zapatos sin ayuda, y luego un veredicto.</translation>
    </message>
    <message>
        <source>How long the cards stay after a round</source>
        <translation>Cuánto tiempo quedan las cartas tras una ronda</translation>
    </message>
    <message>
        <source>Your bet</source>
        <translation>Tu apuesta</translation>
    </message>
    <message>
        <source>You sit this round out. What your hand wins or loses does not count.</source>
        <translation>No juegas esta ronda. Lo que gane o pierda tu mano no cuenta.</translation>
    </message>
    <message>
        <source>What do you bet?</source>
        <translation>¿Cuánto apuestas?</translation>
    </message>
    <message>
        <source>Type 0 to sit out.</source>
        <translation>Escribe 0 para no jugar.</translation>
    </message>
    <message>
        <source>A new shoe: the running count is {count}.</source>
        <translation>Zapato nuevo: el conteo corrido es {count}.</translation>
    </message>
    <message>
        <source>Shoe {number} of {shoes} begins.</source>
        <translation>Empieza el zapato {number} de {shoes}.</translation>
    </message>
    <message>
        <source>Count the cards before they go.</source>
        <translation>Cuenta las cartas antes de que se retiren.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <comment>clear the cards from the table</comment>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Clear the cards away.</source>
        <translation>Retira las cartas.</translation>
    </message>
    <message>
        <source>Give the count first.</source>
        <translation>Di primero el conteo.</translation>
    </message>
    <message>
        <source>The shoe is over.</source>
        <translation>Se acabó el zapato.</translation>
    </message>
    <message>
        <source>The exam is over.</source>
        <translation>Se acabó el examen.</translation>
    </message>
    <message>
        <source>Give up this exam?</source>
        <translation>¿Abandonar este examen?</translation>
    </message>
    <message>
        <source>You will get no verdict. To pause instead, press Back: the exam is saved.</source>
        <translation>No tendrás veredicto. Si solo quieres una pausa, presiona Volver: el examen queda guardado.</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Another shoe</source>
        <translation>Otro zapato</translation>
    </message>
    <message>
        <source>The count</source>
        <comment>a part of the score</comment>
        <translation>El conteo</translation>
    </message>
    <message>
        <source>The bets</source>
        <comment>a part of the score</comment>
        <translation>Las apuestas</translation>
    </message>
    <message>
        <source>The plays</source>
        <comment>a part of the score: the moves</comment>
        <translation>Las jugadas</translation>
    </message>
    <message>
        <source>Your errors</source>
        <translation>Tus errores</translation>
    </message>
    <message>
        <source>You made no mistake in the whole shoe.</source>
        <translation>No cometiste ningún error en todo el zapato.</translation>
    </message>
    <message>
        <source>You made no mistake in the whole exam.</source>
        <translation>No cometiste ningún error en todo el examen.</translation>
    </message>
    <message>
        <source>You are ready.</source>
        <translation>Ya tienes el nivel.</translation>
    </message>
    <message>
        <source>You are not ready yet.</source>
        <translation>Aún no tienes el nivel.</translation>
    </message>
    <message>
        <source>What your plan earns</source>
        <translation>Lo que gana tu plan</translation>
    </message>
    <message>
        <source>What is left after errors like these</source>
        <translation>Lo que queda tras errores como estos</translation>
    </message>
    <message>
        <source>Even with no errors, your risk of ruin is: {risk}.</source>
        <translation>Aun sin errores, tu riesgo de ruina es: {risk}.</translation>
    </message>
    <message>
        <source>Even with no errors, this plan does not clearly win.</source>
        <translation>Aun sin errores, este plan no gana con claridad.</translation>
    </message>
    <message>
        <source>Work on keeping the count next.</source>
        <translation>Ahora practica llevar el conteo.</translation>
    </message>
    <message>
        <source>Work on your bets next.</source>
        <translation>Ahora practica tus apuestas.</translation>
    </message>
    <message>
        <source>Work on your index plays next.</source>
        <translation>Ahora practica tus jugadas con índice.</translation>
    </message>
    <message>
        <source>Work on basic strategy next.</source>
        <translation>Ahora practica la estrategia básica.</translation>
    </message>
    <message>
        <source>You did well, but too few index plays came up.</source>
        <translation>Lo has hecho bien, pero han salido muy pocas jugadas con índice.</translation>
    </message>
    <message>
        <source>Another exam</source>
        <translation>Otro examen</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>Aún no hay resultados</translation>
    </message>
    <message>
        <source>Latest: {score}</source>
        <translation>Último: {score}</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Exam</source>
        <translation>Examen</translation>
    </message>
    <message numerus="yes">
        <source>Cards stay for %Ln seconds</source>
        <comment>Cards stay for %Ln second</comment>
        <translation>
            <numerusform>Cartas a la vista %Ln s</numerusform>
            <numerusform>Cartas a la vista %Ln s</numerusform>
        </translation>
    </message>
    <message>
        <source>{right} of {asked}</source>
        <comment>right answers</comment>
        <translation>{right} de {asked}</translation>
    </message>
    <message>
        <source>Count {count}, bets {bets}, plays {plays}.</source>
        <comment>the latest scores</comment>
        <translation>Conteo {count}, apuestas {bets}, jugadas {plays}.</translation>
    </message>
    <message>
        <source>{date}: ready. After errors: {left}. The plan: {planned}.</source>
        <comment>an exam</comment>
        <translation>{date}: aprobado. Tras los errores: {left}. El plan: {planned}.</translation>
    </message>
    <message>
        <source>{date}: not ready. After errors: {left}. The plan: {planned}.</source>
        <comment>an exam</comment>
        <translation>{date}: no aprobado. Tras los errores: {left}. El plan: {planned}.</translation>
    </message>
    <message>
        <source>{skill}: from {first} at first to {last} lately.</source>
        <translation>{skill}: de {first} al principio a {last} últimamente.</translation>
    </message>
    <message>
        <source>Running count {running}. Decks left: {decks}. What do you bet?</source>
        <translation>Conteo corrido: {running}. Barajas restantes: {decks}. ¿Cuánto apuestas?</translation>
    </message>
    <message>
        <source>Round {number}.</source>
        <translation>Ronda {number}.</translation>
    </message>
    <message>
        <source>The move to make was: {move}.</source>
        <translation>La jugada correcta era: {move}.</translation>
    </message>
    <message>
        <source>You counted {given}, but the running count went from {first} to {last}.</source>
        <translation>Contaste {given}, pero el conteo corrido pasó de {first} a {last}.</translation>
    </message>
    <message>
        <source>You bet {amount}.</source>
        <translation>Apostaste {amount}.</translation>
    </message>
    <message>
        <source>You sat out.</source>
        <translation>No apostaste.</translation>
    </message>
    <message>
        <source>The running count was {count}.</source>
        <translation>El conteo corrido era {count}.</translation>
    </message>
    <message>
        <source>{first}, {second}</source>
        <comment>two items of a list</comment>
        <translation>{first}, {second}</translation>
    </message>
    <message>
        <source>{first}; {second}</source>
        <comment>two long items of a list</comment>
        <translation>{first}; {second}</translation>
    </message>
    <message>
        <source>The game is in English because this computer has no Chinese font. Install one, such as Noto Sans CJK, and start the game again.</source>
        <translation>El juego está en inglés porque este equipo no tiene una fuente china. Instala una, como Noto Sans CJK, y vuelve a abrir el juego.</translation>
    </message>
    <message>
        <source>Chinese (needs a font)</source>
        <translation>Chino (falta una fuente)</translation>
    </message>
    <message>
        <source>It must be a list of {count} bets.</source>
        <translation>Debe ser una lista de {count} apuestas.</translation>
    </message>
    <message>
        <source>In {file}, the value {value} of {name} cannot be used.</source>
        <translation>En {file}, el valor {value} de {name} no se puede usar.</translation>
    </message>
    <message>
        <source>This version of Blackjack has no such rule.</source>
        <translation>Esta versión de Blackjack no tiene esa regla.</translation>
    </message>
    <message>
        <source>It must be a whole number from {least} to {most}.</source>
        <translation>Debe ser un número entero de {least} a {most}.</translation>
    </message>
    <message>
        <source>It must be one of these: {choices}.</source>
        <translation>Debe ser uno de estos: {choices}.</translation>
    </message>
    <message>
        <source>It must have this form: {example}</source>
        <translation>Debe tener esta forma: {example}</translation>
    </message>
    <message>
        <source>Updating your saved games for this version…</source>
        <translation>Actualizando tus partidas guardadas para esta versión…</translation>
    </message>
    <message>
        <source>Repairing your saved games…</source>
        <translation>Reparando tus partidas guardadas…</translation>
    </message>
    <message>
        <source>Erasing your history…</source>
        <translation>Borrando tu historial…</translation>
    </message>
    <message>
        <source>Saving your game…</source>
        <translation>Guardando tu partida…</translation>
    </message>
    <message>
        <source>Which system do you want to count with?</source>
        <translation>¿Con qué sistema quieres contar?</translation>
    </message>
    <message>
        <source>What you learn under one is kept while you try another.</source>
        <translation>Lo que aprendes con uno se conserva mientras pruebas otro.</translation>
    </message>
    <message>
        <source>Your index plays</source>
        <translation>Tus jugadas con índice</translation>
    </message>
    <message>
        <source>Change the plays…</source>
        <comment>index plays</comment>
        <translation>Cambiar jugadas…</translation>
    </message>
    <message>
        <source>Untick a play to drop it, or type your own book&apos;s number. The amounts are for 1,000 rounds, with bets from {least} to {most}.</source>
        <translation>Desmarca una jugada para descartarla, o escribe el número de tu libro. Los importes son para 1000 rondas, con apuestas de {least} a {most}.</translation>
    </message>
    <message>
        <source>Together, your plays gain {amount} over the chart.</source>
        <translation>En conjunto, tus jugadas dan {amount} respecto a la tabla.</translation>
    </message>
    <message>
        <source>Gains {amount}</source>
        <comment>of an index play</comment>
        <translation>Da {amount}</translation>
    </message>
    <message>
        <source>Dropped: {amount}</source>
        <comment>of an index play</comment>
        <translation>Descartada: {amount}</translation>
    </message>
    <message>
        <source>Instead of {count}: {amount}</source>
        <comment>what the player&apos;s own index gains or loses</comment>
        <translation>En vez de {count}: {amount}</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>Click a face to change it. A name can have up to {most} characters.</source>
        <translation>Haz clic en una cara para cambiarla. Un nombre puede tener hasta {most} caracteres.</translation>
    </message>
    <message>
        <source>A name can have up to {most} characters.</source>
        <translation>Un nombre puede tener hasta {most} caracteres.</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>a person&apos;s</comment>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Change the face</source>
        <translation>Cambiar la cara</translation>
    </message>
    <message>
        <source>Change the rival</source>
        <translation>Cambiar de rival</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Añadir persona</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Añadir rival</translation>
    </message>
    <message>
        <source>Remove</source>
        <comment>a person or a rival from the table</comment>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Where?</source>
        <translation>¿Dónde?</translation>
    </message>
    <message>
        <source>Stars on the Tour open more places.</source>
        <translation>Las estrellas de la Gira abren más sedes.</translation>
    </message>
    <message>
        <source>Short: {rounds} rounds</source>
        <translation>Corto: {rounds} rondas</translation>
    </message>
    <message>
        <source>Long: {rounds} rounds</source>
        <translation>Largo: {rounds} rondas</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>Empezar el torneo</translation>
    </message>
    <message>
        <source>Too fast again!</source>
        <translation>¡Otra vez por correr!</translation>
    </message>
    <message>
        <source>Zoom! Keep up!</source>
        <translation>¡Zum! ¡A seguirme!</translation>
    </message>
    <message>
        <source>My ears are twitching.</source>
        <translation>Me tiemblan las orejas.</translation>
    </message>
    <message>
        <source>I&apos;ve croaked.</source>
        <translation>Croac. Qué panzazo.</translation>
    </message>
    <message>
        <source>What a leap!</source>
        <translation>¡Qué salto!</translation>
    </message>
    <message>
        <source>Gulp. Deep water.</source>
        <translation>Glup. Aguas profundas.</translation>
    </message>
    <message>
        <source>Back into my shell.</source>
        <translation>Me vuelvo al caparazón.</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>Sin prisa, sin pausa.</translation>
    </message>
    <message>
        <source>Perhaps I should hurry.</source>
        <translation>Quizá deba darme prisa.</translation>
    </message>
    <message>
        <source>Squawk! My feathers!</source>
        <translation>¡Ay, mis plumas!</translation>
    </message>
    <message>
        <source>Pretty chips! Pretty chips!</source>
        <translation>¡Fichitas! ¡Fichitas!</translation>
    </message>
    <message>
        <source>Uh-oh! Uh-oh!</source>
        <translation>¡Uy, uy! ¡Uy, uy!</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>Lo hice a propósito.</translation>
    </message>
    <message>
        <source>Purr. Naturally.</source>
        <translation>Prrr. Por supuesto.</translation>
    </message>
    <message>
        <source>Eight lives left.</source>
        <translation>Me quedan seis vidas.</translation>
    </message>
    <message>
        <source>Grr! My honey!</source>
        <translation>¡Grr! ¡Mi miel!</translation>
    </message>
    <message>
        <source>Sweet as honey.</source>
        <translation>Dulce como la miel.</translation>
    </message>
    <message>
        <source>I smell a long winter.</source>
        <translation>Huelo un invierno largo.</translation>
    </message>
    <message>
        <source>That was not wise.</source>
        <translation>Eso no fue sabio.</translation>
    </message>
    <message>
        <source>Just as I calculated.</source>
        <translation>Tal como calculé.</translation>
    </message>
    <message>
        <source>Hoo. Let me think.</source>
        <translation>Uh, uh. A ver…</translation>
    </message>
    <message>
        <source>Outfoxed!</source>
        <translation>¡Me ganaron en astucia!</translation>
    </message>
    <message>
        <source>All part of the plan.</source>
        <translation>Todo según el plan.</translation>
    </message>
    <message>
        <source>I need a new trick.</source>
        <translation>Necesito otro truco.</translation>
    </message>
    <message>
        <source>I could howl.</source>
        <translation>Qué ganas de aullar.</translation>
    </message>
    <message>
        <source>The hunt is on.</source>
        <translation>Empieza la caza.</translation>
    </message>
    <message>
        <source>The trail grows cold.</source>
        <translation>Pierdo el rastro.</translation>
    </message>
    <message>
        <source>Dark days.</source>
        <translation>Días oscuros.</translation>
    </message>
    <message>
        <source>Shiny. And all mine.</source>
        <translation>Brilla. Y es todo mío.</translation>
    </message>
    <message>
        <source>A bad omen.</source>
        <translation>Mal presagio.</translation>
    </message>
    <message>
        <source>Chance of winning: {chance}</source>
        <translation>Probabilidad de ganar: {chance}</translation>
    </message>
    <message>
        <source>Your chance of winning the match, by your bet</source>
        <translation>Tu probabilidad de ganar el torneo, según tu apuesta</translation>
    </message>
    <message>
        <source>Your chance of second place, by your bet</source>
        <translation>Tu probabilidad de quedar segundo, según tu apuesta</translation>
    </message>
    <message>
        <source>Click it, or use ← and →</source>
        <comment>beside a curve</comment>
        <translation>Haz clic o usa ← y →</translation>
    </message>
    <message>
        <source>The left and right arrow keys try other bets.</source>
        <translation>Las flechas izquierda y derecha prueban otras apuestas.</translation>
    </message>
    <message>
        <source>{amount}: {chance}</source>
        <comment>a bet, and its chance</comment>
        <translation>{amount}: {chance}</translation>
    </message>
    <message>
        <source>Bet {amount}.</source>
        <translation>Apuesta {amount}.</translation>
    </message>
    <message>
        <source>The best bet is {amount}, with {chance}.</source>
        <translation>La mejor apuesta es {amount}, con {chance}.</translation>
    </message>
    <message>
        <source>Your chance is {chance}.</source>
        <translation>Tu probabilidad: {chance}.</translation>
    </message>
</context>
</TS>
