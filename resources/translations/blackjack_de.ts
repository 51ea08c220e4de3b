<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name></name>
    <message>
        <source>Ace</source>
        <translation>Ass</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Drei</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>Vier</translation>
    </message>
    <message>
        <source>Five</source>
        <translation>Fünf</translation>
    </message>
    <message>
        <source>Six</source>
        <translation>Sechs</translation>
    </message>
    <message>
        <source>Seven</source>
        <translation>Sieben</translation>
    </message>
    <message>
        <source>Eight</source>
        <translation>Acht</translation>
    </message>
    <message>
        <source>Nine</source>
        <translation>Neun</translation>
    </message>
    <message>
        <source>Ten</source>
        <translation>Zehn</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>Bube</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>King</source>
        <translation>König</translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation>Pik-{rank}</translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation>Herz-{rank}</translation>
    </message>
    <message>
        <source>{rank} of diamonds</source>
        <translation>Karo-{rank}</translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation>Kreuz-{rank}</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>take another card</comment>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Hold</source>
        <comment>take no more cards</comment>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doppeln</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Insure</source>
        <translation>Versichern</translation>
    </message>
    <message>
        <source>No insurance</source>
        <translation>Nicht versichern</translation>
    </message>
    <message>
        <source>Face-down card</source>
        <translation>Verdeckte Karte</translation>
    </message>
    <message>
        <source>Soft {total}</source>
        <translation>Soft {total}</translation>
    </message>
    <message>
        <source>soft {total}</source>
        <translation>Soft {total}</translation>
    </message>
    <message>
        <source>a pair of aces</source>
        <translation>A-A</translation>
    </message>
    <message>
        <source>a pair of {card}s</source>
        <translation>{card}-{card}</translation>
    </message>
    <message>
        <source>an ace</source>
        <translation>ein Ass</translation>
    </message>
    <message>
        <source>Strategy chart</source>
        <translation>Strategietabelle</translation>
    </message>
    <message>
        <source>Blackjack strategy chart</source>
        <translation>Blackjack-Strategietabelle</translation>
    </message>
    <message>
        <source>Blackjack chart</source>
        <comment>the name of a file</comment>
        <translation>Blackjack-Tabelle</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>hands with no ace that counts 11</comment>
        <translation>Hard</translation>
    </message>
    <message>
        <source>Soft</source>
        <comment>hands with an ace that counts 11</comment>
        <translation>Soft</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Deine Hand</translation>
    </message>
    <message>
        <source>The dealer&apos;s card</source>
        <translation>Karte des Dealers</translation>
    </message>
    <message>
        <source>Your hand is at the left, and the dealer&apos;s card at the top.</source>
        <translation>Links steht deine Hand, oben die Karte des Dealers.</translation>
    </message>
    <message>
        <source>Casinos call Draw “Hit”, and Hold “Stand”.</source>
        <translation>Im Casino heißt Ziehen „Hit“ und Halten „Stand“.</translation>
    </message>
    <message>
        <source>Click a cell for the reason.</source>
        <translation>Ein Klick auf ein Feld zeigt den Grund.</translation>
    </message>
    <message>
        <source>Indices</source>
        <translation>Indizes</translation>
    </message>
    <message>
        <source>Show your index plays on the chart.</source>
        <translation>Deine Indexzüge in der Tabelle zeigen.</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Open the chart in your PDF viewer, to print it.</source>
        <translation>Die Tabelle zum Drucken im PDF-Programm öffnen.</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>The chart is saved as {path}.</source>
        <translation>Die Tabelle wurde als {path} gespeichert.</translation>
    </message>
    <message>
        <source>The chart could not be saved as {path}: {reason}</source>
        <translation>Die Tabelle konnte nicht als {path} gespeichert werden: {reason}</translation>
    </message>
    <message>
        <source>The chart is opening in your PDF viewer. Print it from there.</source>
        <translation>Die Tabelle öffnet sich in deinem PDF-Programm. Drucke sie dort aus.</translation>
    </message>
    <message>
        <source>No PDF viewer could be opened. Save the chart as a PDF to print it elsewhere.</source>
        <translation>Es ließ sich kein PDF-Programm öffnen. Speichere die Tabelle als PDF und drucke sie woanders.</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>in a cell: 5 letters at most</comment>
        <translation>Zieh</translation>
    </message>
    <message>
        <source>Hold</source>
        <comment>in a cell: 5 letters at most</comment>
        <translation>Halt</translation>
    </message>
    <message>
        <source>Dbl</source>
        <comment>Double, in a cell: 4 letters at most</comment>
        <translation>Dop</translation>
    </message>
    <message>
        <source>Split</source>
        <comment>in a cell: 5 letters at most</comment>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Sur</source>
        <comment>Surrender, in a cell: 4 letters at most</comment>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Hard {total}</source>
        <translation>Hard {total}</translation>
    </message>
    <message>
        <source>A pair of aces</source>
        <translation>Zwei Asse</translation>
    </message>
    <message>
        <source>A pair of {card}s</source>
        <translation>Ein {card}er-Paar</translation>
    </message>
    <message>
        <source>The dealer shows {dealer}</source>
        <translation>Der Dealer zeigt {dealer}</translation>
    </message>
    <message>
        <source>{move}, or else {fallback}</source>
        <translation>{move}, sonst {fallback}</translation>
    </message>
    <message>
        <source>{code}: {meaning}.</source>
        <comment>explains a short form</comment>
        <translation>{code}: {meaning}.</translation>
    </message>
    <message>
        <source>{hand} against {dealer}: {move}.</source>
        <translation>{hand} gegen {dealer}: {move}.</translation>
    </message>
    <message>
        <source>{hand} against {dealer}: {move}, the best of the moves allowed now.</source>
        <translation>{hand} gegen {dealer}: {move} ist der beste der jetzt erlaubten Züge.</translation>
    </message>
    <message>
        <source>any card</source>
        <translation>jede Karte</translation>
    </message>
    <message>
        <source>{move} against {cards}</source>
        <translation>{move} gegen {cards}</translation>
    </message>
    <message>
        <source>{hand}: {moves}.</source>
        <comment>a row of the chart</comment>
        <translation>{hand}: {moves}.</translation>
    </message>
    <message>
        <source>A cell&apos;s small line gives another move, and the {system} running count for it.</source>
        <translation>Die kleine Zeile nennt einen anderen Zug und den Running Count ({system}), bei dem er gilt.</translation>
    </message>
    <message>
        <source>A cell&apos;s small line gives another move, and the {system} true count (rounded down) for it.</source>
        <translation>Die kleine Zeile nennt einen anderen Zug und den True Count ({system}, abgerundet), bei dem er gilt.</translation>
    </message>
    <message>
        <source>A line in brackets is for hands that may not double or surrender.</source>
        <translation>In Klammern: für Hände, die nicht doppeln oder aufgeben dürfen.</translation>
    </message>
    <message>
        <source>{rival} loses more than half the bet, on average.</source>
        <translation>{rival} verliert im Schnitt mehr als den halben Einsatz.</translation>
    </message>
    <message>
        <source>The dealer may still get a blackjack, which would take a doubled bet.</source>
        <translation>Der Dealer kann noch einen Blackjack bekommen, dann wäre der doppelte Einsatz weg.</translation>
    </message>
    <message>
        <source>The dealer may still get a blackjack, which would take both bets of a split.</source>
        <translation>Der Dealer kann noch einen Blackjack bekommen, dann wären nach dem Teilen beide Einsätze weg.</translation>
    </message>
    <message>
        <source>One {hand} wins more than the two hands of a split, on average.</source>
        <translation>Eine Hand mit {hand} gewinnt im Schnitt mehr als zwei geteilte.</translation>
    </message>
    <message>
        <source>One {hand} loses less than the two hands of a split, on average.</source>
        <translation>Eine Hand mit {hand} verliert im Schnitt weniger als zwei geteilte.</translation>
    </message>
    <message>
        <source>Together the aces make only 12. Apart, each is a strong start to a hand.</source>
        <translation>Zusammen ergeben die Asse nur 12. Getrennt ist jedes ein starker Anfang.</translation>
    </message>
    <message>
        <source>Two hands that start with {card} lose less than one {hand}, on average.</source>
        <translation>Zwei Hände, die mit {card} beginnen, verlieren im Schnitt weniger als eine {hand}.</translation>
    </message>
    <message>
        <source>It turns one {hand}, which loses on average, into two hands that win.</source>
        <translation>Aus einer {hand}, die im Schnitt verliert, werden zwei Hände, die gewinnen.</translation>
    </message>
    <message>
        <source>Two hands that start with {card} win more than one {hand}, on average.</source>
        <translation>Zwei Hände, die mit {card} beginnen, gewinnen im Schnitt mehr als eine {hand}.</translation>
    </message>
    <message>
        <source>It loses the least, on average.</source>
        <translation>So verlierst du im Schnitt am wenigsten.</translation>
    </message>
    <message>
        <source>One card makes you the favourite, so twice the bet wins more than drawing.</source>
        <translation>Mit einer Karte bist du im Vorteil, also gewinnt der doppelte Einsatz mehr als Ziehen.</translation>
    </message>
    <message>
        <source>One card leaves you the favourite, and twice the bet wins more than holding.</source>
        <translation>Mit einer Karte bleibst du im Vorteil, und der doppelte Einsatz gewinnt mehr als Halten.</translation>
    </message>
    <message>
        <source>This hand loses on average, so it is not worth doubling the bet.</source>
        <translation>Diese Hand verliert im Schnitt, also lohnt sich Doppeln nicht.</translation>
    </message>
    <message>
        <source>A double gets only one card, and this hand may need another.</source>
        <translation>Doppeln bringt nur eine Karte, und diese Hand braucht vielleicht mehr.</translation>
    </message>
    <message>
        <source>Your {hand} is too good to risk on the card that a double must take.</source>
        <translation>Mit {hand} stehst du zu gut, um die Karte zu riskieren, die du beim Doppeln nehmen musst.</translation>
    </message>
    <message>
        <source>Holding wins only if the dealer busts: {hold}. Drawing wins {draw}, with a tie as half a win, though {bust} of cards bust you.</source>
        <translation>Halten gewinnt nur, wenn der Dealer sich überkauft: {hold}. Ziehen gewinnt zu {draw} (Gleichstand zählt halb), obwohl du dich zu {bust} überkaufst.</translation>
    </message>
    <message>
        <source>One more card cannot bust you.</source>
        <translation>Mit der nächsten Karte kannst du dich nicht überkaufen.</translation>
    </message>
    <message>
        <source>Holding wins only if the dealer busts.</source>
        <translation>Halten gewinnt nur, wenn der Dealer sich überkauft.</translation>
    </message>
    <message>
        <source>Holding wins if the dealer busts: {hold}. Drawing wins only {draw}, with a tie as half a win, since {bust} of cards bust you.</source>
        <translation>Halten gewinnt, wenn der Dealer sich überkauft: {hold}. Ziehen gewinnt nur zu {draw} (Gleichstand zählt halb), da du dich zu {bust} überkaufst.</translation>
    </message>
    <message>
        <source>With a tie as half a win, drawing wins {draw} and holding {hold}.</source>
        <translation>Ziehen gewinnt zu {draw}, Halten zu {hold} (Gleichstand zählt halb).</translation>
    </message>
    <message>
        <source>Drawing would bust you {bust} of the time.</source>
        <translation>Beim Ziehen überkaufst du dich in {bust} der Fälle.</translation>
    </message>
    <message>
        <source>On average, for $100 bet: {figures}.</source>
        <translation>Im Schnitt bei 100&#xa0;$ Einsatz: {figures}.</translation>
    </message>
    <message>
        <source>Never insure.</source>
        <translation>Nie versichern.</translation>
    </message>
    <message>
        <source>Insure at a running count of {count} or more.</source>
        <translation>Ab einem Running Count von {count} versichern.</translation>
    </message>
    <message>
        <source>Insure at a true count of {count} or more.</source>
        <translation>Ab einem True Count von {count} versichern.</translation>
    </message>
    <message>
        <source>Double on any two cards</source>
        <translation>Doppeln bei jedem Wert</translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>Doppeln nach Teilen</translation>
    </message>
    <message>
        <source>No double after a split</source>
        <translation>Kein Doppeln nach Teilen</translation>
    </message>
    <message>
        <source>Dealer peeks for blackjack</source>
        <translation>Dealer prüft auf Blackjack</translation>
    </message>
    <message>
        <source>Dealer does not peek</source>
        <translation>Dealer prüft nicht auf Blackjack</translation>
    </message>
    <message numerus="yes">
        <source>%Ln decks</source>
        <comment>%Ln deck</comment>
        <translation>
            <numerusform>%Ln Deck</numerusform>
            <numerusform>%Ln Decks</numerusform>
        </translation>
    </message>
    <message>
        <source>Dealer draws on soft 17</source>
        <translation>Dealer zieht bei Soft 17</translation>
    </message>
    <message>
        <source>No hole card</source>
        <translation>Keine verdeckte Karte</translation>
    </message>
    <message>
        <source>Dealer wins if both have blackjack</source>
        <translation>Dealer gewinnt, wenn beide Blackjack haben</translation>
    </message>
    <message>
        <source>Split to {hands} hands</source>
        <translation>Teilen auf bis zu {hands} Hände</translation>
    </message>
    <message>
        <source>Split aces may draw</source>
        <translation>Ziehen auf geteilte Asse</translation>
    </message>
    <message>
        <source>What each change does, with the others in place:</source>
        <translation>Was jede Änderung bewirkt, wenn die anderen gelten:</translation>
    </message>
    <message>
        <source>Surrender allowed</source>
        <translation>Aufgeben erlaubt</translation>
    </message>
    <message>
        <source>No surrender</source>
        <translation>Kein Aufgeben</translation>
    </message>
    <message>
        <source>The house edge is {plain}, with perfect play from a freshly shuffled shoe.</source>
        <translation>Der Hausvorteil beträgt {plain}, bei perfektem Spiel aus frisch gemischtem Schlitten.</translation>
    </message>
    <message>
        <source>Rounding does not change it at a bet of {bet}.</source>
        <translation>Bei {bet} Einsatz ändert das Abrunden nichts daran.</translation>
    </message>
    <message>
        <source>At a bet of {bet}, rounding payouts down makes it {rounded}.</source>
        <translation>Bei {bet} Einsatz sind es durch abgerundete Gewinne {rounded}.</translation>
    </message>
    <message>
        <source>An edge below zero is in your favour.</source>
        <translation>Liegt er unter null, bist du im Vorteil.</translation>
    </message>
    <message>
        <source>Blackjack – {table}</source>
        <translation>Blackjack – {table}</translation>
    </message>
    <message>
        <source>Blackjack – {table} (practice)</source>
        <translation>Blackjack – {table} (Übung)</translation>
    </message>
    <message>
        <source>{purpose} ({key})</source>
        <translation>{purpose} ({key})</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Runde</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>Einsatz</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Optionen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Hausregeln…</translation>
    </message>
    <message>
        <source>Choose the rules for a new game.</source>
        <translation>Die Regeln für ein neues Spiel wählen.</translation>
    </message>
    <message>
        <source>House rules…</source>
        <comment>on a narrow button</comment>
        <translation>Hausregeln…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Geben</translation>
    </message>
    <message>
        <source>Place the bet, and deal.</source>
        <translation>Den Einsatz setzen und die Karten geben.</translation>
    </message>
    <message>
        <source>Draw 1 more Card</source>
        <translation>Karte ziehen</translation>
    </message>
    <message>
        <source>Take one more card.</source>
        <translation>Eine weitere Karte nehmen.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Keep these cards, and let the dealer play.</source>
        <translation>Bei diesen Karten bleiben und den Dealer spielen lassen.</translation>
    </message>
    <message>
        <source>Double your stake, and take exactly one more card.</source>
        <translation>Den Einsatz verdoppeln und genau eine weitere Karte nehmen.</translation>
    </message>
    <message>
        <source>Play the pair as two hands, with a second stake.</source>
        <translation>Das Paar mit einem zweiten Einsatz als zwei Hände spielen.</translation>
    </message>
    <message>
        <source>Give up the hand, and get half the bet back.</source>
        <translation>Die Hand aufgeben und den halben Einsatz zurückbekommen.</translation>
    </message>
    <message>
        <source>Add half your bet, as a side bet that the dealer has blackjack.</source>
        <translation>Zusätzlich einen halben Einsatz darauf setzen, dass der Dealer Blackjack hat.</translation>
    </message>
    <message>
        <source>Play on without insurance.</source>
        <translation>Ohne Versicherung weiterspielen.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Ask the coach for the best move.</source>
        <translation>Den Coach nach dem besten Zug fragen.</translation>
    </message>
    <message>
        <source>Hints are for when it is your move.</source>
        <translation>Tipps gibt es, wenn du am Zug bist.</translation>
    </message>
    <message>
        <source>See your prizes, past rounds and figures.</source>
        <translation>Deine Preise, bisherigen Runden und Zahlen ansehen.</translation>
    </message>
    <message>
        <source>Go to the Tour</source>
        <translation>Zur Tour</translation>
    </message>
    <message>
        <source>Prizes</source>
        <comment>all that the player has won</comment>
        <translation>Preise</translation>
    </message>
    <message>
        <source>This is the start of the round.</source>
        <translation>Das ist der Anfang der Runde.</translation>
    </message>
    <message>
        <source>This is the end of the round.</source>
        <translation>Das ist das Ende der Runde.</translation>
    </message>
    <message>
        <source>Just a moment.</source>
        <translation>Einen Moment.</translation>
    </message>
    <message>
        <source>That works only on the Table page.</source>
        <translation>Das geht nur auf der Seite „Tisch“.</translation>
    </message>
    <message>
        <source>Bet</source>
        <comment>the amount that is bet</comment>
        <translation>Einsatz</translation>
    </message>
    <message>
        <source>{amount} chip</source>
        <translation>Chip zu {amount}</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Take all the chips off.</source>
        <translation>Alle Chips zurücknehmen.</translation>
    </message>
    <message>
        <source>Twice the bet</source>
        <translation>Einsatz verdoppeln</translation>
    </message>
    <message>
        <source>Lower the bet</source>
        <translation>Einsatz senken</translation>
    </message>
    <message>
        <source>Raise the bet</source>
        <translation>Einsatz erhöhen</translation>
    </message>
    <message>
        <source>Bet the most allowed</source>
        <translation>Maximum setzen</translation>
    </message>
    <message>
        <source>Max</source>
        <comment>on a narrow button: the largest bet</comment>
        <translation>Max</translation>
    </message>
    <message>
        <source>Add a spot</source>
        <translation>Platz dazu</translation>
    </message>
    <message>
        <source>Play one more hand, with a bet of its own.</source>
        <translation>Eine weitere Hand mit eigenem Einsatz spielen.</translation>
    </message>
    <message>
        <source>Bet on the next spot</source>
        <translation>Auf den nächsten Platz setzen</translation>
    </message>
    <message>
        <source>Give up this spot</source>
        <translation>Diesen Platz freigeben</translation>
    </message>
    <message>
        <source>You have only one spot.</source>
        <translation>Du hast nur einen Platz.</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Mitspieler</translation>
    </message>
    <message>
        <source>Seat computer players at the table.</source>
        <translation>Computerspieler an den Tisch holen.</translation>
    </message>
    <message>
        <source>Type a bet</source>
        <translation>Einsatz eingeben</translation>
    </message>
    <message>
        <source>Play at the table.</source>
        <translation>Am Tisch spielen.</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Play matches against rivals, and today&apos;s deal.</source>
        <translation>Matches gegen Rivalen und die Tagespartie spielen.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Practise, and look up the best moves.</source>
        <translation>Üben und die besten Züge nachschlagen.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Records</source>
        <comment>the player&apos;s best achievements</comment>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Counting</source>
        <comment>the scores for counting cards</comment>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>Ist es fair?</translation>
    </message>
    <message>
        <source>Basic strategy practice</source>
        <translation>Basisstrategie üben</translation>
    </message>
    <message>
        <source>Chart beside the table</source>
        <translation>Tabelle neben dem Tisch</translation>
    </message>
    <message>
        <source>Show the strategy chart beside the table.</source>
        <translation>Die Strategietabelle neben dem Tisch zeigen.</translation>
    </message>
    <message>
        <source>Chart</source>
        <comment>the strategy chart</comment>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Turn the sound on or off.</source>
        <translation>Den Ton ein- oder ausschalten.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Very quiet</source>
        <translation>Sehr leise</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>Leise</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Loud</source>
        <translation>Laut</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Maximal</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>Dealer&apos;s pace</source>
        <translation>Tempo des Dealers</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>Ohne Animation</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Casino words</source>
        <translation>Casino-Begriffe</translation>
    </message>
    <message>
        <source>Say Hit, Stand and Push, as casinos do.</source>
        <translation>Hit, Stand und Push sagen, wie im Casino.</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation>Vierfarbiges Deck</translation>
    </message>
    <message>
        <source>The chart</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>The chart and the count</source>
        <translation>Tabelle und Count</translation>
    </message>
    <message>
        <source>Every card seen (exact)</source>
        <translation>Alle gesehenen Karten (exakt)</translation>
    </message>
    <message>
        <source>Ask me for the count</source>
        <translation>Count abfragen</translation>
    </message>
    <message>
        <source>Hide the totals</source>
        <translation>Punkte ausblenden</translation>
    </message>
    <message>
        <source>Hide the cards left</source>
        <translation>Restkarten ausblenden</translation>
    </message>
    <message>
        <source>Coach my bets</source>
        <translation>Tipps zum Einsatz</translation>
    </message>
    <message>
        <source>See what your plan bets, and hear when you stray from it.</source>
        <translation>Sehen, was dein Plan setzt, und erfahren, wenn du davon abweichst.</translation>
    </message>
    <message>
        <source>Dealer&apos;s odds with a hint</source>
        <translation>Dealer-Chancen beim Tipp</translation>
    </message>
    <message>
        <source>Point out my mistakes</source>
        <translation>Auf Fehler hinweisen</translation>
    </message>
    <message>
        <source>Practice game: no round is saved.</source>
        <translation>Übungsspiel: Keine Runde wird gespeichert.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>{table} is just for playing</source>
        <translation>„{table}“ ist nur zum Spielen da</translation>
    </message>
    <message>
        <source>Rounds here are not saved. The other tables have lessons and a history.</source>
        <translation>Runden werden hier nicht gespeichert. An den anderen Tischen gibt es Lektionen und einen Verlauf.</translation>
    </message>
    <message>
        <source>Go to {table}</source>
        <translation>Zu „{table}“</translation>
    </message>
    <message>
        <source>What is the running count?</source>
        <translation>Wie ist der Running Count?</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Deine Antwort</translation>
    </message>
    <message>
        <source>Answer the question</source>
        <translation>Frage beantworten</translation>
    </message>
    <message>
        <source>One less</source>
        <translation>Eins weniger</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Eins mehr</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>see whether an answer is right</comment>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Type a whole number, such as −2.</source>
        <translation>Gib eine ganze Zahl ein, etwa −2.</translation>
    </message>
    <message>
        <source>Right.</source>
        <comment>of an answer</comment>
        <translation>Richtig.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <comment>of an answer</comment>
        <translation>Nicht ganz.</translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation>Kartenzählen</translation>
    </message>
    <message>
        <source>{passed} of {drills} drills passed.</source>
        <translation>{passed} von {drills} Übungen bestanden.</translation>
    </message>
    <message>
        <source>Your last answer was right.</source>
        <translation>Deine letzte Antwort war richtig.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a drill</comment>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>question</comment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Nächste Karte</translation>
    </message>
    <message>
        <source>No best yet</source>
        <translation>Noch kein Rekord</translation>
    </message>
    <message>
        <source>That is your best yet!</source>
        <translation>Das ist dein neuer Rekord!</translation>
    </message>
    <message>
        <source>{number} of {questions}</source>
        <comment>which question or card is on show</comment>
        <translation>{number} von {questions}</translation>
    </message>
    <message>
        <source>What does this card add to the count?</source>
        <translation>Wie ändert diese Karte den Count?</translation>
    </message>
    <message>
        <source>How many decks are left in the shoe?</source>
        <translation>Wie viele Decks sind noch im Schlitten?</translation>
    </message>
    <message>
        <source>What do these cards add to the count?</source>
        <translation>Wie viel zählen diese Karten zusammen?</translation>
    </message>
    <message>
        <source>What is the true count?</source>
        <translation>Wie ist der True Count?</translation>
    </message>
    <message>
        <source>Decks left: about {decks}.</source>
        <translation>Restdecks: etwa {decks}.</translation>
    </message>
    <message>
        <source>You have dropped every index play.</source>
        <translation>Du hast alle Indexzüge weggelassen.</translation>
    </message>
    <message>
        <source>Learn these first:</source>
        <translation>Lerne zuerst diese:</translation>
    </message>
    <message>
        <source>You know {known} of {all} indices.</source>
        <translation>Du kannst {known} von {all} Indizes.</translation>
    </message>
    <message>
        <source>Held back</source>
        <comment>the cards that were not shown</comment>
        <translation>Zurückbehalten</translation>
    </message>
    <message>
        <source>Keep the count.</source>
        <translation>Zähle mit.</translation>
    </message>
    <message>
        <source>Card values</source>
        <translation>Kartenwerte</translation>
    </message>
    <message>
        <source>Pairs and hands</source>
        <translation>Paare und Hände</translation>
    </message>
    <message>
        <source>Count a deck</source>
        <translation>Ein Deck zählen</translation>
    </message>
    <message>
        <source>Decks left</source>
        <translation>Restdecks</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>True Count</translation>
    </message>
    <message>
        <source>Index plays</source>
        <translation>Indexzüge</translation>
    </message>
    <message>
        <source>High cards favour you, so each low card that leaves the shoe is good news. In the {system} count, the cards have these values.</source>
        <translation>Hohe Karten nützen dir. Jede niedrige Karte, die den Schlitten verlässt, ist also gut für dich. Beim {system}-Count gelten diese Werte.</translation>
    </message>
    <message>
        <source>At a table, cards come several at a time. Take them in at a glance: opposite values cancel out, so only the rest need counting.</source>
        <translation>Am Tisch kommen mehrere Karten zugleich. Erfasse sie mit einem Blick: Entgegengesetzte Werte heben sich auf, du zählst nur den Rest.</translation>
    </message>
    <message>
        <source>Start at {start} and add each card&apos;s value: that is the running count. All the cards would bring it to {end}, so a few are held back. Aim for 30 seconds a deck.</source>
        <translation>Beginne bei {start} und addiere den Wert jeder Karte: Das ist der Running Count. Alle Karten ergäben {end}, daher werden ein paar zurückbehalten. Dein Ziel: 30 Sekunden pro Deck.</translation>
    </message>
    <message>
        <source>A count matters more when few cards are left. Judge the decks in the discard tray, and take them from the number in the game.</source>
        <translation>Je weniger Karten übrig sind, desto mehr bedeutet der Count. Schätze die Decks in der Ablage und ziehe sie von den Decks im Spiel ab.</translation>
    </message>
    <message>
        <source>Divide the running count by the decks left, and round down: 2.8 is 2, and −1.2 is −2. Each point of this true count moves the edge about {share} your way.</source>
        <translation>Teile den Running Count durch die Restdecks und runde ab: 2,8 wird 2, und −1,2 wird −2. Jeder Punkt dieses True Counts verschiebt den Vorteil um etwa {share} zu deinen Gunsten.</translation>
    </message>
    <message>
        <source>At some count, called its index, the best move for a hand changes. After insurance, those that gain the most money under your house rules come first.</source>
        <translation>Bei einem bestimmten Count, dem Index, ändert sich der beste Zug für eine Hand. Nach der Versicherung kommen zuerst die Indizes, die bei deinen Hausregeln am meisten einbringen.</translation>
    </message>
    <message>
        <source>The coach now judges by Count, so that your index plays are right at the table too.</source>
        <translation>Der Maßstab des Coachs ist jetzt Count, damit deine Indexzüge auch am Tisch richtig sind.</translation>
    </message>
    <message>
        <source>System: {system}</source>
        <comment>a counting system</comment>
        <translation>System: {system}</translation>
    </message>
    <message>
        <source>How many cards</source>
        <translation>Wie viele Karten</translation>
    </message>
    <message>
        <source>One deck</source>
        <translation>Ein Deck</translation>
    </message>
    <message>
        <source>Whole shoe</source>
        <translation>Schlitten</translation>
    </message>
    <message>
        <source>The discard tray</source>
        <translation>Die Ablage</translation>
    </message>
    <message>
        <source>A mark for each deck</source>
        <translation>Ein Strich pro Deck</translation>
    </message>
    <message>
        <source>No marks</source>
        <comment>on the tray</comment>
        <translation>Ohne Striche</translation>
    </message>
    <message>
        <source>My own pace</source>
        <translation>Eigenes Tempo</translation>
    </message>
    <message>
        <source>Pace</source>
        <comment>how fast the cards come</comment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Cards at a time</source>
        <translation>Karten auf einmal</translation>
    </message>
    <message>
        <source>Single cards</source>
        <translation>Einzelne Karten</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <comment>cards</comment>
        <translation>Je zwei Karten</translation>
    </message>
    <message>
        <source>Whole hands</source>
        <translation>Ganze Hände</translation>
    </message>
    <message>
        <source>The best {plays} indices</source>
        <translation>Die {plays} besten Indizes</translation>
    </message>
    <message>
        <source>How many indices to learn</source>
        <translation>Wie viele Indizes du lernst</translation>
    </message>
    <message>
        <source>Hi-Lo</source>
        <translation>Hi-Lo</translation>
    </message>
    <message>
        <source>The one that most books teach. If in doubt, take this.</source>
        <translation>Das System der meisten Bücher. Nimm im Zweifel dieses.</translation>
    </message>
    <message>
        <source>KO</source>
        <translation>KO</translation>
    </message>
    <message>
        <source>The easiest: you never judge the decks left, and never divide.</source>
        <translation>Das leichteste: Du schätzt keine Restdecks und teilst nie.</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>A little stronger, but harder: some cards count double.</source>
        <translation>Etwas stärker, aber schwerer: Manche Karten zählen doppelt.</translation>
    </message>
    <message>
        <source>{system} count</source>
        <comment>such as Hi-Lo count</comment>
        <translation>{system}-Count</translation>
    </message>
    <message>
        <source>At your table, the count starts at {count} after each shuffle.</source>
        <translation>An deinem Tisch beginnt der Count nach jedem Mischen bei {count}.</translation>
    </message>
    <message>
        <source>{value} for {cards}</source>
        <comment>what some cards add to the count</comment>
        <translation>{value} für {cards}</translation>
    </message>
    <message>
        <source>{seconds} s a deck</source>
        <comment>s is seconds</comment>
        <translation>{seconds}&#xa0;s pro Deck</translation>
    </message>
    <message>
        <source>{right} of {questions} in {seconds} s</source>
        <comment>s is seconds</comment>
        <translation>{right} von {questions} in {seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>Best: {result}</source>
        <translation>Rekord: {result}</translation>
    </message>
    <message>
        <source>Your result: {result}.</source>
        <translation>Dein Ergebnis: {result}.</translation>
    </message>
    <message>
        <source>Get {right} right to pass.</source>
        <translation>Mit {right} richtigen Antworten bestehst du.</translation>
    </message>
    <message>
        <source>The running count is {count}.</source>
        <translation>Der Running Count ist {count}.</translation>
    </message>
    <message>
        <source>{card}: {value}.</source>
        <comment>a card, and what it adds to the count</comment>
        <translation>{card}: {value}.</translation>
    </message>
    <message>
        <source>{values} make {total}.</source>
        <comment>the values of some cards, and their sum</comment>
        <translation>{values} ergeben {total}.</translation>
    </message>
    <message numerus="yes">
        <source>The game has %Ln decks.</source>
        <comment>The game has %Ln deck.</comment>
        <translation>
            <numerusform>Im Spiel ist %Ln Deck.</numerusform>
            <numerusform>Im Spiel sind %Ln Decks.</numerusform>
        </translation>
    </message>
    <message>
        <source>Decks in the discard tray: about {decks}.</source>
        <translation>Decks in der Ablage: etwa {decks}.</translation>
    </message>
    <message>
        <source>Decks left: {decks}.</source>
        <translation>Restdecks: {decks}.</translation>
    </message>
    <message>
        <source>{running} ÷ {decks}, rounded down, is {true}.</source>
        <translation>{running} ÷ {decks} ergibt abgerundet {true}.</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <comment>the rounds that everyone is dealt on this date</comment>
        <translation>Tagespartie</translation>
    </message>
    <message>
        <source>Play today&apos;s deal</source>
        <translation>Tagespartie spielen</translation>
    </message>
    <message>
        <source>Play this day&apos;s deal</source>
        <translation>Diesen Tag spielen</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Ergebnis ansehen</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>See your streak, and catch up on past days.</source>
        <translation>Deine Serie ansehen und verpasste Tage nachholen.</translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <translation>Runde {number} von {rounds}</translation>
    </message>
    <message>
        <source>Finish yesterday&apos;s deal</source>
        <translation>Gestrige Partie beenden</translation>
    </message>
    <message>
        <source>No medal</source>
        <translation>Keine Medaille</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>Bronzemedaille</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>Silbermedaille</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>Goldmedaille</translation>
    </message>
    <message>
        <source>See the differences</source>
        <translation>Unterschiede ansehen</translation>
    </message>
    <message>
        <source>See the medal</source>
        <translation>Medaille ansehen</translation>
    </message>
    <message>
        <source>Your play</source>
        <translation>Dein Spiel</translation>
    </message>
    <message>
        <source>The chart&apos;s play</source>
        <translation>Nach Tabelle</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to a friend.</source>
        <translation>Kopiert. Füge es in eine Nachricht an Freunde ein.</translation>
    </message>
    <message>
        <source>Where you played differently from the chart</source>
        <translation>Wo du von der Tabelle abgewichen bist</translation>
    </message>
    <message>
        <source>✓ You played every round as the chart does.</source>
        <translation>✓ Du hast jede Runde nach der Tabelle gespielt.</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a button: watch a round again</comment>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Replay round {number}</source>
        <translation>Runde {number} ansehen</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Pick a day that you missed to catch up. It counts for your streak.</source>
        <translation>Wähle einen verpassten Tag und hole ihn nach. Er zählt für deine Serie.</translation>
    </message>
    <message>
        <source>Play {rounds} rounds, the same for everyone. Perfect play wins gold.</source>
        <translation>{rounds} Runden, für alle dieselben. Ohne Fehler gibt es Gold.</translation>
    </message>
    <message>
        <source>Gold is for no mistake, silver for up to {most}, and bronze for finishing.</source>
        <translation>Gold gibt es ohne Fehler, Silber bei höchstens {most}, Bronze fürs Durchspielen.</translation>
    </message>
    <message>
        <source>Your bank is not touched.</source>
        <translation>Dein Guthaben bleibt unberührt.</translation>
    </message>
    <message>
        <source>Finished: {medal}.</source>
        <translation>Beendet: {medal}.</translation>
    </message>
    <message>
        <source>You have played {played} of {rounds} rounds.</source>
        <translation>Du hast {played} von {rounds} Runden gespielt.</translation>
    </message>
    <message>
        <source>Not played yet.</source>
        <translation>Noch nicht gespielt.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln days</source>
        <comment>Streak: %Ln day</comment>
        <translation>
            <numerusform>Serie: %Ln Tag</numerusform>
            <numerusform>Serie: %Ln Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Noch keine Serie</translation>
    </message>
    <message>
        <source>{streak} (best: {best})</source>
        <translation>{streak} (Rekord: {best})</translation>
    </message>
    <message>
        <source>Gold so far: no mistake</source>
        <translation>Bisher Gold: kein Fehler</translation>
    </message>
    <message numerus="yes">
        <source>Silver so far: %Ln mistakes</source>
        <comment>Silver so far: %Ln mistake</comment>
        <translation>
            <numerusform>Bisher Silber: %Ln Fehler</numerusform>
            <numerusform>Bisher Silber: %Ln Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bronze: %Ln mistakes</source>
        <comment>Bronze: %Ln mistake</comment>
        <translation>
            <numerusform>Bronze: %Ln Fehler</numerusform>
            <numerusform>Bronze: %Ln Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>Right moves: {right} of {decisions}.</source>
        <translation>Richtige Züge: {right} von {decisions}.</translation>
    </message>
    <message>
        <source>Blackjack, {table} deal of {date}: {share} right ({right} of {decisions}). Me {mine}, the chart {charts}.</source>
        <translation>Blackjack, Tagespartie „{table}“ vom {date}: {share} richtig ({right} von {decisions}). Ich {mine}, die Tabelle {charts}.</translation>
    </message>
    <message>
        <source>Round {number}: you {yours}, the chart {charts}</source>
        <comment>amounts won or lost</comment>
        <translation>Runde {number}: du {yours}, die Tabelle {charts}</translation>
    </message>
    <message>
        <source>Round {number} was a lucky escape: you {yours}, the chart {charts}</source>
        <translation>In Runde {number} hattest du Glück: du {yours}, die Tabelle {charts}</translation>
    </message>
    <message>
        <source>The chart takes no insurance.</source>
        <translation>Die Tabelle versichert nicht.</translation>
    </message>
    <message>
        <source>The chart chooses {move} with {hand} against {dealer}.</source>
        <translation>Die Tabelle empfiehlt {move} mit {hand} gegen {dealer}.</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>Dieses Spiel abbrechen?</translation>
    </message>
    <message>
        <source>Cash out</source>
        <translation>Auszahlen</translation>
    </message>
    <message>
        <source>Start a new Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Quit?</source>
        <translation>Beenden?</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>Your history is still being exported. Quitting now cancels that.</source>
        <translation>Dein Verlauf wird noch exportiert. Wenn du jetzt beendest, bricht der Export ab.</translation>
    </message>
    <message>
        <source>Make the folder and quit</source>
        <translation>Ordner anlegen und beenden</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Rules of {table}</source>
        <translation>Regeln für „{table}“</translation>
    </message>
    <message>
        <source>How many computer players?</source>
        <translation>Wie viele Computerspieler?</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no other players</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Where do you sit?</source>
        <translation>Wo sitzt du?</translation>
    </message>
    <message>
        <source>First</source>
        <comment>a seat</comment>
        <translation>Zuerst</translation>
    </message>
    <message>
        <source>Between</source>
        <comment>a seat</comment>
        <translation>Dazwischen</translation>
    </message>
    <message>
        <source>Last</source>
        <comment>a seat</comment>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>That needs more other players.</source>
        <translation>Dafür braucht es mehr Mitspieler.</translation>
    </message>
    <message>
        <source>They bet the minimum and play by the chart. They never touch your bank.</source>
        <translation>Sie setzen das Minimum und spielen nach der Tabelle. Dein Guthaben bleibt unberührt.</translation>
    </message>
    <message>
        <source>To play with people, choose “{button}” on the Tour page.</source>
        <translation>Um mit Menschen zu spielen, wähle „{button}“ auf der Seite Tour.</translation>
    </message>
    <message>
        <source>It is built on Qt and PySide6 (LGPL 3.0), Python (PSF licence), SQLite (public domain), NumPy (BSD 3-clause), threadpoolctl (BSD 3-clause), FSRS (MIT), miniaudio (MIT) and cffi (MIT).</source>
        <translation>Es beruht auf Qt und PySide6 (LGPL 3.0), Python (PSF-Lizenz), SQLite (gemeinfrei), NumPy (BSD 3-Clause), threadpoolctl (BSD 3-Clause), FSRS (MIT), miniaudio (MIT) und cffi (MIT).</translation>
    </message>
    <message>
        <source>About Blackjack</source>
        <translation>Über Blackjack</translation>
    </message>
    <message>
        <source>This game, with {bank} in the bank, will end and stay in your history.</source>
        <translation>Dieses Spiel endet mit {bank} Guthaben und bleibt in deinem Verlauf.</translation>
    </message>
    <message>
        <source>The round in play will count as lost.</source>
        <translation>Die laufende Runde gilt als verloren.</translation>
    </message>
    <message>
        <source>Cash out with {bank}?</source>
        <translation>{bank} auszahlen lassen?</translation>
    </message>
    <message>
        <source>You are {gain} ahead.</source>
        <translation>Du bist {gain} im Plus.</translation>
    </message>
    <message>
        <source>It is your best game at this table so far.</source>
        <translation>Das ist bisher dein bestes Spiel an diesem Tisch.</translation>
    </message>
    <message>
        <source>It ranks number {place} of your {games} games at this table. The best ended on {best}.</source>
        <translation>Das ist Platz {place} unter deinen {games} Spielen an diesem Tisch. Das beste endete mit {best}.</translation>
    </message>
    <message>
        <source>Your new game starts with {bank}.</source>
        <translation>Das neue Spiel beginnt mit {bank}.</translation>
    </message>
    <message>
        <source>The Blackjack developers wrote and drew it.</source>
        <translation>Geschrieben und gezeichnet von den Blackjack-Entwicklern.</translation>
    </message>
    <message>
        <source>This package bundles {names}. Their licences are in {folder}.</source>
        <translation>Dieses Paket enthält {names}. Die Lizenzen liegen in {folder}.</translation>
    </message>
    <message>
        <source>Your blackjacks</source>
        <translation>Deine Blackjacks</translation>
    </message>
    <message>
        <source>The dealer&apos;s busts</source>
        <translation>Dealer überkauft</translation>
    </message>
    <message>
        <source>The dealer&apos;s up-cards</source>
        <translation>Offene Karten des Dealers</translation>
    </message>
    <message>
        <source>So far: {count}</source>
        <comment>marks the player&apos;s count on a chart</comment>
        <translation>Bisher: {count}</translation>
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
        <translation>{card}: {count}, normal sind {low} bis {high}.</translation>
    </message>
    <message>
        <source>Chart: {count}, where {low} to {high} is normal</source>
        <translation>Diagramm: {count}, normal sind {low} bis {high}</translation>
    </message>
    <message>
        <source>Green is the range of normal luck. What is expected comes from the cards that were left in each round, so the way you play cannot tilt it.</source>
        <translation>Grün ist der Bereich des normalen Zufalls. Die Erwartung ergibt sich aus den Restkarten jeder Runde, deine Spielweise kann sie also nicht verzerren.</translation>
    </message>
    <message>
        <source>An honest shuffle strays this far for at most 1 player in {players}.</source>
        <translation>Bei ehrlichem Mischen erlebt höchstens 1 von {players} Spielern eine so große Abweichung.</translation>
    </message>
    <message>
        <source>Your cards have been very unusual</source>
        <translation>Deine Karten waren sehr ungewöhnlich</translation>
    </message>
    <message>
        <source>A total is outside its range. At any one time, an honest shuffle does that to up to 1 player in {players}, and it mostly fades with more rounds.</source>
        <translation>Ein Wert liegt außerhalb seines Bereichs. Bei ehrlichem Mischen trifft das zu jedem Zeitpunkt bis zu 1 von {players} Spielern, und meist legt es sich mit weiteren Runden.</translation>
    </message>
    <message>
        <source>Your cards have been unusual</source>
        <translation>Deine Karten waren ungewöhnlich</translation>
    </message>
    <message>
        <source>Every total is within its range, but after so few rounds the ranges are wide.</source>
        <translation>Alle Werte liegen in ihrem Bereich, doch nach so wenigen Runden sind die Bereiche breit.</translation>
    </message>
    <message>
        <source>Nothing unusual so far</source>
        <translation>Bisher nichts Ungewöhnliches</translation>
    </message>
    <message>
        <source>Every total is within its range. With an honest shuffle, up to 1 player in {players} would see one outside it.</source>
        <translation>Alle Werte liegen in ihrem Bereich. Bei ehrlichem Mischen läge bei bis zu 1 von {players} Spielern einer außerhalb.</translation>
    </message>
    <message>
        <source>The shuffle looks fair</source>
        <translation>Das Mischen wirkt fair</translation>
    </message>
    <message numerus="yes">
        <source>You had {count} in %Ln hands. The average would be {expected}.</source>
        <comment>You had {count} in %Ln hand. The average would be {expected}.</comment>
        <translation>
            <numerusform>Du hattest {count} in %Ln Hand. Der Schnitt wäre {expected}.</numerusform>
            <numerusform>Du hattest {count} in %Ln Händen. Der Schnitt wäre {expected}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The dealer has not had to play a hand yet.</source>
        <translation>Der Dealer musste noch keine Hand ausspielen.</translation>
    </message>
    <message numerus="yes">
        <source>The dealer played %Ln hands and went bust on {count}. The average would be {expected}.</source>
        <comment>The dealer played %Ln hand and went bust on {count}. The average would be {expected}.</comment>
        <translation>
            <numerusform>Der Dealer hat %Ln Hand gespielt und sich {count}-mal überkauft. Der Schnitt wäre {expected}.</numerusform>
            <numerusform>Der Dealer hat %Ln Hände gespielt und sich {count}-mal überkauft. Der Schnitt wäre {expected}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is ordinary luck.</source>
        <translation>Das ist ganz normal.</translation>
    </message>
    <message>
        <source>Fewer than 1 player in 100 would stray this far.</source>
        <translation>Weniger als 1 von 100 Spielern hätte eine so große Abweichung.</translation>
    </message>
    <message>
        <source>Of 100 players, about {share} would be at least this lucky.</source>
        <translation>Von 100 Spielern hätten etwa {share} mindestens so viel Glück.</translation>
    </message>
    <message>
        <source>Of 100 players, about {share} would be at least this unlucky.</source>
        <translation>Von 100 Spielern hätten etwa {share} mindestens so viel Pech.</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>the card table</comment>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Chips</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Dealer</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Dealer has won the hand</source>
        <translation>Dealer hat gewonnen</translation>
    </message>
    <message>
        <source>Player has won the hand</source>
        <translation>Spieler hat gewonnen</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <comment>the hand, in place of its score</comment>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Surrendered</source>
        <comment>the hand, in place of its score</comment>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>The dealer&apos;s score</source>
        <translation>Punkte des Dealers</translation>
    </message>
    <message>
        <source>The player&apos;s score</source>
        <translation>Punkte des Spielers</translation>
    </message>
    <message>
        <source>Bets and plays first in this round</source>
        <translation>Setzt und spielt in dieser Runde zuerst</translation>
    </message>
    <message>
        <source>Fox</source>
        <comment>a player&apos;s name</comment>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Owl</source>
        <comment>a player&apos;s name</comment>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Bear</source>
        <comment>a player&apos;s name</comment>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Hare</source>
        <comment>a player&apos;s name</comment>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Frog</source>
        <comment>a player&apos;s name</comment>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <comment>a player&apos;s name</comment>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>Parrot</source>
        <comment>a player&apos;s name</comment>
        <translation>Papagei</translation>
    </message>
    <message>
        <source>Cat</source>
        <comment>a player&apos;s name</comment>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Wolf</source>
        <comment>a player&apos;s name</comment>
        <translation>Wolf</translation>
    </message>
    <message>
        <source>Raven</source>
        <comment>a player&apos;s name</comment>
        <translation>Rabe</translation>
    </message>
    <message>
        <source>Bank {amount}</source>
        <translation>Guthaben {amount}</translation>
    </message>
    <message>
        <source>Click to take a chip off.</source>
        <translation>Klicke, um einen Chip zurückzunehmen.</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer, without going over.</source>
        <translation>Komm näher an 21 als der Dealer, aber nicht darüber.</translation>
    </message>
    <message>
        <source>Choose your bet, then press Deal.</source>
        <translation>Wähle deinen Einsatz und drücke „Geben“.</translation>
    </message>
    <message>
        <source>Click a chip to bet.</source>
        <translation>Klicke auf einen Chip, um zu setzen.</translation>
    </message>
    <message>
        <source>Press Deal to bet {amount}.</source>
        <translation>Drücke „Geben“, um {amount} zu setzen.</translation>
    </message>
    <message>
        <source>Your bet is {amount}.</source>
        <translation>Dein Einsatz ist {amount}.</translation>
    </message>
    <message>
        <source>Chips go to your spot {number}.</source>
        <translation>Chips kommen auf deinen Platz {number}.</translation>
    </message>
    <message>
        <source>Your bank cannot cover all your spots, so you now have fewer.</source>
        <translation>Dein Guthaben reicht nicht für alle Plätze, daher spielst du jetzt auf weniger Plätzen.</translation>
    </message>
    <message>
        <source>Your spot {number}, with a bet of {amount}</source>
        <translation>Dein Platz {number}, mit {amount} Einsatz</translation>
    </message>
    <message>
        <source>Even money</source>
        <translation>Auszahlung 1:1</translation>
    </message>
    <message>
        <source>Your last {amount}</source>
        <translation>Deine letzten {amount}</translation>
    </message>
    <message>
        <source>Next bet {amount}</source>
        <translation>Einsatz {amount}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cards left</source>
        <comment>%Ln card left</comment>
        <translation>
            <numerusform>Noch %Ln Karte</numerusform>
            <numerusform>Noch %Ln Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Count {running}</source>
        <translation>Count {running}</translation>
    </message>
    <message>
        <source>Count {running}, true {true}</source>
        <translation>Count {running}, True {true}</translation>
    </message>
    <message>
        <source>The shoe has been shuffled.</source>
        <translation>Der Schlitten wurde gemischt.</translation>
    </message>
    <message>
        <source>The shoe will be shuffled next.</source>
        <translation>Gleich wird neu gemischt.</translation>
    </message>
    <message>
        <source>The dealer shows an ace.</source>
        <translation>Der Dealer zeigt ein Ass.</translation>
    </message>
    <message>
        <source>Hand {number} of {hands}.</source>
        <translation>Hand {number} von {hands}.</translation>
    </message>
    <message>
        <source>The dealer has no blackjack, so insurance loses {amount}.</source>
        <translation>Der Dealer hat keinen Blackjack: Du verlierst die {amount} für die Versicherung.</translation>
    </message>
    <message>
        <source>You have {hand} and the dealer shows {dealer}.</source>
        <translation>Du hast {hand}, der Dealer zeigt {dealer}.</translation>
    </message>
    <message>
        <source>You have {hand} and the dealer has {dealer}.</source>
        <translation>Du hast {hand}, der Dealer hat {dealer}.</translation>
    </message>
    <message>
        <source>Split again, or hold?</source>
        <translation>Erneut teilen oder halten?</translation>
    </message>
    <message>
        <source>Draw a card, or hold?</source>
        <translation>Ziehen oder halten?</translation>
    </message>
    <message>
        <source>It is your move.</source>
        <translation>Du bist am Zug.</translation>
    </message>
    <message>
        <source>Take even money? Insuring for {price} makes {amount} a sure win.</source>
        <translation>1:1 auszahlen lassen? Versicherst du für {price}, gewinnst du sicher {amount}.</translation>
    </message>
    <message>
        <source>Insure your blackjack for {price}? It pays 2 to 1 if the dealer has one too.</source>
        <translation>Deinen Blackjack für {price} versichern? Das zahlt 2 zu 1, wenn der Dealer auch einen hat.</translation>
    </message>
    <message>
        <source>Insure for {price}? It pays 2 to 1 if the dealer has blackjack.</source>
        <translation>Für {price} versichern? Das zahlt 2 zu 1, wenn der Dealer Blackjack hat.</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>Chancen zeigen</translation>
    </message>
    <message>
        <source>Hide the odds</source>
        <translation>Chancen verbergen</translation>
    </message>
    <message>
        <source>Keep hints on</source>
        <translation>Tipps immer zeigen</translation>
    </message>
    <message>
        <source>Turn hints off</source>
        <translation>Tipps ausschalten</translation>
    </message>
    <message>
        <source>The dealer ends on</source>
        <translation>Der Dealer endet mit</translation>
    </message>
    <message>
        <source>The best move.</source>
        <translation>Der beste Zug.</translation>
    </message>
    <message>
        <source>The best move is {move}.</source>
        <translation>Der beste Zug: {move}.</translation>
    </message>
    <message>
        <source>By your index plays, the move is {move}.</source>
        <translation>Der Zug nach deinen Indizes: {move}.</translation>
    </message>
    <message>
        <source>{move}. {why}</source>
        <translation>{move}. {why}</translation>
    </message>
    <message>
        <source>It is best when you get exactly half the bet back.</source>
        <translation>Das ist am besten, wenn du genau den halben Einsatz zurückbekommst.</translation>
    </message>
    <message>
        <source>Your index plays keep to the chart here, though {best} does better on average.</source>
        <translation>Deine Indexzüge bleiben hier bei der Tabelle, obwohl {best} im Schnitt besser ist.</translation>
    </message>
    <message>
        <source>Your index play calls for it, though {best} does better on average.</source>
        <translation>Dein Indexzug verlangt es, obwohl {best} im Schnitt besser ist.</translation>
    </message>
    <message>
        <source>Here a surrender is rounded down to {back} of your {bet}, so {move} loses less.</source>
        <translation>Hier bekommst du beim Aufgeben abgerundet nur {back} von {bet} zurück, darum verliert {move} weniger.</translation>
    </message>
    <message>
        <source>At a true count of {count}, it beats the chart&apos;s move.</source>
        <translation>Bei einem True Count von {count} ist das besser als der Zug der Tabelle.</translation>
    </message>
    <message>
        <source>At a running count of {count}, it beats the chart&apos;s move.</source>
        <translation>Bei einem Running Count von {count} ist das besser als der Zug der Tabelle.</translation>
    </message>
    <message>
        <source>From a full shoe, insurance loses on average.</source>
        <translation>Bei vollem Schlitten verlierst du mit Versichern im Schnitt Geld.</translation>
    </message>
    <message>
        <source>At a true count of {count}, insurance loses on average.</source>
        <translation>Bei einem True Count von {count} verlierst du mit Versichern im Schnitt Geld.</translation>
    </message>
    <message>
        <source>At a running count of {count}, insurance loses on average.</source>
        <translation>Bei einem Running Count von {count} verlierst du mit Versichern im Schnitt Geld.</translation>
    </message>
    <message>
        <source>The dealer has blackjack {blackjack} of the time.</source>
        <translation>Der Dealer hat in {blackjack} der Fälle Blackjack.</translation>
    </message>
    <message>
        <source>The dealer has blackjack only {blackjack} of the time.</source>
        <translation>Der Dealer hat nur in {blackjack} der Fälle Blackjack.</translation>
    </message>
    <message>
        <source>The dealer already has {dealer}.</source>
        <translation>Der Dealer hat schon {dealer}.</translation>
    </message>
    <message>
        <source>You already beat the dealer&apos;s {dealer}.</source>
        <translation>Du schlägst die {dealer} des Dealers schon.</translation>
    </message>
    <message>
        <source>You already tie the dealer&apos;s {dealer}.</source>
        <translation>Du liegst mit der {dealer} des Dealers schon gleichauf.</translation>
    </message>
    <message>
        <source>{move} suits these very cards, but your index play is {taught}.</source>
        <translation>{move} passt zu genau diesen Karten, aber dein Indexzug ist {taught}.</translation>
    </message>
    <message>
        <source>Another card would make your {hand} worse, on average.</source>
        <translation>Eine weitere Karte macht deine {hand} im Schnitt schlechter.</translation>
    </message>
    <message>
        <source>{lead} in 100</source>
        <translation>{lead} je 100</translation>
    </message>
    <message>
        <source>{figure} on average.</source>
        <translation>{figure} im Schnitt.</translation>
    </message>
    <message>
        <source>The buttons show each move&apos;s result, on average.</source>
        <translation>Die Buttons zeigen, was jeder Zug im Schnitt bringt.</translation>
    </message>
    <message>
        <source>The buttons show how far each move puts you ahead in 100 rounds, on average.</source>
        <translation>Die Buttons zeigen deinen Vorsprung nach 100 Runden, im Schnitt.</translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>under the dealer&apos;s chance of it</comment>
        <translation>Über 21</translation>
    </message>
    <message>
        <source>The dealer&apos;s chances: {chances}.</source>
        <translation>Die Chancen des Dealers: {chances}.</translation>
    </message>
    <message>
        <source>under $0.01</source>
        <translation>weniger als 0,01&#xa0;$</translation>
    </message>
    <message>
        <source>Well played: with these cards, {move} beats the chart.</source>
        <translation>Gut gespielt: Bei diesen Karten ist {move} besser als der Zug der Tabelle.</translation>
    </message>
    <message>
        <source>{better} was better.</source>
        <translation>{better} war besser.</translation>
    </message>
    <message>
        <source>{better} was better with {hand} against {dealer}.</source>
        <translation>Mit {hand} gegen {dealer} war {better} besser.</translation>
    </message>
    <message>
        <source>{move} costs {cost} on average.</source>
        <translation>{move} kostet im Schnitt {cost}.</translation>
    </message>
    <message>
        <source>{move} costs {wins} wins in 100 rounds, on average.</source>
        <translation>{move} kostet im Schnitt {wins} Siege in 100 Runden.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>Wähle einen Tisch</translation>
    </message>
    <message>
        <source>Show every &amp;rule</source>
        <translation>Alle &amp;Regeln zeigen</translation>
    </message>
    <message>
        <source>New rules need a new game.</source>
        <translation>Neue Regeln erfordern ein neues Spiel.</translation>
    </message>
    <message>
        <source>House edge: working it out…</source>
        <translation>Hausvorteil: wird berechnet…</translation>
    </message>
    <message>
        <source>With best play from a full shoe, before payouts are rounded down.</source>
        <translation>Bei perfektem Spiel aus vollem Schlitten, vor dem Abrunden der Gewinne.</translation>
    </message>
    <message>
        <source>These are Casino&apos;s own rules.</source>
        <translation>Das sind die Standardregeln von „Casino“.</translation>
    </message>
    <message>
        <source>Type a whole number of dollars, such as 25.</source>
        <translation>Gib einen Betrag in ganzen Dollar ein, etwa 25.</translation>
    </message>
    <message>
        <source>With no hole card, surrender is early: against a ten you may give up before the dealer can get a blackjack, which lowers the edge. Against an ace you may not surrender.</source>
        <translation>Ohne verdeckte Karte gilt frühes Aufgeben: Gegen eine Zehn darfst du aufgeben, bevor der Dealer einen Blackjack bekommen kann. Das senkt den Hausvorteil. Gegen ein Ass geht es nicht.</translation>
    </message>
    <message>
        <source>Last set</source>
        <comment>the rules that the player set last, and did not name</comment>
        <translation>Zuletzt gewählt</translation>
    </message>
    <message>
        <source>A name for these rules</source>
        <translation>Ein Name für diese Regeln</translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>a table&apos;s rules</comment>
        <translation>Merken</translation>
    </message>
    <message>
        <source>Keep these rules under this name.</source>
        <translation>Diese Regeln unter diesem Namen merken.</translation>
    </message>
    <message>
        <source>Forget</source>
        <comment>a table&apos;s rules</comment>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Forget the table of this name.</source>
        <translation>Den Tisch mit diesem Namen löschen.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Gib zuerst einen Namen ein.</translation>
    </message>
    <message>
        <source>These rules cannot be played.</source>
        <translation>Mit diesen Regeln lässt sich nicht spielen.</translation>
    </message>
    <message>
        <source>These rules are kept as {name}.</source>
        <translation>Diese Regeln sind als {name} gemerkt.</translation>
    </message>
    <message>
        <source>Casino&apos;s own</source>
        <comment>the usual rules of the Casino table</comment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Las Vegas Strip</source>
        <translation>Las Vegas Strip</translation>
    </message>
    <message>
        <source>Double deck</source>
        <comment>a table with two decks</comment>
        <translation>Double Deck</translation>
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
        <translation>Europäisch</translation>
    </message>
    <message>
        <source>Single deck</source>
        <comment>a table with one deck</comment>
        <translation>Single Deck</translation>
    </message>
    <message>
        <source>&amp;Smallest bet</source>
        <translation>&amp;Mindesteinsatz</translation>
    </message>
    <message>
        <source>&amp;Largest bet</source>
        <translation>&amp;Höchsteinsatz</translation>
    </message>
    <message>
        <source>Starting &amp;bank</source>
        <translation>Start&amp;guthaben</translation>
    </message>
    <message>
        <source>{win} to {stake}</source>
        <comment>odds, such as 3 to 2</comment>
        <translation>{win} zu {stake}</translation>
    </message>
    <message>
        <source>Shuffled every round</source>
        <translation>Mischen vor jeder Runde</translation>
    </message>
    <message>
        <source>Shuffled once {share} is dealt</source>
        <translation>Mischen nach {share}</translation>
    </message>
    <message>
        <source>Double on {first} to {last} only</source>
        <translation>Doppeln nur bei {first} bis {last}</translation>
    </message>
    <message>
        <source>Blackjack&apos;s payout</source>
        <translation>Blackjack-Auszahlung</translation>
    </message>
    <message>
        <source>Blackjack pays {odds}</source>
        <translation>Blackjack zahlt {odds}</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Soft 17</source>
        <translation>Soft 17</translation>
    </message>
    <message>
        <source>Dealer holds on 17</source>
        <translation>Dealer hält bei 17</translation>
    </message>
    <message>
        <source>Hole card</source>
        <comment>the dealer&apos;s face-down card</comment>
        <translation>Verdeckte Karte</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Doppeln</translation>
    </message>
    <message>
        <source>Doubling after a split</source>
        <translation>Doppeln nach Teilen</translation>
    </message>
    <message>
        <source>Drawing to split aces</source>
        <translation>Ziehen auf geteilte Asse</translation>
    </message>
    <message>
        <source>Split aces get one card</source>
        <translation>Geteilte Asse: je 1 Karte</translation>
    </message>
    <message>
        <source>Splitting aces again</source>
        <translation>Asse erneut teilen</translation>
    </message>
    <message>
        <source>Aces split once</source>
        <translation>Asse nur einmal teilbar</translation>
    </message>
    <message>
        <source>Aces may split again</source>
        <translation>Asse mehrfach teilbar</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Shuffling</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Early surrender, except against an ace</source>
        <translation>Frühes Aufgeben, außer gegen ein Ass</translation>
    </message>
    <message>
        <source>Bets {least} to {most}</source>
        <translation>Einsatz {least} bis {most}</translation>
    </message>
    <message>
        <source>Every bet {most}</source>
        <translation>Einsatz immer {most}</translation>
    </message>
    <message>
        <source>House edge {share}</source>
        <translation>Hausvorteil {share}</translation>
    </message>
    <message>
        <source>Your edge {share}</source>
        <translation>Dein Vorteil {share}</translation>
    </message>
    <message>
        <source>about the same</source>
        <comment>what a rule costs</comment>
        <translation>etwa gleich</translation>
    </message>
    <message>
        <source>costs you {share}</source>
        <translation>kostet dich {share}</translation>
    </message>
    <message>
        <source>gives you {share}</source>
        <translation>bringt dir {share}</translation>
    </message>
    <message>
        <source>Insure at {count} or more.</source>
        <translation>Ab {count} versichern.</translation>
    </message>
    <message>
        <source>{hand} against {dealer}: {move} at {count} or more, else {otherwise}.</source>
        <translation>{hand} gegen {dealer}: {move} ab {count}, sonst {otherwise}.</translation>
    </message>
    <message>
        <source>{hand} of three or more cards against {dealer}: {move} at {count} or more, else {otherwise}.</source>
        <translation>{hand} aus drei oder mehr Karten gegen {dealer}: {move} ab {count}, sonst {otherwise}.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Go back.</source>
        <translation>Zurückgehen.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Nochmal</translation>
    </message>
    <message>
        <source>Take back a slip. The hand then counts neither way.</source>
        <translation>Ein Versehen zurücknehmen. Die Hand zählt dann weder als richtig noch als falsch.</translation>
    </message>
    <message>
        <source>A wrong answer can be taken back while it is on show.</source>
        <translation>Eine falsche Antwort lässt sich zurücknehmen, solange sie angezeigt wird.</translation>
    </message>
    <message>
        <source>← Back</source>
        <translation>← Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Go on.</source>
        <translation>Weitermachen.</translation>
    </message>
    <message>
        <source>Press the button with the star.</source>
        <translation>Drücke den Button mit dem Stern.</translation>
    </message>
    <message>
        <source>Choose a move first.</source>
        <translation>Wähle zuerst einen Zug.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>{action}: {title}</source>
        <comment>spoken for a button, such as Practise: Basic strategy</comment>
        <translation>{action}: {title}</translation>
    </message>
    <message>
        <source>Not started yet.</source>
        <translation>Noch nicht begonnen.</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>From your first hand to the right move every time</source>
        <translation>Von der ersten Hand zum stets richtigen Zug</translation>
    </message>
    <message>
        <source>From your first hand to a counted shoe</source>
        <translation>Von der ersten Hand zum gezählten Schlitten</translation>
    </message>
    <message>
        <source>{number}  {title}</source>
        <comment>a step of the path</comment>
        <translation>{number}  {title}</translation>
    </message>
    <message>
        <source>A few short hands teach the game.</source>
        <translation>Ein paar kurze Hände erklären das Spiel.</translation>
    </message>
    <message>
        <source>The best move for every hand.</source>
        <translation>Der beste Zug für jede Hand.</translation>
    </message>
    <message>
        <source>Keep the count at a full table.</source>
        <translation>Zähle am vollen Tisch mit.</translation>
    </message>
    <message>
        <source>What your bets win, and what they risk.</source>
        <translation>Was deine Einsätze bringen und riskieren.</translation>
    </message>
    <message>
        <source>All of it at once, as in a casino.</source>
        <translation>Alles zugleich, wie im Casino.</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>the chart</comment>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Look up a move, or print it.</source>
        <translation>Züge nachschlagen oder die Tabelle drucken.</translation>
    </message>
    <message>
        <source>What you know</source>
        <translation>Was du kannst</translation>
    </message>
    <message>
        <source>Filled: you know it. Outlined: still to learn.</source>
        <translation>Gefüllt: sitzt. Umrandet: noch zu lernen.</translation>
    </message>
    <message>
        <source>You know it.</source>
        <translation>Das sitzt.</translation>
    </message>
    <message>
        <source>Still to learn.</source>
        <translation>Noch zu lernen.</translation>
    </message>
    <message>
        <source>Your records</source>
        <translation>Deine Rekorde</translation>
    </message>
    <message>
        <source>The coach judges by</source>
        <translation>Maßstab des Coachs</translation>
    </message>
    <message>
        <source>Chart</source>
        <comment>a judge</comment>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Count</source>
        <comment>a judge</comment>
        <translation>Count</translation>
    </message>
    <message>
        <source>Exact</source>
        <comment>a judge</comment>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>Lektion starten</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Lesson {number}: {title}</source>
        <translation>Lektion {number}: {title}</translation>
    </message>
    <message>
        <source>The chips in a lesson are only for show.</source>
        <translation>In Lektionen geht es nicht um dein Guthaben.</translation>
    </message>
    <message>
        <source>Press Next for the next lesson.</source>
        <translation>Mit „Weiter“ geht es zur nächsten Lektion.</translation>
    </message>
    <message>
        <source>That was the last lesson. Press Next to practise.</source>
        <translation>Das war die letzte Lektion. Mit „Weiter“ geht es zum Üben.</translation>
    </message>
    <message>
        <source>What a hand is worth</source>
        <translation>Was eine Hand zählt</translation>
    </message>
    <message>
        <source>A weak dealer</source>
        <translation>Ein schwacher Dealer</translation>
    </message>
    <message>
        <source>A strong dealer</source>
        <translation>Ein starker Dealer</translation>
    </message>
    <message>
        <source>Soft hands</source>
        <translation>Soft-Hände</translation>
    </message>
    <message>
        <source>Giving up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer, without going over. Number cards count their number, so you have 8. No card can take that over 21: press Draw.</source>
        <translation>Komm näher an 21 als der Dealer, aber nicht darüber. Zahlenkarten zählen ihren Wert, du hast also 8. Keine Karte bringt dich damit über 21: Drücke „Karte ziehen“.</translation>
    </message>
    <message>
        <source>A jack, queen or king counts 10, so you have 18. Most cards would now take you over 21, which is a bust and loses at once. Press Hold.</source>
        <translation>Bube, Dame und König zählen 10, du hast also 18. Die meisten Karten brächten dich jetzt über 21: Du hättest dich überkauft und sofort verloren. Drücke „Halten“.</translation>
    </message>
    <message>
        <source>The dealer plays last, and stops at 17 or more. Your 18 beats 17.</source>
        <translation>Der Dealer spielt zuletzt und hält ab 17. Deine 18 schlägt seine 17.</translation>
    </message>
    <message>
        <source>Your 13 is poor, but look at the dealer&apos;s 6. The dealer must draw up to 17, and from a 6 often busts. Do not risk busting first: press Hold.</source>
        <translation>Deine 13 ist schwach, aber der Dealer zeigt eine 6. Er muss ziehen, bis er mindestens 17 hat, und überkauft sich mit einer 6 oft. Überlass ihm das Risiko: Drücke „Halten“.</translation>
    </message>
    <message>
        <source>The dealer had to draw on 16, and went bust. As a rule, hold on 13 or more when the dealer shows 2 to 6.</source>
        <translation>Der Dealer musste bei 16 ziehen und hat sich überkauft. Faustregel: Halte ab 13, wenn der Dealer 2 bis 6 zeigt.</translation>
    </message>
    <message>
        <source>From a 9 the dealer usually makes 17 or more, which beats your 14. Drawing may bust you, but holding loses more often. Press Draw.</source>
        <translation>Mit einer 9 kommt der Dealer meist auf 17 oder mehr und schlägt deine 14. Beim Ziehen kannst du dich überkaufen, doch Halten verliert öfter. Drücke „Karte ziehen“.</translation>
    </message>
    <message>
        <source>The risk paid off, and you have 20. Press Hold.</source>
        <translation>Das Risiko hat sich gelohnt, du hast 20. Drücke „Halten“.</translation>
    </message>
    <message>
        <source>It will not always work. But as a rule, draw until you have 17 when the dealer shows 7 or more, or an ace.</source>
        <translation>Das klappt nicht immer. Aber als Faustregel: Zeigt der Dealer 7 oder mehr oder ein Ass, ziehe bei 16 oder weniger und halte ab 17.</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust you. While it counts 11 the hand is soft, and one more card cannot bust it. You have soft 16: press Draw.</source>
        <translation>Ein Ass zählt 11, oder 1, wenn du sonst über 21 kämst. Solange es 11 zählt, ist die Hand „soft“: Die nächste Karte bringt sie nie über 21. Du hast Soft 16: Drücke „Karte ziehen“.</translation>
    </message>
    <message>
        <source>25 would bust, so the ace now counts 1 and you have a hard 15. That is too little against an 8. Press Draw.</source>
        <translation>25 wäre zu viel, also zählt das Ass jetzt 1 und du hast Hard 15. Das ist zu wenig gegen eine 8. Drücke „Karte ziehen“.</translation>
    </message>
    <message>
        <source>You have 19. Press Hold.</source>
        <translation>Du hast 19. Drücke „Halten“.</translation>
    </message>
    <message>
        <source>Never hold on soft 17 or less, since one more card cannot bust you.</source>
        <translation>Halte nie bei Soft 17 oder weniger, denn mit der nächsten Karte kannst du dich nicht überkaufen.</translation>
    </message>
    <message>
        <source>With 11 against a weak 6 you are the favourite. Doubling adds a second stake, and gets you exactly one more card. Press Double.</source>
        <translation>Mit 11 gegen eine schwache 6 bist du im Vorteil. Beim Doppeln legst du einen zweiten Einsatz dazu und bekommst genau eine Karte. Drücke „Doppeln“.</translation>
    </message>
    <message>
        <source>You won both stakes. Double on 10 or 11 when the dealer shows 2 to 9.</source>
        <translation>Du hast mit beiden Einsätzen gewonnen. Dopple bei 10 oder 11, wenn der Dealer 2 bis 9 zeigt.</translation>
    </message>
    <message>
        <source>16 is the worst total, but these are two 8s. For a second stake you can play each as a hand of its own. Press Split.</source>
        <translation>16 ist die schlechteste Punktzahl, aber das sind zwei Achten. Für einen zweiten Einsatz spielst du jede als eigene Hand. Drücke „Teilen“.</translation>
    </message>
    <message>
        <source>The first 8 has become 18. Press Hold.</source>
        <translation>Aus der ersten 8 ist 18 geworden. Drücke „Halten“.</translation>
    </message>
    <message>
        <source>The second has become soft 19. Press Hold.</source>
        <translation>Aus der zweiten ist Soft 19 geworden. Drücke „Halten“.</translation>
    </message>
    <message>
        <source>One bad hand became two good ones. As a rule, split aces and 8s, never 5s or 10s.</source>
        <translation>Aus einer schlechten Hand wurden zwei gute. Faustregel: Teile Asse und Achten, nie Fünfen oder Zehnen.</translation>
    </message>
    <message>
        <source>16 against a 10-value card loses about three times in four, however you play it. Giving up costs only half the bet. Press Surrender.</source>
        <translation>Mit 16 gegen eine Karte mit Wert 10 verlierst du etwa drei von vier Händen, egal wie du spielst. Aufgeben kostet nur den halben Einsatz. Drücke „Aufgeben“.</translation>
    </message>
    <message>
        <source>Surrender is right for only a few of the worst hands. The chart shows which.</source>
        <translation>Aufgeben lohnt sich nur bei wenigen, ganz schlechten Händen. Die Tabelle zeigt, bei welchen.</translation>
    </message>
    <message>
        <source>You have done {done} of {all} lessons.</source>
        <translation>Du hast {done} von {all} Lektionen geschafft.</translation>
    </message>
    <message>
        <source>Looks</source>
        <comment>how the table and the cards look</comment>
        <translation>Design</translation>
    </message>
    <message>
        <source>Looks…</source>
        <comment>how the table and the cards look</comment>
        <translation>Design…</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>closes a dialog</comment>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Felt</source>
        <comment>the cloth of the table</comment>
        <translation>Filz</translation>
    </message>
    <message>
        <source>Each table&apos;s own</source>
        <comment>felt</comment>
        <translation>Je nach Tisch</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>felt</comment>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>felt</comment>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Wine red</source>
        <comment>felt</comment>
        <translation>Weinrot</translation>
    </message>
    <message>
        <source>Violet</source>
        <comment>felt</comment>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <comment>felt</comment>
        <translation>Anthrazit</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>Hafen</translation>
    </message>
    <message>
        <source>The Riverboat</source>
        <translation>Raddampfer</translation>
    </message>
    <message>
        <source>The Saloon</source>
        <translation>Saloon</translation>
    </message>
    <message>
        <source>The Night Train</source>
        <translation>Nachtzug</translation>
    </message>
    <message>
        <source>The Lodge</source>
        <translation>Berghütte</translation>
    </message>
    <message>
        <source>The Palace</source>
        <translation>Palast</translation>
    </message>
    <message>
        <source>Win at a place on the Tour to earn its felt.</source>
        <translation>Gewinne an einer Station der Tour, um ihren Filz zu bekommen.</translation>
    </message>
    <message>
        <source>Card backs</source>
        <translation>Kartenrücken</translation>
    </message>
    <message>
        <source>Red rosette</source>
        <comment>a card back</comment>
        <translation>Rote Rosette</translation>
    </message>
    <message>
        <source>Blue compass</source>
        <comment>a card back</comment>
        <translation>Blauer Kompass</translation>
    </message>
    <message>
        <source>Gold rays</source>
        <comment>a card back</comment>
        <translation>Goldstrahlen</translation>
    </message>
    <message>
        <source>Green garden</source>
        <comment>a card back</comment>
        <translation>Grüner Garten</translation>
    </message>
    <message>
        <source>Card faces</source>
        <translation>Kartenbild</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>card faces</comment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Large print</source>
        <comment>card faces with large indices</comment>
        <translation>Großdruck</translation>
    </message>
    <message>
        <source>Counting system</source>
        <translation>Zählsystem</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>Basisstrategie</translation>
    </message>
    <message>
        <source>All</source>
        <comment>all kinds of hand</comment>
        <translation>Alle</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Meine Fehler</translation>
    </message>
    <message>
        <source>A hand that you misplay at the table comes here, until you get it right twice in a row.</source>
        <translation>Spielst du am Tisch eine Hand falsch, landet sie hier, bis du sie zweimal in Folge richtig spielst.</translation>
    </message>
    <message>
        <source>Get this one right once more.</source>
        <translation>Spiele diese Hand noch einmal richtig.</translation>
    </message>
    <message>
        <source>Play a round</source>
        <translation>Runde spielen</translation>
    </message>
    <message>
        <source>Practise basic strategy</source>
        <translation>Basisstrategie üben</translation>
    </message>
    <message>
        <source>You know {known} of {all} hands.</source>
        <translation>Du kannst {known} von {all} Händen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hands are due.</source>
        <comment>%Ln hand is due.</comment>
        <translation>
            <numerusform>%Ln Hand zu wiederholen.</numerusform>
            <numerusform>%Ln Hände zu wiederholen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes to practise.</source>
        <translation>Nichts zu korrigieren.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistakes to practise.</source>
        <comment>%Ln mistake to practise.</comment>
        <translation>
            <numerusform>%Ln Fehler zu korrigieren.</numerusform>
            <numerusform>%Ln Fehler zu korrigieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>What is your move?</source>
        <translation>Was tust du?</translation>
    </message>
    <message>
        <source>Right: {move}.</source>
        <translation>Richtig: {move}.</translation>
    </message>
    <message>
        <source>Right: {move} with {hand} against {dealer}.</source>
        <translation>Richtig: {move} mit {hand} gegen {dealer}.</translation>
    </message>
    <message>
        <source>The right move is {right}, not {given}.</source>
        <translation>Richtig ist „{right}“ statt „{given}“.</translation>
    </message>
    <message>
        <source>Playing on does better than giving up half the bet, on average.</source>
        <translation>Weiterspielen ist im Schnitt besser, als den halben Einsatz aufzugeben.</translation>
    </message>
    <message>
        <source>The buttons show the average result of a {bet} bet.</source>
        <translation>Die Buttons zeigen das mittlere Ergebnis bei {bet} Einsatz.</translation>
    </message>
    <message>
        <source>The true count, rounded down, is {count}.</source>
        <translation>Der True Count ist abgerundet {count}.</translation>
    </message>
    <message>
        <source>…</source>
        <comment>a figure that is still being worked out</comment>
        <translation>…</translation>
    </message>
    <message>
        <source>still being worked out</source>
        <translation>wird noch berechnet</translation>
    </message>
    <message>
        <source>{caption}: {figure}</source>
        <translation>{caption}: {figure}</translation>
    </message>
    <message>
        <source>Past rounds</source>
        <translation>Bisherige Runden</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Count</source>
        <comment>a narrow column: the true count at which a bet was made</comment>
        <translation>Count</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>No rounds yet</source>
        <translation>Noch keine Runden</translation>
    </message>
    <message>
        <source>Each round that you finish at this table is kept here, to replay.</source>
        <translation>Jede Runde, die du an diesem Tisch beendest, kannst du dir hier noch einmal ansehen.</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>one step back in a replay</comment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>one step on in a replay</comment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>The coach found no mistakes in your play.</source>
        <translation>Der Coach hat in deinem Spiel keine Fehler gefunden.</translation>
    </message>
    <message>
        <source>The coach has found no more mistakes.</source>
        <translation>Der Coach hat keine weiteren Fehler gefunden.</translation>
    </message>
    <message>
        <source>✓ That was the right move.</source>
        <translation>✓ Das war der richtige Zug.</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>CSV-Export…</translation>
    </message>
    <message>
        <source>Export history</source>
        <translation>Verlauf exportieren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Export läuft…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Erase history…</source>
        <translation>Verlauf löschen…</translation>
    </message>
    <message>
        <source>Erase your history?</source>
        <translation>Deinen Verlauf löschen?</translation>
    </message>
    <message>
        <source>Also erase my practice of basic strategy</source>
        <translation>Auch meine Übungen zur Basisstrategie löschen</translation>
    </message>
    <message>
        <source>Erase history</source>
        <translation>Verlauf löschen</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Dieses Spiel</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>Finish a round to see your bank here.</source>
        <translation>Spiele eine Runde zu Ende, um hier dein Guthaben zu sehen.</translation>
    </message>
    <message>
        <source>Your edge is what your bets win on average with best play.</source>
        <translation>Dein Vorteil ist das, was deine Einsätze bei perfektem Spiel im Schnitt gewinnen.</translation>
    </message>
    <message>
        <source>The house&apos;s edge is what your bets lose on average even with best play.</source>
        <translation>Der Hausvorteil ist das, was deine Einsätze selbst bei perfektem Spiel im Schnitt verlieren.</translation>
    </message>
    <message>
        <source>The cost of mistakes is an average too. Luck is the rest of your result.</source>
        <translation>Auch die Fehlerkosten sind ein Durchschnitt. Der Rest deines Ergebnisses ist Glück.</translation>
    </message>
    <message>
        <source>Your bank</source>
        <translation>Dein Guthaben</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Niederlagen</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Gleichstände</translation>
    </message>
    <message>
        <source>Blackjacks</source>
        <translation>Blackjacks</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Siege in Folge</translation>
    </message>
    <message>
        <source>Losses in a row</source>
        <translation>Niederlagen in Folge</translation>
    </message>
    <message>
        <source>Right moves</source>
        <translation>Richtige Züge</translation>
    </message>
    <message>
        <source>The house&apos;s edge</source>
        <translation>Hausvorteil</translation>
    </message>
    <message>
        <source>Cost of mistakes</source>
        <translation>Fehlerkosten</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>Dein Ergebnis</translation>
    </message>
    <message>
        <source>Judge: {judge}</source>
        <translation>Maßstab: {judge}</translation>
    </message>
    <message>
        <source>Usually within ±{amount}</source>
        <comment>of luck</comment>
        <translation>Meist innerhalb ±{amount}</translation>
    </message>
    <message numerus="yes">
        <source>The coach has %Ln rounds left to review.</source>
        <comment>The coach has %Ln round left to review.</comment>
        <translation>
            <numerusform>Der Coach muss noch %Ln Runde auswerten.</numerusform>
            <numerusform>Der Coach muss noch %Ln Runden auswerten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rounds were exported to {path}.</source>
        <comment>%Ln round was exported to {path}.</comment>
        <translation>
            <numerusform>%Ln Runde wurde nach {path} exportiert.</numerusform>
            <numerusform>%Ln Runden wurden nach {path} exportiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This erases %Ln rounds played at {table}, with their statistics and reviews.</source>
        <comment>This erases %Ln round played at {table}, with its statistics and review.</comment>
        <translation>
            <numerusform>Das löscht %Ln Runde am Tisch „{table}“ samt Statistik und Auswertung.</numerusform>
            <numerusform>Das löscht %Ln Runden am Tisch „{table}“ samt Statistik und Auswertung.</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot be undone. Your bank, and any round in play, stay as they are.</source>
        <translation>Es lässt sich nicht rückgängig machen. Dein Guthaben und eine laufende Runde bleiben erhalten.</translation>
    </message>
    <message numerus="yes">
        <source>Chart of the bank over %Ln rounds, ending at {amount}</source>
        <comment>Chart of the bank over %Ln round, ending at {amount}</comment>
        <translation>
            <numerusform>Diagramm des Guthabens über %Ln Runde, zuletzt {amount}</numerusform>
            <numerusform>Diagramm des Guthabens über %Ln Runden, zuletzt {amount}</numerusform>
        </translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Ausgeglichen</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Remis</translation>
    </message>
    <message numerus="yes">
        <source>✗ %Ln mistakes</source>
        <comment>✗ %Ln mistake</comment>
        <translation>
            <numerusform>✗ %Ln Fehler</numerusform>
            <numerusform>✗ %Ln Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>✗ {move} was better</source>
        <translation>✗ Besser: {move}</translation>
    </message>
    <message>
        <source>✓ Well played</source>
        <translation>✓ Gut gespielt</translation>
    </message>
    <message>
        <source>No choice</source>
        <translation>Keine Wahl</translation>
    </message>
    <message>
        <source>You gave up the round here.</source>
        <translation>Hier hast du die Runde abgebrochen.</translation>
    </message>
    <message>
        <source>You took insurance.</source>
        <translation>Du hast versichert.</translation>
    </message>
    <message>
        <source>You took no insurance.</source>
        <translation>Du hast nicht versichert.</translation>
    </message>
    <message>
        <source>You chose {move} with {hand} against {dealer}.</source>
        <translation>Dein Zug mit {hand} gegen {dealer}: {move}.</translation>
    </message>
    <message>
        <source>✗ {move} was better, by {cost} on average.</source>
        <translation>✗ {move} war im Schnitt um {cost} besser.</translation>
    </message>
    <message>
        <source>Highest banks</source>
        <translation>Höchste Guthaben</translation>
    </message>
    <message>
        <source>Longest games</source>
        <translation>Längste Spiele</translation>
    </message>
    <message>
        <source>Game {number}, {date}</source>
        <translation>Spiel {number}, {date}</translation>
    </message>
    <message>
        <source>Right moves over time</source>
        <translation>Richtige Züge im Zeitverlauf</translation>
    </message>
    <message>
        <source>You have had no move to make yet.</source>
        <translation>Du hattest noch nichts zu entscheiden.</translation>
    </message>
    <message>
        <source>The coach is reviewing your rounds…</source>
        <translation>Der Coach wertet deine Runden aus…</translation>
    </message>
    <message>
        <source>Next to go for</source>
        <translation>Dein nächstes Ziel</translation>
    </message>
    <message>
        <source>Milestones for skill</source>
        <translation>Meilensteine für Können</translation>
    </message>
    <message>
        <source>Rare hands</source>
        <translation>Seltene Hände</translation>
    </message>
    <message>
        <source>You have won this.</source>
        <comment>a prize</comment>
        <translation>Schon gewonnen.</translation>
    </message>
    <message>
        <source>Not won yet.</source>
        <comment>a prize</comment>
        <translation>Noch nicht gewonnen.</translation>
    </message>
    <message>
        <source>Times won: {count}</source>
        <comment>of a medal</comment>
        <translation>{count}-mal gewonnen</translation>
    </message>
    <message>
        <source>The trophy</source>
        <translation>Der Pokal</translation>
    </message>
    <message>
        <source>Win at all six places of the Tour.</source>
        <translation>Gewinne an allen sechs Stationen der Tour.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln medals</source>
        <comment>%Ln medal</comment>
        <translation>
            <numerusform>%Ln Medaille</numerusform>
            <numerusform>%Ln Medaillen</numerusform>
        </translation>
    </message>
    <message>
        <source>Each point is a rehearsal, an exam, or a day&apos;s answers when the table asked you for the count.</source>
        <translation>Jeder Punkt ist eine Generalprobe, eine Prüfung oder steht für die Count-Abfragen eines Tages am Tisch.</translation>
    </message>
    <message>
        <source>Exams</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>You have finished no exam yet.</source>
        <translation>Du hast noch keine Prüfung beendet.</translation>
    </message>
    <message>
        <source>Your best in the drills</source>
        <translation>Deine Rekorde in den Übungen</translation>
    </message>
    <message>
        <source>You have finished no drill yet.</source>
        <translation>Du hast noch keine Übung beendet.</translation>
    </message>
    <message>
        <source>Weakest index plays</source>
        <translation>Schwächste Indexzüge</translation>
    </message>
    <message>
        <source>Those that you miss in their drill come here.</source>
        <translation>Hier stehen die, die du in ihrer Übung verfehlst.</translation>
    </message>
    <message>
        <source>Milestone: {name}. {meaning}</source>
        <translation>Meilenstein: {name}. {meaning}</translation>
    </message>
    <message>
        <source>Reached on {date}</source>
        <translation>Erreicht am {date}</translation>
    </message>
    <message>
        <source>{done} of {needed}</source>
        <comment>progress towards a milestone</comment>
        <translation>{done} von {needed}</translation>
    </message>
    <message>
        <source>A clean start</source>
        <translation>Sauberer Start</translation>
    </message>
    <message>
        <source>10 rounds in a row without a mistake.</source>
        <translation>10 Runden in Folge ohne Fehler.</translation>
    </message>
    <message>
        <source>A steady hand</source>
        <translation>Ruhige Hand</translation>
    </message>
    <message>
        <source>30 rounds in a row without a mistake.</source>
        <translation>30 Runden in Folge ohne Fehler.</translation>
    </message>
    <message>
        <source>A clean hundred</source>
        <translation>Glatte Hundert</translation>
    </message>
    <message>
        <source>100 rounds in a row without a mistake.</source>
        <translation>100 Runden in Folge ohne Fehler.</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Meisterhaft</translation>
    </message>
    <message>
        <source>300 rounds in a row without a mistake.</source>
        <translation>300 Runden in Folge ohne Fehler.</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Zug um Zug</translation>
    </message>
    <message>
        <source>A flawless round of four moves or more.</source>
        <translation>Mindestens vier Züge in einer Runde, alle richtig.</translation>
    </message>
    <message>
        <source>A cool head</source>
        <translation>Kühler Kopf</translation>
    </message>
    <message>
        <source>No mistake through five losses in a row, with no tie.</source>
        <translation>Kein Fehler trotz fünf Niederlagen in Folge, ohne Remis.</translation>
    </message>
    <message>
        <source>First blackjack</source>
        <translation>Erster Blackjack</translation>
    </message>
    <message>
        <source>21 with your first two cards.</source>
        <translation>21 mit den ersten beiden Karten.</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>Doppelschlag</translation>
    </message>
    <message>
        <source>Two blackjacks in a row.</source>
        <translation>Zwei Blackjacks in Folge.</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Auf Augenhöhe</translation>
    </message>
    <message>
        <source>A blackjack for you and for the dealer.</source>
        <translation>Blackjack für dich und den Dealer.</translation>
    </message>
    <message>
        <source>The long way</source>
        <translation>Der lange Weg</translation>
    </message>
    <message>
        <source>21 with five cards or more.</source>
        <translation>21 mit mindestens fünf Karten.</translation>
    </message>
    <message>
        <source>The black jack</source>
        <translation>Der schwarze Bube</translation>
    </message>
    <message>
        <source>A blackjack of the ace and jack of spades.</source>
        <translation>Ein Blackjack aus Pik-Ass und Pik-Bube.</translation>
    </message>
    <message>
        <source>Three sevens</source>
        <translation>Drei Siebenen</translation>
    </message>
    <message>
        <source>21 with 7, 7 and 7.</source>
        <translation>21 mit 7, 7 und 7.</translation>
    </message>
    <message>
        <source>Each bet is priced by the count at which it was made.</source>
        <translation>Jeder Einsatz wird nach dem Count bewertet, bei dem er gemacht wurde.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rounds</source>
        <comment>%Ln round</comment>
        <translation>
            <numerusform>%Ln Runde</numerusform>
            <numerusform>%Ln Runden</numerusform>
        </translation>
    </message>
    <message>
        <source>Chart of your right moves: {first} at first, and {last} lately</source>
        <translation>Diagramm deiner richtigen Züge: anfangs {first}, zuletzt {last}</translation>
    </message>
    <message>
        <source>This table does not have that move.</source>
        <translation>Diesen Zug gibt es an diesem Tisch nicht.</translation>
    </message>
    <message>
        <source>Deal first.</source>
        <translation>Drücke zuerst „Geben“.</translation>
    </message>
    <message>
        <source>The round is over.</source>
        <translation>Die Runde ist vorbei.</translation>
    </message>
    <message>
        <source>Insurance is not on offer.</source>
        <translation>Eine Versicherung wird gerade nicht angeboten.</translation>
    </message>
    <message>
        <source>Answer the offer of insurance first.</source>
        <translation>Entscheide zuerst über die Versicherung.</translation>
    </message>
    <message>
        <source>Wait for the dealer.</source>
        <translation>Warte auf den Dealer.</translation>
    </message>
    <message>
        <source>You can double only on two cards.</source>
        <translation>Du kannst nur mit zwei Karten doppeln.</translation>
    </message>
    <message>
        <source>The house rules allow no double after a split.</source>
        <translation>Die Hausregeln erlauben kein Doppeln nach dem Teilen.</translation>
    </message>
    <message>
        <source>Doubling needs another {amount}.</source>
        <translation>Zum Doppeln brauchst du weitere {amount}.</translation>
    </message>
    <message>
        <source>Splitting needs two cards of equal value.</source>
        <translation>Zum Teilen brauchst du zwei Karten mit gleichem Wert.</translation>
    </message>
    <message>
        <source>You can split to {last} hands at most.</source>
        <translation>Du kannst auf höchstens {last} Hände teilen.</translation>
    </message>
    <message>
        <source>Splitting needs another {amount}.</source>
        <translation>Zum Teilen brauchst du weitere {amount}.</translation>
    </message>
    <message>
        <source>You cannot surrender after a split.</source>
        <translation>Nach dem Teilen kannst du nicht aufgeben.</translation>
    </message>
    <message>
        <source>You can surrender only your first two cards.</source>
        <translation>Du kannst nur mit den ersten beiden Karten aufgeben.</translation>
    </message>
    <message>
        <source>Finish this round first.</source>
        <translation>Spiele erst diese Runde zu Ende.</translation>
    </message>
    <message>
        <source>This table has no bets.</source>
        <translation>An diesem Tisch gibt es keine Einsätze.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist vorbei.</translation>
    </message>
    <message>
        <source>A bet is a whole number of dollars, from {amount} to {first_amount}.</source>
        <translation>Ein Einsatz ist ein Betrag in ganzen Dollar, von {amount} bis {first_amount}.</translation>
    </message>
    <message>
        <source>The smallest bet is {amount}.</source>
        <translation>Der Mindesteinsatz ist {amount}.</translation>
    </message>
    <message>
        <source>You cannot bet more than the {amount} in your bank.</source>
        <translation>Du kannst nicht mehr als dein Guthaben von {amount} setzen.</translation>
    </message>
    <message>
        <source>The table&apos;s limit is {amount}.</source>
        <translation>Das Tischlimit ist {amount}.</translation>
    </message>
    <message>
        <source>With one deck, the table has room for {last} hands.</source>
        <translation>Mit einem Deck hat der Tisch Platz für {last} Hände.</translation>
    </message>
    <message>
        <source>Your bets add up to {first_amount}, but your bank has {amount}.</source>
        <translation>Deine Einsätze ergeben {first_amount}, aber dein Guthaben beträgt {amount}.</translation>
    </message>
    <message>
        <source>This table has only one spot.</source>
        <translation>Dieser Tisch hat nur einen Platz.</translation>
    </message>
    <message>
        <source>You can play {last} spots at most.</source>
        <translation>Du kannst höchstens {last} Plätze spielen.</translation>
    </message>
    <message>
        <source>The table has only {last} spots.</source>
        <translation>Der Tisch hat nur {last} Plätze.</translation>
    </message>
    <message>
        <source>A split ace gets only one card.</source>
        <translation>Ein geteiltes Ass bekommt nur eine Karte.</translation>
    </message>
    <message>
        <source>You cannot double a split ace.</source>
        <translation>Auf ein geteiltes Ass kannst du nicht doppeln.</translation>
    </message>
    <message>
        <source>You can double only on hard {first} to {last}.</source>
        <translation>Du kannst nur bei Hard {first} bis {last} doppeln.</translation>
    </message>
    <message>
        <source>The house rules allow aces to be split only once.</source>
        <translation>Nach den Hausregeln darfst du Asse nur einmal teilen.</translation>
    </message>
    <message>
        <source>With no hole card, you cannot surrender against an ace.</source>
        <translation>Ohne verdeckte Karte kannst du gegen ein Ass nicht aufgeben.</translation>
    </message>
    <message>
        <source>The game is over: your bank is below {amount}.</source>
        <translation>Das Spiel ist vorbei: Dein Guthaben liegt unter {amount}.</translation>
    </message>
    <message>
        <source>The smallest bet, {first_amount}, is more than the bank of {amount}.</source>
        <translation>Der Mindesteinsatz von {first_amount} übersteigt das Guthaben von {amount}.</translation>
    </message>
    <message>
        <source>The smallest bet, {first_amount}, is more than the limit of {amount}.</source>
        <translation>Der Mindesteinsatz von {first_amount} übersteigt das Limit von {amount}.</translation>
    </message>
    <message>
        <source>A table&apos;s limit is {amount} at most.</source>
        <translation>Das Tischlimit darf höchstens {amount} betragen.</translation>
    </message>
    <message>
        <source>A game starts with {amount} at most.</source>
        <translation>Ein Spiel beginnt mit höchstens {amount}.</translation>
    </message>
    <message>
        <source>The cut must leave at least {last} cards.</source>
        <translation>Hinter der Stoppkarte müssen mindestens {last} Karten bleiben.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>Eine Runde</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>More moves</source>
        <translation>Weitere Züge</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>Die Karten</translation>
    </message>
    <message>
        <source>How to play {table}</source>
        <translation>So spielst du „{table}“</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust the hand. A hand with an ace that still counts 11 is called **soft**.</source>
        <translation>Ein Ass zählt 11, oder 1, wenn die Hand sonst über 21 käme. Eine Hand mit einem Ass, das noch 11 zählt, heißt **soft**.</translation>
    </message>
    <message>
        <source>**An ace always counts 11.** So two aces make 22, and bust at once.</source>
        <translation>**Ein Ass zählt immer 11.** Zwei Asse ergeben also 22, und die Hand ist sofort überkauft.</translation>
    </message>
    <message>
        <source>Get closer to **21** than the dealer, without going over. Going over is a **bust**.</source>
        <translation>Komm näher an **21** als der Dealer, aber nicht darüber. Sonst hast du dich **überkauft** („Bust“).</translation>
    </message>
    <message>
        <source>Cards 2 to 10 count their number. A jack, queen or king counts 10.</source>
        <translation>Die Karten 2 bis 10 zählen ihren Wert. Bube, Dame und König zählen 10.</translation>
    </message>
    <message>
        <source>You and the dealer get two cards each. One of the dealer&apos;s lies face down.</source>
        <translation>Du bekommst zwei Karten, der Dealer auch. Eine seiner Karten liegt verdeckt.</translation>
    </message>
    <message>
        <source>You and the dealer get two cards each, all face up.</source>
        <translation>Du bekommst zwei Karten, der Dealer auch. Alle liegen offen.</translation>
    </message>
    <message>
        <source>You get two cards and the dealer one. There is **no hole card**: the dealer&apos;s second card comes after your turn. A blackjack then takes doubled and split stakes too.</source>
        <translation>Du bekommst zwei Karten, der Dealer eine. Es gibt **keine verdeckte Karte**: Seine zweite zieht er erst nach dir. Hat er dann Blackjack, verlierst du auch die Einsätze vom Doppeln und Teilen.</translation>
    </message>
    <message>
        <source>**Draw** (“Hit”) takes one more card. **Hold** (“Stand”) keeps what you have. At 21 the game holds for you.</source>
        <translation>Mit **Ziehen** („Hit“) nimmst du eine weitere Karte. Mit **Halten** („Stand“) bleibst du bei deinen Karten. Bei 21 hältst du automatisch.</translation>
    </message>
    <message>
        <source>With an ace or a 10-value card up, the dealer looks at the other card before you play. If the two make 21, the round ends there.</source>
        <translation>Zeigt der Dealer ein Ass oder eine Karte mit Wert 10, prüft er seine andere Karte, bevor du spielst. Ergeben beide 21, endet die Runde sofort.</translation>
    </message>
    <message>
        <source>If the dealer busts, you win. Otherwise the higher total wins, or it is a tie.</source>
        <translation>Überkauft sich der Dealer, gewinnst du. Sonst gewinnt die höhere Punktzahl, oder es gibt Gleichstand.</translation>
    </message>
    <message>
        <source>Choose a bet and press **Deal**.</source>
        <translation>Wähle einen Einsatz und drücke **Geben**.</translation>
    </message>
    <message>
        <source>If you bust you lose at once, whatever the dealer has.</source>
        <translation>Überkaufst du dich, verlierst du sofort, egal was der Dealer hat.</translation>
    </message>
    <message>
        <source>Then the dealer draws at 16 or less, and holds at 17 or more.</source>
        <translation>Dann zieht der Dealer bei 16 oder weniger und hält ab 17.</translation>
    </message>
    <message>
        <source>The dealer also draws on a soft 17.</source>
        <translation>Der Dealer zieht auch bei Soft 17.</translation>
    </message>
    <message>
        <source>**Start a new Game**, or Enter, deals the next round.</source>
        <translation>**Neues Spiel** oder die Eingabetaste startet die nächste Runde.</translation>
    </message>
    <message>
        <source>You start with {bank}, and bet from {least} to {most} a round.</source>
        <translation>Du beginnst mit {bank} und setzt pro Runde {least} bis {most}.</translation>
    </message>
    <message>
        <source>21 in your first two cards is a **blackjack**. It pays {odds}, rounded down: a bet of {bet} wins {amount}.</source>
        <translation>21 mit den ersten beiden Karten ist ein **Blackjack**. Er zahlt {odds}, abgerundet: Ein Einsatz von {bet} gewinnt {amount}.</translation>
    </message>
    <message>
        <source>If you both have blackjack, it is a tie.</source>
        <translation>Habt ihr beide Blackjack, gilt das als Gleichstand.</translation>
    </message>
    <message>
        <source>**If you both have blackjack, the dealer wins.**</source>
        <translation>**Habt ihr beide Blackjack, gewinnt der Dealer.**</translation>
    </message>
    <message>
        <source>The dealer&apos;s blackjack beats any other 21.</source>
        <translation>Ein Blackjack des Dealers schlägt jede andere 21.</translation>
    </message>
    <message>
        <source>The dealer&apos;s blackjack only ties a 21 that you made with three or more cards.</source>
        <translation>Hat der Dealer Blackjack und du 21 aus drei oder mehr Karten, gilt das als Gleichstand.</translation>
    </message>
    <message>
        <source>A win pays as much as you bet. A tie returns your bet.</source>
        <translation>Gewinnst du, bekommst du deinen Einsatz zurück und noch einmal so viel dazu. Bei Gleichstand bekommst du ihn nur zurück.</translation>
    </message>
    <message>
        <source>The game is over when your bank cannot cover a bet.</source>
        <translation>Das Spiel ist vorbei, wenn dein Guthaben für keinen Einsatz mehr reicht.</translation>
    </message>
    <message>
        <source>You can leave at any time, and come back to the same cards.</source>
        <translation>Du kannst jederzeit aufhören und später mit denselben Karten weiterspielen.</translation>
    </message>
    <message>
        <source>**Double**: on any two cards, add a second stake and take exactly one more card.</source>
        <translation>**Doppeln**: Lege bei beliebigen zwei Karten einen zweiten Einsatz dazu und nimm genau eine weitere Karte.</translation>
    </message>
    <message>
        <source>**Double**: on two cards that make a hard {first} to {last}, add a second stake and take exactly one more card.</source>
        <translation>**Doppeln**: Lege bei zwei Karten, die Hard {first} bis {last} ergeben, einen zweiten Einsatz dazu und nimm genau eine weitere Karte.</translation>
    </message>
    <message>
        <source>You may also double after a split, but never a split ace.</source>
        <translation>Du darfst auch nach dem Teilen doppeln, aber nie auf ein geteiltes Ass.</translation>
    </message>
    <message>
        <source>You may not double after a split.</source>
        <translation>Nach dem Teilen darfst du nicht doppeln.</translation>
    </message>
    <message>
        <source>**Split**: play two cards of equal value as two hands, each with its own stake, up to {hands} hands. A 21 after a split is no blackjack.</source>
        <translation>**Teilen**: Spiele zwei Karten mit gleichem Wert als zwei Hände mit je eigenem Einsatz, bis zu {hands} Hände. 21 nach dem Teilen ist kein Blackjack.</translation>
    </message>
    <message>
        <source>A split ace that gets another ace may be split again.</source>
        <translation>Bekommt ein geteiltes Ass wieder ein Ass, darfst du erneut teilen.</translation>
    </message>
    <message>
        <source>A split ace may draw like any hand.</source>
        <translation>Auf ein geteiltes Ass darfst du ziehen wie auf jede Hand.</translation>
    </message>
    <message>
        <source>**Surrender**: give up your first two cards, and get half the bet back, rounded down.</source>
        <translation>**Aufgeben**: Gib deine ersten beiden Karten auf, und du bekommst den halben Einsatz zurück, abgerundet.</translation>
    </message>
    <message>
        <source>**Insure**: when the dealer shows an ace, you may make a side bet, of half your bet, that the dealer has blackjack. That pays 2 to 1.</source>
        <translation>**Versichern**: Zeigt der Dealer ein Ass, darfst du zusätzlich einen halben Einsatz darauf setzen, dass er Blackjack hat. Das zahlt 2 zu 1.</translation>
    </message>
    <message>
        <source>Aces split only once.</source>
        <translation>Asse darfst du nur einmal teilen.</translation>
    </message>
    <message>
        <source>You may not surrender against an ace.</source>
        <translation>Gegen ein Ass darfst du nicht aufgeben.</translation>
    </message>
    <message>
        <source>Insurance is settled after your turn.</source>
        <translation>Die Versicherung wird abgerechnet, nachdem du gespielt hast.</translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln decks of 52 cards.</source>
        <comment>There is %Ln deck of 52 cards.</comment>
        <translation>
            <numerusform>Gespielt wird mit %Ln Deck zu 52 Karten.</numerusform>
            <numerusform>Gespielt wird mit %Ln Decks zu je 52 Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are shuffled before every round.</source>
        <translation>Die Karten werden vor jeder Runde gemischt.</translation>
    </message>
    <message>
        <source>They come from a shoe, which is shuffled between rounds once {share} is dealt.</source>
        <translation>Die Karten kommen aus einem Schlitten. Sind {share} ausgeteilt, wird vor der nächsten Runde gemischt.</translation>
    </message>
    <message>
        <source>The folder {folder} is missing. Play on: your game will be saved when it is back.</source>
        <translation>Der Ordner {folder} fehlt. Spiel ruhig weiter: Dein Spiel wird gespeichert, sobald er wieder da ist.</translation>
    </message>
    <message>
        <source>Your game is not being saved.</source>
        <translation>Dein Spiel wird gerade nicht gespeichert.</translation>
    </message>
    <message>
        <source>Your latest moves have not been saved.</source>
        <translation>Deine letzten Züge wurden nicht gespeichert.</translation>
    </message>
    <message>
        <source>Quitting loses them.</source>
        <translation>Beim Beenden gehen die Züge verloren.</translation>
    </message>
    <message>
        <source>If you quit now, your game may be lost.</source>
        <translation>Wenn du jetzt beendest, kann dein Spiel verloren gehen.</translation>
    </message>
    <message>
        <source>Your history cannot be read just now.</source>
        <translation>Dein Verlauf lässt sich gerade nicht lesen.</translation>
    </message>
    <message>
        <source>Nothing was exported to {file}.</source>
        <translation>Nach {file} wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>Your options are not being saved.</source>
        <translation>Deine Optionen werden gerade nicht gespeichert.</translation>
    </message>
    <message>
        <source>{file} has a mistake at line {line}, column {column}.</source>
        <translation>{file} hat einen Fehler in Zeile {line}, Spalte {column}.</translation>
    </message>
    <message>
        <source>The file is left as it is, and your options are not being saved.</source>
        <translation>Die Datei bleibt unverändert, und deine Optionen werden nicht gespeichert.</translation>
    </message>
    <message>
        <source>The file of your saved games was missing, and a new one has been made.</source>
        <translation>Die Datei mit deinen Spielständen fehlte und wurde neu angelegt.</translation>
    </message>
    <message>
        <source>Your saved games were damaged, and have been repaired.</source>
        <translation>Deine Spielstände waren beschädigt und wurden repariert.</translation>
    </message>
    <message>
        <source>The damaged file is kept as {file}.</source>
        <translation>Die beschädigte Datei bleibt als {file} erhalten.</translation>
    </message>
    <message>
        <source>The file of your saved games was replaced while you played. Your game is saved, and the other file is kept as {file}.</source>
        <translation>Die Datei mit deinen Spielständen wurde während des Spiels ersetzt. Dein Spiel ist gespeichert, und die andere Datei bleibt als {file} erhalten.</translation>
    </message>
    <message>
        <source>Your saved games could not be backed up.</source>
        <translation>Von deinen Spielständen ließ sich keine Sicherung anlegen.</translation>
    </message>
    <message>
        <source>Your history has not been erased yet.</source>
        <translation>Dein Verlauf wurde noch nicht gelöscht.</translation>
    </message>
    <message>
        <source>Your saved game cannot be read</source>
        <translation>Dein Spielstand lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>Your history is erased, but may still be in these files in {folder}: {files}.</source>
        <translation>Dein Verlauf ist gelöscht, kann aber noch in diesen Dateien in {folder} stehen: {files}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rounds are missing from your history.</source>
        <comment>%Ln round is missing from your history.</comment>
        <translation>
            <numerusform>In deinem Verlauf fehlt %Ln Runde.</numerusform>
            <numerusform>In deinem Verlauf fehlen %Ln Runden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln notes on your progress were lost.</source>
        <comment>%Ln note on your progress was lost.</comment>
        <translation>
            <numerusform>%Ln Eintrag zu deinem Fortschritt ging verloren.</numerusform>
            <numerusform>%Ln Einträge zu deinem Fortschritt gingen verloren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some of what you played after the backup of {time} may be lost.</source>
        <translation>Was du nach der Sicherung vom {time} gespielt hast, kann zum Teil verloren sein.</translation>
    </message>
    <message>
        <source>There was no good backup, so earlier play may be lost.</source>
        <translation>Es gab keine intakte Sicherung, daher können frühere Runden verloren sein.</translation>
    </message>
    <message>
        <source>Nothing was lost.</source>
        <translation>Es ging nichts verloren.</translation>
    </message>
    <message>
        <source>The folder {folder} is missing.</source>
        <translation>Der Ordner {folder} fehlt.</translation>
    </message>
    <message>
        <source>Blackjack is not allowed to open {file}.</source>
        <translation>Blackjack darf {file} nicht öffnen.</translation>
    </message>
    <message>
        <source>{file} or its folder is read-only.</source>
        <translation>{file} oder der zugehörige Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>Another program is using {file}.</source>
        <translation>Ein anderes Programm verwendet {file}.</translation>
    </message>
    <message>
        <source>The saved games are from a newer version of Blackjack, and are left alone.</source>
        <translation>Die Spielstände stammen aus einer neueren Version von Blackjack und bleiben unverändert.</translation>
    </message>
    <message>
        <source>{file} is damaged.</source>
        <translation>{file} ist beschädigt.</translation>
    </message>
    <message>
        <source>The saved games are being updated, which takes a moment.</source>
        <translation>Die Spielstände werden aktualisiert. Das dauert einen Moment.</translation>
    </message>
    <message>
        <source>There is a problem with {file}: {detail}.</source>
        <translation>Es gibt ein Problem mit {file}: {detail}.</translation>
    </message>
    <message>
        <source>Your spot {number}</source>
        <translation>Dein Platz {number}</translation>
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
        <translation>Blackjack läuft bereits, antwortet aber nicht. Schließe es und versuche es erneut.</translation>
    </message>
    <message>
        <source>Something went wrong: {error}</source>
        <translation>Etwas ist schiefgegangen: {error}</translation>
    </message>
    <message>
        <source>The details are in {file}.</source>
        <translation>Die Details stehen in {file}.</translation>
    </message>
    <message>
        <source>The details could not be written to {file}: {reason}.</source>
        <translation>Die Details konnten nicht in {file} geschrieben werden: {reason}.</translation>
    </message>
    <message>
        <source>Learn it in two minutes</source>
        <translation>In zwei Minuten lernen</translation>
    </message>
    <message>
        <source>Play the Tour</source>
        <translation>Tour spielen</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>a table</comment>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Quick</source>
        <comment>a table</comment>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Casino</source>
        <comment>a table</comment>
        <translation>Casino</translation>
    </message>
    <message>
        <source>Just the cards, with no money.</source>
        <translation>Nur die Karten, ohne Geld.</translation>
    </message>
    <message>
        <source>The full game that casinos deal.</source>
        <translation>Das volle Spiel wie im Casino.</translation>
    </message>
    <message>
        <source>The simple game, with {bank} to bet.</source>
        <translation>Das einfache Spiel, mit {bank} Guthaben.</translation>
    </message>
    <message>
        <source>Closest to 21 wins</source>
        <translation>Wer näher an 21 ist, gewinnt</translation>
    </message>
    <message>
        <source>No money</source>
        <translation>Ohne Geld</translation>
    </message>
    <message>
        <source>An ace always counts 11</source>
        <translation>Ein Ass zählt immer 11</translation>
    </message>
    <message>
        <source>Insurance pays 2 to 1</source>
        <translation>Versicherung zahlt 2 zu 1</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>The Tour</source>
        <translation>Die Tour</translation>
    </message>
    <message>
        <source>Finish each match with more money than your three rivals.</source>
        <translation>Beende jedes Match mit mehr Geld als deine drei Rivalen.</translation>
    </message>
    <message>
        <source>Two to five people take turns at this computer.</source>
        <translation>Zwei bis fünf Personen wechseln sich an diesem Computer ab.</translation>
    </message>
    <message>
        <source>Play the match</source>
        <translation>Match spielen</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a button: begin a match</comment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Your match with friends is waiting, at round {number} of {rounds}.</source>
        <translation>Dein Match mit Freunden wartet, in Runde {number} von {rounds}.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch mal spielen</translation>
    </message>
    <message>
        <source>On to {place}</source>
        <translation>Weiter: {place}</translation>
    </message>
    <message>
        <source>You</source>
        <comment>in the standings</comment>
        <translation>Du</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aussteigen</translation>
    </message>
    <message>
        <source>Give up this match?</source>
        <translation>Aus diesem Match aussteigen?</translation>
    </message>
    <message>
        <source>You will earn no star. To pause instead, press Back: the match is saved.</source>
        <translation>Du bekommst keinen Stern. Willst du nur pausieren, drücke „Zurück“: Das Match bleibt gespeichert.</translation>
    </message>
    <message>
        <source>Nobody will win it. To pause instead, press Back: the match is saved.</source>
        <translation>Niemand gewinnt es. Wollt ihr nur pausieren, drückt „Zurück“: Das Match bleibt gespeichert.</translation>
    </message>
    <message>
        <source>Ask for the best bet or move.</source>
        <translation>Nach dem besten Einsatz oder Zug fragen.</translation>
    </message>
    <message>
        <source>Ask for the best bet or move. A hint costs you the third star.</source>
        <translation>Nach dem besten Einsatz oder Zug fragen. Ein Tipp kostet dich den dritten Stern.</translation>
    </message>
    <message>
        <source>Costs the 3rd ★</source>
        <comment>under the word Hint, on a narrow button</comment>
        <translation>Kostet den 3. ★</translation>
    </message>
    <message>
        <source>Hints are off for this seat.</source>
        <translation>Für diesen Platz sind Tipps aus.</translation>
    </message>
    <message>
        <source>Place bet</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Place this bet. The next person bets after you.</source>
        <translation>Diesen Einsatz setzen. Danach setzt die nächste Person.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Choose your bet.</source>
        <translation>Wähle deinen Einsatz.</translation>
    </message>
    <message>
        <source>Each seat shows its chance of winning the match.</source>
        <translation>Jeder Platz zeigt seine Chance, das Match zu gewinnen.</translation>
    </message>
    <message>
        <source>{name}: “{words}”</source>
        <translation>{name}: „{words}“</translation>
    </message>
    <message>
        <source>How the lead changed</source>
        <translation>So wechselte die Führung</translation>
    </message>
    <message>
        <source>Your match is waiting, at round {number} of {rounds}.</source>
        <translation>Dein Match wartet, in Runde {number} von {rounds}.</translation>
    </message>
    <message>
        <source>The arrow shows who bets first. It moves on each round.</source>
        <translation>Der Pfeil zeigt, wer zuerst setzt. Er rückt jede Runde weiter.</translation>
    </message>
    <message>
        <source>Sprint!</source>
        <translation>Sprint!</translation>
    </message>
    <message>
        <source>Whoever has the most money after this round wins {prize}.</source>
        <translation>Wer nach dieser Runde das meiste Geld hat, gewinnt {prize}.</translation>
    </message>
    <message>
        <source>Knockout!</source>
        <translation>K.-o.-Runde!</translation>
    </message>
    <message>
        <source>Whoever has the least money after this round is out.</source>
        <translation>Wer nach dieser Runde das wenigste Geld hat, scheidet aus.</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>Letzte Runde!</translation>
    </message>
    <message>
        <source>Whoever has the most money after it wins the match.</source>
        <translation>Wer danach das meiste Geld hat, gewinnt das Match.</translation>
    </message>
    <message>
        <source>Round {number} is a sprint.</source>
        <translation>Runde {number} ist ein Sprint.</translation>
    </message>
    <message>
        <source>Round {number} is a knockout.</source>
        <translation>Runde {number} ist eine K.-o.-Runde.</translation>
    </message>
    <message>
        <source>No insurance or surrender</source>
        <translation>Ohne Versichern/Aufgeben</translation>
    </message>
    <message>
        <source>Eight decks</source>
        <translation>Acht Decks</translation>
    </message>
    <message>
        <source>Double only on 10 or 11</source>
        <translation>Doppeln nur bei 10 oder 11</translation>
    </message>
    <message>
        <source>Blackjack pays 6 to 5</source>
        <translation>Blackjack zahlt 6 zu 5</translation>
    </message>
    <message>
        <source>The full game</source>
        <translation>Das volle Spiel</translation>
    </message>
    <message>
        <source>Bets half the bank, up to the limit.</source>
        <translation>Setzt das halbe Guthaben, bis zum Limit.</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>Mit Freunden spielen</translation>
    </message>
    <message>
        <source>Out</source>
        <comment>on a seat: out of the match</comment>
        <translation>Raus</translation>
    </message>
    <message>
        <source>{name}&apos;s turn</source>
        <translation>{name} ist dran</translation>
    </message>
    <message>
        <source>Lion</source>
        <comment>a player&apos;s name</comment>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>Panda</source>
        <comment>a player&apos;s name</comment>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Penguin</source>
        <comment>a player&apos;s name</comment>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Piglet</source>
        <comment>a player&apos;s name</comment>
        <translation>Ferkel</translation>
    </message>
    <message>
        <source>Koala</source>
        <comment>a player&apos;s name</comment>
        <translation>Koala</translation>
    </message>
    <message>
        <source>Monkey</source>
        <comment>a player&apos;s name</comment>
        <translation>Affe</translation>
    </message>
    <message>
        <source>Puppy</source>
        <comment>a player&apos;s name</comment>
        <translation>Welpe</translation>
    </message>
    <message>
        <source>Duckling</source>
        <comment>a player&apos;s name</comment>
        <translation>Entchen</translation>
    </message>
    <message>
        <source>Always bets $100.</source>
        <translation>Setzt immer 100&#xa0;$.</translation>
    </message>
    <message>
        <source>Always bets the least.</source>
        <translation>Setzt immer das Minimum.</translation>
    </message>
    <message>
        <source>Copies the leader&apos;s bet.</source>
        <translation>Setzt wie der Spitzenreiter.</translation>
    </message>
    <message>
        <source>Copies the leader&apos;s bet, and knows the chart.</source>
        <translation>Setzt wie der Spitzenreiter und kennt die Tabelle.</translation>
    </message>
    <message>
        <source>Bets big until ahead, then sits tight.</source>
        <translation>Setzt hoch bis zur Führung, dann vorsichtig.</translation>
    </message>
    <message>
        <source>Waits, then bets the most in the last round.</source>
        <translation>Wartet ab und setzt in der letzten Runde das Maximum.</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1.</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4.</translation>
    </message>
    <message>
        <source>5th</source>
        <translation>5.</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>Du gewinnst das Match!</translation>
    </message>
    <message>
        <source>You finish second.</source>
        <translation>Du belegst Platz 2.</translation>
    </message>
    <message>
        <source>You finish third.</source>
        <translation>Du belegst Platz 3.</translation>
    </message>
    <message>
        <source>You finish fourth.</source>
        <translation>Du belegst Platz 4.</translation>
    </message>
    <message>
        <source>{name} ({face})</source>
        <translation>{name} ({face})</translation>
    </message>
    <message>
        <source>{earned} of {most} stars</source>
        <translation>{earned} von {most} Sternen</translation>
    </message>
    <message>
        <source>Win at all five other places.</source>
        <translation>Gewinne an allen fünf anderen Stationen.</translation>
    </message>
    <message>
        <source>To open it, earn a star at {place}.</source>
        <translation>Hol erst einen Stern an der Station „{place}“.</translation>
    </message>
    <message>
        <source>{name} wins the sprint! {gain}</source>
        <translation>{name} gewinnt den Sprint! {gain}</translation>
    </message>
    <message>
        <source>You win the sprint! {gain}</source>
        <translation>Du gewinnst den Sprint! {gain}</translation>
    </message>
    <message>
        <source>The sprint is shared! {gain} each</source>
        <translation>Der Sprint wird geteilt! Je {gain}</translation>
    </message>
    <message>
        <source>{name} is knocked out!</source>
        <translation>{name} scheidet aus!</translation>
    </message>
    <message>
        <source>You drop to {place}</source>
        <translation>Du fällst auf den {place} Platz</translation>
    </message>
    <message>
        <source>You climb to {place}!</source>
        <translation>Du steigst auf den {place} Platz!</translation>
    </message>
    <message>
        <source>The lead is shared</source>
        <translation>Gleichstand an der Spitze</translation>
    </message>
    <message>
        <source>You take the lead!</source>
        <translation>Du gehst in Führung!</translation>
    </message>
    <message>
        <source>{name} takes the lead!</source>
        <translation>{name} geht in Führung!</translation>
    </message>
    <message>
        <source>{name} is out of money!</source>
        <translation>{name} ist pleite!</translation>
    </message>
    <message>
        <source>Nobody is knocked out</source>
        <translation>Niemand scheidet aus</translation>
    </message>
    <message>
        <source>You keep the lead</source>
        <translation>Du bleibst vorn</translation>
    </message>
    <message>
        <source>{name} keeps the lead</source>
        <translation>{name} bleibt vorn</translation>
    </message>
    <message>
        <source>{name} pulls away</source>
        <translation>{name} zieht davon</translation>
    </message>
    <message>
        <source>{chaser} closes in on {name}</source>
        <translation>{chaser} kommt {name} näher</translation>
    </message>
    <message>
        <source>You close in on {name}</source>
        <translation>Du kommst {name} näher</translation>
    </message>
    <message>
        <source>Chances of winning: {chances}.</source>
        <translation>Siegchancen: {chances}.</translation>
    </message>
    <message>
        <source>The chart, which plays only for money, says: {move}.</source>
        <translation>Die Tabelle, die nur aufs Geld schaut, sagt: {move}.</translation>
    </message>
    <message>
        <source>Your best bet was {amount} in round {number}.</source>
        <translation>Dein bester Einsatz war {amount} in Runde {number}.</translation>
    </message>
    <message>
        <source>{name}&apos;s best bet was {amount} in round {number}.</source>
        <translation>Der beste Einsatz von {name} war {amount} in Runde {number}.</translation>
    </message>
    <message>
        <source>Your costliest bet was {amount} in round {number}.</source>
        <translation>Am meisten schadete dir der Einsatz von {amount} in Runde {number}.</translation>
    </message>
    <message>
        <source>{name}&apos;s costliest bet was {amount} in round {number}.</source>
        <translation>Am meisten schadete {name} der Einsatz von {amount} in Runde {number}.</translation>
    </message>
    <message>
        <source>It gave a chance of {chance}, and {other} would have given {instead}.</source>
        <translation>Er gab eine Chance von {chance}, mit {other} wären es {instead} gewesen.</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>{names} teilen sich den Sieg!</translation>
    </message>
    <message>
        <source>{names} wins the match!</source>
        <translation>{names} gewinnt das Match!</translation>
    </message>
    <message>
        <source>Have the most money after round {rounds}.</source>
        <translation>Ziel: das meiste Geld nach Runde {rounds}.</translation>
    </message>
    <message>
        <source>You lead {rival} by {amount}.</source>
        <translation>Du liegst {amount} vor {rival}.</translation>
    </message>
    <message>
        <source>{rival} leads you by {amount}.</source>
        <translation>{rival} liegt {amount} vor dir.</translation>
    </message>
    <message>
        <source>You are level with {rival}.</source>
        <translation>Du liegst mit {rival} gleichauf.</translation>
    </message>
    <message>
        <source>{place} {name} {bank}, out</source>
        <translation>{place} {name} {bank}, raus</translation>
    </message>
    <message>
        <source>{place} {name} {bank}</source>
        <translation>{place} {name} {bank}</translation>
    </message>
    <message>
        <source>Standings: {banks}.</source>
        <translation>Rangliste: {banks}.</translation>
    </message>
    <message>
        <source>{rival} bets {amount}.</source>
        <translation>{rival} setzt {amount}.</translation>
    </message>
    <message>
        <source>{move}. It is your best chance to win the match: about {chance}.</source>
        <translation>{move}. Das ist deine beste Chance, das Match zu gewinnen: etwa {chance}.</translation>
    </message>
    <message>
        <source>{move}. It is your best chance to win the match, though a slim one.</source>
        <translation>{move}. Das ist deine beste Chance, das Match zu gewinnen, auch wenn sie klein ist.</translation>
    </message>
    <message>
        <source>{move}. First place is out of reach, and this is your best chance of second.</source>
        <translation>{move}. Platz 1 ist außer Reichweite, und das ist deine beste Chance auf Platz 2.</translation>
    </message>
    <message>
        <source>{move}. The first two places are out of reach, so play by the chart.</source>
        <translation>{move}. Platz 1 und 2 sind außer Reichweite, also spiele nach der Tabelle.</translation>
    </message>
    <message>
        <source>You are out.</source>
        <translation>Du bist raus.</translation>
    </message>
    <message>
        <source>You are knocked out.</source>
        <translation>Du scheidest aus.</translation>
    </message>
    <message>
        <source>You are the champion of the Tour!</source>
        <translation>Du bist Champion der Tour!</translation>
    </message>
    <message>
        <source>A new place is open: {place}.</source>
        <translation>Neue Station freigeschaltet: {place}.</translation>
    </message>
    <message>
        <source>You have won this place&apos;s felt, for any table.</source>
        <translation>Du hast den Filz dieser Station gewonnen, für jeden Tisch.</translation>
    </message>
    <message>
        <source>Chances</source>
        <comment>of winning a match</comment>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>The chances of winning, at the start and after each round.</source>
        <translation>Die Siegchancen, zu Beginn und nach jeder Runde.</translation>
    </message>
    <message>
        <source>Use this felt</source>
        <translation>Filz verwenden</translation>
    </message>
    <message>
        <source>In use</source>
        <comment>a felt</comment>
        <translation>In Gebrauch</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Change the players</source>
        <translation>Spieler ändern</translation>
    </message>
    <message>
        <source>Wins so far</source>
        <translation>Siege bisher</translation>
    </message>
    <message>
        <source>Finish first or second for a star.</source>
        <translation>Für Platz 1 oder 2 gibt es einen Stern.</translation>
    </message>
    <message>
        <source>Win for a second star.</source>
        <translation>Für einen Sieg gibt es den zweiten Stern.</translation>
    </message>
    <message>
        <source>For a third star, win with no hint, and no mistake outside the sprints, knockouts and last round.</source>
        <translation>Für den dritten Stern gewinne ohne Tipp und ohne Fehler außerhalb der Sprints, der K.-o.-Runden und der letzten Runde.</translation>
    </message>
    <message>
        <source>No hint and no mistake: a flawless win.</source>
        <translation>Kein Tipp, kein Fehler: ein perfekter Sieg.</translation>
    </message>
    <message>
        <source>Goes for the lead, guards it, and plays the endgame well.</source>
        <translation>Holt die Führung, hütet sie und ist stark im Endspurt.</translation>
    </message>
    <message>
        <source>Bets big until ahead, and plays the last two rounds well.</source>
        <translation>Setzt hoch bis zur Führung, stark in den letzten zwei Runden.</translation>
    </message>
    <message>
        <source>Copies the leader&apos;s bet, but plays the last two rounds well.</source>
        <translation>Setzt wie die Spitze, ist aber stark in den letzten zwei Runden.</translation>
    </message>
    <message>
        <source>A short match with easy rivals</source>
        <translation>Ein kurzes Match mit leichten Gegnern</translation>
    </message>
    <message>
        <source>A sprint every second round</source>
        <translation>Jede zweite Runde ein Sprint</translation>
    </message>
    <message>
        <source>Two big prizes of {prize}</source>
        <translation>Zwei große Prämien von {prize}</translation>
    </message>
    <message>
        <source>The poorest is out after round {number}</source>
        <translation>Wer nach Runde {number} hinten liegt, ist raus</translation>
    </message>
    <message>
        <source>Two knockouts, the first in round {number}</source>
        <translation>Zwei K.-o.-Runden, zuerst Runde {number}</translation>
    </message>
    <message>
        <source>The longest match, against the best rivals</source>
        <translation>Das längste Match, gegen die besten Gegner</translation>
    </message>
    <message>
        <source>Even if you lose one bet and {rival} wins one, you are not behind.</source>
        <translation>Selbst wenn du einen Einsatz verlierst und {rival} einen gewinnt, liegst du nicht zurück.</translation>
    </message>
    <message>
        <source>You keep up with {rival} if you both win one bet, or both lose one.</source>
        <translation>Du hältst mit {rival} mit, wenn ihr beide einen Einsatz gewinnt oder beide einen verliert.</translation>
    </message>
    <message>
        <source>If you both win one bet, you are not behind {rival}.</source>
        <translation>Gewinnt ihr beide einen Einsatz, liegst du nicht hinter {rival}.</translation>
    </message>
    <message>
        <source>If you both lose one bet, you are not behind {rival}.</source>
        <translation>Verliert ihr beide einen Einsatz, liegst du nicht hinter {rival}.</translation>
    </message>
    <message>
        <source>It leaves enough for a double, which can catch {rival} if you both win.</source>
        <translation>So bleibt genug zum Doppeln, und damit kannst du {rival} einholen, wenn ihr beide gewinnt.</translation>
    </message>
    <message>
        <source>A win takes you to at least the {bank} that {rival} has now.</source>
        <translation>Gewinnst du, hast du mindestens die {bank}, die {rival} jetzt hat.</translation>
    </message>
    <message>
        <source>If you win one bet and {rival} loses one, you are not behind.</source>
        <translation>Gewinnst du einen Einsatz und {rival} verliert einen, liegst du nicht zurück.</translation>
    </message>
    <message>
        <source>A win takes you nearer to the {bank} that {rival} has now.</source>
        <translation>Gewinnst du, kommst du den {bank} näher, die {rival} jetzt hat.</translation>
    </message>
    <message>
        <source>{rival} is ahead, but this bet risks the least.</source>
        <translation>{rival} liegt vorn, aber dieser Einsatz riskiert am wenigsten.</translation>
    </message>
    <message>
        <source>First place is all but out of reach, so play {rival} for second.</source>
        <translation>Platz 1 ist so gut wie außer Reichweite, also spiele gegen {rival} um Platz 2.</translation>
    </message>
    <message>
        <source>Round {number} was the key round: {name}&apos;s chance went from {before} to {after}.</source>
        <translation>Runde {number} war entscheidend: Die Chance von {name} stieg von {before} auf {after}.</translation>
    </message>
    <message>
        <source>Round {number} was the key round: your chance went from {before} to {after}.</source>
        <translation>Runde {number} war entscheidend: Deine Chance stieg von {before} auf {after}.</translation>
    </message>
    <message>
        <source>The leader after each round: {leaders}.</source>
        <translation>In Führung nach jeder Runde: {leaders}.</translation>
    </message>
    <message>
        <source>Review mistakes</source>
        <translation>Fehler ansehen</translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>stamped on a hand</comment>
        <translation>Über 21</translation>
    </message>
    <message>
        <source>Blackjack! {gain}</source>
        <translation>Blackjack! {gain}</translation>
    </message>
    <message>
        <source>Big win! {gain}</source>
        <translation>Großer Gewinn! {gain}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wins in a row! {gain}</source>
        <comment>%Ln win in a row! {gain}</comment>
        <translation>
            <numerusform>%Ln Sieg in Folge! {gain}</numerusform>
            <numerusform>%Ln Siege in Folge! {gain}</numerusform>
        </translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Du gewinnst</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Du verlierst</translation>
    </message>
    <message>
        <source>You win {amount}</source>
        <translation>Du gewinnst {amount}</translation>
    </message>
    <message>
        <source>You lose {amount}</source>
        <translation>Du verlierst {amount}</translation>
    </message>
    <message>
        <source>Insurance covers your loss</source>
        <translation>Versichert: kein Verlust</translation>
    </message>
    <message>
        <source>You break even</source>
        <translation>Plus/minus null</translation>
    </message>
    <message>
        <source>The dealer has blackjack.</source>
        <translation>Der Dealer hat Blackjack.</translation>
    </message>
    <message>
        <source>Insurance wins {amount}.</source>
        <translation>Du gewinnst {amount} durch die Versicherung.</translation>
    </message>
    <message>
        <source>Insurance loses {amount}.</source>
        <translation>Du verlierst die {amount} für die Versicherung.</translation>
    </message>
    <message>
        <source>Your blackjack pays {odds}.</source>
        <translation>Dein Blackjack zahlt {odds}.</translation>
    </message>
    <message>
        <source>Your {total} beats the dealer&apos;s {dealer}.</source>
        <translation>Deine {total} schlägt die {dealer} des Dealers.</translation>
    </message>
    <message>
        <source>The dealer&apos;s {dealer} beats your {total}.</source>
        <translation>Der Dealer schlägt deine {total} mit {dealer}.</translation>
    </message>
    <message>
        <source>You both have blackjack, and at this table the dealer wins that.</source>
        <translation>Ihr habt beide Blackjack, und an diesem Tisch gewinnt dann der Dealer.</translation>
    </message>
    <message>
        <source>The dealer busts with {dealer}.</source>
        <translation>Der Dealer überkauft sich mit {dealer}.</translation>
    </message>
    <message>
        <source>You both bust, and your bust counts first.</source>
        <translation>Ihr habt euch beide überkauft, aber du zuerst.</translation>
    </message>
    <message>
        <source>You bust with {total}.</source>
        <translation>Du überkaufst dich mit {total}.</translation>
    </message>
    <message>
        <source>You surrender, and {rest} comes back.</source>
        <translation>Du gibst auf und bekommst {rest} zurück.</translation>
    </message>
    <message>
        <source>The round was given up for a new game.</source>
        <translation>Die Runde wurde für ein neues Spiel abgebrochen.</translation>
    </message>
    <message>
        <source>You both have {total}: it is a tie.</source>
        <translation>Ihr habt beide {total}: Gleichstand.</translation>
    </message>
    <message>
        <source>You both have blackjack: it is a tie.</source>
        <translation>Ihr habt beide Blackjack: Gleichstand.</translation>
    </message>
    <message>
        <source>At this table the dealer&apos;s blackjack does not beat your 21: it is a tie.</source>
        <translation>An diesem Tisch schlägt der Blackjack des Dealers deine 21 nicht: Gleichstand.</translation>
    </message>
    <message>
        <source>An ace always counts 11 here, so two aces make 22.</source>
        <translation>Ein Ass zählt hier immer 11, zwei Asse ergeben also 22.</translation>
    </message>
    <message>
        <source>An ace always counts 11 here.</source>
        <translation>Ein Ass zählt hier immer 11.</translation>
    </message>
    <message>
        <source>The dealer has {dealer}.</source>
        <translation>Der Dealer hat {dealer}.</translation>
    </message>
    <message>
        <source>Your hands come out even: it is a tie.</source>
        <translation>Gewinn und Verlust deiner Hände heben sich auf: Gleichstand.</translation>
    </message>
    <message>
        <source>The payout is rounded down to whole dollars.</source>
        <translation>Die Auszahlung wird auf ganze Dollar abgerundet.</translation>
    </message>
    <message>
        <source>All your hands bust.</source>
        <translation>Alle deine Hände sind über 21.</translation>
    </message>
    <message numerus="yes">
        <source>You won {wins} of %Ln rounds.</source>
        <comment>You won {wins} of %Ln round.</comment>
        <translation>
            <numerusform>Du hast {wins} von %Ln Runde gewonnen.</numerusform>
            <numerusform>Du hast {wins} von %Ln Runden gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your bank peaked at {amount}.</source>
        <translation>Dein höchstes Guthaben war {amount}.</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <comment>two sentences in a row</comment>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>D</source>
        <comment>the key of Draw</comment>
        <translation>Z</translation>
    </message>
    <message>
        <source>H</source>
        <comment>the key of Hold</comment>
        <translation>H</translation>
    </message>
    <message>
        <source>U</source>
        <comment>the key of Double</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>P</source>
        <comment>the key of Split</comment>
        <translation>T</translation>
    </message>
    <message>
        <source>R</source>
        <comment>the key of Surrender</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>I</source>
        <comment>the key of Insure</comment>
        <translation>V</translation>
    </message>
    <message>
        <source>N</source>
        <comment>the key of No insurance</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>T</source>
        <comment>the key of Hint</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>Keys…</source>
        <translation>Tasten…</translation>
    </message>
    <message>
        <source>Change the keys of the moves.</source>
        <translation>Die Tasten für die Züge ändern.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Type a letter for each move.</source>
        <translation>Gib für jeden Zug einen Buchstaben ein.</translation>
    </message>
    <message>
        <source>Use the usual keys</source>
        <translation>Standardtasten</translation>
    </message>
    <message>
        <source>“{action}” needs a letter.</source>
        <translation>„{action}“ braucht einen Buchstaben.</translation>
    </message>
    <message>
        <source>{key} cannot be the key of both “{first}” and “{second}”.</source>
        <translation>{key} kann nicht zugleich die Taste für „{first}“ und „{second}“ sein.</translation>
    </message>
    <message>
        <source>The key {draw} now takes a card, and {keep} keeps the hand.</source>
        <translation>Die Taste {draw} zieht jetzt eine Karte, und {keep} hält.</translation>
    </message>
    <message>
        <source>The average at this count and this depth of the shoe, with best play.</source>
        <translation>Der Schnitt bei diesem Count, so vielen gespielten Karten und perfektem Spiel.</translation>
    </message>
    <message>
        <source>Your plan is for other rules than this table&apos;s.</source>
        <translation>Dein Plan gilt für andere Regeln als die dieses Tisches.</translation>
    </message>
    <message>
        <source>You cannot sit out here.</source>
        <translation>Hier kannst du nicht aussetzen.</translation>
    </message>
    <message>
        <source>Your plan sits out.</source>
        <translation>Dein Plan setzt aus.</translation>
    </message>
    <message>
        <source>Your plan bets {amount}.</source>
        <translation>Dein Plan setzt {amount}.</translation>
    </message>
    <message>
        <source>The true count is {count}.</source>
        <translation>Der True Count ist {count}.</translation>
    </message>
    <message>
        <source>The nearest bet here is {amount}.</source>
        <translation>Der nächstliegende Einsatz ist hier {amount}.</translation>
    </message>
    <message>
        <source>At a true count of {count}, {right} was nearer your plan than {amount}.</source>
        <translation>Bei True Count {count} lag {right} näher an deinem Plan als {amount}.</translation>
    </message>
    <message>
        <source>At a running count of {count}, {right} was nearer your plan than {amount}.</source>
        <translation>Bei Running Count {count} lag {right} näher an deinem Plan als {amount}.</translation>
    </message>
    <message>
        <source>At this table, your plan has no clear edge.</source>
        <translation>An diesem Tisch hat dein Plan keinen klaren Vorteil.</translation>
    </message>
    <message>
        <source>At this table, your plan loses money in the long run.</source>
        <translation>An diesem Tisch verliert dein Plan auf lange Sicht Geld.</translation>
    </message>
    <message>
        <source>On this bank, your plan&apos;s risk of ruin is {risk}.</source>
        <translation>Mit diesem Guthaben hat dein Plan {risk} Ruinrisiko.</translation>
    </message>
    <message>
        <source>✗ {amount} was nearer your plan</source>
        <translation>✗ Näher am Plan: {amount}</translation>
    </message>
    <message>
        <source>Bet by the count</source>
        <translation>Nach Count setzen</translation>
    </message>
    <message>
        <source>Make a plan</source>
        <translation>Plan erstellen</translation>
    </message>
    <message>
        <source>Change…</source>
        <comment>the table</comment>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Choose the table for your plan.</source>
        <translation>Wähle den Tisch für deinen Plan.</translation>
    </message>
    <message>
        <source>The table of your plan</source>
        <translation>Der Tisch deines Plans</translation>
    </message>
    <message>
        <source>Use this table</source>
        <translation>Diesen Tisch nehmen</translation>
    </message>
    <message>
        <source>Use Casino&apos;s rules</source>
        <comment>those in force at the Casino table</comment>
        <translation>Regeln von „Casino“ nehmen</translation>
    </message>
    <message>
        <source>How you play</source>
        <translation>Wie du spielst</translation>
    </message>
    <message>
        <source>lose all of {amount} in the long run</source>
        <translation>verlieren auf Dauer die ganzen {amount}</translation>
    </message>
    <message>
        <source>Back-counting</source>
        <translation>Back-Counting</translation>
    </message>
    <message>
        <source>Watch the others play, and bet only once the count is good.</source>
        <translation>Schau den anderen zu und setze erst bei gutem Count.</translation>
    </message>
    <message>
        <source>Back-counting needs other players, so your plan now has some.</source>
        <translation>Back-Counting braucht Mitspieler, darum hat dein Plan jetzt welche.</translation>
    </message>
    <message>
        <source>Spread: your largest bet over your smallest</source>
        <translation>Spanne: dein größter Einsatz geteilt durch den kleinsten</translation>
    </message>
    <message>
        <source>End up behind</source>
        <comment>of players, after a trip</comment>
        <translation>Im Minus</translation>
    </message>
    <message>
        <source>End up broke</source>
        <comment>of players, after a trip</comment>
        <translation>Pleite</translation>
    </message>
    <message>
        <source>Moves by the chart and the count</source>
        <translation>Züge nach Tabelle und Count</translation>
    </message>
    <message>
        <source>Moves by the chart alone</source>
        <translation>Züge nur nach Tabelle</translation>
    </message>
    <message>
        <source>{amount} an hour</source>
        <translation>{amount} pro Stunde</translation>
    </message>
    <message>
        <source>on average</source>
        <translation>im Schnitt</translation>
    </message>
    <message>
        <source>on average, to within {amount}</source>
        <translation>im Schnitt, auf {amount} genau</translation>
    </message>
    <message>
        <source>is the usual swing of one hour</source>
        <translation>übliche Schwankung in einer Stunde</translation>
    </message>
    <message>
        <source>Your ramp</source>
        <comment>the bet at each true count</comment>
        <translation>Deine Staffel</translation>
    </message>
    <message>
        <source>Suggest one</source>
        <comment>a ramp</comment>
        <translation>Vorschlagen</translation>
    </message>
    <message>
        <source>Fit a ramp to your bankroll and the limits.</source>
        <translation>Passe eine Staffel an dein Kapital und die Limits an.</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Wie oft</translation>
    </message>
    <message>
        <source>Your edge</source>
        <translation>Dein Vorteil</translation>
    </message>
    <message>
        <source>Out</source>
        <comment>sitting out, in a narrow column</comment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Bet at a true count of {count}</source>
        <translation>Einsatz bei True Count {count}</translation>
    </message>
    <message>
        <source>Bet at a running count of {count}</source>
        <translation>Einsatz bei Running Count {count}</translation>
    </message>
    <message>
        <source>Share of rounds: {share}. Your edge: {edge}.</source>
        <translation>Anteil der Runden: {share}. Dein Vorteil: {edge}.</translation>
    </message>
    <message>
        <source>This ramp follows your edge, and aims at a risk of ruin of {risk} at most.</source>
        <translation>Diese Staffel folgt deinem Vorteil und zielt auf höchstens {risk} Ruinrisiko.</translation>
    </message>
    <message>
        <source>No ramp beats this game.</source>
        <translation>Mit keiner Staffel gewinnst du hier.</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <comment>all the money that is set aside for playing</comment>
        <translation>Kapital</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>Running Count</translation>
    </message>
    <message>
        <source>Rounds an hour</source>
        <translation>Runden pro Stunde</translation>
    </message>
    <message>
        <source>Hours of a trip</source>
        <translation>Spielstunden der Reise</translation>
    </message>
    <message>
        <source>Money for the trip</source>
        <translation>Geld für die Reise</translation>
    </message>
    <message>
        <source>Risk of ruin, in percent</source>
        <translation>Ruinrisiko in Prozent</translation>
    </message>
    <message>
        <source>A risk of ruin of {risk} is out of reach if you bet {least} or more on every round. This ramp comes nearest, and would need {amount}. Try back-counting.</source>
        <translation>{risk} Ruinrisiko sind unerreichbar, wenn du jede Runde mindestens {least} setzt. Diese Staffel kommt am nächsten und bräuchte {amount}. Versuche Back-Counting.</translation>
    </message>
    <message>
        <source>From {rounds} simulated rounds, counted without error.</source>
        <translation>Aus {rounds} simulierten Runden, fehlerfrei gezählt.</translation>
    </message>
    <message>
        <source>Type a whole number from {least} to {most}.</source>
        <translation>Gib eine ganze Zahl von {least} bis {most} ein.</translation>
    </message>
    <message>
        <source>Nine players in ten end within the wide band. The gold line is the middle one.</source>
        <translation>Neun von zehn Spielern enden im breiten Band. Die goldene Linie ist der mittlere.</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>The experts&apos; figures</source>
        <translation>Zahlen für Profis</translation>
    </message>
    <message>
        <source>After the trip, nine players in ten have from {least} to {most}.</source>
        <translation>Nach der Reise haben neun von zehn Spielern {least} bis {most}.</translation>
    </message>
    <message>
        <source>N0: the rounds until your average gain equals the usual swing</source>
        <translation>N0: Runden, bis der mittlere Gewinn die Schwankung erreicht</translation>
    </message>
    <message>
        <source>SCORE: the gain in 100 rounds, with the ramp sized for $10,000</source>
        <translation>SCORE: Gewinn in 100 Runden, mit der Staffel für 10.000&#xa0;$</translation>
    </message>
    <message>
        <source>The risk of losing all the money for the trip</source>
        <translation>Das Risiko, alles Geld für die Reise zu verlieren</translation>
    </message>
    <message>
        <source>The bankroll for that risk</source>
        <translation>Das Kapital für dieses Risiko</translation>
    </message>
    <message>
        <source>Rehearse at the table</source>
        <translation>Am Tisch proben</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other players</source>
        <comment>%Ln other player</comment>
        <translation>
            <numerusform>%Ln Mitspieler</numerusform>
            <numerusform>%Ln Mitspieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Alone at the table</source>
        <translation>Allein am Tisch</translation>
    </message>
    <message>
        <source>Your plan tries other rules. Casino now has: {rules}</source>
        <translation>Dein Plan probiert andere Regeln aus. Bei „Casino“ gilt gerade: {rules}</translation>
    </message>
    <message>
        <source>Your ramp goes from {least} to {most}.</source>
        <translation>Deine Staffel reicht von {least} bis {most}.</translation>
    </message>
    <message>
        <source>Spread up to 1–{cap}</source>
        <translation>Spanne bis 1–{cap}</translation>
    </message>
    <message>
        <source>Any spread</source>
        <translation>Beliebige Spanne</translation>
    </message>
    <message>
        <source>Your spread allows {amount} at most.</source>
        <translation>Deine Spanne erlaubt höchstens {amount}.</translation>
    </message>
    <message>
        <source>The table&apos;s largest bet, {amount}, caps your ramp: raise it with “Change…”.</source>
        <translation>Der Höchsteinsatz von {amount} deckelt deine Staffel: Erhöhe ihn unter „Ändern…“.</translation>
    </message>
    <message>
        <source>The table&apos;s smallest bet, {amount}, lifts your ramp: lower it with “Change…”.</source>
        <translation>Der Mindesteinsatz von {amount} hebt deine Staffel an: Senke ihn unter „Ändern…“.</translation>
    </message>
    <message>
        <source>Under 1 in 100</source>
        <translation>Unter 1 von 100</translation>
    </message>
    <message>
        <source>{players} in 100</source>
        <comment>so many players</comment>
        <translation>{players} von 100</translation>
    </message>
    <message>
        <source>Average: {gain}. Usual swing: {swing}. Risk of ruin: {ruin}.</source>
        <translation>Im Schnitt: {gain}. Übliche Schwankung: {swing}. Ruinrisiko: {ruin}.</translation>
    </message>
    <message>
        <source>Nobody deals while you sit out alone, so these figures cannot be had. Add other players with “Change…”, or turn back-counting off.</source>
        <translation>Wenn du allein aussetzt, wird nicht gegeben. Diese Zahlen sind also unerreichbar. Wähle Mitspieler unter „Ändern…“, oder schalte Back-Counting aus.</translation>
    </message>
    <message>
        <source>This ramp sits out every round.</source>
        <translation>Diese Staffel setzt jede Runde aus.</translation>
    </message>
    <message>
        <source>A shuffle every round leaves nothing to count. No ramp beats this game.</source>
        <translation>Wird jede Runde gemischt, gibt es nichts zu zählen. Mit keiner Staffel gewinnst du hier.</translation>
    </message>
    <message>
        <source>This ramp is too close to even to tell whether it wins.</source>
        <translation>Diese Staffel liegt zu nah bei null, um zu sagen, ob sie gewinnt.</translation>
    </message>
    <message>
        <source>This ramp loses money in the long run.</source>
        <translation>Diese Staffel verliert auf lange Sicht Geld.</translation>
    </message>
    <message>
        <source>Within these limits and this spread, no ramp that bets on every round wins.</source>
        <translation>Bei diesen Limits und dieser Spanne gewinnt keine Staffel, die jede Runde setzt.</translation>
    </message>
    <message>
        <source>Within these limits, no ramp that bets on every round beats this game.</source>
        <translation>Bei diesen Limits gewinnst du hier mit keiner Staffel, die jede Runde setzt.</translation>
    </message>
    <message>
        <source>For a risk of ruin of {risk}, even this ramp needs a bankroll of {amount}.</source>
        <translation>Für {risk} Ruinrisiko braucht selbst diese Staffel ein Kapital von {amount}.</translation>
    </message>
    <message>
        <source>Type a bet for each count. To sit out, type 0.</source>
        <translation>Gib für jeden Count einen Einsatz ein, oder 0 zum Aussetzen.</translation>
    </message>
    <message>
        <source>You play {share} of the rounds, and watch the rest. An hour includes both.</source>
        <translation>Du spielst {share} der Runden und schaust sonst zu. Eine Stunde umfasst beides.</translation>
    </message>
    <message>
        <source>A first look, with moves by the chart alone…</source>
        <translation>Ein erster Blick, nur mit Zügen nach Tabelle…</translation>
    </message>
    <message>
        <source>Simulated rounds so far: {rounds}</source>
        <translation>Bisher simulierte Runden: {rounds}</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Generalprobe</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>From the count to the bet</source>
        <translation>Vom Count zum Einsatz</translation>
    </message>
    <message>
        <source>Before most rounds the house has the edge. Only when the true count is high do you have it. So a counter bets little most of the time, and more as the count rises.</source>
        <translation>Vor den meisten Runden ist das Haus im Vorteil. Nur bei hohem True Count bist du es. Wer zählt, setzt daher meist wenig, und mehr, wenn der Count steigt.</translation>
    </message>
    <message>
        <source>Before each deal, divide the running count by the decks left, and round down. Then make your plan&apos;s bet for that true count, whatever you have just won or lost.</source>
        <translation>Teile vor jedem Geben den Running Count durch die Restdecks und runde ab. Setze dann, was dein Plan für diesen True Count vorsieht, egal was du gerade gewonnen oder verloren hast.</translation>
    </message>
    <message>
        <source>The edge is small and the swings are large. Even without a mistake, you can be behind after hundreds of hours.</source>
        <translation>Der Vorteil ist klein, die Schwankungen sind groß. Auch ohne Fehler kannst du nach Hunderten Stunden im Minus sein.</translation>
    </message>
    <message>
        <source>Before most rounds the house has the edge. Only when the running count is high do you have it. So a counter bets little most of the time, and more as the count rises.</source>
        <translation>Vor den meisten Runden ist das Haus im Vorteil. Nur bei hohem Running Count bist du es. Wer zählt, setzt daher meist wenig, und mehr, wenn der Count steigt.</translation>
    </message>
    <message>
        <source>Start each shoe at {start}, and never divide. Before each deal, make your plan&apos;s bet for the running count, whatever you have just won or lost.</source>
        <translation>Beginne jeden Schlitten bei {start} und teile nie. Setze vor jedem Geben, was dein Plan für den Running Count vorsieht, egal was du gerade gewonnen oder verloren hast.</translation>
    </message>
    <message>
        <source>Change the plan</source>
        <translation>Plan ändern</translation>
    </message>
    <message>
        <source>Drill the bets</source>
        <translation>Einsätze üben</translation>
    </message>
    <message>
        <source>Turn ten running counts into bets.</source>
        <translation>Finde zu zehn Running Counts den Einsatz.</translation>
    </message>
    <message>
        <source>Play a shoe</source>
        <translation>Schlitten spielen</translation>
    </message>
    <message>
        <source>A full table, with no totals. Your bank is not touched.</source>
        <translation>Ein voller Tisch, ohne Punktanzeige. Dein Guthaben bleibt unberührt.</translation>
    </message>
    <message>
        <source>Take the exam</source>
        <translation>Prüfung ablegen</translation>
    </message>
    <message>
        <source>Resume the exam</source>
        <translation>Prüfung fortsetzen</translation>
    </message>
    <message>
        <source>Several shoes with no help, and then a verdict.</source>
        <translation>Mehrere Schlitten ohne Hilfe, dann ein Urteil.</translation>
    </message>
    <message>
        <source>How long the cards stay after a round</source>
        <translation>Wie lange die Karten nach einer Runde liegen bleiben</translation>
    </message>
    <message>
        <source>Your bet</source>
        <translation>Dein Einsatz</translation>
    </message>
    <message>
        <source>You sit this round out. What your hand wins or loses does not count.</source>
        <translation>Du setzt diese Runde aus. Was deine Hand gewinnt oder verliert, zählt nicht.</translation>
    </message>
    <message>
        <source>What do you bet?</source>
        <translation>Was setzt du?</translation>
    </message>
    <message>
        <source>Type 0 to sit out.</source>
        <translation>Gib 0 ein, um auszusetzen.</translation>
    </message>
    <message>
        <source>A new shoe: the running count is {count}.</source>
        <translation>Ein neuer Schlitten: Der Running Count ist {count}.</translation>
    </message>
    <message>
        <source>Shoe {number} of {shoes} begins.</source>
        <translation>Schlitten {number} von {shoes} beginnt.</translation>
    </message>
    <message>
        <source>Count the cards before they go.</source>
        <translation>Zähle die Karten, bevor sie weg sind.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <comment>clear the cards from the table</comment>
        <translation>Abräumen</translation>
    </message>
    <message>
        <source>Clear the cards away.</source>
        <translation>Die Karten abräumen.</translation>
    </message>
    <message>
        <source>Give the count first.</source>
        <translation>Nenne zuerst den Count.</translation>
    </message>
    <message>
        <source>The shoe is over.</source>
        <translation>Der Schlitten ist zu Ende.</translation>
    </message>
    <message>
        <source>The exam is over.</source>
        <translation>Die Prüfung ist zu Ende.</translation>
    </message>
    <message>
        <source>Give up this exam?</source>
        <translation>Diese Prüfung abbrechen?</translation>
    </message>
    <message>
        <source>You will get no verdict. To pause instead, press Back: the exam is saved.</source>
        <translation>Du bekommst kein Urteil. Willst du nur pausieren, drücke „Zurück“: Die Prüfung bleibt gespeichert.</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Another shoe</source>
        <translation>Noch ein Schlitten</translation>
    </message>
    <message>
        <source>The count</source>
        <comment>a part of the score</comment>
        <translation>Der Count</translation>
    </message>
    <message>
        <source>The bets</source>
        <comment>a part of the score</comment>
        <translation>Die Einsätze</translation>
    </message>
    <message>
        <source>The plays</source>
        <comment>a part of the score: the moves</comment>
        <translation>Die Züge</translation>
    </message>
    <message>
        <source>Your errors</source>
        <translation>Deine Fehler</translation>
    </message>
    <message>
        <source>You made no mistake in the whole shoe.</source>
        <translation>Du hast im ganzen Schlitten keinen Fehler gemacht.</translation>
    </message>
    <message>
        <source>You made no mistake in the whole exam.</source>
        <translation>Du hast in der ganzen Prüfung keinen Fehler gemacht.</translation>
    </message>
    <message>
        <source>You are ready.</source>
        <translation>Du bist bereit.</translation>
    </message>
    <message>
        <source>You are not ready yet.</source>
        <translation>Du bist noch nicht bereit.</translation>
    </message>
    <message>
        <source>What your plan earns</source>
        <translation>Was dein Plan einbringt</translation>
    </message>
    <message>
        <source>What is left after errors like these</source>
        <translation>Was nach solchen Fehlern bleibt</translation>
    </message>
    <message>
        <source>Even with no errors, your risk of ruin is: {risk}.</source>
        <translation>Auch ohne Fehler beträgt dein Ruinrisiko: {risk}.</translation>
    </message>
    <message>
        <source>Even with no errors, this plan does not clearly win.</source>
        <translation>Auch ohne Fehler gewinnt dieser Plan nicht eindeutig.</translation>
    </message>
    <message>
        <source>Work on keeping the count next.</source>
        <translation>Übe als Nächstes das Mitzählen.</translation>
    </message>
    <message>
        <source>Work on your bets next.</source>
        <translation>Übe als Nächstes deine Einsätze.</translation>
    </message>
    <message>
        <source>Work on your index plays next.</source>
        <translation>Übe als Nächstes deine Indexzüge.</translation>
    </message>
    <message>
        <source>Work on basic strategy next.</source>
        <translation>Übe als Nächstes die Basisstrategie.</translation>
    </message>
    <message>
        <source>You did well, but too few index plays came up.</source>
        <translation>Gut gemacht, aber es kamen zu wenige Indexzüge vor.</translation>
    </message>
    <message>
        <source>Another exam</source>
        <translation>Noch eine Prüfung</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>Noch keine Ergebnisse</translation>
    </message>
    <message>
        <source>Latest: {score}</source>
        <translation>Zuletzt: {score}</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Exam</source>
        <translation>Prüfung</translation>
    </message>
    <message numerus="yes">
        <source>Cards stay for %Ln seconds</source>
        <comment>Cards stay for %Ln second</comment>
        <translation>
            <numerusform>Karten bleiben %Ln Sekunde</numerusform>
            <numerusform>Karten bleiben %Ln Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>{right} of {asked}</source>
        <comment>right answers</comment>
        <translation>{right} von {asked}</translation>
    </message>
    <message>
        <source>Count {count}, bets {bets}, plays {plays}.</source>
        <comment>the latest scores</comment>
        <translation>Count {count}, Einsätze {bets}, Züge {plays}.</translation>
    </message>
    <message>
        <source>{date}: ready. After errors: {left}. The plan: {planned}.</source>
        <comment>an exam</comment>
        <translation>{date}: bereit. Nach Fehlern: {left}. Der Plan: {planned}.</translation>
    </message>
    <message>
        <source>{date}: not ready. After errors: {left}. The plan: {planned}.</source>
        <comment>an exam</comment>
        <translation>{date}: nicht bereit. Nach Fehlern: {left}. Der Plan: {planned}.</translation>
    </message>
    <message>
        <source>{skill}: from {first} at first to {last} lately.</source>
        <translation>{skill}: anfangs {first}, zuletzt {last}.</translation>
    </message>
    <message>
        <source>Running count {running}. Decks left: {decks}. What do you bet?</source>
        <translation>Running Count: {running}. Restdecks: {decks}. Was setzt du?</translation>
    </message>
    <message>
        <source>Round {number}.</source>
        <translation>Runde {number}.</translation>
    </message>
    <message>
        <source>The move to make was: {move}.</source>
        <translation>Der richtige Zug war: {move}.</translation>
    </message>
    <message>
        <source>You counted {given}, but the running count went from {first} to {last}.</source>
        <translation>Du hast {given} gezählt, aber der Running Count ging von {first} auf {last}.</translation>
    </message>
    <message>
        <source>You bet {amount}.</source>
        <translation>Du hast {amount} gesetzt.</translation>
    </message>
    <message>
        <source>You sat out.</source>
        <translation>Du hast ausgesetzt.</translation>
    </message>
    <message>
        <source>The running count was {count}.</source>
        <translation>Der Running Count war {count}.</translation>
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
        <translation>Das Spiel ist auf Englisch, weil dieser Computer keine chinesische Schriftart hat. Installiere eine, etwa Noto Sans CJK, und starte das Spiel neu.</translation>
    </message>
    <message>
        <source>Chinese (needs a font)</source>
        <translation>Chinesisch (Schriftart fehlt)</translation>
    </message>
    <message>
        <source>It must be a list of {count} bets.</source>
        <translation>Er muss eine Liste mit {count} Einsätzen sein.</translation>
    </message>
    <message>
        <source>In {file}, the value {value} of {name} cannot be used.</source>
        <translation>In {file} kann der Wert {value} für {name} nicht verwendet werden.</translation>
    </message>
    <message>
        <source>This version of Blackjack has no such rule.</source>
        <translation>Diese Version von Blackjack kennt diese Regel nicht.</translation>
    </message>
    <message>
        <source>It must be a whole number from {least} to {most}.</source>
        <translation>Er muss eine ganze Zahl von {least} bis {most} sein.</translation>
    </message>
    <message>
        <source>It must be one of these: {choices}.</source>
        <translation>Er muss einer von diesen sein: {choices}.</translation>
    </message>
    <message>
        <source>It must have this form: {example}</source>
        <translation>Er muss diese Form haben: {example}</translation>
    </message>
    <message>
        <source>Updating your saved games for this version…</source>
        <translation>Deine Spielstände werden für diese Version aktualisiert …</translation>
    </message>
    <message>
        <source>Repairing your saved games…</source>
        <translation>Deine Spielstände werden repariert …</translation>
    </message>
    <message>
        <source>Erasing your history…</source>
        <translation>Dein Verlauf wird gelöscht …</translation>
    </message>
    <message>
        <source>Saving your game…</source>
        <translation>Dein Spiel wird gespeichert …</translation>
    </message>
    <message>
        <source>Which system do you want to count with?</source>
        <translation>Mit welchem System willst du zählen?</translation>
    </message>
    <message>
        <source>What you learn under one is kept while you try another.</source>
        <translation>Was du mit einem lernst, bleibt erhalten, wenn du ein anderes probierst.</translation>
    </message>
    <message>
        <source>Your index plays</source>
        <translation>Deine Indexzüge</translation>
    </message>
    <message>
        <source>Change the plays…</source>
        <comment>index plays</comment>
        <translation>Züge ändern…</translation>
    </message>
    <message>
        <source>Untick a play to drop it, or type your own book&apos;s number. The amounts are for 1,000 rounds, with bets from {least} to {most}.</source>
        <translation>Entferne den Haken, um einen Zug wegzulassen, oder tippe die Zahl aus deinem Buch ein. Die Beträge gelten für 1000 Runden mit Einsätzen von {least} bis {most}.</translation>
    </message>
    <message>
        <source>Together, your plays gain {amount} over the chart.</source>
        <translation>Zusammen bringen deine Züge {amount} gegenüber der Tabelle.</translation>
    </message>
    <message>
        <source>Gains {amount}</source>
        <comment>of an index play</comment>
        <translation>Bringt {amount}</translation>
    </message>
    <message>
        <source>Dropped: {amount}</source>
        <comment>of an index play</comment>
        <translation>Weggelassen: {amount}</translation>
    </message>
    <message>
        <source>Instead of {count}: {amount}</source>
        <comment>what the player&apos;s own index gains or loses</comment>
        <translation>Statt {count}: {amount}</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt mit?</translation>
    </message>
    <message>
        <source>Click a face to change it. A name can have up to {most} characters.</source>
        <translation>Klicke auf ein Gesicht, um es zu wechseln. Ein Name kann bis zu {most} Zeichen haben.</translation>
    </message>
    <message>
        <source>A name can have up to {most} characters.</source>
        <translation>Ein Name kann bis zu {most} Zeichen haben.</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>a person&apos;s</comment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Change the face</source>
        <translation>Gesicht wechseln</translation>
    </message>
    <message>
        <source>Change the rival</source>
        <translation>Rivalen wechseln</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Person dazu</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Rivale dazu</translation>
    </message>
    <message>
        <source>Remove</source>
        <comment>a person or a rival from the table</comment>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Where?</source>
        <translation>Wo?</translation>
    </message>
    <message>
        <source>Stars on the Tour open more places.</source>
        <translation>Sterne auf der Tour öffnen weitere Stationen.</translation>
    </message>
    <message>
        <source>Short: {rounds} rounds</source>
        <translation>Kurz: {rounds} Runden</translation>
    </message>
    <message>
        <source>Long: {rounds} rounds</source>
        <translation>Lang: {rounds} Runden</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>Match starten</translation>
    </message>
    <message>
        <source>Too fast again!</source>
        <translation>Schon wieder zu schnell!</translation>
    </message>
    <message>
        <source>Zoom! Keep up!</source>
        <translation>Zack! Kommt ihr mit?</translation>
    </message>
    <message>
        <source>My ears are twitching.</source>
        <translation>Meine Löffel zittern.</translation>
    </message>
    <message>
        <source>I&apos;ve croaked.</source>
        <translation>Quak. Bauchlandung.</translation>
    </message>
    <message>
        <source>What a leap!</source>
        <translation>Was für ein Sprung!</translation>
    </message>
    <message>
        <source>Gulp. Deep water.</source>
        <translation>Schluck. Tiefes Wasser.</translation>
    </message>
    <message>
        <source>Back into my shell.</source>
        <translation>Zurück in den Panzer.</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>Eile mit Weile.</translation>
    </message>
    <message>
        <source>Perhaps I should hurry.</source>
        <translation>Sollte ich mich beeilen?</translation>
    </message>
    <message>
        <source>Squawk! My feathers!</source>
        <translation>Krah! Meine Federn!</translation>
    </message>
    <message>
        <source>Pretty chips! Pretty chips!</source>
        <translation>Schöne Chips! Schöne Chips!</translation>
    </message>
    <message>
        <source>Uh-oh! Uh-oh!</source>
        <translation>Oh, oh! Oh, oh!</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>Das war Absicht.</translation>
    </message>
    <message>
        <source>Purr. Naturally.</source>
        <translation>Schnurr. Was sonst?</translation>
    </message>
    <message>
        <source>Eight lives left.</source>
        <translation>Noch sechs Leben.</translation>
    </message>
    <message>
        <source>Grr! My honey!</source>
        <translation>Grr! Mein Honig!</translation>
    </message>
    <message>
        <source>Sweet as honey.</source>
        <translation>Süß wie Honig.</translation>
    </message>
    <message>
        <source>I smell a long winter.</source>
        <translation>Das wird ein langer Winter.</translation>
    </message>
    <message>
        <source>That was not wise.</source>
        <translation>Das war nicht weise.</translation>
    </message>
    <message>
        <source>Just as I calculated.</source>
        <translation>Wie berechnet.</translation>
    </message>
    <message>
        <source>Hoo. Let me think.</source>
        <translation>Huhu. Mal nachdenken.</translation>
    </message>
    <message>
        <source>Outfoxed!</source>
        <translation>Ausgetrickst!</translation>
    </message>
    <message>
        <source>All part of the plan.</source>
        <translation>Alles nach Plan.</translation>
    </message>
    <message>
        <source>I need a new trick.</source>
        <translation>Ich brauche eine neue List.</translation>
    </message>
    <message>
        <source>I could howl.</source>
        <translation>Es ist zum Heulen.</translation>
    </message>
    <message>
        <source>The hunt is on.</source>
        <translation>Die Jagd läuft.</translation>
    </message>
    <message>
        <source>The trail grows cold.</source>
        <translation>Die Fährte wird kalt.</translation>
    </message>
    <message>
        <source>Dark days.</source>
        <translation>Rabenschwarzer Tag.</translation>
    </message>
    <message>
        <source>Shiny. And all mine.</source>
        <translation>Es glänzt. Und ist meins.</translation>
    </message>
    <message>
        <source>A bad omen.</source>
        <translation>Ein böses Omen.</translation>
    </message>
    <message>
        <source>Chance of winning: {chance}</source>
        <translation>Siegchance: {chance}</translation>
    </message>
    <message>
        <source>Your chance of winning the match, by your bet</source>
        <translation>Deine Chance auf den Matchsieg, je nach Einsatz</translation>
    </message>
    <message>
        <source>Your chance of second place, by your bet</source>
        <translation>Deine Chance auf Platz 2, je nach Einsatz</translation>
    </message>
    <message>
        <source>Click it, or use ← and →</source>
        <comment>beside a curve</comment>
        <translation>Klicke hinein oder nutze ← und →</translation>
    </message>
    <message>
        <source>The left and right arrow keys try other bets.</source>
        <translation>Mit den Pfeiltasten links und rechts probierst du andere Einsätze.</translation>
    </message>
    <message>
        <source>{amount}: {chance}</source>
        <comment>a bet, and its chance</comment>
        <translation>{amount}: {chance}</translation>
    </message>
    <message>
        <source>Bet {amount}.</source>
        <translation>Setze {amount}.</translation>
    </message>
    <message>
        <source>The best bet is {amount}, with {chance}.</source>
        <translation>Der beste Einsatz ist {amount}, mit {chance}.</translation>
    </message>
    <message>
        <source>Your chance is {chance}.</source>
        <translation>Deine Chance: {chance}.</translation>
    </message>
</context>
</TS>
