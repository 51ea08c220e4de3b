<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name></name>
    <message>
        <source>Ace</source>
        <translation>As</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Deux</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Trois</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>Quatre</translation>
    </message>
    <message>
        <source>Five</source>
        <translation>Cinq</translation>
    </message>
    <message>
        <source>Six</source>
        <translation>Six</translation>
    </message>
    <message>
        <source>Seven</source>
        <translation>Sept</translation>
    </message>
    <message>
        <source>Eight</source>
        <translation>Huit</translation>
    </message>
    <message>
        <source>Nine</source>
        <translation>Neuf</translation>
    </message>
    <message>
        <source>Ten</source>
        <translation>Dix</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>Valet</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Dame</translation>
    </message>
    <message>
        <source>King</source>
        <translation>Roi</translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation>{rank} de pique</translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation>{rank} de cœur</translation>
    </message>
    <message>
        <source>{rank} of diamonds</source>
        <translation>{rank} de carreau</translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation>{rank} de trèfle</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>take another card</comment>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Hold</source>
        <comment>take no more cards</comment>
        <translation>Rester</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doubler</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Séparer</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Insure</source>
        <translation>S’assurer</translation>
    </message>
    <message>
        <source>No insurance</source>
        <translation>Ne pas s’assurer</translation>
    </message>
    <message>
        <source>Face-down card</source>
        <translation>Carte face cachée</translation>
    </message>
    <message>
        <source>Soft {total}</source>
        <translation>{total} souple</translation>
    </message>
    <message>
        <source>soft {total}</source>
        <translation>{total} souple</translation>
    </message>
    <message>
        <source>a pair of aces</source>
        <translation>une paire d’as</translation>
    </message>
    <message>
        <source>a pair of {card}s</source>
        <translation>une paire de {card}</translation>
    </message>
    <message>
        <source>an ace</source>
        <translation>un as</translation>
    </message>
    <message>
        <source>Strategy chart</source>
        <translation>Tableau de stratégie</translation>
    </message>
    <message>
        <source>Blackjack strategy chart</source>
        <translation>Tableau de stratégie du blackjack</translation>
    </message>
    <message>
        <source>Blackjack chart</source>
        <comment>the name of a file</comment>
        <translation>Tableau de blackjack</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>hands with no ace that counts 11</comment>
        <translation>Dures</translation>
    </message>
    <message>
        <source>Soft</source>
        <comment>hands with an ace that counts 11</comment>
        <translation>Souples</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Votre main</translation>
    </message>
    <message>
        <source>The dealer&apos;s card</source>
        <translation>Carte du croupier</translation>
    </message>
    <message>
        <source>Your hand is at the left, and the dealer&apos;s card at the top.</source>
        <translation>Votre main est à gauche, la carte du croupier en haut.</translation>
    </message>
    <message>
        <source>Casinos call Draw “Hit”, and Hold “Stand”.</source>
        <translation>Dans les casinos anglophones, Tirer se dit «&#xa0;Hit&#xa0;» et Rester «&#xa0;Stand&#xa0;».</translation>
    </message>
    <message>
        <source>Click a cell for the reason.</source>
        <translation>Cliquez sur une case pour savoir pourquoi.</translation>
    </message>
    <message>
        <source>Indices</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>Show your index plays on the chart.</source>
        <translation>Afficher vos indices sur le tableau.</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Open the chart in your PDF viewer, to print it.</source>
        <translation>Ouvrir le tableau dans votre lecteur PDF pour l’imprimer.</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Fichiers PDF (*.pdf)</translation>
    </message>
    <message>
        <source>The chart is saved as {path}.</source>
        <translation>Le tableau est enregistré sous {path}.</translation>
    </message>
    <message>
        <source>The chart could not be saved as {path}: {reason}</source>
        <translation>Impossible d’enregistrer le tableau sous {path}&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>The chart is opening in your PDF viewer. Print it from there.</source>
        <translation>Le tableau s’ouvre dans votre lecteur PDF. Imprimez-le depuis ce lecteur.</translation>
    </message>
    <message>
        <source>No PDF viewer could be opened. Save the chart as a PDF to print it elsewhere.</source>
        <translation>Impossible d’ouvrir un lecteur PDF. Enregistrez le tableau en PDF pour l’imprimer ailleurs.</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>in a cell: 5 letters at most</comment>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Hold</source>
        <comment>in a cell: 5 letters at most</comment>
        <translation>Rest.</translation>
    </message>
    <message>
        <source>Dbl</source>
        <comment>Double, in a cell: 4 letters at most</comment>
        <translation>Dbl</translation>
    </message>
    <message>
        <source>Split</source>
        <comment>in a cell: 5 letters at most</comment>
        <translation>Sép.</translation>
    </message>
    <message>
        <source>Sur</source>
        <comment>Surrender, in a cell: 4 letters at most</comment>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Hard {total}</source>
        <translation>{total} dur</translation>
    </message>
    <message>
        <source>A pair of aces</source>
        <translation>Paire d’as</translation>
    </message>
    <message>
        <source>A pair of {card}s</source>
        <translation>Paire de {card}</translation>
    </message>
    <message>
        <source>The dealer shows {dealer}</source>
        <translation>Le croupier montre {dealer}</translation>
    </message>
    <message>
        <source>{move}, or else {fallback}</source>
        <translation>{move}, sinon {fallback}</translation>
    </message>
    <message>
        <source>{code}: {meaning}.</source>
        <comment>explains a short form</comment>
        <translation>{code}&#xa0;: {meaning}.</translation>
    </message>
    <message>
        <source>{hand} against {dealer}: {move}.</source>
        <translation>{hand} contre {dealer}&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>{hand} against {dealer}: {move}, the best of the moves allowed now.</source>
        <translation>{hand} contre {dealer}&#xa0;: {move}, le meilleur des coups permis ici.</translation>
    </message>
    <message>
        <source>any card</source>
        <translation>toute carte</translation>
    </message>
    <message>
        <source>{move} against {cards}</source>
        <translation>{move} contre {cards}</translation>
    </message>
    <message>
        <source>{hand}: {moves}.</source>
        <comment>a row of the chart</comment>
        <translation>{hand}&#xa0;: {moves}.</translation>
    </message>
    <message>
        <source>A cell&apos;s small line gives another move, and the {system} running count for it.</source>
        <translation>La petite ligne d’une case donne un autre coup, et le compte courant {system} auquel le jouer.</translation>
    </message>
    <message>
        <source>A cell&apos;s small line gives another move, and the {system} true count (rounded down) for it.</source>
        <translation>La petite ligne d’une case donne un autre coup, et le compte réel {system} (arrondi vers le bas) auquel le jouer.</translation>
    </message>
    <message>
        <source>A line in brackets is for hands that may not double or surrender.</source>
        <translation>Entre parenthèses, elle vaut pour les mains qui ne peuvent pas doubler ou abandonner.</translation>
    </message>
    <message>
        <source>{rival} loses more than half the bet, on average.</source>
        <translation>{rival} fait perdre plus de la moitié de la mise, en moyenne.</translation>
    </message>
    <message>
        <source>The dealer may still get a blackjack, which would take a doubled bet.</source>
        <translation>Le croupier peut encore faire blackjack, et prendrait la mise doublée.</translation>
    </message>
    <message>
        <source>The dealer may still get a blackjack, which would take both bets of a split.</source>
        <translation>Le croupier peut encore faire blackjack, et prendrait les deux mises si vous séparez.</translation>
    </message>
    <message>
        <source>One {hand} wins more than the two hands of a split, on average.</source>
        <translation>En moyenne, un seul {hand} gagne plus que deux mains séparées.</translation>
    </message>
    <message>
        <source>One {hand} loses less than the two hands of a split, on average.</source>
        <translation>En moyenne, un seul {hand} perd moins que deux mains séparées.</translation>
    </message>
    <message>
        <source>Together the aces make only 12. Apart, each is a strong start to a hand.</source>
        <translation>Ensemble, les as ne font que 12. Séparés, ils font chacun un bon début de main.</translation>
    </message>
    <message>
        <source>Two hands that start with {card} lose less than one {hand}, on average.</source>
        <translation>En moyenne, deux mains qui commencent par un {card} perdent moins qu’un seul {hand}.</translation>
    </message>
    <message>
        <source>It turns one {hand}, which loses on average, into two hands that win.</source>
        <translation>Un {hand}, perdant en moyenne, devient deux mains gagnantes.</translation>
    </message>
    <message>
        <source>Two hands that start with {card} win more than one {hand}, on average.</source>
        <translation>En moyenne, deux mains qui commencent par un {card} gagnent plus qu’un seul {hand}.</translation>
    </message>
    <message>
        <source>It loses the least, on average.</source>
        <translation>C’est ce qui perd le moins, en moyenne.</translation>
    </message>
    <message>
        <source>One card makes you the favourite, so twice the bet wins more than drawing.</source>
        <translation>Avec une seule carte, vous êtes favori&#xa0;: doubler la mise rapporte donc plus que tirer.</translation>
    </message>
    <message>
        <source>One card leaves you the favourite, and twice the bet wins more than holding.</source>
        <translation>Avec une carte de plus, vous restez favori&#xa0;: doubler la mise rapporte plus que rester.</translation>
    </message>
    <message>
        <source>This hand loses on average, so it is not worth doubling the bet.</source>
        <translation>Cette main perd en moyenne&#xa0;: doubler la mise n’en vaut pas la peine.</translation>
    </message>
    <message>
        <source>A double gets only one card, and this hand may need another.</source>
        <translation>Doubler ne donne qu’une carte, et cette main peut en demander une autre.</translation>
    </message>
    <message>
        <source>Your {hand} is too good to risk on the card that a double must take.</source>
        <translation>Votre {hand} est trop bon pour risquer la carte imposée quand on double.</translation>
    </message>
    <message>
        <source>Holding wins only if the dealer busts: {hold}. Drawing wins {draw}, with a tie as half a win, though {bust} of cards bust you.</source>
        <translation>Rester ne gagne que si le croupier saute&#xa0;: {hold}. Tirer gagne à {draw} (égalité&#xa0;=&#xa0;½&#xa0;victoire), même si {bust} des cartes vous font sauter.</translation>
    </message>
    <message>
        <source>One more card cannot bust you.</source>
        <translation>Une carte de plus ne peut pas vous faire sauter.</translation>
    </message>
    <message>
        <source>Holding wins only if the dealer busts.</source>
        <translation>Rester ne gagne que si le croupier saute.</translation>
    </message>
    <message>
        <source>Holding wins if the dealer busts: {hold}. Drawing wins only {draw}, with a tie as half a win, since {bust} of cards bust you.</source>
        <translation>Rester gagne si le croupier saute&#xa0;: {hold}. Tirer ne gagne qu’à {draw} (égalité&#xa0;=&#xa0;½&#xa0;victoire), car {bust} des cartes vous font sauter.</translation>
    </message>
    <message>
        <source>With a tie as half a win, drawing wins {draw} and holding {hold}.</source>
        <translation>Tirer gagne à {draw} et rester à {hold} (égalité&#xa0;=&#xa0;½&#xa0;victoire).</translation>
    </message>
    <message>
        <source>Drawing would bust you {bust} of the time.</source>
        <translation>Tirer vous ferait sauter dans {bust} des cas.</translation>
    </message>
    <message>
        <source>On average, for $100 bet: {figures}.</source>
        <translation>En moyenne, pour 100&#xa0;$ misés&#xa0;: {figures}.</translation>
    </message>
    <message>
        <source>Never insure.</source>
        <translation>Ne prenez jamais l’assurance.</translation>
    </message>
    <message>
        <source>Insure at a running count of {count} or more.</source>
        <translation>Prenez l’assurance à partir d’un compte courant de {count}.</translation>
    </message>
    <message>
        <source>Insure at a true count of {count} or more.</source>
        <translation>Prenez l’assurance à partir d’un compte réel de {count}.</translation>
    </message>
    <message>
        <source>Double on any two cards</source>
        <translation>Doubler sur tout total</translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>Doubler après séparation</translation>
    </message>
    <message>
        <source>No double after a split</source>
        <translation>Pas de double si on sépare</translation>
    </message>
    <message>
        <source>Dealer peeks for blackjack</source>
        <translation>Le croupier vérifie sa carte</translation>
    </message>
    <message>
        <source>Dealer does not peek</source>
        <translation>Le croupier ne vérifie pas sa carte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln decks</source>
        <comment>%Ln deck</comment>
        <translation>
            <numerusform>%Ln jeu</numerusform>
            <numerusform>%Ln jeux</numerusform>
        </translation>
    </message>
    <message>
        <source>Dealer draws on soft 17</source>
        <translation>Croupier tire à 17 souple</translation>
    </message>
    <message>
        <source>No hole card</source>
        <translation>Pas de carte cachée</translation>
    </message>
    <message>
        <source>Dealer wins if both have blackjack</source>
        <translation>Le croupier gagne si les deux ont blackjack</translation>
    </message>
    <message>
        <source>Split to {hands} hands</source>
        <translation>Séparer jusqu’à {hands} mains</translation>
    </message>
    <message>
        <source>Split aces may draw</source>
        <translation>Tirage sur as séparés</translation>
    </message>
    <message>
        <source>What each change does, with the others in place:</source>
        <translation>L’effet de chaque changement, compte tenu des autres&#xa0;:</translation>
    </message>
    <message>
        <source>Surrender allowed</source>
        <translation>Abandon permis</translation>
    </message>
    <message>
        <source>No surrender</source>
        <translation>Pas d’abandon</translation>
    </message>
    <message>
        <source>The house edge is {plain}, with perfect play from a freshly shuffled shoe.</source>
        <translation>L’avantage de la maison est de {plain}, avec un jeu parfait et un sabot tout juste mélangé.</translation>
    </message>
    <message>
        <source>Rounding does not change it at a bet of {bet}.</source>
        <translation>Les arrondis n’y changent rien pour une mise de {bet}.</translation>
    </message>
    <message>
        <source>At a bet of {bet}, rounding payouts down makes it {rounded}.</source>
        <translation>Pour une mise de {bet}, l’arrondi des gains vers le bas le porte à {rounded}.</translation>
    </message>
    <message>
        <source>An edge below zero is in your favour.</source>
        <translation>Un avantage négatif est en votre faveur.</translation>
    </message>
    <message>
        <source>Blackjack – {table}</source>
        <translation>Blackjack – {table}</translation>
    </message>
    <message>
        <source>Blackjack – {table} (practice)</source>
        <translation>Blackjack – {table} (entraînement)</translation>
    </message>
    <message>
        <source>{purpose} ({key})</source>
        <translation>{purpose} ({key})</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>Mise</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Options</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Règles de la table…</translation>
    </message>
    <message>
        <source>Choose the rules for a new game.</source>
        <translation>Choisir les règles d’une nouvelle partie.</translation>
    </message>
    <message>
        <source>House rules…</source>
        <comment>on a narrow button</comment>
        <translation>Règles…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Distribuer</translation>
    </message>
    <message>
        <source>Place the bet, and deal.</source>
        <translation>Miser et distribuer les cartes.</translation>
    </message>
    <message>
        <source>Draw 1 more Card</source>
        <translation>Tirer une carte</translation>
    </message>
    <message>
        <source>Take one more card.</source>
        <translation>Prendre une carte de plus.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Rester</translation>
    </message>
    <message>
        <source>Keep these cards, and let the dealer play.</source>
        <translation>Garder ces cartes et laisser jouer le croupier.</translation>
    </message>
    <message>
        <source>Double your stake, and take exactly one more card.</source>
        <translation>Doubler votre mise et prendre une seule carte de plus.</translation>
    </message>
    <message>
        <source>Play the pair as two hands, with a second stake.</source>
        <translation>Jouer la paire en deux mains, avec une seconde mise.</translation>
    </message>
    <message>
        <source>Give up the hand, and get half the bet back.</source>
        <translation>Renoncer à la main et récupérer la moitié de la mise.</translation>
    </message>
    <message>
        <source>Add half your bet, as a side bet that the dealer has blackjack.</source>
        <translation>Parier, pour la moitié de votre mise, que le croupier a blackjack.</translation>
    </message>
    <message>
        <source>Play on without insurance.</source>
        <translation>Continuer sans assurance.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Ask the coach for the best move.</source>
        <translation>Demander le meilleur coup au coach.</translation>
    </message>
    <message>
        <source>Hints are for when it is your move.</source>
        <translation>Les conseils sont donnés quand c’est à vous de jouer.</translation>
    </message>
    <message>
        <source>See your prizes, past rounds and figures.</source>
        <translation>Voir vos récompenses, vos manches passées et vos chiffres.</translation>
    </message>
    <message>
        <source>Go to the Tour</source>
        <translation>Aller au Circuit</translation>
    </message>
    <message>
        <source>Prizes</source>
        <comment>all that the player has won</comment>
        <translation>Récompenses</translation>
    </message>
    <message>
        <source>This is the start of the round.</source>
        <translation>C’est le début de la manche.</translation>
    </message>
    <message>
        <source>This is the end of the round.</source>
        <translation>C’est la fin de la manche.</translation>
    </message>
    <message>
        <source>Just a moment.</source>
        <translation>Un instant.</translation>
    </message>
    <message>
        <source>That works only on the Table page.</source>
        <translation>Cela se fait sur la page Table.</translation>
    </message>
    <message>
        <source>Bet</source>
        <comment>the amount that is bet</comment>
        <translation>Mise</translation>
    </message>
    <message>
        <source>{amount} chip</source>
        <translation>Jeton de {amount}</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Take all the chips off.</source>
        <translation>Retirer tous les jetons.</translation>
    </message>
    <message>
        <source>Twice the bet</source>
        <translation>Mise&#xa0;× 2</translation>
    </message>
    <message>
        <source>Lower the bet</source>
        <translation>Baisser la mise</translation>
    </message>
    <message>
        <source>Raise the bet</source>
        <translation>Augmenter la mise</translation>
    </message>
    <message>
        <source>Bet the most allowed</source>
        <translation>Miser le maximum</translation>
    </message>
    <message>
        <source>Max</source>
        <comment>on a narrow button: the largest bet</comment>
        <translation>Max</translation>
    </message>
    <message>
        <source>Add a spot</source>
        <translation>Ajouter une place</translation>
    </message>
    <message>
        <source>Play one more hand, with a bet of its own.</source>
        <translation>Jouer une main de plus, avec sa propre mise.</translation>
    </message>
    <message>
        <source>Bet on the next spot</source>
        <translation>Miser sur la place suivante</translation>
    </message>
    <message>
        <source>Give up this spot</source>
        <translation>Libérer cette place</translation>
    </message>
    <message>
        <source>You have only one spot.</source>
        <translation>Vous n’avez qu’une place.</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>Autres joueurs</translation>
    </message>
    <message>
        <source>Seat computer players at the table.</source>
        <translation>Installer des joueurs virtuels à la table.</translation>
    </message>
    <message>
        <source>Type a bet</source>
        <translation>Saisir une mise</translation>
    </message>
    <message>
        <source>Play at the table.</source>
        <translation>Jouer à la table.</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Circuit</translation>
    </message>
    <message>
        <source>Play matches against rivals, and today&apos;s deal.</source>
        <translation>Affronter des rivaux et jouer la donne du jour.</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Practise, and look up the best moves.</source>
        <translation>S’entraîner et consulter les meilleurs coups.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Records</source>
        <comment>the player&apos;s best achievements</comment>
        <translation>Records</translation>
    </message>
    <message>
        <source>Counting</source>
        <comment>the scores for counting cards</comment>
        <translation>Comptage</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>Est-ce honnête&#xa0;?</translation>
    </message>
    <message>
        <source>Basic strategy practice</source>
        <translation>Entraînement à la stratégie de base</translation>
    </message>
    <message>
        <source>Chart beside the table</source>
        <translation>Tableau à côté de la table</translation>
    </message>
    <message>
        <source>Show the strategy chart beside the table.</source>
        <translation>Afficher le tableau de stratégie à côté de la table.</translation>
    </message>
    <message>
        <source>Chart</source>
        <comment>the strategy chart</comment>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Turn the sound on or off.</source>
        <translation>Activer ou couper le son.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Very quiet</source>
        <translation>Très faible</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>Faible</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Loud</source>
        <translation>Fort</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Maximal</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>Dealer&apos;s pace</source>
        <translation>Rythme du croupier</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lent</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>Sans animation</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Casino words</source>
        <translation>Termes de casino</translation>
    </message>
    <message>
        <source>Say Hit, Stand and Push, as casinos do.</source>
        <translation>Dire Hit, Stand et Push, comme dans les casinos anglophones.</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation>Jeu à quatre couleurs</translation>
    </message>
    <message>
        <source>The chart</source>
        <translation>Le tableau</translation>
    </message>
    <message>
        <source>The chart and the count</source>
        <translation>Le tableau et le compte</translation>
    </message>
    <message>
        <source>Every card seen (exact)</source>
        <translation>Toutes les cartes vues (exact)</translation>
    </message>
    <message>
        <source>Ask me for the count</source>
        <translation>Me demander le compte</translation>
    </message>
    <message>
        <source>Hide the totals</source>
        <translation>Masquer les totaux</translation>
    </message>
    <message>
        <source>Hide the cards left</source>
        <translation>Masquer les cartes restantes</translation>
    </message>
    <message>
        <source>Coach my bets</source>
        <translation>Conseiller mes mises</translation>
    </message>
    <message>
        <source>See what your plan bets, and hear when you stray from it.</source>
        <translation>Voir la mise prévue par votre plan, et recevoir une remarque si vous vous en écartez.</translation>
    </message>
    <message>
        <source>Dealer&apos;s odds with a hint</source>
        <translation>Chances du croupier avec le conseil</translation>
    </message>
    <message>
        <source>Point out my mistakes</source>
        <translation>Signaler mes erreurs</translation>
    </message>
    <message>
        <source>Practice game: no round is saved.</source>
        <translation>Partie d’entraînement&#xa0;: aucune manche n’est enregistrée.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>{table} is just for playing</source>
        <translation>La table {table} sert juste à jouer</translation>
    </message>
    <message>
        <source>Rounds here are not saved. The other tables have lessons and a history.</source>
        <translation>Ici, les manches ne sont pas enregistrées. Les autres tables ont des leçons et un historique.</translation>
    </message>
    <message>
        <source>Go to {table}</source>
        <translation>Aller à la table {table}</translation>
    </message>
    <message>
        <source>What is the running count?</source>
        <translation>Quel est le compte courant&#xa0;?</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Votre réponse</translation>
    </message>
    <message>
        <source>Answer the question</source>
        <translation>Répondre à la question</translation>
    </message>
    <message>
        <source>One less</source>
        <translation>Un de moins</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Un de plus</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>see whether an answer is right</comment>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Type a whole number, such as −2.</source>
        <translation>Saisissez un nombre entier, comme −2.</translation>
    </message>
    <message>
        <source>Right.</source>
        <comment>of an answer</comment>
        <translation>Correct.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <comment>of an answer</comment>
        <translation>Pas tout à fait.</translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation>Compter les cartes</translation>
    </message>
    <message>
        <source>{passed} of {drills} drills passed.</source>
        <translation>Exercices réussis&#xa0;: {passed} sur {drills}.</translation>
    </message>
    <message>
        <source>Your last answer was right.</source>
        <translation>Votre dernière réponse était juste.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a drill</comment>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>question</comment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Carte suivante</translation>
    </message>
    <message>
        <source>No best yet</source>
        <translation>Aucun record</translation>
    </message>
    <message>
        <source>That is your best yet!</source>
        <translation>C’est votre record&#xa0;!</translation>
    </message>
    <message>
        <source>{number} of {questions}</source>
        <comment>which question or card is on show</comment>
        <translation>{number} sur {questions}</translation>
    </message>
    <message>
        <source>What does this card add to the count?</source>
        <translation>Qu’ajoute cette carte au compte&#xa0;?</translation>
    </message>
    <message>
        <source>How many decks are left in the shoe?</source>
        <translation>Combien de jeux reste-t-il dans le sabot&#xa0;?</translation>
    </message>
    <message>
        <source>What do these cards add to the count?</source>
        <translation>Combien ces cartes ajoutent-elles au compte&#xa0;?</translation>
    </message>
    <message>
        <source>What is the true count?</source>
        <translation>Quel est le compte réel&#xa0;?</translation>
    </message>
    <message>
        <source>Decks left: about {decks}.</source>
        <translation>Jeux restants&#xa0;: environ {decks}.</translation>
    </message>
    <message>
        <source>You have dropped every index play.</source>
        <translation>Vous avez écarté tous les indices.</translation>
    </message>
    <message>
        <source>Learn these first:</source>
        <translation>Apprenez d’abord ceux-ci&#xa0;:</translation>
    </message>
    <message>
        <source>You know {known} of {all} indices.</source>
        <translation>Indices acquis&#xa0;: {known} sur {all}.</translation>
    </message>
    <message>
        <source>Held back</source>
        <comment>the cards that were not shown</comment>
        <translation>Cartes écartées</translation>
    </message>
    <message>
        <source>Keep the count.</source>
        <translation>Tenez le compte.</translation>
    </message>
    <message>
        <source>Card values</source>
        <translation>Valeur des cartes</translation>
    </message>
    <message>
        <source>Pairs and hands</source>
        <translation>Deux cartes et mains</translation>
    </message>
    <message>
        <source>Count a deck</source>
        <translation>Compter un jeu</translation>
    </message>
    <message>
        <source>Decks left</source>
        <translation>Jeux restants</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>Compte réel</translation>
    </message>
    <message>
        <source>Index plays</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>High cards favour you, so each low card that leaves the shoe is good news. In the {system} count, the cards have these values.</source>
        <translation>Les cartes hautes vous avantagent&#xa0;: chaque carte basse qui sort du sabot est une bonne nouvelle. En {system}, les cartes ont ces valeurs.</translation>
    </message>
    <message>
        <source>At a table, cards come several at a time. Take them in at a glance: opposite values cancel out, so only the rest need counting.</source>
        <translation>À table, les cartes arrivent par groupes. Lisez-les d’un coup d’œil&#xa0;: les valeurs opposées s’annulent, il ne reste qu’à compter les autres.</translation>
    </message>
    <message>
        <source>Start at {start} and add each card&apos;s value: that is the running count. All the cards would bring it to {end}, so a few are held back. Aim for 30 seconds a deck.</source>
        <translation>Partez de {start} et ajoutez la valeur de chaque carte&#xa0;: c’est le compte courant. Toutes les cartes mèneraient à {end}, donc quelques-unes sont écartées. Visez 30 secondes par jeu.</translation>
    </message>
    <message>
        <source>A count matters more when few cards are left. Judge the decks in the discard tray, and take them from the number in the game.</source>
        <translation>Le compte pèse plus quand il reste peu de cartes. Estimez les jeux dans la défausse, et retirez-les du nombre total de jeux.</translation>
    </message>
    <message>
        <source>Divide the running count by the decks left, and round down: 2.8 is 2, and −1.2 is −2. Each point of this true count moves the edge about {share} your way.</source>
        <translation>Divisez le compte courant par les jeux restants et arrondissez vers le bas&#xa0;: 2,8 donne 2 et −1,2 donne −2. Chaque point de ce compte réel vous rapporte environ {share} d’avantage.</translation>
    </message>
    <message>
        <source>At some count, called its index, the best move for a hand changes. After insurance, those that gain the most money under your house rules come first.</source>
        <translation>À partir d’un certain compte, appelé indice, le meilleur coup pour une main change. Après l’assurance viennent les indices qui rapportent le plus avec les règles de votre table.</translation>
    </message>
    <message>
        <source>The coach now judges by Count, so that your index plays are right at the table too.</source>
        <translation>Le coach juge désormais selon le compte, pour que vos indices soient justes à table aussi.</translation>
    </message>
    <message>
        <source>System: {system}</source>
        <comment>a counting system</comment>
        <translation>Système&#xa0;: {system}</translation>
    </message>
    <message>
        <source>How many cards</source>
        <translation>Nombre de cartes</translation>
    </message>
    <message>
        <source>One deck</source>
        <translation>Un jeu</translation>
    </message>
    <message>
        <source>Whole shoe</source>
        <translation>Un sabot</translation>
    </message>
    <message>
        <source>The discard tray</source>
        <translation>La défausse</translation>
    </message>
    <message>
        <source>A mark for each deck</source>
        <translation>Un repère par jeu</translation>
    </message>
    <message>
        <source>No marks</source>
        <comment>on the tray</comment>
        <translation>Sans repères</translation>
    </message>
    <message>
        <source>My own pace</source>
        <translation>À mon rythme</translation>
    </message>
    <message>
        <source>Pace</source>
        <comment>how fast the cards come</comment>
        <translation>Rythme</translation>
    </message>
    <message>
        <source>Cards at a time</source>
        <translation>Cartes à la fois</translation>
    </message>
    <message>
        <source>Single cards</source>
        <translation>Une par une</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <comment>cards</comment>
        <translation>Deux par deux</translation>
    </message>
    <message>
        <source>Whole hands</source>
        <translation>Mains entières</translation>
    </message>
    <message>
        <source>The best {plays} indices</source>
        <translation>Les {plays} meilleurs indices</translation>
    </message>
    <message>
        <source>How many indices to learn</source>
        <translation>Nombre d’indices à apprendre</translation>
    </message>
    <message>
        <source>Hi-Lo</source>
        <translation>Hi-Lo</translation>
    </message>
    <message>
        <source>The one that most books teach. If in doubt, take this.</source>
        <translation>Celui de la plupart des livres. Dans le doute, prenez-le.</translation>
    </message>
    <message>
        <source>KO</source>
        <translation>KO</translation>
    </message>
    <message>
        <source>The easiest: you never judge the decks left, and never divide.</source>
        <translation>Le plus facile&#xa0;: ni jeux restants à estimer, ni division.</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>A little stronger, but harder: some cards count double.</source>
        <translation>Un peu plus fort, mais plus dur&#xa0;: certaines cartes comptent double.</translation>
    </message>
    <message>
        <source>{system} count</source>
        <comment>such as Hi-Lo count</comment>
        <translation>Compte {system}</translation>
    </message>
    <message>
        <source>At your table, the count starts at {count} after each shuffle.</source>
        <translation>À votre table, le compte repart de {count} après chaque mélange.</translation>
    </message>
    <message>
        <source>{value} for {cards}</source>
        <comment>what some cards add to the count</comment>
        <translation>{value} pour {cards}</translation>
    </message>
    <message>
        <source>{seconds} s a deck</source>
        <comment>s is seconds</comment>
        <translation>{seconds}&#xa0;s par jeu</translation>
    </message>
    <message>
        <source>{right} of {questions} in {seconds} s</source>
        <comment>s is seconds</comment>
        <translation>{right} sur {questions} en {seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>Best: {result}</source>
        <translation>Record&#xa0;: {result}</translation>
    </message>
    <message>
        <source>Your result: {result}.</source>
        <translation>Votre résultat&#xa0;: {result}.</translation>
    </message>
    <message>
        <source>Get {right} right to pass.</source>
        <translation>Bonnes réponses requises&#xa0;: {right}.</translation>
    </message>
    <message>
        <source>The running count is {count}.</source>
        <translation>Le compte courant est de {count}.</translation>
    </message>
    <message>
        <source>{card}: {value}.</source>
        <comment>a card, and what it adds to the count</comment>
        <translation>{card}&#xa0;: {value}.</translation>
    </message>
    <message>
        <source>{values} make {total}.</source>
        <comment>the values of some cards, and their sum</comment>
        <translation>{values} font {total}.</translation>
    </message>
    <message numerus="yes">
        <source>The game has %Ln decks.</source>
        <comment>The game has %Ln deck.</comment>
        <translation>
            <numerusform>On joue avec %Ln jeu.</numerusform>
            <numerusform>On joue avec %Ln jeux.</numerusform>
        </translation>
    </message>
    <message>
        <source>Decks in the discard tray: about {decks}.</source>
        <translation>Jeux dans la défausse&#xa0;: environ {decks}.</translation>
    </message>
    <message>
        <source>Decks left: {decks}.</source>
        <translation>Jeux restants&#xa0;: {decks}.</translation>
    </message>
    <message>
        <source>{running} ÷ {decks}, rounded down, is {true}.</source>
        <translation>{running} ÷ {decks}, arrondi vers le bas, donne {true}.</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <comment>the rounds that everyone is dealt on this date</comment>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Play today&apos;s deal</source>
        <translation>Jouer la donne</translation>
    </message>
    <message>
        <source>Play this day&apos;s deal</source>
        <translation>Jouer la donne</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>Voir le résultat</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>See your streak, and catch up on past days.</source>
        <translation>Voir votre série et rattraper les jours passés.</translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <translation>Manche {number} sur {rounds}</translation>
    </message>
    <message>
        <source>Finish yesterday&apos;s deal</source>
        <translation>Finir la donne d’hier</translation>
    </message>
    <message>
        <source>No medal</source>
        <translation>Pas de médaille</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>Médaille de bronze</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>Médaille d’argent</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>Médaille d’or</translation>
    </message>
    <message>
        <source>See the differences</source>
        <translation>Voir les écarts</translation>
    </message>
    <message>
        <source>See the medal</source>
        <translation>Voir la médaille</translation>
    </message>
    <message>
        <source>Your play</source>
        <translation>Votre jeu</translation>
    </message>
    <message>
        <source>The chart&apos;s play</source>
        <translation>Selon le tableau</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to a friend.</source>
        <translation>Copié. Collez-le dans un message à un ami.</translation>
    </message>
    <message>
        <source>Where you played differently from the chart</source>
        <translation>Vos écarts par rapport au tableau</translation>
    </message>
    <message>
        <source>✓ You played every round as the chart does.</source>
        <translation>✓ Vous avez joué chaque manche comme le tableau.</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a button: watch a round again</comment>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Replay round {number}</source>
        <translation>Revoir la manche {number}</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Pick a day that you missed to catch up. It counts for your streak.</source>
        <translation>Choisissez un jour manqué pour le rattraper. Il compte pour votre série.</translation>
    </message>
    <message>
        <source>Play {rounds} rounds, the same for everyone. Perfect play wins gold.</source>
        <translation>Jouez {rounds} manches, les mêmes pour tous. Un sans-faute vaut l’or.</translation>
    </message>
    <message>
        <source>Gold is for no mistake, silver for up to {most}, and bronze for finishing.</source>
        <translation>L’or pour un sans-faute, l’argent jusqu’à {most} erreurs, le bronze pour avoir terminé.</translation>
    </message>
    <message>
        <source>Your bank is not touched.</source>
        <translation>Votre solde ne change pas.</translation>
    </message>
    <message>
        <source>Finished: {medal}.</source>
        <translation>Terminée&#xa0;: {medal}.</translation>
    </message>
    <message>
        <source>You have played {played} of {rounds} rounds.</source>
        <translation>Manches jouées&#xa0;: {played} sur {rounds}.</translation>
    </message>
    <message>
        <source>Not played yet.</source>
        <translation>Pas encore jouée.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln days</source>
        <comment>Streak: %Ln day</comment>
        <translation>
            <numerusform>Série&#xa0;: %Ln jour</numerusform>
            <numerusform>Série&#xa0;: %Ln jours</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Pas encore de série</translation>
    </message>
    <message>
        <source>{streak} (best: {best})</source>
        <translation>{streak} (record&#xa0;: {best})</translation>
    </message>
    <message>
        <source>Gold so far: no mistake</source>
        <translation>L’or en vue&#xa0;: aucune erreur</translation>
    </message>
    <message numerus="yes">
        <source>Silver so far: %Ln mistakes</source>
        <comment>Silver so far: %Ln mistake</comment>
        <translation>
            <numerusform>L’argent en vue&#xa0;: %Ln erreur</numerusform>
            <numerusform>L’argent en vue&#xa0;: %Ln erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bronze: %Ln mistakes</source>
        <comment>Bronze: %Ln mistake</comment>
        <translation>
            <numerusform>Bronze&#xa0;: %Ln erreur</numerusform>
            <numerusform>Bronze&#xa0;: %Ln erreurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Right moves: {right} of {decisions}.</source>
        <translation>Bons coups&#xa0;: {right} sur {decisions}.</translation>
    </message>
    <message>
        <source>Blackjack, {table} deal of {date}: {share} right ({right} of {decisions}). Me {mine}, the chart {charts}.</source>
        <translation>Blackjack, donne du {date}, table {table}&#xa0;: {share} de bons coups ({right} sur {decisions}). Moi {mine}, le tableau {charts}.</translation>
    </message>
    <message>
        <source>Round {number}: you {yours}, the chart {charts}</source>
        <comment>amounts won or lost</comment>
        <translation>Manche {number}&#xa0;: vous {yours}, tableau {charts}</translation>
    </message>
    <message>
        <source>Round {number} was a lucky escape: you {yours}, the chart {charts}</source>
        <translation>Manche {number}, un coup de chance&#xa0;: vous {yours}, le tableau {charts}</translation>
    </message>
    <message>
        <source>The chart takes no insurance.</source>
        <translation>Le tableau refuse l’assurance.</translation>
    </message>
    <message>
        <source>The chart chooses {move} with {hand} against {dealer}.</source>
        <translation>Le tableau choisit «&#xa0;{move}&#xa0;» avec {hand} contre {dealer}.</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>Renoncer à cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Cash out</source>
        <translation>Encaisser</translation>
    </message>
    <message>
        <source>Start a new Game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>Quit?</source>
        <translation>Quitter&#xa0;?</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>Your history is still being exported. Quitting now cancels that.</source>
        <translation>Votre historique est encore en cours d’exportation. Quitter maintenant l’annule.</translation>
    </message>
    <message>
        <source>Make the folder and quit</source>
        <translation>Créer le dossier et quitter</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Rules of {table}</source>
        <translation>Règles de la table {table}</translation>
    </message>
    <message>
        <source>How many computer players?</source>
        <translation>Combien de joueurs virtuels&#xa0;?</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no other players</comment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Where do you sit?</source>
        <translation>Où vous asseyez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>First</source>
        <comment>a seat</comment>
        <translation>En premier</translation>
    </message>
    <message>
        <source>Between</source>
        <comment>a seat</comment>
        <translation>Au milieu</translation>
    </message>
    <message>
        <source>Last</source>
        <comment>a seat</comment>
        <translation>En dernier</translation>
    </message>
    <message>
        <source>That needs more other players.</source>
        <translation>Il faut plus de joueurs pour cela.</translation>
    </message>
    <message>
        <source>They bet the minimum and play by the chart. They never touch your bank.</source>
        <translation>Ils misent le minimum et suivent le tableau. Ils ne touchent jamais à votre solde.</translation>
    </message>
    <message>
        <source>To play with people, choose “{button}” on the Tour page.</source>
        <translation>Pour jouer avec des personnes, choisissez «&#xa0;{button}&#xa0;» sur la page Circuit.</translation>
    </message>
    <message>
        <source>It is built on Qt and PySide6 (LGPL 3.0), Python (PSF licence), SQLite (public domain), NumPy (BSD 3-clause), threadpoolctl (BSD 3-clause), FSRS (MIT), miniaudio (MIT) and cffi (MIT).</source>
        <translation>Il repose sur Qt et PySide6 (LGPL 3.0), Python (licence PSF), SQLite (domaine public), NumPy (BSD à 3 clauses), threadpoolctl (BSD à 3 clauses), FSRS (MIT), miniaudio (MIT) et cffi (MIT).</translation>
    </message>
    <message>
        <source>About Blackjack</source>
        <translation>À propos de Blackjack</translation>
    </message>
    <message>
        <source>This game, with {bank} in the bank, will end and stay in your history.</source>
        <translation>Cette partie prendra fin avec un solde de {bank} et restera dans votre historique.</translation>
    </message>
    <message>
        <source>The round in play will count as lost.</source>
        <translation>La manche en cours comptera comme perdue.</translation>
    </message>
    <message>
        <source>Cash out with {bank}?</source>
        <translation>Encaisser {bank}&#xa0;?</translation>
    </message>
    <message>
        <source>You are {gain} ahead.</source>
        <translation>Votre bénéfice est de {gain}.</translation>
    </message>
    <message>
        <source>It is your best game at this table so far.</source>
        <translation>C’est votre meilleure partie à cette table jusqu’ici.</translation>
    </message>
    <message>
        <source>It ranks number {place} of your {games} games at this table. The best ended on {best}.</source>
        <translation>Cette partie se classe n°&#xa0;{place} sur vos {games} parties à cette table. La meilleure s’est terminée à {best}.</translation>
    </message>
    <message>
        <source>Your new game starts with {bank}.</source>
        <translation>La nouvelle partie commence avec {bank}.</translation>
    </message>
    <message>
        <source>The Blackjack developers wrote and drew it.</source>
        <translation>Écrit et dessiné par les développeurs de Blackjack.</translation>
    </message>
    <message>
        <source>This package bundles {names}. Their licences are in {folder}.</source>
        <translation>Ce paquet inclut {names}. Leurs licences se trouvent dans {folder}.</translation>
    </message>
    <message>
        <source>Your blackjacks</source>
        <translation>Vos blackjacks</translation>
    </message>
    <message>
        <source>The dealer&apos;s busts</source>
        <translation>Croupier qui saute</translation>
    </message>
    <message>
        <source>The dealer&apos;s up-cards</source>
        <translation>Cartes visibles du croupier</translation>
    </message>
    <message>
        <source>So far: {count}</source>
        <comment>marks the player&apos;s count on a chart</comment>
        <translation>À ce jour&#xa0;: {count}</translation>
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
        <translation>{card}&#xa0;: {count}, pour une plage normale de {low} à {high}.</translation>
    </message>
    <message>
        <source>Chart: {count}, where {low} to {high} is normal</source>
        <translation>Graphique&#xa0;: {count}, pour une plage normale de {low} à {high}</translation>
    </message>
    <message>
        <source>Green is the range of normal luck. What is expected comes from the cards that were left in each round, so the way you play cannot tilt it.</source>
        <translation>En vert, la plage normale due au hasard. Les valeurs attendues viennent des cartes qui restaient à chaque manche&#xa0;: votre façon de jouer ne peut pas les fausser.</translation>
    </message>
    <message>
        <source>An honest shuffle strays this far for at most 1 player in {players}.</source>
        <translation>Un mélange honnête donne un tel écart à 1 joueur sur {players} au plus.</translation>
    </message>
    <message>
        <source>Your cards have been very unusual</source>
        <translation>Vos cartes ont été très inhabituelles</translation>
    </message>
    <message>
        <source>A total is outside its range. At any one time, an honest shuffle does that to up to 1 player in {players}, and it mostly fades with more rounds.</source>
        <translation>Un total sort de sa plage. À tout moment, avec un mélange honnête, cela arrive à 1 joueur sur {players} au plus, et cela s’estompe en général au fil des manches.</translation>
    </message>
    <message>
        <source>Your cards have been unusual</source>
        <translation>Vos cartes ont été inhabituelles</translation>
    </message>
    <message>
        <source>Every total is within its range, but after so few rounds the ranges are wide.</source>
        <translation>Chaque total est dans sa plage, mais après si peu de manches, les plages sont larges.</translation>
    </message>
    <message>
        <source>Nothing unusual so far</source>
        <translation>Rien d’inhabituel pour l’instant</translation>
    </message>
    <message>
        <source>Every total is within its range. With an honest shuffle, up to 1 player in {players} would see one outside it.</source>
        <translation>Chaque total est dans sa plage. Avec un mélange honnête, 1 joueur sur {players} au plus en verrait un en sortir.</translation>
    </message>
    <message>
        <source>The shuffle looks fair</source>
        <translation>Le mélange semble honnête</translation>
    </message>
    <message numerus="yes">
        <source>You had {count} in %Ln hands. The average would be {expected}.</source>
        <comment>You had {count} in %Ln hand. The average would be {expected}.</comment>
        <translation>
            <numerusform>Vous en avez eu {count} en %Ln main, pour une moyenne attendue de {expected}.</numerusform>
            <numerusform>Vous en avez eu {count} en %Ln mains, pour une moyenne attendue de {expected}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The dealer has not had to play a hand yet.</source>
        <translation>Le croupier n’a pas encore eu de main à jouer.</translation>
    </message>
    <message numerus="yes">
        <source>The dealer played %Ln hands and went bust on {count}. The average would be {expected}.</source>
        <comment>The dealer played %Ln hand and went bust on {count}. The average would be {expected}.</comment>
        <translation>
            <numerusform>Le croupier a sauté {count} fois sur %Ln main jouée, pour une moyenne attendue de {expected}.</numerusform>
            <numerusform>Le croupier a sauté {count} fois sur %Ln mains jouées, pour une moyenne attendue de {expected}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is ordinary luck.</source>
        <translation>Rien d’anormal&#xa0;: c’est le hasard.</translation>
    </message>
    <message>
        <source>Fewer than 1 player in 100 would stray this far.</source>
        <translation>Moins de 1 joueur sur 100 verrait un tel écart.</translation>
    </message>
    <message>
        <source>Of 100 players, about {share} would be at least this lucky.</source>
        <translation>Environ {share}&#xa0;% des joueurs auraient au moins autant de chance.</translation>
    </message>
    <message>
        <source>Of 100 players, about {share} would be at least this unlucky.</source>
        <translation>Environ {share}&#xa0;% des joueurs auraient au moins autant de malchance.</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>the card table</comment>
        <translation>Table</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>Défausse</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>Croupier</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Dealer has won the hand</source>
        <translation>Le croupier gagne</translation>
    </message>
    <message>
        <source>Player has won the hand</source>
        <translation>Le joueur gagne</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <comment>the hand, in place of its score</comment>
        <translation>Blackjack</translation>
    </message>
    <message>
        <source>Surrendered</source>
        <comment>the hand, in place of its score</comment>
        <translation>Abandonnée</translation>
    </message>
    <message>
        <source>The dealer&apos;s score</source>
        <translation>Total du croupier</translation>
    </message>
    <message>
        <source>The player&apos;s score</source>
        <translation>Total du joueur</translation>
    </message>
    <message>
        <source>Bets and plays first in this round</source>
        <translation>Mise et joue en premier dans cette manche</translation>
    </message>
    <message>
        <source>Fox</source>
        <comment>a player&apos;s name</comment>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Owl</source>
        <comment>a player&apos;s name</comment>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Bear</source>
        <comment>a player&apos;s name</comment>
        <translation>Ours</translation>
    </message>
    <message>
        <source>Hare</source>
        <comment>a player&apos;s name</comment>
        <translation>Lièvre</translation>
    </message>
    <message>
        <source>Frog</source>
        <comment>a player&apos;s name</comment>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <comment>a player&apos;s name</comment>
        <translation>Tortue</translation>
    </message>
    <message>
        <source>Parrot</source>
        <comment>a player&apos;s name</comment>
        <translation>Perroquet</translation>
    </message>
    <message>
        <source>Cat</source>
        <comment>a player&apos;s name</comment>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Wolf</source>
        <comment>a player&apos;s name</comment>
        <translation>Loup</translation>
    </message>
    <message>
        <source>Raven</source>
        <comment>a player&apos;s name</comment>
        <translation>Corbeau</translation>
    </message>
    <message>
        <source>Bank {amount}</source>
        <translation>Solde {amount}</translation>
    </message>
    <message>
        <source>Click to take a chip off.</source>
        <translation>Cliquez pour retirer un jeton.</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer, without going over.</source>
        <translation>Approchez-vous de 21 plus que le croupier, sans dépasser.</translation>
    </message>
    <message>
        <source>Choose your bet, then press Deal.</source>
        <translation>Choisissez votre mise, puis cliquez sur Distribuer.</translation>
    </message>
    <message>
        <source>Click a chip to bet.</source>
        <translation>Cliquez sur un jeton pour miser.</translation>
    </message>
    <message>
        <source>Press Deal to bet {amount}.</source>
        <translation>Cliquez sur Distribuer pour miser {amount}.</translation>
    </message>
    <message>
        <source>Your bet is {amount}.</source>
        <translation>Votre mise est de {amount}.</translation>
    </message>
    <message>
        <source>Chips go to your spot {number}.</source>
        <translation>Les jetons vont sur votre place {number}.</translation>
    </message>
    <message>
        <source>Your bank cannot cover all your spots, so you now have fewer.</source>
        <translation>Votre solde ne couvre pas toutes vos places&#xa0;: vous en avez donc moins.</translation>
    </message>
    <message>
        <source>Your spot {number}, with a bet of {amount}</source>
        <translation>Votre place {number}, avec une mise de {amount}</translation>
    </message>
    <message>
        <source>Even money</source>
        <translation>Gain assuré</translation>
    </message>
    <message>
        <source>Your last {amount}</source>
        <translation>Va-tout&#xa0;: {amount}</translation>
    </message>
    <message>
        <source>Next bet {amount}</source>
        <translation>À miser&#xa0;: {amount}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cards left</source>
        <comment>%Ln card left</comment>
        <translation>
            <numerusform>%Ln carte restante</numerusform>
            <numerusform>%Ln cartes restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Count {running}</source>
        <translation>Compte {running}</translation>
    </message>
    <message>
        <source>Count {running}, true {true}</source>
        <translation>Compte {running}, réel {true}</translation>
    </message>
    <message>
        <source>The shoe has been shuffled.</source>
        <translation>Le sabot a été mélangé.</translation>
    </message>
    <message>
        <source>The shoe will be shuffled next.</source>
        <translation>Le sabot va être mélangé.</translation>
    </message>
    <message>
        <source>The dealer shows an ace.</source>
        <translation>Le croupier montre un as.</translation>
    </message>
    <message>
        <source>Hand {number} of {hands}.</source>
        <translation>Main {number} sur {hands}.</translation>
    </message>
    <message>
        <source>The dealer has no blackjack, so insurance loses {amount}.</source>
        <translation>Le croupier n’a pas blackjack&#xa0;: l’assurance perd {amount}.</translation>
    </message>
    <message>
        <source>You have {hand} and the dealer shows {dealer}.</source>
        <translation>Vous avez {hand} et le croupier montre {dealer}.</translation>
    </message>
    <message>
        <source>You have {hand} and the dealer has {dealer}.</source>
        <translation>Vous avez {hand} et le croupier a {dealer}.</translation>
    </message>
    <message>
        <source>Split again, or hold?</source>
        <translation>Séparer encore ou rester&#xa0;?</translation>
    </message>
    <message>
        <source>Draw a card, or hold?</source>
        <translation>Tirer ou rester&#xa0;?</translation>
    </message>
    <message>
        <source>It is your move.</source>
        <translation>À vous de jouer.</translation>
    </message>
    <message>
        <source>Take even money? Insuring for {price} makes {amount} a sure win.</source>
        <translation>Prendre le gain assuré&#xa0;? Une assurance de {price} vous garantit un gain de {amount}.</translation>
    </message>
    <message>
        <source>Insure your blackjack for {price}? It pays 2 to 1 if the dealer has one too.</source>
        <translation>Assurer votre blackjack pour {price}&#xa0;? Cela paie 2 pour 1 si le croupier en a un aussi.</translation>
    </message>
    <message>
        <source>Insure for {price}? It pays 2 to 1 if the dealer has blackjack.</source>
        <translation>S’assurer pour {price}&#xa0;? Cela paie 2 pour 1 si le croupier a blackjack.</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>Voir les chances</translation>
    </message>
    <message>
        <source>Hide the odds</source>
        <translation>Masquer les chances</translation>
    </message>
    <message>
        <source>Keep hints on</source>
        <translation>Toujours conseiller</translation>
    </message>
    <message>
        <source>Turn hints off</source>
        <translation>Couper les conseils</translation>
    </message>
    <message>
        <source>The dealer ends on</source>
        <translation>Le croupier finit à</translation>
    </message>
    <message>
        <source>The best move.</source>
        <translation>Le meilleur coup.</translation>
    </message>
    <message>
        <source>The best move is {move}.</source>
        <translation>Le meilleur coup&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>By your index plays, the move is {move}.</source>
        <translation>Le coup selon vos indices&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>{move}. {why}</source>
        <translation>Conseil&#xa0;: {move}. {why}</translation>
    </message>
    <message>
        <source>It is best when you get exactly half the bet back.</source>
        <translation>C’est le meilleur coup quand exactement la moitié de la mise est rendue.</translation>
    </message>
    <message>
        <source>Your index plays keep to the chart here, though {best} does better on average.</source>
        <translation>Ici, vos indices suivent le tableau, même si «&#xa0;{best}&#xa0;» fait mieux en moyenne.</translation>
    </message>
    <message>
        <source>Your index play calls for it, though {best} does better on average.</source>
        <translation>Votre indice le demande, même si «&#xa0;{best}&#xa0;» fait mieux en moyenne.</translation>
    </message>
    <message>
        <source>Here a surrender is rounded down to {back} of your {bet}, so {move} loses less.</source>
        <translation>Ici, avec l’arrondi, l’abandon ne rend que {back} sur vos {bet}&#xa0;: {move} perd donc moins.</translation>
    </message>
    <message>
        <source>At a true count of {count}, it beats the chart&apos;s move.</source>
        <translation>À un compte réel de {count}, c’est mieux que le coup du tableau.</translation>
    </message>
    <message>
        <source>At a running count of {count}, it beats the chart&apos;s move.</source>
        <translation>À un compte courant de {count}, c’est mieux que le coup du tableau.</translation>
    </message>
    <message>
        <source>From a full shoe, insurance loses on average.</source>
        <translation>Sur un sabot plein, l’assurance perd en moyenne.</translation>
    </message>
    <message>
        <source>At a true count of {count}, insurance loses on average.</source>
        <translation>À un compte réel de {count}, l’assurance perd en moyenne.</translation>
    </message>
    <message>
        <source>At a running count of {count}, insurance loses on average.</source>
        <translation>À un compte courant de {count}, l’assurance perd en moyenne.</translation>
    </message>
    <message>
        <source>The dealer has blackjack {blackjack} of the time.</source>
        <translation>Le croupier a blackjack dans {blackjack} des cas.</translation>
    </message>
    <message>
        <source>The dealer has blackjack only {blackjack} of the time.</source>
        <translation>Le croupier n’a blackjack que dans {blackjack} des cas.</translation>
    </message>
    <message>
        <source>The dealer already has {dealer}.</source>
        <translation>Le croupier a déjà {dealer}.</translation>
    </message>
    <message>
        <source>You already beat the dealer&apos;s {dealer}.</source>
        <translation>Vous battez déjà le {dealer} du croupier.</translation>
    </message>
    <message>
        <source>You already tie the dealer&apos;s {dealer}.</source>
        <translation>Vous égalez déjà le {dealer} du croupier.</translation>
    </message>
    <message>
        <source>{move} suits these very cards, but your index play is {taught}.</source>
        <translation>«&#xa0;{move}&#xa0;» convient à ces cartes-ci, mais votre indice demande «&#xa0;{taught}&#xa0;».</translation>
    </message>
    <message>
        <source>Another card would make your {hand} worse, on average.</source>
        <translation>Une autre carte affaiblirait votre {hand}, en moyenne.</translation>
    </message>
    <message>
        <source>{lead} in 100</source>
        <translation>{lead} sur 100</translation>
    </message>
    <message>
        <source>{figure} on average.</source>
        <translation>{figure} en moyenne.</translation>
    </message>
    <message>
        <source>The buttons show each move&apos;s result, on average.</source>
        <translation>Les boutons indiquent le résultat moyen de chaque coup.</translation>
    </message>
    <message>
        <source>The buttons show how far each move puts you ahead in 100 rounds, on average.</source>
        <translation>Les boutons indiquent votre avance moyenne en 100 manches.</translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>under the dealer&apos;s chance of it</comment>
        <translation>Saute</translation>
    </message>
    <message>
        <source>The dealer&apos;s chances: {chances}.</source>
        <translation>Chances du croupier&#xa0;: {chances}.</translation>
    </message>
    <message>
        <source>under $0.01</source>
        <translation>moins de 0,01&#xa0;$</translation>
    </message>
    <message>
        <source>Well played: with these cards, {move} beats the chart.</source>
        <translation>Bien joué&#xa0;: avec ces cartes, «&#xa0;{move}&#xa0;» fait mieux que le tableau.</translation>
    </message>
    <message>
        <source>{better} was better.</source>
        <translation>{better} valait mieux.</translation>
    </message>
    <message>
        <source>{better} was better with {hand} against {dealer}.</source>
        <translation>{better} valait mieux avec {hand} contre {dealer}.</translation>
    </message>
    <message>
        <source>{move} costs {cost} on average.</source>
        <translation>{move} coûte {cost} en moyenne.</translation>
    </message>
    <message>
        <source>{move} costs {wins} wins in 100 rounds, on average.</source>
        <translation>{move} fait gagner {wins} fois de moins sur 100 manches, en moyenne.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles de la table</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>Choisissez une table</translation>
    </message>
    <message>
        <source>Show every &amp;rule</source>
        <translation>Afficher toutes les &amp;règles</translation>
    </message>
    <message>
        <source>New rules need a new game.</source>
        <translation>Changer de règles demande une nouvelle partie.</translation>
    </message>
    <message>
        <source>House edge: working it out…</source>
        <translation>Avantage de la maison&#xa0;: calcul…</translation>
    </message>
    <message>
        <source>With best play from a full shoe, before payouts are rounded down.</source>
        <translation>Avec un jeu parfait et un sabot plein, avant l’arrondi des gains vers le bas.</translation>
    </message>
    <message>
        <source>These are Casino&apos;s own rules.</source>
        <translation>Ce sont les règles habituelles de la table Casino.</translation>
    </message>
    <message>
        <source>Type a whole number of dollars, such as 25.</source>
        <translation>Saisissez un nombre entier de dollars, comme 25.</translation>
    </message>
    <message>
        <source>With no hole card, surrender is early: against a ten you may give up before the dealer can get a blackjack, which lowers the edge. Against an ace you may not surrender.</source>
        <translation>Sans carte cachée, l’abandon est anticipé&#xa0;: contre un dix, vous pouvez abandonner avant que le croupier fasse blackjack, ce qui réduit l’avantage de la maison. Contre un as, c’est interdit.</translation>
    </message>
    <message>
        <source>Last set</source>
        <comment>the rules that the player set last, and did not name</comment>
        <translation>Dernier réglage</translation>
    </message>
    <message>
        <source>A name for these rules</source>
        <translation>Un nom pour ces règles</translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>a table&apos;s rules</comment>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Keep these rules under this name.</source>
        <translation>Garder ces règles sous ce nom.</translation>
    </message>
    <message>
        <source>Forget</source>
        <comment>a table&apos;s rules</comment>
        <translation>Oublier</translation>
    </message>
    <message>
        <source>Forget the table of this name.</source>
        <translation>Oublier la table qui porte ce nom.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Saisissez d’abord un nom.</translation>
    </message>
    <message>
        <source>These rules cannot be played.</source>
        <translation>Ces règles ne sont pas jouables.</translation>
    </message>
    <message>
        <source>These rules are kept as {name}.</source>
        <translation>Ces règles sont gardées sous le nom {name}.</translation>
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
        <translation>Deux jeux</translation>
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
        <translation>Européenne</translation>
    </message>
    <message>
        <source>Single deck</source>
        <comment>a table with one deck</comment>
        <translation>Un seul jeu</translation>
    </message>
    <message>
        <source>&amp;Smallest bet</source>
        <translation>Mise m&amp;inimale</translation>
    </message>
    <message>
        <source>&amp;Largest bet</source>
        <translation>Mise ma&amp;ximale</translation>
    </message>
    <message>
        <source>Starting &amp;bank</source>
        <translation>&amp;Solde de départ</translation>
    </message>
    <message>
        <source>{win} to {stake}</source>
        <comment>odds, such as 3 to 2</comment>
        <translation>{win} pour {stake}</translation>
    </message>
    <message>
        <source>Shuffled every round</source>
        <translation>Mélange à chaque manche</translation>
    </message>
    <message>
        <source>Shuffled once {share} is dealt</source>
        <translation>Mélange à {share} du sabot</translation>
    </message>
    <message>
        <source>Double on {first} to {last} only</source>
        <translation>Doubler de {first} à {last}</translation>
    </message>
    <message>
        <source>Blackjack&apos;s payout</source>
        <translation>Gain du blackjack</translation>
    </message>
    <message>
        <source>Blackjack pays {odds}</source>
        <translation>Le blackjack paie {odds}</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>Soft 17</source>
        <translation>17 souple</translation>
    </message>
    <message>
        <source>Dealer holds on 17</source>
        <translation>Le croupier reste à 17</translation>
    </message>
    <message>
        <source>Hole card</source>
        <comment>the dealer&apos;s face-down card</comment>
        <translation>Carte cachée</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>Doubler</translation>
    </message>
    <message>
        <source>Doubling after a split</source>
        <translation>Doubler après séparation</translation>
    </message>
    <message>
        <source>Drawing to split aces</source>
        <translation>Tirer sur les as séparés</translation>
    </message>
    <message>
        <source>Split aces get one card</source>
        <translation>Une carte par as séparé</translation>
    </message>
    <message>
        <source>Splitting aces again</source>
        <translation>Reséparer les as</translation>
    </message>
    <message>
        <source>Aces split once</source>
        <translation>As séparés une seule fois</translation>
    </message>
    <message>
        <source>Aces may split again</source>
        <translation>As reséparables</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>Séparer</translation>
    </message>
    <message>
        <source>Shuffling</source>
        <translation>Mélange</translation>
    </message>
    <message>
        <source>Early surrender, except against an ace</source>
        <translation>Abandon anticipé, sauf contre un as</translation>
    </message>
    <message>
        <source>Bets {least} to {most}</source>
        <translation>Mises de {least} à {most}</translation>
    </message>
    <message>
        <source>Every bet {most}</source>
        <translation>Mise fixe de {most}</translation>
    </message>
    <message>
        <source>House edge {share}</source>
        <translation>Avantage maison {share}</translation>
    </message>
    <message>
        <source>Your edge {share}</source>
        <translation>Votre avantage {share}</translation>
    </message>
    <message>
        <source>about the same</source>
        <comment>what a rule costs</comment>
        <translation>presque pareil</translation>
    </message>
    <message>
        <source>costs you {share}</source>
        <translation>vous coûte {share}</translation>
    </message>
    <message>
        <source>gives you {share}</source>
        <translation>vous rapporte {share}</translation>
    </message>
    <message>
        <source>Insure at {count} or more.</source>
        <translation>Prenez l’assurance à partir de {count}.</translation>
    </message>
    <message>
        <source>{hand} against {dealer}: {move} at {count} or more, else {otherwise}.</source>
        <translation>{hand} contre {dealer}&#xa0;: {move} à partir de {count}, sinon {otherwise}.</translation>
    </message>
    <message>
        <source>{hand} of three or more cards against {dealer}: {move} at {count} or more, else {otherwise}.</source>
        <translation>{hand} en trois cartes ou plus contre {dealer}&#xa0;: {move} à partir de {count}, sinon {otherwise}.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Go back.</source>
        <translation>Revenir en arrière.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Take back a slip. The hand then counts neither way.</source>
        <translation>Annuler une fausse manœuvre. La main ne compte alors ni comme juste ni comme fausse.</translation>
    </message>
    <message>
        <source>A wrong answer can be taken back while it is on show.</source>
        <translation>Une mauvaise réponse peut être annulée tant qu’elle est affichée.</translation>
    </message>
    <message>
        <source>← Back</source>
        <translation>← Retour</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Go on.</source>
        <translation>Continuer.</translation>
    </message>
    <message>
        <source>Press the button with the star.</source>
        <translation>Appuyez sur le bouton avec l’étoile.</translation>
    </message>
    <message>
        <source>Choose a move first.</source>
        <translation>Choisissez d’abord un coup.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>{action}: {title}</source>
        <comment>spoken for a button, such as Practise: Basic strategy</comment>
        <translation>{action}&#xa0;: {title}</translation>
    </message>
    <message>
        <source>Not started yet.</source>
        <translation>Pas encore commencé.</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>From your first hand to the right move every time</source>
        <translation>De la première main au bon coup à chaque fois</translation>
    </message>
    <message>
        <source>From your first hand to a counted shoe</source>
        <translation>De la première main au comptage d’un sabot</translation>
    </message>
    <message>
        <source>{number}  {title}</source>
        <comment>a step of the path</comment>
        <translation>{number}  {title}</translation>
    </message>
    <message>
        <source>A few short hands teach the game.</source>
        <translation>Quelques mains pour apprendre le jeu.</translation>
    </message>
    <message>
        <source>The best move for every hand.</source>
        <translation>Le meilleur coup pour chaque main.</translation>
    </message>
    <message>
        <source>Keep the count at a full table.</source>
        <translation>Tenez le compte à une table pleine.</translation>
    </message>
    <message>
        <source>What your bets win, and what they risk.</source>
        <translation>Vos mises&#xa0;: leurs gains, leurs risques.</translation>
    </message>
    <message>
        <source>All of it at once, as in a casino.</source>
        <translation>Tout à la fois, comme au casino.</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>the chart</comment>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Look up a move, or print it.</source>
        <translation>À consulter ou à imprimer.</translation>
    </message>
    <message>
        <source>What you know</source>
        <translation>Vos acquis</translation>
    </message>
    <message>
        <source>Filled: you know it. Outlined: still to learn.</source>
        <translation>Case pleine&#xa0;: acquis. Contour seul&#xa0;: à apprendre.</translation>
    </message>
    <message>
        <source>You know it.</source>
        <translation>Acquis.</translation>
    </message>
    <message>
        <source>Still to learn.</source>
        <translation>À apprendre.</translation>
    </message>
    <message>
        <source>Your records</source>
        <translation>Vos records</translation>
    </message>
    <message>
        <source>The coach judges by</source>
        <translation>Le coach juge selon</translation>
    </message>
    <message>
        <source>Chart</source>
        <comment>a judge</comment>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Count</source>
        <comment>a judge</comment>
        <translation>Compte</translation>
    </message>
    <message>
        <source>Exact</source>
        <comment>a judge</comment>
        <translation>Exact</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>Suivre une leçon</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Lesson {number}: {title}</source>
        <translation>Leçon {number}&#xa0;: {title}</translation>
    </message>
    <message>
        <source>The chips in a lesson are only for show.</source>
        <translation>Dans une leçon, les jetons sont fictifs.</translation>
    </message>
    <message>
        <source>Press Next for the next lesson.</source>
        <translation>Cliquez sur Suivant pour la prochaine leçon.</translation>
    </message>
    <message>
        <source>That was the last lesson. Press Next to practise.</source>
        <translation>C’était la dernière leçon. Cliquez sur Suivant pour vous entraîner.</translation>
    </message>
    <message>
        <source>What a hand is worth</source>
        <translation>La valeur d’une main</translation>
    </message>
    <message>
        <source>A weak dealer</source>
        <translation>Un croupier faible</translation>
    </message>
    <message>
        <source>A strong dealer</source>
        <translation>Un croupier fort</translation>
    </message>
    <message>
        <source>Soft hands</source>
        <translation>Les mains souples</translation>
    </message>
    <message>
        <source>Giving up</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer, without going over. Number cards count their number, so you have 8. No card can take that over 21: press Draw.</source>
        <translation>Approchez-vous de 21 plus que le croupier, sans dépasser. Les cartes de 2 à 10 valent le nombre indiqué&#xa0;: vous avez 8. Aucune carte ne vous fera dépasser 21&#xa0;: cliquez sur Tirer.</translation>
    </message>
    <message>
        <source>A jack, queen or king counts 10, so you have 18. Most cards would now take you over 21, which is a bust and loses at once. Press Hold.</source>
        <translation>Un valet, une dame ou un roi vaut 10&#xa0;: vous avez 18. La plupart des cartes vous feraient dépasser 21, c’est-à-dire sauter et perdre aussitôt. Cliquez sur Rester.</translation>
    </message>
    <message>
        <source>The dealer plays last, and stops at 17 or more. Your 18 beats 17.</source>
        <translation>Le croupier joue en dernier et s’arrête à 17 ou plus. Votre 18 bat son 17.</translation>
    </message>
    <message>
        <source>Your 13 is poor, but look at the dealer&apos;s 6. The dealer must draw up to 17, and from a 6 often busts. Do not risk busting first: press Hold.</source>
        <translation>Votre 13 est faible, mais regardez le 6 du croupier. Il doit tirer jusqu’à 17 et, avec un 6, il saute souvent. Ne risquez pas de sauter avant lui&#xa0;: cliquez sur Rester.</translation>
    </message>
    <message>
        <source>The dealer had to draw on 16, and went bust. As a rule, hold on 13 or more when the dealer shows 2 to 6.</source>
        <translation>Le croupier a dû tirer à 16, et il a sauté. En général, restez à 13 ou plus quand le croupier montre une carte de 2 à 6.</translation>
    </message>
    <message>
        <source>From a 9 the dealer usually makes 17 or more, which beats your 14. Drawing may bust you, but holding loses more often. Press Draw.</source>
        <translation>Avec un 9, le croupier fait le plus souvent 17 ou plus, ce qui bat votre 14. Tirer peut vous faire sauter, mais rester perd plus souvent. Cliquez sur Tirer.</translation>
    </message>
    <message>
        <source>The risk paid off, and you have 20. Press Hold.</source>
        <translation>Le risque a payé&#xa0;: vous avez 20. Cliquez sur Rester.</translation>
    </message>
    <message>
        <source>It will not always work. But as a rule, draw until you have 17 when the dealer shows 7 or more, or an ace.</source>
        <translation>Cela ne marchera pas toujours. Mais en général, tirez jusqu’à avoir au moins 17 quand le croupier montre 7 ou plus, ou un as.</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust you. While it counts 11 the hand is soft, and one more card cannot bust it. You have soft 16: press Draw.</source>
        <translation>Un as vaut 11, ou 1 si 11 vous fait sauter. Tant qu’il vaut 11, la main est souple et une carte de plus ne peut pas la faire sauter. Vous avez 16 souple&#xa0;: cliquez sur Tirer.</translation>
    </message>
    <message>
        <source>25 would bust, so the ace now counts 1 and you have a hard 15. That is too little against an 8. Press Draw.</source>
        <translation>À 25, vous sauteriez&#xa0;: l’as vaut donc 1 et vous avez 15 dur. C’est trop peu contre un 8. Cliquez sur Tirer.</translation>
    </message>
    <message>
        <source>You have 19. Press Hold.</source>
        <translation>Vous avez 19. Cliquez sur Rester.</translation>
    </message>
    <message>
        <source>Never hold on soft 17 or less, since one more card cannot bust you.</source>
        <translation>Ne restez jamais à 17 souple ou moins&#xa0;: une carte de plus ne peut pas vous faire sauter.</translation>
    </message>
    <message>
        <source>With 11 against a weak 6 you are the favourite. Doubling adds a second stake, and gets you exactly one more card. Press Double.</source>
        <translation>Avec 11 contre un 6, une carte faible, vous êtes favori. Doubler ajoute une seconde mise et vous donne une seule carte de plus. Cliquez sur Doubler.</translation>
    </message>
    <message>
        <source>You won both stakes. Double on 10 or 11 when the dealer shows 2 to 9.</source>
        <translation>Vous avez gagné les deux mises. Doublez à 10 ou 11 quand le croupier montre une carte de 2 à 9.</translation>
    </message>
    <message>
        <source>16 is the worst total, but these are two 8s. For a second stake you can play each as a hand of its own. Press Split.</source>
        <translation>16 est le pire total, mais ce sont deux 8. Avec une seconde mise, vous pouvez les jouer en deux mains distinctes. Cliquez sur Séparer.</translation>
    </message>
    <message>
        <source>The first 8 has become 18. Press Hold.</source>
        <translation>Le premier 8 est devenu 18. Cliquez sur Rester.</translation>
    </message>
    <message>
        <source>The second has become soft 19. Press Hold.</source>
        <translation>Le second est devenu 19 souple. Cliquez sur Rester.</translation>
    </message>
    <message>
        <source>One bad hand became two good ones. As a rule, split aces and 8s, never 5s or 10s.</source>
        <translation>Une mauvaise main en a donné deux bonnes. En général, séparez les as et les 8, jamais les 5 ni les 10.</translation>
    </message>
    <message>
        <source>16 against a 10-value card loses about three times in four, however you play it. Giving up costs only half the bet. Press Surrender.</source>
        <translation>16 contre une carte valant 10 perd environ trois fois sur quatre, quoi que vous fassiez. Renoncer ne coûte que la moitié de la mise. Cliquez sur Abandonner.</translation>
    </message>
    <message>
        <source>Surrender is right for only a few of the worst hands. The chart shows which.</source>
        <translation>L’abandon ne convient qu’à quelques-unes des pires mains. Le tableau indique lesquelles.</translation>
    </message>
    <message>
        <source>You have done {done} of {all} lessons.</source>
        <translation>Leçons terminées&#xa0;: {done} sur {all}.</translation>
    </message>
    <message>
        <source>Looks</source>
        <comment>how the table and the cards look</comment>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Looks…</source>
        <comment>how the table and the cards look</comment>
        <translation>Apparence…</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>closes a dialog</comment>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Felt</source>
        <comment>the cloth of the table</comment>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>Each table&apos;s own</source>
        <comment>felt</comment>
        <translation>Par table</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>felt</comment>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>felt</comment>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Wine red</source>
        <comment>felt</comment>
        <translation>Bordeaux</translation>
    </message>
    <message>
        <source>Violet</source>
        <comment>felt</comment>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <comment>felt</comment>
        <translation>Anthracite</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>Le&#xa0;Port</translation>
    </message>
    <message>
        <source>The Riverboat</source>
        <translation>Le&#xa0;Bateau</translation>
    </message>
    <message>
        <source>The Saloon</source>
        <translation>Le&#xa0;Saloon</translation>
    </message>
    <message>
        <source>The Night Train</source>
        <translation>Le&#xa0;Train de nuit</translation>
    </message>
    <message>
        <source>The Lodge</source>
        <translation>Le&#xa0;Chalet</translation>
    </message>
    <message>
        <source>The Palace</source>
        <translation>Le&#xa0;Palais</translation>
    </message>
    <message>
        <source>Win at a place on the Tour to earn its felt.</source>
        <translation>Gagnez une étape du Circuit pour obtenir son tapis.</translation>
    </message>
    <message>
        <source>Card backs</source>
        <translation>Dos des cartes</translation>
    </message>
    <message>
        <source>Red rosette</source>
        <comment>a card back</comment>
        <translation>Rosace rouge</translation>
    </message>
    <message>
        <source>Blue compass</source>
        <comment>a card back</comment>
        <translation>Boussole bleue</translation>
    </message>
    <message>
        <source>Gold rays</source>
        <comment>a card back</comment>
        <translation>Rayons d’or</translation>
    </message>
    <message>
        <source>Green garden</source>
        <comment>a card back</comment>
        <translation>Jardin vert</translation>
    </message>
    <message>
        <source>Card faces</source>
        <translation>Face des cartes</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>card faces</comment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Large print</source>
        <comment>card faces with large indices</comment>
        <translation>Gros caractères</translation>
    </message>
    <message>
        <source>Counting system</source>
        <translation>Système de comptage</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>Stratégie de base</translation>
    </message>
    <message>
        <source>All</source>
        <comment>all kinds of hand</comment>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>Mes erreurs</translation>
    </message>
    <message>
        <source>A hand that you misplay at the table comes here, until you get it right twice in a row.</source>
        <translation>Une main mal jouée à la table revient ici, jusqu’à deux bonnes réponses de suite.</translation>
    </message>
    <message>
        <source>Get this one right once more.</source>
        <translation>Réussissez celle-ci encore une fois.</translation>
    </message>
    <message>
        <source>Play a round</source>
        <translation>Jouer une manche</translation>
    </message>
    <message>
        <source>Practise basic strategy</source>
        <translation>Travailler la stratégie de base</translation>
    </message>
    <message>
        <source>You know {known} of {all} hands.</source>
        <translation>Mains acquises&#xa0;: {known} sur {all}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hands are due.</source>
        <comment>%Ln hand is due.</comment>
        <translation>
            <numerusform>%Ln main à réviser.</numerusform>
            <numerusform>%Ln mains à réviser.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes to practise.</source>
        <translation>Rien à corriger.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistakes to practise.</source>
        <comment>%Ln mistake to practise.</comment>
        <translation>
            <numerusform>%Ln erreur à corriger.</numerusform>
            <numerusform>%Ln erreurs à corriger.</numerusform>
        </translation>
    </message>
    <message>
        <source>What is your move?</source>
        <translation>Que faites-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Right: {move}.</source>
        <translation>Correct&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>Right: {move} with {hand} against {dealer}.</source>
        <translation>Correct&#xa0;: {move} avec {hand} contre {dealer}.</translation>
    </message>
    <message>
        <source>The right move is {right}, not {given}.</source>
        <translation>Il fallait «&#xa0;{right}&#xa0;», pas «&#xa0;{given}&#xa0;».</translation>
    </message>
    <message>
        <source>Playing on does better than giving up half the bet, on average.</source>
        <translation>En moyenne, continuer vaut mieux que céder la moitié de la mise.</translation>
    </message>
    <message>
        <source>The buttons show the average result of a {bet} bet.</source>
        <translation>Les boutons indiquent le résultat moyen pour une mise de {bet}.</translation>
    </message>
    <message>
        <source>The true count, rounded down, is {count}.</source>
        <translation>Le compte réel, arrondi vers le bas, est de {count}.</translation>
    </message>
    <message>
        <source>…</source>
        <comment>a figure that is still being worked out</comment>
        <translation>…</translation>
    </message>
    <message>
        <source>still being worked out</source>
        <translation>calcul en cours</translation>
    </message>
    <message>
        <source>{caption}: {figure}</source>
        <translation>{caption}&#xa0;: {figure}</translation>
    </message>
    <message>
        <source>Past rounds</source>
        <translation>Manches passées</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Count</source>
        <comment>a narrow column: the true count at which a bet was made</comment>
        <translation>Compte</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Solde</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>No rounds yet</source>
        <translation>Pas encore de manche</translation>
    </message>
    <message>
        <source>Each round that you finish at this table is kept here, to replay.</source>
        <translation>Chaque manche terminée à cette table est gardée ici, pour la revoir.</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Au début</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>one step back in a replay</comment>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>one step on in a replay</comment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>À la fin</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Erreur suivante</translation>
    </message>
    <message>
        <source>The coach found no mistakes in your play.</source>
        <translation>Le coach n’a trouvé aucune erreur dans votre jeu.</translation>
    </message>
    <message>
        <source>The coach has found no more mistakes.</source>
        <translation>Le coach n’a pas trouvé d’autre erreur.</translation>
    </message>
    <message>
        <source>✓ That was the right move.</source>
        <translation>✓ C’était le bon coup.</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exporter en CSV…</translation>
    </message>
    <message>
        <source>Export history</source>
        <translation>Exporter l’historique</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportation…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Erase history…</source>
        <translation>Effacer l’historique…</translation>
    </message>
    <message>
        <source>Erase your history?</source>
        <translation>Effacer votre historique&#xa0;?</translation>
    </message>
    <message>
        <source>Also erase my practice of basic strategy</source>
        <translation>Effacer aussi mon entraînement à la stratégie de base</translation>
    </message>
    <message>
        <source>Erase history</source>
        <translation>Effacer l’historique</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Le garder</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>Cette partie</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Toutes les parties</translation>
    </message>
    <message>
        <source>Finish a round to see your bank here.</source>
        <translation>Terminez une manche pour voir votre solde ici.</translation>
    </message>
    <message>
        <source>Your edge is what your bets win on average with best play.</source>
        <translation>Votre avantage est ce que vos mises gagnent en moyenne en jouant au mieux.</translation>
    </message>
    <message>
        <source>The house&apos;s edge is what your bets lose on average even with best play.</source>
        <translation>L’avantage de la maison est ce que vos mises perdent en moyenne, même en jouant au mieux.</translation>
    </message>
    <message>
        <source>The cost of mistakes is an average too. Luck is the rest of your result.</source>
        <translation>Le coût des erreurs est aussi une moyenne. La chance est le reste de votre résultat.</translation>
    </message>
    <message>
        <source>Your bank</source>
        <translation>Votre solde</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Défaites</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Égalités</translation>
    </message>
    <message>
        <source>Blackjacks</source>
        <translation>Blackjacks</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Victoires de suite</translation>
    </message>
    <message>
        <source>Losses in a row</source>
        <translation>Défaites de suite</translation>
    </message>
    <message>
        <source>Right moves</source>
        <translation>Bons coups</translation>
    </message>
    <message>
        <source>The house&apos;s edge</source>
        <translation>Avantage maison</translation>
    </message>
    <message>
        <source>Cost of mistakes</source>
        <translation>Coût des erreurs</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>Votre résultat</translation>
    </message>
    <message>
        <source>Judge: {judge}</source>
        <translation>Juge&#xa0;: {judge}</translation>
    </message>
    <message>
        <source>Usually within ±{amount}</source>
        <comment>of luck</comment>
        <translation>D’ordinaire ±{amount}</translation>
    </message>
    <message numerus="yes">
        <source>The coach has %Ln rounds left to review.</source>
        <comment>The coach has %Ln round left to review.</comment>
        <translation>
            <numerusform>Le coach a encore %Ln manche à analyser.</numerusform>
            <numerusform>Le coach a encore %Ln manches à analyser.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rounds were exported to {path}.</source>
        <comment>%Ln round was exported to {path}.</comment>
        <translation>
            <numerusform>%Ln manche a été exportée vers {path}.</numerusform>
            <numerusform>%Ln manches ont été exportées vers {path}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This erases %Ln rounds played at {table}, with their statistics and reviews.</source>
        <comment>This erases %Ln round played at {table}, with its statistics and review.</comment>
        <translation>
            <numerusform>Cela efface %Ln manche jouée à la table {table}, avec ses statistiques et son analyse.</numerusform>
            <numerusform>Cela efface %Ln manches jouées à la table {table}, avec leurs statistiques et leurs analyses.</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot be undone. Your bank, and any round in play, stay as they are.</source>
        <translation>C’est irréversible. Votre solde et toute manche en cours restent inchangés.</translation>
    </message>
    <message numerus="yes">
        <source>Chart of the bank over %Ln rounds, ending at {amount}</source>
        <comment>Chart of the bank over %Ln round, ending at {amount}</comment>
        <translation>
            <numerusform>Graphique du solde sur %Ln manche, qui finit à {amount}</numerusform>
            <numerusform>Graphique du solde sur %Ln manches, qui finit à {amount}</numerusform>
        </translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Égalité</translation>
    </message>
    <message numerus="yes">
        <source>✗ %Ln mistakes</source>
        <comment>✗ %Ln mistake</comment>
        <translation>
            <numerusform>✗ %Ln erreur</numerusform>
            <numerusform>✗ %Ln erreurs</numerusform>
        </translation>
    </message>
    <message>
        <source>✗ {move} was better</source>
        <translation>✗ {move} valait mieux</translation>
    </message>
    <message>
        <source>✓ Well played</source>
        <translation>✓ Bien joué</translation>
    </message>
    <message>
        <source>No choice</source>
        <translation>Aucun choix</translation>
    </message>
    <message>
        <source>You gave up the round here.</source>
        <translation>Vous avez renoncé à la manche ici.</translation>
    </message>
    <message>
        <source>You took insurance.</source>
        <translation>Vous avez pris l’assurance.</translation>
    </message>
    <message>
        <source>You took no insurance.</source>
        <translation>Vous avez refusé l’assurance.</translation>
    </message>
    <message>
        <source>You chose {move} with {hand} against {dealer}.</source>
        <translation>Vous avez choisi «&#xa0;{move}&#xa0;» avec {hand} contre {dealer}.</translation>
    </message>
    <message>
        <source>✗ {move} was better, by {cost} on average.</source>
        <translation>✗ {move} valait mieux, de {cost} en moyenne.</translation>
    </message>
    <message>
        <source>Highest banks</source>
        <translation>Meilleurs soldes</translation>
    </message>
    <message>
        <source>Longest games</source>
        <translation>Plus longues parties</translation>
    </message>
    <message>
        <source>Game {number}, {date}</source>
        <translation>Partie {number}, {date}</translation>
    </message>
    <message>
        <source>Right moves over time</source>
        <translation>Bons coups au fil du temps</translation>
    </message>
    <message>
        <source>You have had no move to make yet.</source>
        <translation>Vous n’avez encore eu aucun coup à jouer.</translation>
    </message>
    <message>
        <source>The coach is reviewing your rounds…</source>
        <translation>Le coach analyse vos manches…</translation>
    </message>
    <message>
        <source>Next to go for</source>
        <translation>Votre prochain objectif</translation>
    </message>
    <message>
        <source>Milestones for skill</source>
        <translation>Trophées de maîtrise</translation>
    </message>
    <message>
        <source>Rare hands</source>
        <translation>Mains rares</translation>
    </message>
    <message>
        <source>You have won this.</source>
        <comment>a prize</comment>
        <translation>Vous l’avez gagnée.</translation>
    </message>
    <message>
        <source>Not won yet.</source>
        <comment>a prize</comment>
        <translation>Reste à gagner.</translation>
    </message>
    <message>
        <source>Times won: {count}</source>
        <comment>of a medal</comment>
        <translation>Gagnée {count} fois</translation>
    </message>
    <message>
        <source>The trophy</source>
        <translation>La coupe</translation>
    </message>
    <message>
        <source>Win at all six places of the Tour.</source>
        <translation>Gagnez les six étapes du Circuit.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln medals</source>
        <comment>%Ln medal</comment>
        <translation>
            <numerusform>%Ln médaille</numerusform>
            <numerusform>%Ln médailles</numerusform>
        </translation>
    </message>
    <message>
        <source>Each point is a rehearsal, an exam, or a day&apos;s answers when the table asked you for the count.</source>
        <translation>Chaque point est une répétition, un examen, ou les réponses d’un jour quand la table vous a demandé le compte.</translation>
    </message>
    <message>
        <source>Exams</source>
        <translation>Examens</translation>
    </message>
    <message>
        <source>You have finished no exam yet.</source>
        <translation>Vous n’avez encore terminé aucun examen.</translation>
    </message>
    <message>
        <source>Your best in the drills</source>
        <translation>Vos records aux exercices</translation>
    </message>
    <message>
        <source>You have finished no drill yet.</source>
        <translation>Vous n’avez encore terminé aucun exercice.</translation>
    </message>
    <message>
        <source>Weakest index plays</source>
        <translation>Indices les moins sûrs</translation>
    </message>
    <message>
        <source>Those that you miss in their drill come here.</source>
        <translation>Ceux que vous manquez à l’exercice s’affichent ici.</translation>
    </message>
    <message>
        <source>Milestone: {name}. {meaning}</source>
        <translation>Trophée&#xa0;: {name}. {meaning}</translation>
    </message>
    <message>
        <source>Reached on {date}</source>
        <translation>Obtenu le {date}</translation>
    </message>
    <message>
        <source>{done} of {needed}</source>
        <comment>progress towards a milestone</comment>
        <translation>{done} sur {needed}</translation>
    </message>
    <message>
        <source>A clean start</source>
        <translation>Bon départ</translation>
    </message>
    <message>
        <source>10 rounds in a row without a mistake.</source>
        <translation>10 manches de suite sans erreur.</translation>
    </message>
    <message>
        <source>A steady hand</source>
        <translation>Main sûre</translation>
    </message>
    <message>
        <source>30 rounds in a row without a mistake.</source>
        <translation>30 manches de suite sans erreur.</translation>
    </message>
    <message>
        <source>A clean hundred</source>
        <translation>Cent sans faute</translation>
    </message>
    <message>
        <source>100 rounds in a row without a mistake.</source>
        <translation>100 manches de suite sans erreur.</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>Maîtrise</translation>
    </message>
    <message>
        <source>300 rounds in a row without a mistake.</source>
        <translation>300 manches de suite sans erreur.</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Pas à pas</translation>
    </message>
    <message>
        <source>A flawless round of four moves or more.</source>
        <translation>Au moins 4 coups parfaits en une manche.</translation>
    </message>
    <message>
        <source>A cool head</source>
        <translation>Sang-froid</translation>
    </message>
    <message>
        <source>No mistake through five losses in a row, with no tie.</source>
        <translation>Aucune erreur en cinq défaites de suite, sans égalité.</translation>
    </message>
    <message>
        <source>First blackjack</source>
        <translation>Premier blackjack</translation>
    </message>
    <message>
        <source>21 with your first two cards.</source>
        <translation>21 avec vos deux premières cartes.</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>Coup sur coup</translation>
    </message>
    <message>
        <source>Two blackjacks in a row.</source>
        <translation>Deux blackjacks de suite.</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Face à face</translation>
    </message>
    <message>
        <source>A blackjack for you and for the dealer.</source>
        <translation>Blackjack pour vous et le croupier.</translation>
    </message>
    <message>
        <source>The long way</source>
        <translation>Le grand détour</translation>
    </message>
    <message>
        <source>21 with five cards or more.</source>
        <translation>21 avec cinq cartes ou plus.</translation>
    </message>
    <message>
        <source>The black jack</source>
        <translation>Le valet noir</translation>
    </message>
    <message>
        <source>A blackjack of the ace and jack of spades.</source>
        <translation>Un blackjack avec l’as et le valet de pique.</translation>
    </message>
    <message>
        <source>Three sevens</source>
        <translation>Triple sept</translation>
    </message>
    <message>
        <source>21 with 7, 7 and 7.</source>
        <translation>21 avec 7, 7 et 7.</translation>
    </message>
    <message>
        <source>Each bet is priced by the count at which it was made.</source>
        <translation>Chaque mise est évaluée selon le compte auquel elle a été faite.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rounds</source>
        <comment>%Ln round</comment>
        <translation>
            <numerusform>%Ln manche</numerusform>
            <numerusform>%Ln manches</numerusform>
        </translation>
    </message>
    <message>
        <source>Chart of your right moves: {first} at first, and {last} lately</source>
        <translation>Graphique de vos bons coups&#xa0;: {first} au début et {last} récemment</translation>
    </message>
    <message>
        <source>This table does not have that move.</source>
        <translation>Ce coup n’existe pas à cette table.</translation>
    </message>
    <message>
        <source>Deal first.</source>
        <translation>Distribuez d’abord.</translation>
    </message>
    <message>
        <source>The round is over.</source>
        <translation>La manche est terminée.</translation>
    </message>
    <message>
        <source>Insurance is not on offer.</source>
        <translation>L’assurance n’est pas proposée.</translation>
    </message>
    <message>
        <source>Answer the offer of insurance first.</source>
        <translation>Acceptez ou refusez d’abord l’assurance.</translation>
    </message>
    <message>
        <source>Wait for the dealer.</source>
        <translation>Attendez le croupier.</translation>
    </message>
    <message>
        <source>You can double only on two cards.</source>
        <translation>Vous ne pouvez doubler qu’avec deux cartes.</translation>
    </message>
    <message>
        <source>The house rules allow no double after a split.</source>
        <translation>Les règles de la table interdisent de doubler après une séparation.</translation>
    </message>
    <message>
        <source>Doubling needs another {amount}.</source>
        <translation>Il faut {amount} de plus pour doubler.</translation>
    </message>
    <message>
        <source>Splitting needs two cards of equal value.</source>
        <translation>Il faut deux cartes de même valeur pour séparer.</translation>
    </message>
    <message>
        <source>You can split to {last} hands at most.</source>
        <translation>Vous pouvez séparer jusqu’à {last} mains au plus.</translation>
    </message>
    <message>
        <source>Splitting needs another {amount}.</source>
        <translation>Il faut {amount} de plus pour séparer.</translation>
    </message>
    <message>
        <source>You cannot surrender after a split.</source>
        <translation>Vous ne pouvez pas abandonner après une séparation.</translation>
    </message>
    <message>
        <source>You can surrender only your first two cards.</source>
        <translation>Vous ne pouvez abandonner qu’avec vos deux premières cartes.</translation>
    </message>
    <message>
        <source>Finish this round first.</source>
        <translation>Terminez d’abord cette manche.</translation>
    </message>
    <message>
        <source>This table has no bets.</source>
        <translation>On ne mise pas à cette table.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>A bet is a whole number of dollars, from {amount} to {first_amount}.</source>
        <translation>Une mise est un nombre entier de dollars, de {amount} à {first_amount}.</translation>
    </message>
    <message>
        <source>The smallest bet is {amount}.</source>
        <translation>La mise minimale est de {amount}.</translation>
    </message>
    <message>
        <source>You cannot bet more than the {amount} in your bank.</source>
        <translation>Vous ne pouvez pas miser plus que votre solde de {amount}.</translation>
    </message>
    <message>
        <source>The table&apos;s limit is {amount}.</source>
        <translation>La limite de la table est de {amount}.</translation>
    </message>
    <message>
        <source>With one deck, the table has room for {last} hands.</source>
        <translation>Avec un seul jeu, la table accepte {last} mains.</translation>
    </message>
    <message>
        <source>Your bets add up to {first_amount}, but your bank has {amount}.</source>
        <translation>Vos mises font {first_amount}, mais votre solde est de {amount}.</translation>
    </message>
    <message>
        <source>This table has only one spot.</source>
        <translation>Cette table n’a qu’une place.</translation>
    </message>
    <message>
        <source>You can play {last} spots at most.</source>
        <translation>Vous pouvez jouer {last} places au plus.</translation>
    </message>
    <message>
        <source>The table has only {last} spots.</source>
        <translation>La table n’a que {last} places.</translation>
    </message>
    <message>
        <source>A split ace gets only one card.</source>
        <translation>Un as séparé ne reçoit qu’une carte.</translation>
    </message>
    <message>
        <source>You cannot double a split ace.</source>
        <translation>Vous ne pouvez pas doubler sur un as séparé.</translation>
    </message>
    <message>
        <source>You can double only on hard {first} to {last}.</source>
        <translation>Vous ne pouvez doubler que sur un total dur de {first} à {last}.</translation>
    </message>
    <message>
        <source>The house rules allow aces to be split only once.</source>
        <translation>Les règles de la table ne permettent de séparer les as qu’une fois.</translation>
    </message>
    <message>
        <source>With no hole card, you cannot surrender against an ace.</source>
        <translation>Sans carte cachée, vous ne pouvez pas abandonner contre un as.</translation>
    </message>
    <message>
        <source>The game is over: your bank is below {amount}.</source>
        <translation>La partie est terminée&#xa0;: votre solde est inférieur à {amount}.</translation>
    </message>
    <message>
        <source>The smallest bet, {first_amount}, is more than the bank of {amount}.</source>
        <translation>La mise minimale, {first_amount}, dépasse le solde de {amount}.</translation>
    </message>
    <message>
        <source>The smallest bet, {first_amount}, is more than the limit of {amount}.</source>
        <translation>La mise minimale, {first_amount}, dépasse la limite de {amount}.</translation>
    </message>
    <message>
        <source>A table&apos;s limit is {amount} at most.</source>
        <translation>La limite d’une table est de {amount} au plus.</translation>
    </message>
    <message>
        <source>A game starts with {amount} at most.</source>
        <translation>Une partie commence avec {amount} au plus.</translation>
    </message>
    <message>
        <source>The cut must leave at least {last} cards.</source>
        <translation>La coupe doit laisser au moins {last} cartes.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Le but</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>Une manche</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>L’argent</translation>
    </message>
    <message>
        <source>More moves</source>
        <translation>Les autres coups</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>Les cartes</translation>
    </message>
    <message>
        <source>How to play {table}</source>
        <translation>Jouer à la table {table}</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust the hand. A hand with an ace that still counts 11 is called **soft**.</source>
        <translation>Un as vaut 11, ou 1 si 11 fait sauter la main. Une main dont un as vaut encore 11 est dite **souple**.</translation>
    </message>
    <message>
        <source>**An ace always counts 11.** So two aces make 22, and bust at once.</source>
        <translation>**Un as vaut toujours 11.** Deux as font donc 22 et sautent aussitôt.</translation>
    </message>
    <message>
        <source>Get closer to **21** than the dealer, without going over. Going over is a **bust**.</source>
        <translation>Approchez-vous de **21** plus que le croupier, sans dépasser. Dépasser 21, c’est **sauter**.</translation>
    </message>
    <message>
        <source>Cards 2 to 10 count their number. A jack, queen or king counts 10.</source>
        <translation>Les cartes de 2 à 10 valent le nombre indiqué. Un valet, une dame ou un roi vaut 10.</translation>
    </message>
    <message>
        <source>You and the dealer get two cards each. One of the dealer&apos;s lies face down.</source>
        <translation>Le croupier et vous recevez deux cartes chacun. L’une des siennes est face cachée.</translation>
    </message>
    <message>
        <source>You and the dealer get two cards each, all face up.</source>
        <translation>Le croupier et vous recevez deux cartes chacun, toutes face visible.</translation>
    </message>
    <message>
        <source>You get two cards and the dealer one. There is **no hole card**: the dealer&apos;s second card comes after your turn. A blackjack then takes doubled and split stakes too.</source>
        <translation>Vous recevez deux cartes et le croupier une seule. Il n’y a **pas de carte cachée**&#xa0;: sa deuxième carte vient après votre tour. S’il fait blackjack, il prend aussi les mises doublées et séparées.</translation>
    </message>
    <message>
        <source>**Draw** (“Hit”) takes one more card. **Hold** (“Stand”) keeps what you have. At 21 the game holds for you.</source>
        <translation>**Tirer** («&#xa0;Hit&#xa0;»), c’est prendre une carte de plus. **Rester** («&#xa0;Stand&#xa0;»), c’est garder votre main. À 21, vous restez automatiquement.</translation>
    </message>
    <message>
        <source>With an ace or a 10-value card up, the dealer looks at the other card before you play. If the two make 21, the round ends there.</source>
        <translation>S’il montre un as ou une carte valant 10, le croupier regarde son autre carte avant que vous jouiez. Si les deux font 21, la manche s’arrête là.</translation>
    </message>
    <message>
        <source>If the dealer busts, you win. Otherwise the higher total wins, or it is a tie.</source>
        <translation>Si le croupier saute, vous gagnez. Sinon, le total le plus élevé l’emporte, ou il y a égalité.</translation>
    </message>
    <message>
        <source>Choose a bet and press **Deal**.</source>
        <translation>Choisissez une mise et cliquez sur **Distribuer**.</translation>
    </message>
    <message>
        <source>If you bust you lose at once, whatever the dealer has.</source>
        <translation>Si vous sautez, vous perdez aussitôt, quelle que soit la main du croupier.</translation>
    </message>
    <message>
        <source>Then the dealer draws at 16 or less, and holds at 17 or more.</source>
        <translation>Ensuite, le croupier tire à 16 ou moins et reste à 17 ou plus.</translation>
    </message>
    <message>
        <source>The dealer also draws on a soft 17.</source>
        <translation>Le croupier tire aussi à 17 souple.</translation>
    </message>
    <message>
        <source>**Start a new Game**, or Enter, deals the next round.</source>
        <translation>**Nouvelle partie**, ou la touche Entrée, distribue la manche suivante.</translation>
    </message>
    <message>
        <source>You start with {bank}, and bet from {least} to {most} a round.</source>
        <translation>Vous commencez avec {bank} et misez de {least} à {most} par manche.</translation>
    </message>
    <message>
        <source>21 in your first two cards is a **blackjack**. It pays {odds}, rounded down: a bet of {bet} wins {amount}.</source>
        <translation>21 avec vos deux premières cartes, c’est un **blackjack**. Il paie {odds}, arrondi vers le bas&#xa0;: une mise de {bet} rapporte {amount}.</translation>
    </message>
    <message>
        <source>If you both have blackjack, it is a tie.</source>
        <translation>Si vous avez tous les deux blackjack, il y a égalité.</translation>
    </message>
    <message>
        <source>**If you both have blackjack, the dealer wins.**</source>
        <translation>**Si vous avez tous les deux blackjack, le croupier gagne.**</translation>
    </message>
    <message>
        <source>The dealer&apos;s blackjack beats any other 21.</source>
        <translation>Le blackjack du croupier bat tout autre 21.</translation>
    </message>
    <message>
        <source>The dealer&apos;s blackjack only ties a 21 that you made with three or more cards.</source>
        <translation>Le blackjack du croupier ne fait qu’égaler votre 21 en trois cartes ou plus.</translation>
    </message>
    <message>
        <source>A win pays as much as you bet. A tie returns your bet.</source>
        <translation>Une victoire rapporte le montant de votre mise. En cas d’égalité, votre mise vous est rendue.</translation>
    </message>
    <message>
        <source>The game is over when your bank cannot cover a bet.</source>
        <translation>La partie est terminée quand votre solde ne permet plus de miser.</translation>
    </message>
    <message>
        <source>You can leave at any time, and come back to the same cards.</source>
        <translation>Vous pouvez partir à tout moment et retrouver les mêmes cartes à votre retour.</translation>
    </message>
    <message>
        <source>**Double**: on any two cards, add a second stake and take exactly one more card.</source>
        <translation>**Doubler**&#xa0;: avec deux cartes, quelles qu’elles soient, ajoutez une seconde mise et prenez une seule carte de plus.</translation>
    </message>
    <message>
        <source>**Double**: on two cards that make a hard {first} to {last}, add a second stake and take exactly one more card.</source>
        <translation>**Doubler**&#xa0;: avec deux cartes qui font un total dur de {first} à {last}, ajoutez une seconde mise et prenez une seule carte de plus.</translation>
    </message>
    <message>
        <source>You may also double after a split, but never a split ace.</source>
        <translation>Vous pouvez aussi doubler après une séparation, mais jamais sur un as séparé.</translation>
    </message>
    <message>
        <source>You may not double after a split.</source>
        <translation>Vous ne pouvez pas doubler après une séparation.</translation>
    </message>
    <message>
        <source>**Split**: play two cards of equal value as two hands, each with its own stake, up to {hands} hands. A 21 after a split is no blackjack.</source>
        <translation>**Séparer**&#xa0;: faites de deux cartes de même valeur deux mains, chacune avec sa mise, jusqu’à {hands} mains. Un 21 après une séparation n’est pas un blackjack.</translation>
    </message>
    <message>
        <source>A split ace that gets another ace may be split again.</source>
        <translation>Un as séparé qui reçoit un autre as peut être séparé de nouveau.</translation>
    </message>
    <message>
        <source>A split ace may draw like any hand.</source>
        <translation>Vous pouvez tirer sur un as séparé comme sur toute autre main.</translation>
    </message>
    <message>
        <source>**Surrender**: give up your first two cards, and get half the bet back, rounded down.</source>
        <translation>**Abandonner**&#xa0;: renoncez à vos deux premières cartes et récupérez la moitié de la mise, arrondie vers le bas.</translation>
    </message>
    <message>
        <source>**Insure**: when the dealer shows an ace, you may make a side bet, of half your bet, that the dealer has blackjack. That pays 2 to 1.</source>
        <translation>**S’assurer**&#xa0;: quand le croupier montre un as, vous pouvez parier, pour la moitié de votre mise, qu’il a blackjack. Ce pari annexe paie 2 pour 1.</translation>
    </message>
    <message>
        <source>Aces split only once.</source>
        <translation>Les as ne se séparent qu’une fois.</translation>
    </message>
    <message>
        <source>You may not surrender against an ace.</source>
        <translation>Vous ne pouvez pas abandonner contre un as.</translation>
    </message>
    <message>
        <source>Insurance is settled after your turn.</source>
        <translation>L’assurance est réglée après votre tour.</translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln decks of 52 cards.</source>
        <comment>There is %Ln deck of 52 cards.</comment>
        <translation>
            <numerusform>On joue avec %Ln jeu de 52 cartes.</numerusform>
            <numerusform>On joue avec %Ln jeux de 52 cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are shuffled before every round.</source>
        <translation>Les cartes sont mélangées avant chaque manche.</translation>
    </message>
    <message>
        <source>They come from a shoe, which is shuffled between rounds once {share} is dealt.</source>
        <translation>Les cartes sortent d’un sabot, mélangé entre deux manches dès qu’il est distribué à {share}.</translation>
    </message>
    <message>
        <source>The folder {folder} is missing. Play on: your game will be saved when it is back.</source>
        <translation>Le dossier {folder} est introuvable. Continuez à jouer&#xa0;: votre partie sera enregistrée dès son retour.</translation>
    </message>
    <message>
        <source>Your game is not being saved.</source>
        <translation>Votre partie n’est pas enregistrée.</translation>
    </message>
    <message>
        <source>Your latest moves have not been saved.</source>
        <translation>Vos derniers coups n’ont pas été enregistrés.</translation>
    </message>
    <message>
        <source>Quitting loses them.</source>
        <translation>Si vous quittez, ils seront perdus.</translation>
    </message>
    <message>
        <source>If you quit now, your game may be lost.</source>
        <translation>Si vous quittez maintenant, votre partie risque d’être perdue.</translation>
    </message>
    <message>
        <source>Your history cannot be read just now.</source>
        <translation>Votre historique est illisible pour le moment.</translation>
    </message>
    <message>
        <source>Nothing was exported to {file}.</source>
        <translation>Rien n’a été exporté vers {file}.</translation>
    </message>
    <message>
        <source>Your options are not being saved.</source>
        <translation>Vos options ne sont pas enregistrées.</translation>
    </message>
    <message>
        <source>{file} has a mistake at line {line}, column {column}.</source>
        <translation>{file} contient une erreur à la ligne {line}, colonne {column}.</translation>
    </message>
    <message>
        <source>The file is left as it is, and your options are not being saved.</source>
        <translation>Le fichier est laissé tel quel, et vos options ne sont pas enregistrées.</translation>
    </message>
    <message>
        <source>The file of your saved games was missing, and a new one has been made.</source>
        <translation>Le fichier de vos parties enregistrées était introuvable et a été recréé.</translation>
    </message>
    <message>
        <source>Your saved games were damaged, and have been repaired.</source>
        <translation>Vos parties enregistrées étaient endommagées et ont été réparées.</translation>
    </message>
    <message>
        <source>The damaged file is kept as {file}.</source>
        <translation>Le fichier endommagé est conservé sous {file}.</translation>
    </message>
    <message>
        <source>The file of your saved games was replaced while you played. Your game is saved, and the other file is kept as {file}.</source>
        <translation>Le fichier de vos parties enregistrées a été remplacé pendant que vous jouiez. Votre partie est enregistrée, et l’autre fichier est conservé sous {file}.</translation>
    </message>
    <message>
        <source>Your saved games could not be backed up.</source>
        <translation>Impossible de faire une copie de secours de vos parties enregistrées.</translation>
    </message>
    <message>
        <source>Your history has not been erased yet.</source>
        <translation>Votre historique n’a pas encore été effacé.</translation>
    </message>
    <message>
        <source>Your saved game cannot be read</source>
        <translation>Votre partie enregistrée est illisible</translation>
    </message>
    <message>
        <source>Your history is erased, but may still be in these files in {folder}: {files}.</source>
        <translation>Votre historique est effacé, mais il peut subsister dans ces fichiers du dossier {folder}&#xa0;: {files}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rounds are missing from your history.</source>
        <comment>%Ln round is missing from your history.</comment>
        <translation>
            <numerusform>Il manque %Ln manche dans votre historique.</numerusform>
            <numerusform>Il manque %Ln manches dans votre historique.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln notes on your progress were lost.</source>
        <comment>%Ln note on your progress was lost.</comment>
        <translation>
            <numerusform>%Ln note sur vos progrès a été perdue.</numerusform>
            <numerusform>%Ln notes sur vos progrès ont été perdues.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some of what you played after the backup of {time} may be lost.</source>
        <translation>Des manches jouées après la copie de secours du {time} sont peut-être perdues.</translation>
    </message>
    <message>
        <source>There was no good backup, so earlier play may be lost.</source>
        <translation>Faute de copie de secours valide, d’anciennes manches sont peut-être perdues.</translation>
    </message>
    <message>
        <source>Nothing was lost.</source>
        <translation>Rien n’a été perdu.</translation>
    </message>
    <message>
        <source>The folder {folder} is missing.</source>
        <translation>Le dossier {folder} est introuvable.</translation>
    </message>
    <message>
        <source>Blackjack is not allowed to open {file}.</source>
        <translation>Blackjack n’est pas autorisé à ouvrir {file}.</translation>
    </message>
    <message>
        <source>{file} or its folder is read-only.</source>
        <translation>{file} ou son dossier est en lecture seule.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Le disque est plein.</translation>
    </message>
    <message>
        <source>Another program is using {file}.</source>
        <translation>Un autre programme utilise {file}.</translation>
    </message>
    <message>
        <source>The saved games are from a newer version of Blackjack, and are left alone.</source>
        <translation>Les parties enregistrées viennent d’une version plus récente de Blackjack et sont laissées intactes.</translation>
    </message>
    <message>
        <source>{file} is damaged.</source>
        <translation>{file} est endommagé.</translation>
    </message>
    <message>
        <source>The saved games are being updated, which takes a moment.</source>
        <translation>Les parties enregistrées sont en cours de mise à jour, ce qui prend un instant.</translation>
    </message>
    <message>
        <source>There is a problem with {file}: {detail}.</source>
        <translation>Un problème est survenu avec {file}&#xa0;: {detail}.</translation>
    </message>
    <message>
        <source>Your spot {number}</source>
        <translation>Votre place {number}</translation>
    </message>
    <message>
        <source>{owner}: {cards}.</source>
        <comment>whose cards, and their names</comment>
        <translation>{owner}&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>{label}.</source>
        <comment>a label, read out</comment>
        <translation>{label}.</translation>
    </message>
    <message>
        <source>Blackjack is already running, but does not answer. Close it, then try again.</source>
        <translation>Blackjack est déjà lancé, mais ne répond pas. Fermez-le, puis réessayez.</translation>
    </message>
    <message>
        <source>Something went wrong: {error}</source>
        <translation>Une erreur s’est produite&#xa0;: {error}</translation>
    </message>
    <message>
        <source>The details are in {file}.</source>
        <translation>Les détails se trouvent dans {file}.</translation>
    </message>
    <message>
        <source>The details could not be written to {file}: {reason}.</source>
        <translation>Impossible d’écrire les détails dans {file}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Learn it in two minutes</source>
        <translation>Apprendre en 2 minutes</translation>
    </message>
    <message>
        <source>Play the Tour</source>
        <translation>Jouer le Circuit</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>a table</comment>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Quick</source>
        <comment>a table</comment>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Casino</source>
        <comment>a table</comment>
        <translation>Casino</translation>
    </message>
    <message>
        <source>Just the cards, with no money.</source>
        <translation>Juste les cartes, sans argent.</translation>
    </message>
    <message>
        <source>The full game that casinos deal.</source>
        <translation>Le jeu complet, comme au casino.</translation>
    </message>
    <message>
        <source>The simple game, with {bank} to bet.</source>
        <translation>Le jeu simple, avec {bank} à miser.</translation>
    </message>
    <message>
        <source>Closest to 21 wins</source>
        <translation>Le plus proche de 21 gagne</translation>
    </message>
    <message>
        <source>No money</source>
        <translation>Sans argent</translation>
    </message>
    <message>
        <source>An ace always counts 11</source>
        <translation>L’as vaut toujours 11</translation>
    </message>
    <message>
        <source>Insurance pays 2 to 1</source>
        <translation>L’assurance paie 2 pour 1</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>The Tour</source>
        <translation>Le Circuit</translation>
    </message>
    <message>
        <source>Finish each match with more money than your three rivals.</source>
        <translation>Finissez chaque match avec plus d’argent que vos trois rivaux.</translation>
    </message>
    <message>
        <source>Two to five people take turns at this computer.</source>
        <translation>De deux à cinq personnes jouent à tour de rôle sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Play the match</source>
        <translation>Jouer le match</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a button: begin a match</comment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Your match with friends is waiting, at round {number} of {rounds}.</source>
        <translation>Votre match entre amis vous attend, à la manche {number} sur {rounds}.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>On to {place}</source>
        <translation>Suite&#xa0;: {place}</translation>
    </message>
    <message>
        <source>You</source>
        <comment>in the standings</comment>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Renoncer</translation>
    </message>
    <message>
        <source>Give up this match?</source>
        <translation>Renoncer à ce match&#xa0;?</translation>
    </message>
    <message>
        <source>You will earn no star. To pause instead, press Back: the match is saved.</source>
        <translation>Vous n’obtiendrez aucune étoile. Pour faire plutôt une pause, cliquez sur Retour&#xa0;: le match est enregistré.</translation>
    </message>
    <message>
        <source>Nobody will win it. To pause instead, press Back: the match is saved.</source>
        <translation>Personne ne le gagnera. Pour faire plutôt une pause, cliquez sur Retour&#xa0;: le match est enregistré.</translation>
    </message>
    <message>
        <source>Ask for the best bet or move.</source>
        <translation>Demander la meilleure mise ou le meilleur coup.</translation>
    </message>
    <message>
        <source>Ask for the best bet or move. A hint costs you the third star.</source>
        <translation>Demander la meilleure mise ou le meilleur coup. Un conseil vous coûte la troisième étoile.</translation>
    </message>
    <message>
        <source>Costs the 3rd ★</source>
        <comment>under the word Hint, on a narrow button</comment>
        <translation>Coûte la 3e ★</translation>
    </message>
    <message>
        <source>Hints are off for this seat.</source>
        <translation>Les conseils sont désactivés pour cette place.</translation>
    </message>
    <message>
        <source>Place bet</source>
        <translation>Miser</translation>
    </message>
    <message>
        <source>Place this bet. The next person bets after you.</source>
        <translation>Placer cette mise. La personne suivante mise après vous.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>Choose your bet.</source>
        <translation>Choisissez votre mise.</translation>
    </message>
    <message>
        <source>Each seat shows its chance of winning the match.</source>
        <translation>Chaque place affiche ses chances de gagner le match.</translation>
    </message>
    <message>
        <source>{name}: “{words}”</source>
        <translation>{name}&#xa0;: «&#xa0;{words}&#xa0;»</translation>
    </message>
    <message>
        <source>How the lead changed</source>
        <translation>La course en tête</translation>
    </message>
    <message>
        <source>Your match is waiting, at round {number} of {rounds}.</source>
        <translation>Votre match vous attend, à la manche {number} sur {rounds}.</translation>
    </message>
    <message>
        <source>The arrow shows who bets first. It moves on each round.</source>
        <translation>La flèche montre qui mise en premier. Elle avance à chaque manche.</translation>
    </message>
    <message>
        <source>Sprint!</source>
        <translation>Sprint&#xa0;!</translation>
    </message>
    <message>
        <source>Whoever has the most money after this round wins {prize}.</source>
        <translation>Qui a le plus d’argent après cette manche gagne {prize}.</translation>
    </message>
    <message>
        <source>Knockout!</source>
        <translation>Élimination&#xa0;!</translation>
    </message>
    <message>
        <source>Whoever has the least money after this round is out.</source>
        <translation>Qui a le moins d’argent après cette manche quitte la course.</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>Dernière manche&#xa0;!</translation>
    </message>
    <message>
        <source>Whoever has the most money after it wins the match.</source>
        <translation>Qui a le plus d’argent à la fin gagne le match.</translation>
    </message>
    <message>
        <source>Round {number} is a sprint.</source>
        <translation>La manche {number} est un sprint.</translation>
    </message>
    <message>
        <source>Round {number} is a knockout.</source>
        <translation>La manche {number} est éliminatoire.</translation>
    </message>
    <message>
        <source>No insurance or surrender</source>
        <translation>Ni assurance ni abandon</translation>
    </message>
    <message>
        <source>Eight decks</source>
        <translation>Huit jeux</translation>
    </message>
    <message>
        <source>Double only on 10 or 11</source>
        <translation>Doubler à 10 ou 11 seulement</translation>
    </message>
    <message>
        <source>Blackjack pays 6 to 5</source>
        <translation>Le blackjack paie 6 pour 5</translation>
    </message>
    <message>
        <source>The full game</source>
        <translation>Le jeu complet</translation>
    </message>
    <message>
        <source>Bets half the bank, up to the limit.</source>
        <translation>Mise la moitié de son solde, jusqu’à la limite.</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>Jouer entre amis</translation>
    </message>
    <message>
        <source>Out</source>
        <comment>on a seat: out of the match</comment>
        <translation>Hors jeu</translation>
    </message>
    <message>
        <source>{name}&apos;s turn</source>
        <translation>{name}, à vous</translation>
    </message>
    <message>
        <source>Lion</source>
        <comment>a player&apos;s name</comment>
        <translation>Lion</translation>
    </message>
    <message>
        <source>Panda</source>
        <comment>a player&apos;s name</comment>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Penguin</source>
        <comment>a player&apos;s name</comment>
        <translation>Manchot</translation>
    </message>
    <message>
        <source>Piglet</source>
        <comment>a player&apos;s name</comment>
        <translation>Porcelet</translation>
    </message>
    <message>
        <source>Koala</source>
        <comment>a player&apos;s name</comment>
        <translation>Koala</translation>
    </message>
    <message>
        <source>Monkey</source>
        <comment>a player&apos;s name</comment>
        <translation>Singe</translation>
    </message>
    <message>
        <source>Puppy</source>
        <comment>a player&apos;s name</comment>
        <translation>Chiot</translation>
    </message>
    <message>
        <source>Duckling</source>
        <comment>a player&apos;s name</comment>
        <translation>Caneton</translation>
    </message>
    <message>
        <source>Always bets $100.</source>
        <translation>Mise toujours 100&#xa0;$.</translation>
    </message>
    <message>
        <source>Always bets the least.</source>
        <translation>Mise toujours le minimum.</translation>
    </message>
    <message>
        <source>Copies the leader&apos;s bet.</source>
        <translation>Copie la mise du leader.</translation>
    </message>
    <message>
        <source>Copies the leader&apos;s bet, and knows the chart.</source>
        <translation>Copie la mise du leader et connaît le tableau.</translation>
    </message>
    <message>
        <source>Bets big until ahead, then sits tight.</source>
        <translation>Mise gros jusqu’à mener, puis joue la prudence.</translation>
    </message>
    <message>
        <source>Waits, then bets the most in the last round.</source>
        <translation>Attend, puis mise le maximum à la dernière manche.</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>1er</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2e</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3e</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4e</translation>
    </message>
    <message>
        <source>5th</source>
        <translation>5e</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>Vous gagnez le match&#xa0;!</translation>
    </message>
    <message>
        <source>You finish second.</source>
        <translation>Vous finissez deuxième.</translation>
    </message>
    <message>
        <source>You finish third.</source>
        <translation>Vous finissez troisième.</translation>
    </message>
    <message>
        <source>You finish fourth.</source>
        <translation>Vous finissez quatrième.</translation>
    </message>
    <message>
        <source>{name} ({face})</source>
        <translation>{name} ({face})</translation>
    </message>
    <message>
        <source>{earned} of {most} stars</source>
        <translation>Étoiles&#xa0;: {earned} sur {most}</translation>
    </message>
    <message>
        <source>Win at all five other places.</source>
        <translation>Gagnez les cinq autres étapes.</translation>
    </message>
    <message>
        <source>To open it, earn a star at {place}.</source>
        <translation>Obtenez d’abord une étoile à l’étape «&#xa0;{place}&#xa0;».</translation>
    </message>
    <message>
        <source>{name} wins the sprint! {gain}</source>
        <translation>{name} gagne le sprint&#xa0;! {gain}</translation>
    </message>
    <message>
        <source>You win the sprint! {gain}</source>
        <translation>Vous gagnez le sprint&#xa0;! {gain}</translation>
    </message>
    <message>
        <source>The sprint is shared! {gain} each</source>
        <translation>Sprint partagé&#xa0;! {gain} chacun</translation>
    </message>
    <message>
        <source>{name} is knocked out!</source>
        <translation>{name} quitte la course&#xa0;!</translation>
    </message>
    <message>
        <source>You drop to {place}</source>
        <translation>Vous reculez à la {place} place</translation>
    </message>
    <message>
        <source>You climb to {place}!</source>
        <translation>Vous remontez à la {place} place&#xa0;!</translation>
    </message>
    <message>
        <source>The lead is shared</source>
        <translation>Égalité en tête</translation>
    </message>
    <message>
        <source>You take the lead!</source>
        <translation>Vous prenez la tête&#xa0;!</translation>
    </message>
    <message>
        <source>{name} takes the lead!</source>
        <translation>{name} prend la tête&#xa0;!</translation>
    </message>
    <message>
        <source>{name} is out of money!</source>
        <translation>{name} n’a plus d’argent&#xa0;!</translation>
    </message>
    <message>
        <source>Nobody is knocked out</source>
        <translation>Personne n’est éliminé</translation>
    </message>
    <message>
        <source>You keep the lead</source>
        <translation>Vous restez en tête</translation>
    </message>
    <message>
        <source>{name} keeps the lead</source>
        <translation>{name} reste en tête</translation>
    </message>
    <message>
        <source>{name} pulls away</source>
        <translation>{name} creuse l’écart</translation>
    </message>
    <message>
        <source>{chaser} closes in on {name}</source>
        <translation>{chaser} se rapproche de {name}</translation>
    </message>
    <message>
        <source>You close in on {name}</source>
        <translation>Vous vous rapprochez de {name}</translation>
    </message>
    <message>
        <source>Chances of winning: {chances}.</source>
        <translation>Chances de gagner : {chances}.</translation>
    </message>
    <message>
        <source>The chart, which plays only for money, says: {move}.</source>
        <translation>Le tableau, qui ne vise que l’argent, dit : {move}.</translation>
    </message>
    <message>
        <source>Your best bet was {amount} in round {number}.</source>
        <translation>Votre meilleure mise : {amount} à la manche {number}.</translation>
    </message>
    <message>
        <source>{name}&apos;s best bet was {amount} in round {number}.</source>
        <translation>Meilleure mise pour {name} : {amount} à la manche {number}.</translation>
    </message>
    <message>
        <source>Your costliest bet was {amount} in round {number}.</source>
        <translation>Votre pire mise : {amount} à la manche {number}.</translation>
    </message>
    <message>
        <source>{name}&apos;s costliest bet was {amount} in round {number}.</source>
        <translation>Pire mise pour {name} : {amount} à la manche {number}.</translation>
    </message>
    <message>
        <source>It gave a chance of {chance}, and {other} would have given {instead}.</source>
        <translation>Elle donnait {chance} de chances, contre {instead} avec {other}.</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>{names} se partagent la victoire&#xa0;!</translation>
    </message>
    <message>
        <source>{names} wins the match!</source>
        <translation>{names} gagne le match&#xa0;!</translation>
    </message>
    <message>
        <source>Have the most money after round {rounds}.</source>
        <translation>Ayez le plus d’argent après la manche {rounds}.</translation>
    </message>
    <message>
        <source>You lead {rival} by {amount}.</source>
        <translation>Vous devancez {rival} de {amount}.</translation>
    </message>
    <message>
        <source>{rival} leads you by {amount}.</source>
        <translation>{rival} vous devance de {amount}.</translation>
    </message>
    <message>
        <source>You are level with {rival}.</source>
        <translation>Vous êtes à égalité avec {rival}.</translation>
    </message>
    <message>
        <source>{place} {name} {bank}, out</source>
        <translation>{place} {name} {bank}, hors jeu</translation>
    </message>
    <message>
        <source>{place} {name} {bank}</source>
        <translation>{place} {name} {bank}</translation>
    </message>
    <message>
        <source>Standings: {banks}.</source>
        <translation>Classement&#xa0;: {banks}.</translation>
    </message>
    <message>
        <source>{rival} bets {amount}.</source>
        <translation>{rival} mise {amount}.</translation>
    </message>
    <message>
        <source>{move}. It is your best chance to win the match: about {chance}.</source>
        <translation>{move}. C’est votre meilleure chance de gagner le match&#xa0;: environ {chance}.</translation>
    </message>
    <message>
        <source>{move}. It is your best chance to win the match, though a slim one.</source>
        <translation>{move}. C’est votre meilleure chance de gagner le match, même si elle est mince.</translation>
    </message>
    <message>
        <source>{move}. First place is out of reach, and this is your best chance of second.</source>
        <translation>{move}. La première place est hors de portée&#xa0;: c’est votre meilleure chance de finir deuxième.</translation>
    </message>
    <message>
        <source>{move}. The first two places are out of reach, so play by the chart.</source>
        <translation>{move}. Les deux premières places sont hors de portée&#xa0;: suivez le tableau.</translation>
    </message>
    <message>
        <source>You are out.</source>
        <translation>Vous êtes hors jeu.</translation>
    </message>
    <message>
        <source>You are knocked out.</source>
        <translation>Vous quittez la course.</translation>
    </message>
    <message>
        <source>You are the champion of the Tour!</source>
        <translation>Vous remportez le Circuit&#xa0;!</translation>
    </message>
    <message>
        <source>A new place is open: {place}.</source>
        <translation>Nouvelle étape ouverte&#xa0;: {place}.</translation>
    </message>
    <message>
        <source>You have won this place&apos;s felt, for any table.</source>
        <translation>Vous avez gagné le tapis de cette étape, pour toutes les tables.</translation>
    </message>
    <message>
        <source>Chances</source>
        <comment>of winning a match</comment>
        <translation>Chances</translation>
    </message>
    <message>
        <source>The chances of winning, at the start and after each round.</source>
        <translation>Les chances de gagner, au départ et après chaque manche.</translation>
    </message>
    <message>
        <source>Use this felt</source>
        <translation>Utiliser ce tapis</translation>
    </message>
    <message>
        <source>In use</source>
        <comment>a felt</comment>
        <translation>Utilisé</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Change the players</source>
        <translation>Changer les joueurs</translation>
    </message>
    <message>
        <source>Wins so far</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Finish first or second for a star.</source>
        <translation>Finissez dans les deux premiers pour obtenir une étoile.</translation>
    </message>
    <message>
        <source>Win for a second star.</source>
        <translation>Gagnez pour obtenir une deuxième étoile.</translation>
    </message>
    <message>
        <source>For a third star, win with no hint, and no mistake outside the sprints, knockouts and last round.</source>
        <translation>Pour la troisième étoile, gagnez sans conseil, et sans erreur hors sprints, éliminations et dernière manche.</translation>
    </message>
    <message>
        <source>No hint and no mistake: a flawless win.</source>
        <translation>Ni conseil ni erreur&#xa0;: une victoire parfaite.</translation>
    </message>
    <message>
        <source>Goes for the lead, guards it, and plays the endgame well.</source>
        <translation>Vise la tête, la défend et joue bien la fin du match.</translation>
    </message>
    <message>
        <source>Bets big until ahead, and plays the last two rounds well.</source>
        <translation>Mise gros jusqu’à mener, et joue bien les deux dernières manches.</translation>
    </message>
    <message>
        <source>Copies the leader&apos;s bet, but plays the last two rounds well.</source>
        <translation>Copie la mise du leader, mais joue bien les deux dernières manches.</translation>
    </message>
    <message>
        <source>A short match with easy rivals</source>
        <translation>Un match court, des rivaux faciles</translation>
    </message>
    <message>
        <source>A sprint every second round</source>
        <translation>Un sprint toutes les deux manches</translation>
    </message>
    <message>
        <source>Two big prizes of {prize}</source>
        <translation>Deux grosses primes de {prize}</translation>
    </message>
    <message>
        <source>The poorest is out after round {number}</source>
        <translation>Le dernier sort après la manche {number}</translation>
    </message>
    <message>
        <source>Two knockouts, the first in round {number}</source>
        <translation>Deux éliminations, dès la manche {number}</translation>
    </message>
    <message>
        <source>The longest match, against the best rivals</source>
        <translation>Le plus long match, les meilleurs rivaux</translation>
    </message>
    <message>
        <source>Even if you lose one bet and {rival} wins one, you are not behind.</source>
        <translation>Même si vous perdez une mise et que {rival} en gagne une, vous n’êtes pas derrière.</translation>
    </message>
    <message>
        <source>You keep up with {rival} if you both win one bet, or both lose one.</source>
        <translation>Vous n’êtes pas derrière {rival} si chacun gagne une mise, ou si chacun en perd une.</translation>
    </message>
    <message>
        <source>If you both win one bet, you are not behind {rival}.</source>
        <translation>Si chacun gagne une mise, vous n’êtes pas derrière {rival}.</translation>
    </message>
    <message>
        <source>If you both lose one bet, you are not behind {rival}.</source>
        <translation>Si chacun perd une mise, vous n’êtes pas derrière {rival}.</translation>
    </message>
    <message>
        <source>It leaves enough for a double, which can catch {rival} if you both win.</source>
        <translation>Il reste de quoi doubler, ce qui peut rattraper {rival} si vous gagnez tous les deux.</translation>
    </message>
    <message>
        <source>A win takes you to at least the {bank} that {rival} has now.</source>
        <translation>En gagnant, vous atteignez au moins les {bank} que {rival} a pour l’instant.</translation>
    </message>
    <message>
        <source>If you win one bet and {rival} loses one, you are not behind.</source>
        <translation>Si vous gagnez une mise et que {rival} en perd une, vous n’êtes pas derrière.</translation>
    </message>
    <message>
        <source>A win takes you nearer to the {bank} that {rival} has now.</source>
        <translation>En gagnant, vous vous rapprochez des {bank} que {rival} a pour l’instant.</translation>
    </message>
    <message>
        <source>{rival} is ahead, but this bet risks the least.</source>
        <translation>{rival} est devant, mais cette mise est la moins risquée.</translation>
    </message>
    <message>
        <source>First place is all but out of reach, so play {rival} for second.</source>
        <translation>La première place est presque hors de portée : disputez la deuxième à {rival}.</translation>
    </message>
    <message>
        <source>Round {number} was the key round: {name}&apos;s chance went from {before} to {after}.</source>
        <translation>La manche {number} a été décisive&#xa0;: {name} passe de {before} à {after} de chances.</translation>
    </message>
    <message>
        <source>Round {number} was the key round: your chance went from {before} to {after}.</source>
        <translation>La manche {number} a été décisive&#xa0;: vous passez de {before} à {after} de chances.</translation>
    </message>
    <message>
        <source>The leader after each round: {leaders}.</source>
        <translation>En tête après chaque manche&#xa0;: {leaders}.</translation>
    </message>
    <message>
        <source>Review mistakes</source>
        <translation>Revoir les erreurs</translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>stamped on a hand</comment>
        <translation>Sauté</translation>
    </message>
    <message>
        <source>Blackjack! {gain}</source>
        <translation>Blackjack&#xa0;! {gain}</translation>
    </message>
    <message>
        <source>Big win! {gain}</source>
        <translation>Gros gain&#xa0;! {gain}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wins in a row! {gain}</source>
        <comment>%Ln win in a row! {gain}</comment>
        <translation>
            <numerusform>%Ln victoire de suite&#xa0;! {gain}</numerusform>
            <numerusform>%Ln victoires de suite&#xa0;! {gain}</numerusform>
        </translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Vous gagnez</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Vous perdez</translation>
    </message>
    <message>
        <source>You win {amount}</source>
        <translation>Vous gagnez {amount}</translation>
    </message>
    <message>
        <source>You lose {amount}</source>
        <translation>Vous perdez {amount}</translation>
    </message>
    <message>
        <source>Insurance covers your loss</source>
        <translation>L’assurance couvre la perte</translation>
    </message>
    <message>
        <source>You break even</source>
        <translation>Ni gain ni perte</translation>
    </message>
    <message>
        <source>The dealer has blackjack.</source>
        <translation>Le croupier a blackjack.</translation>
    </message>
    <message>
        <source>Insurance wins {amount}.</source>
        <translation>L’assurance rapporte {amount}.</translation>
    </message>
    <message>
        <source>Insurance loses {amount}.</source>
        <translation>L’assurance perd {amount}.</translation>
    </message>
    <message>
        <source>Your blackjack pays {odds}.</source>
        <translation>Votre blackjack paie {odds}.</translation>
    </message>
    <message>
        <source>Your {total} beats the dealer&apos;s {dealer}.</source>
        <translation>Votre {total} bat le {dealer} du croupier.</translation>
    </message>
    <message>
        <source>The dealer&apos;s {dealer} beats your {total}.</source>
        <translation>Le {dealer} du croupier bat votre {total}.</translation>
    </message>
    <message>
        <source>You both have blackjack, and at this table the dealer wins that.</source>
        <translation>Vous avez tous les deux blackjack&#xa0;: à cette table, c’est le croupier qui gagne.</translation>
    </message>
    <message>
        <source>The dealer busts with {dealer}.</source>
        <translation>Le croupier saute avec {dealer}.</translation>
    </message>
    <message>
        <source>You both bust, and your bust counts first.</source>
        <translation>Vous sautez tous les deux, mais vous avez sauté en premier.</translation>
    </message>
    <message>
        <source>You bust with {total}.</source>
        <translation>Vous sautez avec {total}.</translation>
    </message>
    <message>
        <source>You surrender, and {rest} comes back.</source>
        <translation>Vous abandonnez et récupérez {rest}.</translation>
    </message>
    <message>
        <source>The round was given up for a new game.</source>
        <translation>La manche a été interrompue pour une nouvelle partie.</translation>
    </message>
    <message>
        <source>You both have {total}: it is a tie.</source>
        <translation>Vous avez tous les deux {total}&#xa0;: égalité.</translation>
    </message>
    <message>
        <source>You both have blackjack: it is a tie.</source>
        <translation>Vous avez tous les deux blackjack&#xa0;: égalité.</translation>
    </message>
    <message>
        <source>At this table the dealer&apos;s blackjack does not beat your 21: it is a tie.</source>
        <translation>À cette table, le blackjack du croupier ne bat pas votre 21&#xa0;: égalité.</translation>
    </message>
    <message>
        <source>An ace always counts 11 here, so two aces make 22.</source>
        <translation>Ici, l’as vaut toujours 11&#xa0;: deux as font donc 22.</translation>
    </message>
    <message>
        <source>An ace always counts 11 here.</source>
        <translation>Ici, l’as vaut toujours 11.</translation>
    </message>
    <message>
        <source>The dealer has {dealer}.</source>
        <translation>Le croupier a {dealer}.</translation>
    </message>
    <message>
        <source>Your hands come out even: it is a tie.</source>
        <translation>Vos mains se compensent&#xa0;: égalité.</translation>
    </message>
    <message>
        <source>The payout is rounded down to whole dollars.</source>
        <translation>Le paiement est arrondi au dollar inférieur.</translation>
    </message>
    <message>
        <source>All your hands bust.</source>
        <translation>Toutes vos mains sautent.</translation>
    </message>
    <message numerus="yes">
        <source>You won {wins} of %Ln rounds.</source>
        <comment>You won {wins} of %Ln round.</comment>
        <translation>
            <numerusform>Victoires&#xa0;: {wins} en %Ln manche.</numerusform>
            <numerusform>Victoires&#xa0;: {wins} en %Ln manches.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your bank peaked at {amount}.</source>
        <translation>Votre solde a culminé à {amount}.</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <comment>two sentences in a row</comment>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>D</source>
        <comment>the key of Draw</comment>
        <translation>T</translation>
    </message>
    <message>
        <source>H</source>
        <comment>the key of Hold</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>U</source>
        <comment>the key of Double</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>P</source>
        <comment>the key of Split</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>R</source>
        <comment>the key of Surrender</comment>
        <translation>A</translation>
    </message>
    <message>
        <source>I</source>
        <comment>the key of Insure</comment>
        <translation>U</translation>
    </message>
    <message>
        <source>N</source>
        <comment>the key of No insurance</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>T</source>
        <comment>the key of Hint</comment>
        <translation>O</translation>
    </message>
    <message>
        <source>Keys…</source>
        <translation>Touches…</translation>
    </message>
    <message>
        <source>Change the keys of the moves.</source>
        <translation>Changer les touches des coups.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Type a letter for each move.</source>
        <translation>Saisissez une lettre pour chaque coup.</translation>
    </message>
    <message>
        <source>Use the usual keys</source>
        <translation>Touches par défaut</translation>
    </message>
    <message>
        <source>“{action}” needs a letter.</source>
        <translation>Il faut une lettre pour «&#xa0;{action}&#xa0;».</translation>
    </message>
    <message>
        <source>{key} cannot be the key of both “{first}” and “{second}”.</source>
        <translation>La touche {key} ne peut pas servir à la fois pour «&#xa0;{first}&#xa0;» et «&#xa0;{second}&#xa0;».</translation>
    </message>
    <message>
        <source>The key {draw} now takes a card, and {keep} keeps the hand.</source>
        <translation>La touche {draw} tire maintenant une carte, et {keep} garde la main.</translation>
    </message>
    <message>
        <source>The average at this count and this depth of the shoe, with best play.</source>
        <translation>La moyenne à ce compte et à ce point du sabot, avec un jeu parfait.</translation>
    </message>
    <message>
        <source>Your plan is for other rules than this table&apos;s.</source>
        <translation>Votre plan vaut pour d’autres règles que celles de cette table.</translation>
    </message>
    <message>
        <source>You cannot sit out here.</source>
        <translation>Ici, vous ne pouvez pas passer.</translation>
    </message>
    <message>
        <source>Your plan sits out.</source>
        <translation>Votre plan prévoit de passer.</translation>
    </message>
    <message>
        <source>Your plan bets {amount}.</source>
        <translation>Votre plan prévoit {amount}.</translation>
    </message>
    <message>
        <source>The true count is {count}.</source>
        <translation>Le compte réel est de {count}.</translation>
    </message>
    <message>
        <source>The nearest bet here is {amount}.</source>
        <translation>Ici, la mise la plus proche est {amount}.</translation>
    </message>
    <message>
        <source>At a true count of {count}, {right} was nearer your plan than {amount}.</source>
        <translation>Au compte réel de {count}, {right} était plus proche de votre plan que {amount}.</translation>
    </message>
    <message>
        <source>At a running count of {count}, {right} was nearer your plan than {amount}.</source>
        <translation>Au compte courant de {count}, {right} était plus proche de votre plan que {amount}.</translation>
    </message>
    <message>
        <source>At this table, your plan has no clear edge.</source>
        <translation>À cette table, votre plan n’a pas d’avantage net.</translation>
    </message>
    <message>
        <source>At this table, your plan loses money in the long run.</source>
        <translation>À cette table, votre plan perd de l’argent à la longue.</translation>
    </message>
    <message>
        <source>On this bank, your plan&apos;s risk of ruin is {risk}.</source>
        <translation>Avec ce solde, le risque de ruine de votre plan est de {risk}.</translation>
    </message>
    <message>
        <source>✗ {amount} was nearer your plan</source>
        <translation>✗ Votre plan visait {amount}</translation>
    </message>
    <message>
        <source>Bet by the count</source>
        <translation>Adapter ses mises</translation>
    </message>
    <message>
        <source>Make a plan</source>
        <translation>Faire un plan</translation>
    </message>
    <message>
        <source>Change…</source>
        <comment>the table</comment>
        <translation>Changer…</translation>
    </message>
    <message>
        <source>Choose the table for your plan.</source>
        <translation>Choisir la table de votre plan.</translation>
    </message>
    <message>
        <source>The table of your plan</source>
        <translation>La table de votre plan</translation>
    </message>
    <message>
        <source>Use this table</source>
        <translation>Utiliser cette table</translation>
    </message>
    <message>
        <source>Use Casino&apos;s rules</source>
        <comment>those in force at the Casino table</comment>
        <translation>Reprendre les règles de Casino</translation>
    </message>
    <message>
        <source>How you play</source>
        <translation>Votre façon de jouer</translation>
    </message>
    <message>
        <source>lose all of {amount} in the long run</source>
        <translation>perdent leurs {amount} à la longue</translation>
    </message>
    <message>
        <source>Back-counting</source>
        <translation>Back-counting</translation>
    </message>
    <message>
        <source>Watch the others play, and bet only once the count is good.</source>
        <translation>Regardez les autres jouer, et ne misez que si le compte est bon.</translation>
    </message>
    <message>
        <source>Back-counting needs other players, so your plan now has some.</source>
        <translation>Le back-counting demande d’autres joueurs&#xa0;: votre plan en a désormais.</translation>
    </message>
    <message>
        <source>Spread: your largest bet over your smallest</source>
        <translation>Écart&#xa0;: votre plus grosse mise divisée par la plus petite</translation>
    </message>
    <message>
        <source>End up behind</source>
        <comment>of players, after a trip</comment>
        <translation>En perte</translation>
    </message>
    <message>
        <source>End up broke</source>
        <comment>of players, after a trip</comment>
        <translation>Ruinés</translation>
    </message>
    <message>
        <source>Moves by the chart and the count</source>
        <translation>Coups selon le tableau et le compte</translation>
    </message>
    <message>
        <source>Moves by the chart alone</source>
        <translation>Coups selon le tableau seul</translation>
    </message>
    <message>
        <source>{amount} an hour</source>
        <translation>{amount} par heure</translation>
    </message>
    <message>
        <source>on average</source>
        <translation>en moyenne</translation>
    </message>
    <message>
        <source>on average, to within {amount}</source>
        <translation>en moyenne, à {amount} près</translation>
    </message>
    <message>
        <source>is the usual swing of one hour</source>
        <translation>est la variation habituelle en une heure</translation>
    </message>
    <message>
        <source>Your ramp</source>
        <comment>the bet at each true count</comment>
        <translation>Votre barème</translation>
    </message>
    <message>
        <source>Suggest one</source>
        <comment>a ramp</comment>
        <translation>En proposer un</translation>
    </message>
    <message>
        <source>Fit a ramp to your bankroll and the limits.</source>
        <translation>Adapter un barème à votre capital et aux limites.</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>Your edge</source>
        <translation>Votre avantage</translation>
    </message>
    <message>
        <source>Out</source>
        <comment>sitting out, in a narrow column</comment>
        <translation>Passe</translation>
    </message>
    <message>
        <source>Bet at a true count of {count}</source>
        <translation>Mise au compte réel de {count}</translation>
    </message>
    <message>
        <source>Bet at a running count of {count}</source>
        <translation>Mise au compte courant de {count}</translation>
    </message>
    <message>
        <source>Share of rounds: {share}. Your edge: {edge}.</source>
        <translation>Part des manches&#xa0;: {share}. Votre avantage&#xa0;: {edge}.</translation>
    </message>
    <message>
        <source>This ramp follows your edge, and aims at a risk of ruin of {risk} at most.</source>
        <translation>Ce barème suit votre avantage et vise un risque de ruine de {risk} au plus.</translation>
    </message>
    <message>
        <source>No ramp beats this game.</source>
        <translation>Aucun barème ne bat ce jeu.</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <comment>all the money that is set aside for playing</comment>
        <translation>Capital</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>Compte courant</translation>
    </message>
    <message>
        <source>Rounds an hour</source>
        <translation>Manches par heure</translation>
    </message>
    <message>
        <source>Hours of a trip</source>
        <translation>Heures d’un séjour</translation>
    </message>
    <message>
        <source>Money for the trip</source>
        <translation>Argent du séjour</translation>
    </message>
    <message>
        <source>Risk of ruin, in percent</source>
        <translation>Risque de ruine, en pour cent</translation>
    </message>
    <message>
        <source>A risk of ruin of {risk} is out of reach if you bet {least} or more on every round. This ramp comes nearest, and would need {amount}. Try back-counting.</source>
        <translation>Un risque de ruine de {risk} est hors d’atteinte en misant {least} ou plus à chaque manche. Ce barème, le plus proche, demanderait {amount}. Essayez le back-counting.</translation>
    </message>
    <message>
        <source>From {rounds} simulated rounds, counted without error.</source>
        <translation>D’après {rounds} manches simulées, comptées sans erreur.</translation>
    </message>
    <message>
        <source>Type a whole number from {least} to {most}.</source>
        <translation>Saisissez un nombre entier de {least} à {most}.</translation>
    </message>
    <message>
        <source>Nine players in ten end within the wide band. The gold line is the middle one.</source>
        <translation>Neuf joueurs sur dix finissent dans la bande large. La ligne dorée est la médiane.</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Heures</translation>
    </message>
    <message>
        <source>The experts&apos; figures</source>
        <translation>Chiffres d’experts</translation>
    </message>
    <message>
        <source>After the trip, nine players in ten have from {least} to {most}.</source>
        <translation>Après le séjour, neuf joueurs sur dix ont entre {least} et {most}.</translation>
    </message>
    <message>
        <source>N0: the rounds until your average gain equals the usual swing</source>
        <translation>N0&#xa0;: manches pour que le gain moyen égale la variation habituelle</translation>
    </message>
    <message>
        <source>SCORE: the gain in 100 rounds, with the ramp sized for $10,000</source>
        <translation>SCORE&#xa0;: gain en 100 manches, avec le barème pour 10&#xa0;000&#xa0;$</translation>
    </message>
    <message>
        <source>The risk of losing all the money for the trip</source>
        <translation>Le risque de perdre tout l’argent du séjour</translation>
    </message>
    <message>
        <source>The bankroll for that risk</source>
        <translation>Le capital pour ce risque</translation>
    </message>
    <message>
        <source>Rehearse at the table</source>
        <translation>Faire une répétition</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other players</source>
        <comment>%Ln other player</comment>
        <translation>
            <numerusform>%Ln autre joueur</numerusform>
            <numerusform>%Ln autres joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Alone at the table</source>
        <translation>Seul à la table</translation>
    </message>
    <message>
        <source>Your plan tries other rules. Casino now has: {rules}</source>
        <translation>Votre plan essaie d’autres règles. À la table Casino, en ce moment&#xa0;: {rules}</translation>
    </message>
    <message>
        <source>Your ramp goes from {least} to {most}.</source>
        <translation>Votre barème va de {least} à {most}.</translation>
    </message>
    <message>
        <source>Spread up to 1–{cap}</source>
        <translation>Écart jusqu’à 1–{cap}</translation>
    </message>
    <message>
        <source>Any spread</source>
        <translation>Écart libre</translation>
    </message>
    <message>
        <source>Your spread allows {amount} at most.</source>
        <translation>Votre écart permet {amount} au plus.</translation>
    </message>
    <message>
        <source>The table&apos;s largest bet, {amount}, caps your ramp: raise it with “Change…”.</source>
        <translation>La mise maximale, {amount}, plafonne votre barème&#xa0;: relevez-la avec «&#xa0;Changer…&#xa0;».</translation>
    </message>
    <message>
        <source>The table&apos;s smallest bet, {amount}, lifts your ramp: lower it with “Change…”.</source>
        <translation>La mise minimale, {amount}, relève votre barème&#xa0;: baissez-la avec «&#xa0;Changer…&#xa0;».</translation>
    </message>
    <message>
        <source>Under 1 in 100</source>
        <translation>Moins de 1 sur 100</translation>
    </message>
    <message>
        <source>{players} in 100</source>
        <comment>so many players</comment>
        <translation>{players} sur 100</translation>
    </message>
    <message>
        <source>Average: {gain}. Usual swing: {swing}. Risk of ruin: {ruin}.</source>
        <translation>Moyenne&#xa0;: {gain}. Variation habituelle&#xa0;: {swing}. Risque de ruine&#xa0;: {ruin}.</translation>
    </message>
    <message>
        <source>Nobody deals while you sit out alone, so these figures cannot be had. Add other players with “Change…”, or turn back-counting off.</source>
        <translation>Personne ne distribue si vous passez sans autre joueur&#xa0;: ces chiffres sont hors d’atteinte. Ajoutez des joueurs avec «&#xa0;Changer…&#xa0;», ou désactivez le back-counting.</translation>
    </message>
    <message>
        <source>This ramp sits out every round.</source>
        <translation>Ce barème passe toutes les manches.</translation>
    </message>
    <message>
        <source>A shuffle every round leaves nothing to count. No ramp beats this game.</source>
        <translation>Un mélange à chaque manche ne laisse rien à compter. Aucun barème ne bat ce jeu.</translation>
    </message>
    <message>
        <source>This ramp is too close to even to tell whether it wins.</source>
        <translation>Ce barème est trop proche de l’équilibre pour savoir s’il gagne.</translation>
    </message>
    <message>
        <source>This ramp loses money in the long run.</source>
        <translation>Ce barème perd de l’argent à la longue.</translation>
    </message>
    <message>
        <source>Within these limits and this spread, no ramp that bets on every round wins.</source>
        <translation>Dans ces limites et avec cet écart, aucun barème qui mise à chaque manche ne gagne.</translation>
    </message>
    <message>
        <source>Within these limits, no ramp that bets on every round beats this game.</source>
        <translation>Dans ces limites, aucun barème qui mise à chaque manche ne bat ce jeu.</translation>
    </message>
    <message>
        <source>For a risk of ruin of {risk}, even this ramp needs a bankroll of {amount}.</source>
        <translation>Pour un risque de ruine de {risk}, même ce barème demande un capital de {amount}.</translation>
    </message>
    <message>
        <source>Type a bet for each count. To sit out, type 0.</source>
        <translation>Saisissez une mise pour chaque compte, ou 0 pour passer.</translation>
    </message>
    <message>
        <source>You play {share} of the rounds, and watch the rest. An hour includes both.</source>
        <translation>Vous jouez {share} des manches et regardez les autres. Une heure comprend les deux.</translation>
    </message>
    <message>
        <source>A first look, with moves by the chart alone…</source>
        <translation>Un premier aperçu, avec le tableau seul…</translation>
    </message>
    <message>
        <source>Simulated rounds so far: {rounds}</source>
        <translation>Manches déjà simulées&#xa0;: {rounds}</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Répétition</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>From the count to the bet</source>
        <translation>Du compte à la mise</translation>
    </message>
    <message>
        <source>Before most rounds the house has the edge. Only when the true count is high do you have it. So a counter bets little most of the time, and more as the count rises.</source>
        <translation>Avant la plupart des manches, la maison a l’avantage. Vous ne l’avez que si le compte réel est élevé. Un compteur mise donc peu le plus souvent, et davantage quand le compte monte.</translation>
    </message>
    <message>
        <source>Before each deal, divide the running count by the decks left, and round down. Then make your plan&apos;s bet for that true count, whatever you have just won or lost.</source>
        <translation>Avant chaque donne, divisez le compte courant par les jeux restants et arrondissez vers le bas. Misez ensuite ce que prévoit votre plan pour ce compte réel, que vous veniez de gagner ou de perdre.</translation>
    </message>
    <message>
        <source>The edge is small and the swings are large. Even without a mistake, you can be behind after hundreds of hours.</source>
        <translation>L’avantage est faible et les variations sont fortes. Même sans erreur, vous pouvez être en perte après des centaines d’heures.</translation>
    </message>
    <message>
        <source>Before most rounds the house has the edge. Only when the running count is high do you have it. So a counter bets little most of the time, and more as the count rises.</source>
        <translation>Avant la plupart des manches, la maison a l’avantage. Vous ne l’avez que si le compte courant est élevé. Un compteur mise donc peu le plus souvent, et davantage quand le compte monte.</translation>
    </message>
    <message>
        <source>Start each shoe at {start}, and never divide. Before each deal, make your plan&apos;s bet for the running count, whatever you have just won or lost.</source>
        <translation>Commencez chaque sabot à {start}, et ne divisez jamais. Avant chaque donne, misez ce que prévoit votre plan pour le compte courant, que vous veniez de gagner ou de perdre.</translation>
    </message>
    <message>
        <source>Change the plan</source>
        <translation>Changer le plan</translation>
    </message>
    <message>
        <source>Drill the bets</source>
        <translation>S’exercer aux mises</translation>
    </message>
    <message>
        <source>Turn ten running counts into bets.</source>
        <translation>Convertissez dix comptes en mises.</translation>
    </message>
    <message>
        <source>Play a shoe</source>
        <translation>Jouer un sabot</translation>
    </message>
    <message>
        <source>A full table, with no totals. Your bank is not touched.</source>
        <translation>Une table pleine, sans totaux. Votre solde ne change pas.</translation>
    </message>
    <message>
        <source>Take the exam</source>
        <translation>Passer l’examen</translation>
    </message>
    <message>
        <source>Resume the exam</source>
        <translation>Reprendre l’examen</translation>
    </message>
    <message>
        <source>Several shoes with no help, and then a verdict.</source>
        <translation>Plusieurs sabots sans aide, puis un verdict.</translation>
    </message>
    <message>
        <source>How long the cards stay after a round</source>
        <translation>Combien de temps les cartes restent après une manche</translation>
    </message>
    <message>
        <source>Your bet</source>
        <translation>Votre mise</translation>
    </message>
    <message>
        <source>You sit this round out. What your hand wins or loses does not count.</source>
        <translation>Vous passez cette manche. Ce que votre main gagne ou perd ne compte pas.</translation>
    </message>
    <message>
        <source>What do you bet?</source>
        <translation>Combien misez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Type 0 to sit out.</source>
        <translation>Tapez 0 pour passer.</translation>
    </message>
    <message>
        <source>A new shoe: the running count is {count}.</source>
        <translation>Nouveau sabot&#xa0;: le compte courant est de {count}.</translation>
    </message>
    <message>
        <source>Shoe {number} of {shoes} begins.</source>
        <translation>Le sabot {number} sur {shoes} commence.</translation>
    </message>
    <message>
        <source>Count the cards before they go.</source>
        <translation>Comptez les cartes avant qu’elles partent.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <comment>clear the cards from the table</comment>
        <translation>Ramasser</translation>
    </message>
    <message>
        <source>Clear the cards away.</source>
        <translation>Ramasser les cartes.</translation>
    </message>
    <message>
        <source>Give the count first.</source>
        <translation>Donnez d’abord le compte.</translation>
    </message>
    <message>
        <source>The shoe is over.</source>
        <translation>Le sabot est terminé.</translation>
    </message>
    <message>
        <source>The exam is over.</source>
        <translation>L’examen est terminé.</translation>
    </message>
    <message>
        <source>Give up this exam?</source>
        <translation>Renoncer à cet examen&#xa0;?</translation>
    </message>
    <message>
        <source>You will get no verdict. To pause instead, press Back: the exam is saved.</source>
        <translation>Vous n’aurez pas de verdict. Pour faire plutôt une pause, cliquez sur Retour&#xa0;: l’examen est enregistré.</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Votre score</translation>
    </message>
    <message>
        <source>Another shoe</source>
        <translation>Un autre sabot</translation>
    </message>
    <message>
        <source>The count</source>
        <comment>a part of the score</comment>
        <translation>Le compte</translation>
    </message>
    <message>
        <source>The bets</source>
        <comment>a part of the score</comment>
        <translation>Les mises</translation>
    </message>
    <message>
        <source>The plays</source>
        <comment>a part of the score: the moves</comment>
        <translation>Les coups</translation>
    </message>
    <message>
        <source>Your errors</source>
        <translation>Vos erreurs</translation>
    </message>
    <message>
        <source>You made no mistake in the whole shoe.</source>
        <translation>Vous n’avez fait aucune erreur de tout le sabot.</translation>
    </message>
    <message>
        <source>You made no mistake in the whole exam.</source>
        <translation>Vous n’avez fait aucune erreur de tout l’examen.</translation>
    </message>
    <message>
        <source>You are ready.</source>
        <translation>Vous avez le niveau.</translation>
    </message>
    <message>
        <source>You are not ready yet.</source>
        <translation>Vous n’avez pas encore le niveau.</translation>
    </message>
    <message>
        <source>What your plan earns</source>
        <translation>Ce que rapporte votre plan</translation>
    </message>
    <message>
        <source>What is left after errors like these</source>
        <translation>Ce qui reste après de telles erreurs</translation>
    </message>
    <message>
        <source>Even with no errors, your risk of ruin is: {risk}.</source>
        <translation>Même sans erreur, votre risque de ruine est&#xa0;: {risk}.</translation>
    </message>
    <message>
        <source>Even with no errors, this plan does not clearly win.</source>
        <translation>Même sans erreur, ce plan n’est pas nettement gagnant.</translation>
    </message>
    <message>
        <source>Work on keeping the count next.</source>
        <translation>Travaillez maintenant la tenue du compte.</translation>
    </message>
    <message>
        <source>Work on your bets next.</source>
        <translation>Travaillez maintenant vos mises.</translation>
    </message>
    <message>
        <source>Work on your index plays next.</source>
        <translation>Travaillez maintenant vos indices.</translation>
    </message>
    <message>
        <source>Work on basic strategy next.</source>
        <translation>Travaillez maintenant la stratégie de base.</translation>
    </message>
    <message>
        <source>You did well, but too few index plays came up.</source>
        <translation>C’est bien, mais trop peu de coups à indice se sont présentés.</translation>
    </message>
    <message>
        <source>Another exam</source>
        <translation>Un autre examen</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>Pas encore de scores</translation>
    </message>
    <message>
        <source>Latest: {score}</source>
        <translation>Dernier&#xa0;: {score}</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Réponses</translation>
    </message>
    <message>
        <source>Exam</source>
        <translation>Examen</translation>
    </message>
    <message numerus="yes">
        <source>Cards stay for %Ln seconds</source>
        <comment>Cards stay for %Ln second</comment>
        <translation>
            <numerusform>Cartes visibles %Ln seconde</numerusform>
            <numerusform>Cartes visibles %Ln secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>{right} of {asked}</source>
        <comment>right answers</comment>
        <translation>{right} sur {asked}</translation>
    </message>
    <message>
        <source>Count {count}, bets {bets}, plays {plays}.</source>
        <comment>the latest scores</comment>
        <translation>Compte {count}, mises {bets}, coups {plays}.</translation>
    </message>
    <message>
        <source>{date}: ready. After errors: {left}. The plan: {planned}.</source>
        <comment>an exam</comment>
        <translation>{date}&#xa0;: réussi. Après les erreurs&#xa0;: {left}. Le plan&#xa0;: {planned}.</translation>
    </message>
    <message>
        <source>{date}: not ready. After errors: {left}. The plan: {planned}.</source>
        <comment>an exam</comment>
        <translation>{date}&#xa0;: non réussi. Après les erreurs&#xa0;: {left}. Le plan&#xa0;: {planned}.</translation>
    </message>
    <message>
        <source>{skill}: from {first} at first to {last} lately.</source>
        <translation>{skill}&#xa0;: de {first} au début à {last} dernièrement.</translation>
    </message>
    <message>
        <source>Running count {running}. Decks left: {decks}. What do you bet?</source>
        <translation>Compte courant&#xa0;: {running}. Jeux restants&#xa0;: {decks}. Combien misez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Round {number}.</source>
        <translation>Manche {number}.</translation>
    </message>
    <message>
        <source>The move to make was: {move}.</source>
        <translation>Le coup à jouer était&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>You counted {given}, but the running count went from {first} to {last}.</source>
        <translation>Vous avez compté {given}, mais le compte courant est passé de {first} à {last}.</translation>
    </message>
    <message>
        <source>You bet {amount}.</source>
        <translation>Vous avez misé {amount}.</translation>
    </message>
    <message>
        <source>You sat out.</source>
        <translation>Vous avez passé.</translation>
    </message>
    <message>
        <source>The running count was {count}.</source>
        <translation>Le compte courant était de {count}.</translation>
    </message>
    <message>
        <source>{first}, {second}</source>
        <comment>two items of a list</comment>
        <translation>{first}, {second}</translation>
    </message>
    <message>
        <source>{first}; {second}</source>
        <comment>two long items of a list</comment>
        <translation>{first}&#xa0;; {second}</translation>
    </message>
    <message>
        <source>The game is in English because this computer has no Chinese font. Install one, such as Noto Sans CJK, and start the game again.</source>
        <translation>Le jeu est en anglais car cet ordinateur n’a pas de police chinoise. Installez-en une, comme Noto Sans CJK, puis relancez le jeu.</translation>
    </message>
    <message>
        <source>Chinese (needs a font)</source>
        <translation>Chinois (police manquante)</translation>
    </message>
    <message>
        <source>It must be a list of {count} bets.</source>
        <translation>Il faut une liste de {count} mises.</translation>
    </message>
    <message>
        <source>In {file}, the value {value} of {name} cannot be used.</source>
        <translation>Dans {file}, la valeur {value} de {name} est inutilisable.</translation>
    </message>
    <message>
        <source>This version of Blackjack has no such rule.</source>
        <translation>Cette version de Blackjack n’a pas cette règle.</translation>
    </message>
    <message>
        <source>It must be a whole number from {least} to {most}.</source>
        <translation>Il faut un nombre entier de {least} à {most}.</translation>
    </message>
    <message>
        <source>It must be one of these: {choices}.</source>
        <translation>Il faut l’une de ces valeurs&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>It must have this form: {example}</source>
        <translation>Elle doit avoir cette forme&#xa0;: {example}</translation>
    </message>
    <message>
        <source>Updating your saved games for this version…</source>
        <translation>Mise à jour de vos parties enregistrées pour cette version…</translation>
    </message>
    <message>
        <source>Repairing your saved games…</source>
        <translation>Réparation de vos parties enregistrées…</translation>
    </message>
    <message>
        <source>Erasing your history…</source>
        <translation>Effacement de votre historique…</translation>
    </message>
    <message>
        <source>Saving your game…</source>
        <translation>Enregistrement de votre partie…</translation>
    </message>
    <message>
        <source>Which system do you want to count with?</source>
        <translation>Avec quel système voulez-vous compter&#xa0;?</translation>
    </message>
    <message>
        <source>What you learn under one is kept while you try another.</source>
        <translation>Ce que vous apprenez avec l’un est conservé si vous en essayez un autre.</translation>
    </message>
    <message>
        <source>Your index plays</source>
        <translation>Vos indices</translation>
    </message>
    <message>
        <source>Change the plays…</source>
        <comment>index plays</comment>
        <translation>Modifier les indices…</translation>
    </message>
    <message>
        <source>Untick a play to drop it, or type your own book&apos;s number. The amounts are for 1,000 rounds, with bets from {least} to {most}.</source>
        <translation>Décochez un indice pour l’écarter, ou tapez le nombre de votre livre. Les montants valent pour 1000 manches, avec des mises de {least} à {most}.</translation>
    </message>
    <message>
        <source>Together, your plays gain {amount} over the chart.</source>
        <translation>Ensemble, vos indices rapportent {amount} par rapport au tableau.</translation>
    </message>
    <message>
        <source>Gains {amount}</source>
        <comment>of an index play</comment>
        <translation>Rapporte {amount}</translation>
    </message>
    <message>
        <source>Dropped: {amount}</source>
        <comment>of an index play</comment>
        <translation>Écarté&#xa0;: {amount}</translation>
    </message>
    <message>
        <source>Instead of {count}: {amount}</source>
        <comment>what the player&apos;s own index gains or loses</comment>
        <translation>Au lieu de {count}&#xa0;: {amount}</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Click a face to change it. A name can have up to {most} characters.</source>
        <translation>Cliquez sur un visage pour le changer. Un nom peut avoir jusqu’à {most} caractères.</translation>
    </message>
    <message>
        <source>A name can have up to {most} characters.</source>
        <translation>Un nom peut avoir jusqu’à {most} caractères.</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>a person&apos;s</comment>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Change the face</source>
        <translation>Changer de visage</translation>
    </message>
    <message>
        <source>Change the rival</source>
        <translation>Changer de rival</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Ajouter un rival</translation>
    </message>
    <message>
        <source>Remove</source>
        <comment>a person or a rival from the table</comment>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Where?</source>
        <translation>Où&#xa0;?</translation>
    </message>
    <message>
        <source>Stars on the Tour open more places.</source>
        <translation>Les étoiles du Circuit ouvrent d’autres étapes.</translation>
    </message>
    <message>
        <source>Short: {rounds} rounds</source>
        <translation>Court&#xa0;: {rounds} manches</translation>
    </message>
    <message>
        <source>Long: {rounds} rounds</source>
        <translation>Long&#xa0;: {rounds} manches</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>Commencer le match</translation>
    </message>
    <message>
        <source>Too fast again!</source>
        <translation>Encore trop vite&#xa0;!</translation>
    </message>
    <message>
        <source>Zoom! Keep up!</source>
        <translation>Zou&#xa0;! Suivez-moi&#xa0;!</translation>
    </message>
    <message>
        <source>My ears are twitching.</source>
        <translation>J’ai les oreilles qui tremblent.</translation>
    </message>
    <message>
        <source>I&apos;ve croaked.</source>
        <translation>Coâ. Quel plat.</translation>
    </message>
    <message>
        <source>What a leap!</source>
        <translation>Quel bond&#xa0;!</translation>
    </message>
    <message>
        <source>Gulp. Deep water.</source>
        <translation>Gloups. Je perds pied.</translation>
    </message>
    <message>
        <source>Back into my shell.</source>
        <translation>Je rentre dans ma carapace.</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>Lentement mais sûrement.</translation>
    </message>
    <message>
        <source>Perhaps I should hurry.</source>
        <translation>Et si je me pressais&#xa0;?</translation>
    </message>
    <message>
        <source>Squawk! My feathers!</source>
        <translation>Aïe&#xa0;! Mes plumes&#xa0;!</translation>
    </message>
    <message>
        <source>Pretty chips! Pretty chips!</source>
        <translation>Jolis jetons&#xa0;! Jolis jetons&#xa0;!</translation>
    </message>
    <message>
        <source>Uh-oh! Uh-oh!</source>
        <translation>Oh oh&#xa0;! Oh oh&#xa0;!</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>C’était voulu.</translation>
    </message>
    <message>
        <source>Purr. Naturally.</source>
        <translation>Ronron. Évidemment.</translation>
    </message>
    <message>
        <source>Eight lives left.</source>
        <translation>Plus que huit vies.</translation>
    </message>
    <message>
        <source>Grr! My honey!</source>
        <translation>Grr&#xa0;! Mon miel&#xa0;!</translation>
    </message>
    <message>
        <source>Sweet as honey.</source>
        <translation>Doux comme le miel.</translation>
    </message>
    <message>
        <source>I smell a long winter.</source>
        <translation>L’hiver sera long.</translation>
    </message>
    <message>
        <source>That was not wise.</source>
        <translation>Ce n’était pas sage.</translation>
    </message>
    <message>
        <source>Just as I calculated.</source>
        <translation>Comme je l’avais calculé.</translation>
    </message>
    <message>
        <source>Hoo. Let me think.</source>
        <translation>Hou. Réfléchissons.</translation>
    </message>
    <message>
        <source>Outfoxed!</source>
        <translation>Plus rusé que moi&#xa0;!</translation>
    </message>
    <message>
        <source>All part of the plan.</source>
        <translation>Tout suit mon plan.</translation>
    </message>
    <message>
        <source>I need a new trick.</source>
        <translation>Il me faut une autre ruse.</translation>
    </message>
    <message>
        <source>I could howl.</source>
        <translation>C’est à hurler.</translation>
    </message>
    <message>
        <source>The hunt is on.</source>
        <translation>La chasse est ouverte.</translation>
    </message>
    <message>
        <source>The trail grows cold.</source>
        <translation>Je perds la piste.</translation>
    </message>
    <message>
        <source>Dark days.</source>
        <translation>Jour sombre.</translation>
    </message>
    <message>
        <source>Shiny. And all mine.</source>
        <translation>Ça brille. Et c’est à moi.</translation>
    </message>
    <message>
        <source>A bad omen.</source>
        <translation>Mauvais présage.</translation>
    </message>
    <message>
        <source>Chance of winning: {chance}</source>
        <translation>Chances de gagner : {chance}</translation>
    </message>
    <message>
        <source>Your chance of winning the match, by your bet</source>
        <translation>Vos chances de gagner le match, selon votre mise</translation>
    </message>
    <message>
        <source>Your chance of second place, by your bet</source>
        <translation>Vos chances de finir deuxième, selon votre mise</translation>
    </message>
    <message>
        <source>Click it, or use ← and →</source>
        <comment>beside a curve</comment>
        <translation>Cliquez, ou utilisez ← et →</translation>
    </message>
    <message>
        <source>The left and right arrow keys try other bets.</source>
        <translation>Les flèches gauche et droite essaient d’autres mises.</translation>
    </message>
    <message>
        <source>{amount}: {chance}</source>
        <comment>a bet, and its chance</comment>
        <translation>{amount} : {chance}</translation>
    </message>
    <message>
        <source>Bet {amount}.</source>
        <translation>Misez {amount}.</translation>
    </message>
    <message>
        <source>The best bet is {amount}, with {chance}.</source>
        <translation>La meilleure mise est {amount}, avec {chance}.</translation>
    </message>
    <message>
        <source>Your chance is {chance}.</source>
        <translation>Vos chances : {chance}.</translation>
    </message>
</context>
</TS>
