<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name></name>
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
        <source>Casinos call Draw “Hit”, and Hold “Stand”.</source>
        <translation>Hit takes a card, and Stand keeps the hand.</translation>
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
        <source>Draw 1 more Card</source>
        <translation>Hit</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Held back</source>
        <comment>the cards that were not shown</comment>
        <translation>Held back</translation>
    </message>
    <message>
        <source>Start at {start} and add each card&apos;s value: that is the running count. All the cards would bring it to {end}, so a few are held back. Aim for 30 seconds a deck.</source>
        <translation>Start at {start} and add each card&apos;s value: that is the running count. All the cards would bring it to {end}, so a few are held back. Aim for 30 seconds a deck.</translation>
    </message>
    <message>
        <source>The Blackjack developers wrote and drew it.</source>
        <translation>The Blackjack developers wrote and drew it.</translation>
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
        <source>You already tie the dealer&apos;s {dealer}.</source>
        <translation>You already push with the dealer&apos;s {dealer}.</translation>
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
        <source>Drawing to split aces</source>
        <translation>Hitting split aces</translation>
    </message>
    <message>
        <source>Split aces may draw</source>
        <translation>Split aces may hit</translation>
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
        <source>Get closer to 21 than the dealer, without going over. Number cards count their number, so you have 8. No card can take that over 21: press Draw.</source>
        <translation>Get closer to 21 than the dealer, without going over. Number cards count their number, so you have 8. No card can take that over 21: press Hit.</translation>
    </message>
    <message>
        <source>A jack, queen or king counts 10, so you have 18. Most cards would now take you over 21, which is a bust and loses at once. Press Hold.</source>
        <translation>A jack, queen or king counts 10, so you have 18. Most cards would now take you over 21, which is a bust and loses at once. Press Stand.</translation>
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
        <source>The first 8 has become 18. Press Hold.</source>
        <translation>The first 8 has become 18. Press Stand.</translation>
    </message>
    <message>
        <source>The second has become soft 19. Press Hold.</source>
        <translation>The second has become soft 19. Press Stand.</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Pushes</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Push</translation>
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
        <source>Holding wins only if the dealer busts: {hold}. Drawing wins {draw}, with a tie as half a win, though {bust} of cards bust you.</source>
        <translation>Standing wins only if the dealer busts: {hold}. Hitting wins {draw}, with a push as half a win, though {bust} of cards bust you.</translation>
    </message>
    <message>
        <source>Holding wins only if the dealer busts.</source>
        <translation>Standing wins only if the dealer busts.</translation>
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
        <source>No mistake through five losses in a row, with no tie.</source>
        <translation>No mistake through five losses in a row, with no push.</translation>
    </message>
    <message>
        <source>**Draw** (“Hit”) takes one more card. **Hold** (“Stand”) keeps what you have. At 21 the game holds for you.</source>
        <translation>**Hit** takes one more card. **Stand** keeps what you have. At 21 the game stands for you.</translation>
    </message>
    <message>
        <source>If the dealer busts, you win. Otherwise the higher total wins, or it is a tie.</source>
        <translation>If the dealer busts, you win. Otherwise the higher total wins, or it is a push.</translation>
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
        <source>If you both have blackjack, it is a tie.</source>
        <translation>If you both have blackjack, it is a push.</translation>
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
        <source>A split ace may draw like any hand.</source>
        <translation>A split ace may hit like any hand.</translation>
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
        <source>Your hands come out even: it is a tie.</source>
        <translation>Your hands come out even: it is a push.</translation>
    </message>
</context>
</TS>
