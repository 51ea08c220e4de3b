<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name></name>
    <message>
        <source>Ace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>King</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rank} of diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>take another card</comment>
        <translation>Hit</translation>
    </message>
    <message>
        <source>Hold</source>
        <comment>take no more cards</comment>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Double</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No insurance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face-down card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>soft {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pair of aces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pair of {card}s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an ace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategy chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blackjack strategy chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blackjack chart</source>
        <comment>the name of a file</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>hands with no ace that counts 11</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft</source>
        <comment>hands with an ace that counts 11</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dealer&apos;s card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your hand is at the left, and the dealer&apos;s card at the top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Casinos call Draw “Hit”, and Hold “Stand”.</source>
        <translation>Hit takes a card, and Stand keeps the hand.</translation>
    </message>
    <message>
        <source>Click a cell for the reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the true counts at which the best move changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell&apos;s small line gives another move, and the true count (rounded down) at which to make it. A line in brackets is for hands that may not double or surrender.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the chart in your PDF viewer, to print it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart is saved as {path}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart could not be saved as {path}: {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart is opening in your PDF viewer. Print it from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No PDF viewer could be opened. Save the chart as a PDF to print it elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>in a cell: 5 letters at most</comment>
        <translation>Hit</translation>
    </message>
    <message>
        <source>Hold</source>
        <comment>in a cell: 5 letters at most</comment>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Dbl</source>
        <comment>Double, in a cell: 4 letters at most</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <comment>in a cell: 5 letters at most</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sur</source>
        <comment>Surrender, in a cell: 4 letters at most</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pair of aces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pair of {card}s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dealer shows {dealer}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move}, or else {fallback}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{code}: {meaning}.</source>
        <comment>explains a short form</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{hand} against {dealer}: {move}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{hand} against {dealer}: {move}, the best of the moves allowed now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} against {cards}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{hand}: {moves}.</source>
        <comment>a row of the chart</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On average, for $100 bet: {figures}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a true count of {count} or more, {move} beats {otherwise}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below a true count of {count}, {otherwise} beats {move}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never insure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insure at a true count of {count} or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dealer does not peek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dealer wins if both have blackjack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The house edge is {plain}, with perfect play from a freshly shuffled shoe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounding does not change it at a bet of {bet}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a bet of {bet}, rounding payouts down makes it {rounded}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edge below zero is in your favour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blackjack – {table}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blackjack – {table} (practice)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{purpose} ({key})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a new Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the rules for a new game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules…</source>
        <comment>on a narrow button</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the bet, and deal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw 1 more Card</source>
        <translation>Hit</translation>
    </message>
    <message>
        <source>Take one more card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Keep these cards, and let the dealer play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double your stake, and take exactly one more card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the pair as two hands, with a second stake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up the hand, and get half the bet back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add half your bet, as a side bet that the dealer has blackjack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on without insurance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the coach for the best move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hints are for when it is your move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the start of the round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the end of the round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That works only on the Table page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bet</source>
        <comment>the amount that is bet</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{amount} chip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take all the chips off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twice the bet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower the bet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the bet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bet the most allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max</source>
        <comment>on a narrow button: the largest bet</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play one more hand, with a bet of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bet on the next spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up this spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have only one spot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat computer players at the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a bet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <comment>the card table</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play at the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play matches against rivals, and today&apos;s deal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practise, and look up the best moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See your past rounds and your figures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records</source>
        <comment>the player&apos;s best achievements</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting</source>
        <comment>the scores for counting cards</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Basic strategy practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart beside the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the strategy chart beside the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart</source>
        <comment>the strategy chart</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Blackjack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the sound on or off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Very quiet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dealer&apos;s pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Casino words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say Hit, Stand and Push, as casinos do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hi-Lo count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach judges by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart and the count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every card seen (exact)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask me for the count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the totals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the cards left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coach my bets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what your plan bets, and hear when you stray from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep hints on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dealer&apos;s odds with a hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point out my mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{table} is just for playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds here are not saved. The other tables have lessons and a history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to {table}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the running count?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer the question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <comment>see whether an answer is right</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a whole number, such as −2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right.</source>
        <comment>of an answer</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not quite.</source>
        <comment>of an answer</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{passed} of {drills} drills passed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a drill</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <comment>question</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No best yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is your best yet!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number} of {questions}</source>
        <comment>which question or card is on show</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does this card add to the count?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many decks are left in the shoe?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What do these cards add to the count?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held back</source>
        <comment>the cards that were not shown</comment>
        <translation>Held back</translation>
    </message>
    <message>
        <source>Keep the count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs and hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count a deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decks left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High cards favour you, so each low card that leaves the shoe is good news. In the Hi-Lo count, 2 to 6 add 1, 7 to 9 add nothing, and tens, face cards and aces take 1 away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a table, cards come several at a time. Take them in at a glance: a high card and a low one cancel out, so only the rest need counting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start at 0 and add each card&apos;s value: that is the running count. A whole deck comes to 0, so a few cards are held back. Aim for 30 seconds a deck.</source>
        <translation>Start at 0 and add each card&apos;s value: that is the running count. A whole deck comes to 0, so a few cards are held back. Aim for 30 seconds a deck.</translation>
    </message>
    <message>
        <source>A count matters more when few cards are left. Judge the decks in the discard tray, where each mark is one deck, and take them from the number in the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divide the running count by the decks left, and round down: 2.8 is 2, and −1.2 is −2. Each point of this true count moves the edge about 0.5% your way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At some true count, called its index, the best move for a hand changes. Those that gain the most money under your house rules come first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My own pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pace</source>
        <comment>how fast the cards come</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two at a time</source>
        <comment>cards</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best {plays} indices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many indices to learn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{seconds} s a deck</source>
        <comment>s is seconds</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{right} of {questions} in {seconds} s</source>
        <comment>s is seconds</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best: {result}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your result: {result}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get {right} right to pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The running count is {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card}: {value}.</source>
        <comment>a card, and what it adds to the count</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{values} make {total}.</source>
        <comment>the values of some cards, and their sum</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The game has %Ln decks.</source>
        <comment>The game has %Ln deck.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Decks in the discard tray: about {decks}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decks left: {decks}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is the true count?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decks left: about {decks}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{running} ÷ {decks}, rounded down, is {true}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The true count, rounded down, is {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is your move?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn these first:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You know {known} of {all} indices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <comment>the rounds that everyone is dealt on this date</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play today&apos;s deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play this day&apos;s deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See your streak, and catch up on past days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far {amount}</source>
        <comment>money won or lost</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{round}. {money}.</source>
        <comment>two labels, read out</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish yesterday&apos;s deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No medal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the medal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart&apos;s play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to a friend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where you played differently from the chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ You played every round as the chart does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a button: watch a round again</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay round {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a day that you missed to catch up. It counts for your streak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play {rounds} rounds, the same for everyone. Make no mistake for gold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold is for no mistake, silver for up to {most}, and bronze for finishing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your bank is not touched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished: {medal}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have played {played} of {rounds} rounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not played yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln days</source>
        <comment>Streak: %Ln day</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{streak} (best: {best})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right decisions: {right} of {decisions}. The money is mostly luck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blackjack, {table} deal of {date}: {share} right ({right} of {decisions}). Me {mine}, the chart {charts}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {number}: you {yours}, the chart {charts}</source>
        <comment>amounts won or lost</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart takes no insurance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart chooses {move} with {hand} against {dealer}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cash out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your history is still being exported. Quitting now cancels that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the folder and quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules of {table}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many other players?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <comment>no other players</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where do you sit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <comment>a seat</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between</source>
        <comment>a seat</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last</source>
        <comment>a seat</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That needs more other players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They bet the minimum and play by the chart. They never touch your bank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game, with {bank} in the bank, will end and stay in your history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round in play will count as lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cash out with {bank}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are {gain} ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is your best game at this table so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It ranks number {place} of your {games} games at this table. The best ended on {best}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your new game starts with {bank}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Blackjack developers wrote and drew it.</source>
        <translation>The Blackjack developers wrote and drew it.</translation>
    </message>
    <message>
        <source>It is built on Qt and PySide6 (LGPL 3.0), Python (PSF licence), SQLite (public domain), NumPy (BSD 3-clause), threadpoolctl (BSD 3-clause), FSRS (MIT), miniaudio (MIT) and cffi (MIT).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This package bundles {names}. Their licences are in {folder}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your blackjacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dealer&apos;s busts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dealer&apos;s up-cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far: {count}</source>
        <comment>marks the player&apos;s count on a chart</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A</source>
        <comment>the ace&apos;s letter, as on the cards</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>10–K</source>
        <comment>the ten, jack, queen and king, by their letters on the cards</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{card}: {count}, where {low} to {high} is normal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart: {count}, where {low} to {high} is normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green is the range of normal luck. What is expected comes from the cards that were left in each round, so the way you play cannot tilt it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An honest shuffle strays this far for at most 1 player in {players}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your cards have been very unusual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A total is outside its range. At any one time, an honest shuffle does that to up to 1 player in {players}, and it mostly fades with more rounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your cards have been unusual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every total is within its range, but after so few rounds the ranges are wide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing unusual so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every total is within its range. With an honest shuffle, up to 1 player in {players} would see one outside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shuffle looks fair</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You had {count} in %Ln rounds. The average would be {expected}.</source>
        <comment>You had {count} in %Ln round. The average would be {expected}.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The dealer has not had to play a hand yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The dealer played %Ln hands and went bust on {count}. The average would be {expected}.</source>
        <comment>The dealer played %Ln hand and went bust on {count}. The average would be {expected}.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln totals are outside their ranges.</source>
        <comment>%Ln total is outside its range.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Each card&apos;s total is within its range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is ordinary luck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer than 1 player in 100 would stray this far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of 100 players, about {share} would be at least this lucky.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of 100 players, about {share} would be at least this unlucky.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dealer has won the hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player has won the hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dealer&apos;s score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player&apos;s score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fox</source>
        <comment>a player&apos;s name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owl</source>
        <comment>a player&apos;s name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bear</source>
        <comment>a player&apos;s name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hare</source>
        <comment>a player&apos;s name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frog</source>
        <comment>a player&apos;s name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tortoise</source>
        <comment>a player&apos;s name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parrot</source>
        <comment>a player&apos;s name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cat</source>
        <comment>a player&apos;s name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wolf</source>
        <comment>a player&apos;s name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raven</source>
        <comment>a player&apos;s name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bank {amount}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice game: nothing is saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to take a chip off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer, without going over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose your bet, then press Deal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a chip to bet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Deal to bet {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your bet is {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bets and plays first in the next round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chips go to your spot {number}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your bank cannot cover all your spots, so you now have fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your spot {number}, with a bet of {amount}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even money</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your last {amount}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next bet {amount}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln cards left</source>
        <comment>%Ln card left</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Count {running}, true {true}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shoe has been shuffled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shoe will be shuffled next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dealer shows an ace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand {number} of {hands}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dealer has no blackjack, so insurance loses {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have {hand} and the dealer shows {dealer}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have {hand} and the dealer has {dealer}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split again, or hold?</source>
        <translation>Split again, or stand?</translation>
    </message>
    <message>
        <source>Draw a card, or hold?</source>
        <translation>Hit, or stand?</translation>
    </message>
    <message>
        <source>It is your move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take even money? Insuring for {price} makes {amount} a sure win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insure your blackjack for {price}? It pays 2 to 1 if the dealer has one too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insure for {price}? It pays 2 to 1 if the dealer has blackjack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn hints off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dealer ends on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best move is {move}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move}. {why}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is best when you get exactly half the bet back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here a surrender is rounded down to {back} of your {bet}, so {move} loses less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a true count of {count}, it beats the chart&apos;s move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a full shoe, insurance loses on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a true count of {count}, insurance loses on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dealer has blackjack {blackjack} of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dealer has blackjack only {blackjack} of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dealer already has {dealer}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You already beat the dealer&apos;s {dealer}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You already tie the dealer&apos;s {dealer}.</source>
        <translation>You already push with the dealer&apos;s {dealer}.</translation>
    </message>
    <message>
        <source>{lead} in 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{figure} on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The buttons show each move&apos;s result, on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The buttons show how far each move puts you ahead in 100 rounds, on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>under the dealer&apos;s chance of it</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dealer&apos;s chances: {chances}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>under $0.01</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well played: with these cards, {move} beats the chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{better} was better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{better} was better with {hand} against {dealer}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} costs {cost} on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} costs {wins} wins in 100 rounds, on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show every &amp;rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New rules need a new game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House edge: working it out…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With best play from a full shoe, before payouts are rounded down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a round dealt at this true count, with best play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are Casino&apos;s own rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each change does, with the others in place:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a whole number of dollars, such as 25.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no hole card, surrender is early: against a ten you may give up before the dealer can get a blackjack, which lowers the edge. Against an ace you may not surrender.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last set</source>
        <comment>the rules that the player set last, and did not name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name for these rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>a table&apos;s rules</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep these rules under this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget</source>
        <comment>a table&apos;s rules</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget the table of this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules cannot be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules are kept as {name}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Casino&apos;s own</source>
        <comment>the usual rules of the Casino table</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Las Vegas Strip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double deck</source>
        <comment>a table with two decks</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atlantic City</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reno</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>European</source>
        <comment>a table</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single deck</source>
        <comment>a table with one deck</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Smallest bet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Largest bet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting &amp;bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{win} to {stake}</source>
        <comment>odds, such as 3 to 2</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffled every round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffled once {share} is dealt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double on {first} to {last} only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double on any two cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blackjack&apos;s payout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blackjack pays {odds}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln decks</source>
        <comment>%Ln deck</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Soft 17</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dealer holds on 17</source>
        <translation>Dealer stands on 17</translation>
    </message>
    <message>
        <source>Dealer draws on soft 17</source>
        <translation>Dealer hits on soft 17</translation>
    </message>
    <message>
        <source>Hole card</source>
        <comment>the dealer&apos;s face-down card</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dealer peeks for blackjack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No hole card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubling after a split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No double after a split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No surrender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surrender allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing to split aces</source>
        <translation>Hitting split aces</translation>
    </message>
    <message>
        <source>Split aces get one card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split aces may draw</source>
        <translation>Split aces may hit</translation>
    </message>
    <message>
        <source>Splitting aces again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aces split once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aces may split again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split to {hands} hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Early surrender, except against an ace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bets {least} to {most}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every bet {most}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House edge {share}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your edge {share}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about the same</source>
        <comment>what a rule costs</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>costs you {share}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gives you {share}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insure at {count} or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{hand} against {dealer}: {move} at {count} or more, else {otherwise}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{hand} of three or more cards against {dealer}: {move} at {count} or more, else {otherwise}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D</source>
        <comment>the key of Draw</comment>
        <translation>H</translation>
    </message>
    <message>
        <source>H</source>
        <comment>the key of Hold</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>U</source>
        <comment>the key of Double</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>P</source>
        <comment>the key of Split</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R</source>
        <comment>the key of Surrender</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I</source>
        <comment>the key of Insure</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N</source>
        <comment>the key of No insurance</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T</source>
        <comment>the key of Hint</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the keys of the moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a letter for each move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the usual keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{action}” needs a letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{key} cannot be the key of both “{first}” and “{second}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key {draw} now takes a card, and {keep} keeps the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back a slip. The hand then counts neither way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wrong answer can be taken back while it is on show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>← Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the button with the star.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a move first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{action}: {title}</source>
        <comment>spoken for a button, such as Practise: Basic strategy</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not started yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From your first hand to the right move every time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From your first hand to a counted shoe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number}  {title}</source>
        <comment>a step of the path</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A few short hands teach the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best move for every hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the count at a full table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What your bets win, and what they risk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of it at once, as in a casino.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <comment>the chart</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look up a move, or print it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you know</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filled: you know it. Outlined: still to learn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You know it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still to learn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose what the coach judges your moves by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hints and My mistakes follow this choice. Basic strategy always asks for the chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strategy chart, which anyone can learn by heart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart, except where the Hi-Lo count changes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best move for every card seen, as only a computer can play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart</source>
        <comment>a judge</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <comment>a judge</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact</source>
        <comment>a judge</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson {number}: {title}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chips in a lesson are only for show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Next for the next lesson.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was the last lesson. Press Next to practise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a hand is worth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weak dealer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A strong dealer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Giving up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer, without going over. Number cards count their number, so you have 8. No card can take that over 21: press Draw.</source>
        <translation>Get closer to 21 than the dealer, without going over. Number cards count their number, so you have 8. No card can take that over 21: press Hit.</translation>
    </message>
    <message>
        <source>A jack, queen or king counts 10, so you have 18. Most cards would now take you over 21, which is a bust and loses at once. Press Hold.</source>
        <translation>A jack, queen or king counts 10, so you have 18. Most cards would now take you over 21, which is a bust and loses at once. Press Stand.</translation>
    </message>
    <message>
        <source>The dealer plays last, and stops at 17 or more. Your 18 beats 17.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your 13 is poor, but look at the dealer&apos;s 6. The dealer must draw up to 17, and from a 6 often busts. Do not risk busting first: press Hold.</source>
        <translation>Your 13 is poor, but look at the dealer&apos;s 6. The dealer must hit up to 17, and from a 6 often busts. Do not risk busting first: press Stand.</translation>
    </message>
    <message>
        <source>The dealer had to draw on 16, and went bust. As a rule, hold on 13 or more when the dealer shows 2 to 6.</source>
        <translation>The dealer had to hit on 16, and went bust. As a rule, stand on 13 or more when the dealer shows 2 to 6.</translation>
    </message>
    <message>
        <source>From a 9 the dealer usually makes 17 or more, which beats your 14. Drawing may bust you, but holding loses more often. Press Draw.</source>
        <translation>From a 9 the dealer usually makes 17 or more, which beats your 14. Hitting may bust you, but standing loses more often. Press Hit.</translation>
    </message>
    <message>
        <source>The risk paid off, and you have 20. Press Hold.</source>
        <translation>The risk paid off, and you have 20. Press Stand.</translation>
    </message>
    <message>
        <source>It will not always work. But as a rule, draw until you have 17 when the dealer shows 7 or more, or an ace.</source>
        <translation>It will not always work. But as a rule, hit until you have 17 when the dealer shows 7 or more, or an ace.</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust you. While it counts 11 the hand is soft, and one more card cannot bust it. You have soft 16: press Draw.</source>
        <translation>An ace counts 11, or 1 if 11 would bust you. While it counts 11 the hand is soft, and one more card cannot bust it. You have soft 16: press Hit.</translation>
    </message>
    <message>
        <source>25 would bust, so the ace now counts 1 and you have a hard 15. That is too little against an 8. Press Draw.</source>
        <translation>25 would bust, so the ace now counts 1 and you have a hard 15. That is too little against an 8. Press Hit.</translation>
    </message>
    <message>
        <source>You have 19. Press Hold.</source>
        <translation>You have 19. Press Stand.</translation>
    </message>
    <message>
        <source>Never hold on soft 17 or less, since one more card cannot bust you.</source>
        <translation>Never stand on soft 17 or less, since one more card cannot bust you.</translation>
    </message>
    <message>
        <source>With 11 against a weak 6 you are the favourite. Doubling adds a second stake, and gets you exactly one more card. Press Double.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won both stakes. Double on 10 or 11 when the dealer shows 2 to 9.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16 is the worst total, but these are two 8s. For a second stake you can play each as a hand of its own. Press Split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first 8 has become 18. Press Hold.</source>
        <translation>The first 8 has become 18. Press Stand.</translation>
    </message>
    <message>
        <source>The second has become soft 19. Press Hold.</source>
        <translation>The second has become soft 19. Press Stand.</translation>
    </message>
    <message>
        <source>One bad hand became two good ones. As a rule, split aces and 8s, never 5s or 10s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16 against a 10-value card loses about three times in four, however you play it. Giving up costs only half the bet. Press Surrender.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surrender is right for only a few of the worst hands. The chart shows which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New to blackjack? Start here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have done {done} of {all} lessons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks</source>
        <comment>how the table and the cards look</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks…</source>
        <comment>how the table and the cards look</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <comment>closes a dialog</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Felt</source>
        <comment>the cloth of the table</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each table&apos;s own</source>
        <comment>felt</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <comment>felt</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>felt</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wine red</source>
        <comment>felt</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Violet</source>
        <comment>felt</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charcoal</source>
        <comment>felt</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Riverboat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Saloon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Night Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Lodge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Palace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win at a place on the Tour to earn its felt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card backs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red rosette</source>
        <comment>a card back</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue compass</source>
        <comment>a card back</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gold rays</source>
        <comment>a card back</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green garden</source>
        <comment>a card back</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>card faces</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large print</source>
        <comment>card faces with large indices</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <comment>all kinds of hand</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hand that you misplay at the table comes here, until you get it right twice in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get this one right once more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practise basic strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You know {known} of {all} hands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln hands are due.</source>
        <comment>%Ln hand is due.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes to practise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistakes to practise.</source>
        <comment>%Ln mistake to practise.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Right: {move}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right: {move} with {hand} against {dealer}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right move is {right}, not {given}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The buttons show the average result of a {bet} bet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>…</source>
        <comment>a figure that is still being worked out</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>still being worked out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{caption}: {figure}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <comment>a narrow column: the true count at which a bet was made</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rounds yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each round that you finish at this table is kept here, to replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <comment>one step back in a replay</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <comment>one step on in a replay</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach found no mistakes in your play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach has found no more mistakes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ That was the right move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase history…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase your history?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also erase my practice of basic strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish a round to see your bank here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Pushes</translation>
    </message>
    <message>
        <source>Blackjacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest bank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The house&apos;s edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost of mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your edge is what your bets win on average with best play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The house&apos;s edge is what your bets lose on average even with best play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each bet is priced by the true count at which it was made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost of mistakes is an average too. Luck is the rest of your result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The coach has %Ln rounds left to review.</source>
        <comment>The coach has %Ln round left to review.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rounds were exported to {path}.</source>
        <comment>%Ln round was exported to {path}.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This erases %Ln rounds played at {table}, with their statistics and reviews.</source>
        <comment>This erases %Ln round played at {table}, with its statistics and review.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot be undone. Your bank, and any round in play, stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Chart of the bank over %Ln rounds, ending at {amount}</source>
        <comment>Chart of the bank over %Ln round, ending at {amount}</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Push</translation>
    </message>
    <message>
        <source>Won {gain}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost {loss}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>✗ %Ln mistakes</source>
        <comment>✗ %Ln mistake</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>✗ {move} was better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Well played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You gave up the round here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You took insurance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You took no insurance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You chose {move} with {hand} against {dealer}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ {move} was better, by {cost} on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rival} loses more than half the bet, on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing on does better than giving up half the bet, on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dealer may still get a blackjack, which would take a doubled bet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dealer may still get a blackjack, which would take both bets of a split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One {hand} wins more than the two hands of a split, on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One {hand} loses less than the two hands of a split, on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Together the aces make only 12. Apart, each is a strong start to a hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two hands that start with {card} lose less than one {hand}, on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It turns one {hand}, which loses on average, into two hands that win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two hands that start with {card} win more than one {hand}, on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It loses the least, on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One card makes you the favourite, so twice the bet wins more than drawing.</source>
        <translation>One card makes you the favourite, so twice the bet wins more than hitting.</translation>
    </message>
    <message>
        <source>One card leaves you the favourite, and twice the bet wins more than holding.</source>
        <translation>One card leaves you the favourite, and twice the bet wins more than standing.</translation>
    </message>
    <message>
        <source>This hand loses on average, so it is not worth doubling the bet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A double gets only one card, and this hand may need another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your {hand} is too good to risk on the card that a double must take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holding wins only if the dealer busts: {hold}. Drawing wins {draw}, with a tie as half a win, though {bust} of cards bust you.</source>
        <translation>Standing wins only if the dealer busts: {hold}. Hitting wins {draw}, with a push as half a win, though {bust} of cards bust you.</translation>
    </message>
    <message>
        <source>One more card cannot bust you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holding wins only if the dealer busts.</source>
        <translation>Standing wins only if the dealer busts.</translation>
    </message>
    <message>
        <source>Another card would make your {hand} worse, on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holding wins if the dealer busts: {hold}. Drawing wins only {draw}, with a tie as half a win, since {bust} of cards bust you.</source>
        <translation>Standing wins if the dealer busts: {hold}. Hitting wins only {draw}, with a push as half a win, since {bust} of cards bust you.</translation>
    </message>
    <message>
        <source>Drawing would bust you {bust} of the time.</source>
        <translation>Hitting would bust you {bust} of the time.</translation>
    </message>
    <message>
        <source>With a tie as half a win, drawing wins {draw} and holding {hold}.</source>
        <translation>With a push as half a win, hitting wins {draw} and standing {hold}.</translation>
    </message>
    <message>
        <source>Your last ten rounds, the newest at the right: ▲ won, ▼ lost, – even.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest banks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game {number}, {date}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right moves over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have had no move to make yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach is reviewing your rounds…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milestones for skill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rare hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each table has its own records. The Tour does not count here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milestone: {name}. {meaning}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reached on {date}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{done} of {needed}</source>
        <comment>progress towards a milestone</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}. {meaning} {state}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clean start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>10 rounds in a row without a mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A steady hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>30 rounds in a row without a mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clean hundred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>100 rounds in a row without a mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>300 rounds in a row without a mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flawless round of four moves or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cool head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mistake through five losses in a row, with no tie.</source>
        <translation>No mistake through five losses in a row, with no push.</translation>
    </message>
    <message>
        <source>First blackjack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>21 with your first two cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two blackjacks in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blackjack for you and for the dealer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The long way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>21 with five cards or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The black jack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blackjack of the ace and jack of spades.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three sevens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>21 with 7, 7 and 7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your last rounds, the oldest first: {results}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln rounds</source>
        <comment>%Ln round</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Chart of your right moves: {first} at first, and {last} lately</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table does not have that move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insurance is not on offer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer the offer of insurance first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for the dealer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can double only on two cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The house rules allow no double after a split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubling needs another {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splitting needs two cards of equal value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can split to {last} hands at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splitting needs another {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cannot surrender after a split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can surrender only your first two cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish this round first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table has no bets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bet is a whole number of dollars, from {amount} to {first_amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest bet is {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cannot bet more than the {amount} in your bank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table&apos;s limit is {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With one deck, the table has room for {last} hands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your bets add up to {first_amount}, but your bank has {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table has only one spot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can play {last} spots at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has only {last} spots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A split ace gets only one card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cannot double a split ace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can double only on hard {first} to {last}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The house rules allow aces to be split only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no hole card, you cannot surrender against an ace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over: your bank is below {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest bet, {first_amount}, is more than the bank of {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest bet, {first_amount}, is more than the limit of {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table&apos;s limit is {amount} at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game starts with {amount} at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cut must leave at least {last} cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Money</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play {table}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust the hand. A hand with an ace that still counts 11 is called **soft**.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**An ace always counts 11.** So two aces make 22, and bust at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get closer to **21** than the dealer, without going over. Going over is a **bust**.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards 2 to 10 count their number. A jack, queen or king counts 10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You and the dealer get two cards each. One of the dealer&apos;s lies face down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You and the dealer get two cards each, all face up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You get two cards and the dealer one. There is **no hole card**: the dealer&apos;s second card comes after your turn. A blackjack then takes doubled and split stakes too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Draw** (“Hit”) takes one more card. **Hold** (“Stand”) keeps what you have. At 21 the game holds for you.</source>
        <translation>**Hit** takes one more card. **Stand** keeps what you have. At 21 the game stands for you.</translation>
    </message>
    <message>
        <source>With an ace or a 10-value card up, the dealer looks at the other card before you play. If the two make 21, the round ends there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the dealer busts, you win. Otherwise the higher total wins, or it is a tie.</source>
        <translation>If the dealer busts, you win. Otherwise the higher total wins, or it is a push.</translation>
    </message>
    <message>
        <source>Choose a bet and press **Deal**.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you bust you lose at once, whatever the dealer has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then the dealer draws at 16 or less, and holds at 17 or more.</source>
        <translation>Then the dealer hits at 16 or less, and stands at 17 or more.</translation>
    </message>
    <message>
        <source>The dealer also draws on a soft 17.</source>
        <translation>The dealer also hits on a soft 17.</translation>
    </message>
    <message>
        <source>**Start a new Game**, or Enter, deals the next round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You start with {bank}, and bet from {least} to {most} a round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>21 in your first two cards is a **blackjack**. It pays {odds}, rounded down: a bet of {bet} wins {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you both have blackjack, it is a tie.</source>
        <translation>If you both have blackjack, it is a push.</translation>
    </message>
    <message>
        <source>**If you both have blackjack, the dealer wins.**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dealer&apos;s blackjack beats any other 21.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dealer&apos;s blackjack only ties a 21 that you made with three or more cards.</source>
        <translation>The dealer&apos;s blackjack only pushes against a 21 that you made with three or more cards.</translation>
    </message>
    <message>
        <source>A win pays as much as you bet. A tie returns your bet.</source>
        <translation>A win pays as much as you bet. A push returns your bet.</translation>
    </message>
    <message>
        <source>The game is over when your bank cannot cover a bet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can leave at any time, and come back to the same cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Double**: on any two cards, add a second stake and take exactly one more card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Double**: on two cards that make a hard {first} to {last}, add a second stake and take exactly one more card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may also double after a split, but never a split ace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may not double after a split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Split**: play two cards of equal value as two hands, each with its own stake, up to {hands} hands. A 21 after a split is no blackjack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A split ace that gets another ace may be split again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A split ace may draw like any hand.</source>
        <translation>A split ace may hit like any hand.</translation>
    </message>
    <message>
        <source>**Surrender**: give up your first two cards, and get half the bet back, rounded down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Insure**: when the dealer shows an ace, you may make a side bet, of half your bet, that the dealer has blackjack. That pays 2 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aces split only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may not surrender against an ace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insurance is settled after your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln decks of 52 cards.</source>
        <comment>There is %Ln deck of 52 cards.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are shuffled before every round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They come from a shoe, which is shuffled between rounds once {share} is dealt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder {folder} is missing. Play on: your game will be saved when it is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your game is not being saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your latest moves have not been saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quitting loses them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you quit now, your game may be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your history cannot be read just now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was exported to {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your saved game can be read again. Rounds played meanwhile go into your history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your options are not being saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} has a mistake at line {line}, column {column}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is left as it is, and your options are not being saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file of your saved games was missing, and a new one has been made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your saved games were damaged, and have been repaired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The damaged file is kept as {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file of your saved games was replaced while you played. Your game is saved, and the other file is kept as {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your saved games could not be backed up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your history has not been erased yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your history is erased, but may still be in these files in {folder}: {files}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln rounds are missing from your history.</source>
        <comment>%Ln round is missing from your history.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln notes on your progress were lost.</source>
        <comment>%Ln note on your progress was lost.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Some of what you played after the backup of {time} may be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was no good backup, so earlier play may be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder {folder} is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blackjack is not allowed to open {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} or its folder is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program is using {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another Blackjack window is using the folder {folder}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved games are from a newer version of Blackjack, and are left alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved games are being updated, which takes a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a problem with {file}: {detail}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your spot {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{owner}: {cards}.</source>
        <comment>whose cards, and their names</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{label}.</source>
        <comment>a label, read out</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blackjack is already running, but does not answer. Close it, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong: {error}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details are in {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details could not be written to {file}: {reason}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn it in two minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the Tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>a table</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick</source>
        <comment>a table</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Casino</source>
        <comment>a table</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just the cards, with no money.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The full game that casinos deal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The simple game, with {bank} to bet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closest to 21 wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No money</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ace always counts 11</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insurance pays 2 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish each match with more money than your three rivals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a button: begin a match</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On to {place}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <comment>in the standings</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out</source>
        <comment>in the standings: has no money left</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End this match without a star.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up this match?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You will earn no star. To pause instead, press Back: the match is saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for the best bet or move. A hint costs you the third star.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the lead changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your match is waiting, at round {number} of {rounds}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No insurance or surrender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eight decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double only on 10 or 11</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blackjack pays 6 to 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The full game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bets half the bank, up to the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always bets $100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always bets the least.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies the leader&apos;s bet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies the leader&apos;s bet, and knows the chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bets big until ahead, then sits tight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits, then bets the most in the last round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits, and plays the endgame well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hunts the lead early, and plays the endgame well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shadows the leader, and plays the endgame well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bet {amount}: the end is far off, so let the others take the risks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bet {amount}: you lead, so let the others take the risks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bet {amount}: your best hope now is that {rival} loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bet {amount}: a win takes you past the {bank} that {rival} has now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bet {amount}: if you both win, you are ahead of {rival}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bet {amount}: if you both lose, you are ahead of {rival}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bet {amount}: time is short, and one big win is your best chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You finish second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You finish third.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You finish fourth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{earned} of {most} stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win at all five other places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To open it, earn a star at {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the most money after round {rounds}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lead {rival} by {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rival} leads you by {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are level with {rival}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standings: {banks}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{rival} bets {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move}. It is your best chance to win the match: about {chance}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move}. It is your best chance to win the match, though a slim one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move}. First place is out of reach, and this is your best chance of second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move}. The first two places are out of reach, so play by the chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are the champion of the Tour!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new place is open: {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have earned this place&apos;s felt, under Options → Looks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish first or second for a star.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win for a second star.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a third star, win with no hint, and no mistake before the last round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No hint and no mistake: a flawless win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The leader after each round: {leaders}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <comment>two sentences in a row</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>stamped on a hand</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blackjack! {gain}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Big win! {gain}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln wins in a row! {gain}</source>
        <comment>%Ln win in a row! {gain}</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win {amount}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lose {amount}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insurance covers your loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You break even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The payout is rounded down to whole dollars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dealer has blackjack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insurance wins {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insurance loses {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your blackjack pays {odds}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your {total} beats the dealer&apos;s {dealer}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dealer&apos;s {dealer} beats your {total}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You both have blackjack, and at this table the dealer wins that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dealer busts with {dealer}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You both bust, and your bust counts first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You bust with {total}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You surrender, and {rest} comes back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round was given up for a new game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You both have {total}: it is a tie.</source>
        <translation>You both have {total}: it is a push.</translation>
    </message>
    <message>
        <source>You both have blackjack: it is a tie.</source>
        <translation>You both have blackjack: it is a push.</translation>
    </message>
    <message>
        <source>At this table the dealer&apos;s blackjack does not beat your 21: it is a tie.</source>
        <translation>At this table the dealer&apos;s blackjack does not beat your 21: it is a push.</translation>
    </message>
    <message>
        <source>An ace always counts 11 here, so two aces make 22.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ace always counts 11 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your hands come out even: it is a tie.</source>
        <translation>Your hands come out even: it is a push.</translation>
    </message>
    <message>
        <source>All your hands bust.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dealer has {dealer}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You won {wins} of %Ln rounds.</source>
        <comment>You won {wins} of %Ln round.</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Your bank peaked at {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your plan is for other rules than this table&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your plan sits out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your plan bets {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The true count is {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest bet here is {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a true count of {count}, {right} was nearer your plan than {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bet by the count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change…</source>
        <comment>the table</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the table for your plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table of your plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Casino&apos;s rules</source>
        <comment>those in force at the Casino table</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How you play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves by the chart and the count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves by the chart alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{amount} an hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on average, to within {amount}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is the usual swing of one hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such players lose all of {amount}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your ramp</source>
        <comment>the bet at each true count</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggest one</source>
        <comment>a ramp</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit a ramp to your bankroll and the limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out</source>
        <comment>sitting out, in a narrow column</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bet at a true count of {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of rounds: {share}. Your edge: {edge}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a bet for each count, or 0 to sit out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your ramp is fitted to the limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ramp follows your edge, and aims at a risk of ruin of {risk} at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your bankroll is small for this table. This ramp has the least risk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ramp beats this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bankroll</source>
        <comment>all the money that is set aside for playing</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds an hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hours of a trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Money for the trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Risk of ruin, in percent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From {rounds} simulated rounds, counted without error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a whole number from {least} to {most}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where {hours} hours can take you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine players in ten end within the wide band. The gold line is the middle one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After {hours} hours, nine players in ten have from {least} to {most}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The experts&apos; figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N0: the rounds until your average gain equals the usual swing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SCORE: the gain in 100 rounds, with the ramp sized for $10,000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The risk of losing all the money for the trip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bankroll for that risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearse at the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln other players</source>
        <comment>%Ln other player</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Alone at the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your plan tries other rules. Casino now has: {rules}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your ramp goes from {least} to {most}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under 1 in 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{players} in 100</source>
        <comment>so many players</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average: {gain}. Usual swing: {swing}. Risk of ruin: {ruin}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ramp sits out every round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shuffle every round leaves nothing to count. No ramp beats this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ramp is too close to even to tell whether it wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ramp loses money in the long run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within these limits, no ramp that bets on every round beats this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A first look, with moves by the chart alone…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated rounds so far: {rounds}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the count to the bet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before most rounds the house has the edge. Only when the true count is high do you have it. So a counter bets little most of the time, and more as the count rises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before each deal, divide the running count by the decks left, and round down. Then make your plan&apos;s bet for that true count, whatever you have just won or lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edge is small and the swings are large. Even without a mistake, you can be behind after hundreds of hours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drill the bets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn ten running counts into bets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a shoe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full table, with no totals. Your bank is not touched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the cards stay after a round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your bet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You sit this round out. What your hand wins or loses does not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new shoe: the running count is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What do you bet?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type 0 to sit out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the cards before they go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep</source>
        <comment>clear the cards from the table</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the cards away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the count first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shoe is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another shoe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The count</source>
        <comment>a part of the score</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bets</source>
        <comment>a part of the score</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plays</source>
        <comment>a part of the score: the moves</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You made no mistake in the whole shoe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latest: {score}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each point is a rehearsal, or a day&apos;s answers when the table asked you for the count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Cards stay for %Ln seconds</source>
        <comment>Cards stay for %Ln second</comment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{right} of {asked}</source>
        <comment>right answers</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count {count}, bets {bets}, plays {plays}.</source>
        <comment>the latest scores</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{skill}: from {first} at first to {last} lately.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running count {running}. Decks left: {decks}. What do you bet?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {number}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{move} was better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You counted {given}, but the running count went from {first} to {last}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You bet {amount}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You sat out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The running count was {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is in English because this computer has no Chinese font. Install one, such as Noto Sans CJK, and start the game again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chinese (needs a font)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be a list of {count} bets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In {file}, the value {value} of {name} cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This version of Blackjack has no such rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be a whole number from {least} to {most}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be one of these: {choices}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must have this form: {example}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
