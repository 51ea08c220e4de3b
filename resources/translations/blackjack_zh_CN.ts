<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>Ace</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>2</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>3</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>4</translation>
    </message>
    <message>
        <source>Five</source>
        <translation>5</translation>
    </message>
    <message>
        <source>Six</source>
        <translation>6</translation>
    </message>
    <message>
        <source>Seven</source>
        <translation>7</translation>
    </message>
    <message>
        <source>Eight</source>
        <translation>8</translation>
    </message>
    <message>
        <source>Nine</source>
        <translation>9</translation>
    </message>
    <message>
        <source>Ten</source>
        <translation>10</translation>
    </message>
    <message>
        <source>Jack</source>
        <translation>J</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>King</source>
        <translation>K</translation>
    </message>
    <message>
        <source>{rank} of spades</source>
        <translation>黑桃{rank}</translation>
    </message>
    <message>
        <source>{rank} of hearts</source>
        <translation>红桃{rank}</translation>
    </message>
    <message>
        <source>{rank} of diamonds</source>
        <translation>方块{rank}</translation>
    </message>
    <message>
        <source>{rank} of clubs</source>
        <translation>梅花{rank}</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>take another card</comment>
        <translation>要牌</translation>
    </message>
    <message>
        <source>Hold</source>
        <comment>take no more cards</comment>
        <translation>停牌</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>加倍</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分牌</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>投降</translation>
    </message>
    <message>
        <source>Insure</source>
        <translation>买保险</translation>
    </message>
    <message>
        <source>No insurance</source>
        <translation>不买保险</translation>
    </message>
    <message>
        <source>Face-down card</source>
        <translation>暗牌</translation>
    </message>
    <message>
        <source>Soft {total}</source>
        <translation>软{total}</translation>
    </message>
    <message>
        <source>soft {total}</source>
        <translation>软{total}</translation>
    </message>
    <message>
        <source>a pair of aces</source>
        <translation>一对A</translation>
    </message>
    <message>
        <source>a pair of {card}s</source>
        <translation>一对{card}</translation>
    </message>
    <message>
        <source>an ace</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Strategy chart</source>
        <translation>策略表</translation>
    </message>
    <message>
        <source>Blackjack strategy chart</source>
        <translation>21点策略表</translation>
    </message>
    <message>
        <source>Blackjack chart</source>
        <comment>the name of a file</comment>
        <translation>21点策略表</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>hands with no ace that counts 11</comment>
        <translation>硬牌</translation>
    </message>
    <message>
        <source>Soft</source>
        <comment>hands with an ace that counts 11</comment>
        <translation>软牌</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>对子</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>你的手牌</translation>
    </message>
    <message>
        <source>The dealer&apos;s card</source>
        <translation>庄家的明牌</translation>
    </message>
    <message>
        <source>Your hand is at the left, and the dealer&apos;s card at the top.</source>
        <translation>左侧是你的手牌，上方是庄家的明牌。</translation>
    </message>
    <message>
        <source>Casinos call Draw “Hit”, and Hold “Stand”.</source>
        <translation>在英语赌场里，要牌叫“Hit”，停牌叫“Stand”。</translation>
    </message>
    <message>
        <source>Click a cell for the reason.</source>
        <translation>点击格子可查看理由。</translation>
    </message>
    <message>
        <source>Indices</source>
        <translation>临界值</translation>
    </message>
    <message>
        <source>Show your index plays on the chart.</source>
        <translation>在策略表上显示你的临界值打法。</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>保存为PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Open the chart in your PDF viewer, to print it.</source>
        <translation>在PDF阅读器中打开策略表，以便打印。</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF文件 (*.pdf)</translation>
    </message>
    <message>
        <source>The chart is saved as {path}.</source>
        <translation>策略表已保存为{path}。</translation>
    </message>
    <message>
        <source>The chart could not be saved as {path}: {reason}</source>
        <translation>无法将策略表保存为{path}：{reason}</translation>
    </message>
    <message>
        <source>The chart is opening in your PDF viewer. Print it from there.</source>
        <translation>正在用PDF阅读器打开策略表，请在其中打印。</translation>
    </message>
    <message>
        <source>No PDF viewer could be opened. Save the chart as a PDF to print it elsewhere.</source>
        <translation>无法打开PDF阅读器。请将策略表保存为PDF，再到别处打印。</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>in a cell: 5 letters at most</comment>
        <translation>要</translation>
    </message>
    <message>
        <source>Hold</source>
        <comment>in a cell: 5 letters at most</comment>
        <translation>停</translation>
    </message>
    <message>
        <source>Dbl</source>
        <comment>Double, in a cell: 4 letters at most</comment>
        <translation>倍</translation>
    </message>
    <message>
        <source>Split</source>
        <comment>in a cell: 5 letters at most</comment>
        <translation>分</translation>
    </message>
    <message>
        <source>Sur</source>
        <comment>Surrender, in a cell: 4 letters at most</comment>
        <translation>降</translation>
    </message>
    <message>
        <source>Hard {total}</source>
        <translation>硬{total}</translation>
    </message>
    <message>
        <source>A pair of aces</source>
        <translation>一对A</translation>
    </message>
    <message>
        <source>A pair of {card}s</source>
        <translation>一对{card}</translation>
    </message>
    <message>
        <source>The dealer shows {dealer}</source>
        <translation>庄家明牌是{dealer}</translation>
    </message>
    <message>
        <source>{move}, or else {fallback}</source>
        <translation>{move}，不行则{fallback}</translation>
    </message>
    <message>
        <source>{code}: {meaning}.</source>
        <comment>explains a short form</comment>
        <translation>{code}：{meaning}。</translation>
    </message>
    <message>
        <source>{hand} against {dealer}: {move}.</source>
        <translation>{hand}，庄家为{dealer}：{move}。</translation>
    </message>
    <message>
        <source>{hand} against {dealer}: {move}, the best of the moves allowed now.</source>
        <translation>{hand}，庄家为{dealer}：{move}，这是目前可选的最佳打法。</translation>
    </message>
    <message>
        <source>any card</source>
        <translation>任何牌</translation>
    </message>
    <message>
        <source>{move} against {cards}</source>
        <translation>庄家为{cards}时{move}</translation>
    </message>
    <message>
        <source>{hand}: {moves}.</source>
        <comment>a row of the chart</comment>
        <translation>{hand}：{moves}。</translation>
    </message>
    <message>
        <source>A cell&apos;s small line gives another move, and the {system} running count for it.</source>
        <translation>格子里的小字是另一种打法，以及改用它所需的{system}累计数。</translation>
    </message>
    <message>
        <source>A cell&apos;s small line gives another move, and the {system} true count (rounded down) for it.</source>
        <translation>格子里的小字是另一种打法，以及改用它所需的{system}真数（向下取整）。</translation>
    </message>
    <message>
        <source>A line in brackets is for hands that may not double or surrender.</source>
        <translation>括号里的小字适用于不能加倍或投降的手牌。</translation>
    </message>
    <message>
        <source>{rival} loses more than half the bet, on average.</source>
        <translation>{rival}平均会输掉一半以上的赌注。</translation>
    </message>
    <message>
        <source>The dealer may still get a blackjack, which would take a doubled bet.</source>
        <translation>庄家仍可能拿到黑杰克，那会赢走加倍后的全部赌注。</translation>
    </message>
    <message>
        <source>The dealer may still get a blackjack, which would take both bets of a split.</source>
        <translation>庄家仍可能拿到黑杰克，那会赢走分牌后的两份赌注。</translation>
    </message>
    <message>
        <source>One {hand} wins more than the two hands of a split, on average.</source>
        <translation>平均来看，一手{hand}点比分成两手赢得多。</translation>
    </message>
    <message>
        <source>One {hand} loses less than the two hands of a split, on average.</source>
        <translation>平均来看，一手{hand}点比分成两手输得少。</translation>
    </message>
    <message>
        <source>Together the aces make only 12. Apart, each is a strong start to a hand.</source>
        <translation>两张A合起来只有12点，分开后每张都是很好的起手牌。</translation>
    </message>
    <message>
        <source>Two hands that start with {card} lose less than one {hand}, on average.</source>
        <translation>平均来看，两手各以{card}起手，比一手{hand}点输得少。</translation>
    </message>
    <message>
        <source>It turns one {hand}, which loses on average, into two hands that win.</source>
        <translation>把平均会输的一手{hand}点，变成平均会赢的两手牌。</translation>
    </message>
    <message>
        <source>Two hands that start with {card} win more than one {hand}, on average.</source>
        <translation>平均来看，两手各以{card}起手，比一手{hand}点赢得多。</translation>
    </message>
    <message>
        <source>It loses the least, on average.</source>
        <translation>平均来看，这样输得最少。</translation>
    </message>
    <message>
        <source>One card makes you the favourite, so twice the bet wins more than drawing.</source>
        <translation>拿一张牌你就占优，所以双倍赌注比要牌赢得更多。</translation>
    </message>
    <message>
        <source>One card leaves you the favourite, and twice the bet wins more than holding.</source>
        <translation>拿一张牌后你仍占优，双倍赌注比停牌赢得更多。</translation>
    </message>
    <message>
        <source>This hand loses on average, so it is not worth doubling the bet.</source>
        <translation>这手牌平均会输，不值得加倍。</translation>
    </message>
    <message>
        <source>A double gets only one card, and this hand may need another.</source>
        <translation>加倍只能拿一张牌，而这手牌可能还要再拿。</translation>
    </message>
    <message>
        <source>Your {hand} is too good to risk on the card that a double must take.</source>
        <translation>你的{hand}点已经很好，不值得为加倍而冒险再拿一张。</translation>
    </message>
    <message>
        <source>Holding wins only if the dealer busts: {hold}. Drawing wins {draw}, with a tie as half a win, though {bust} of cards bust you.</source>
        <translation>停牌只有庄家爆牌才能赢，概率为{hold}。要牌虽有{bust}的概率爆牌，胜率仍有{draw}（平局算半胜）。</translation>
    </message>
    <message>
        <source>One more card cannot bust you.</source>
        <translation>再要一张也不会爆牌。</translation>
    </message>
    <message>
        <source>Holding wins only if the dealer busts.</source>
        <translation>停牌只有在庄家爆牌时才能赢。</translation>
    </message>
    <message>
        <source>Holding wins if the dealer busts: {hold}. Drawing wins only {draw}, with a tie as half a win, since {bust} of cards bust you.</source>
        <translation>停牌后庄家爆牌你就赢，概率为{hold}。要牌有{bust}的概率爆牌，胜率只有{draw}（平局算半胜）。</translation>
    </message>
    <message>
        <source>With a tie as half a win, drawing wins {draw} and holding {hold}.</source>
        <translation>要牌的胜率是{draw}，停牌是{hold}（平局算半胜）。</translation>
    </message>
    <message>
        <source>Drawing would bust you {bust} of the time.</source>
        <translation>如果要牌，有{bust}的概率爆牌。</translation>
    </message>
    <message>
        <source>On average, for $100 bet: {figures}.</source>
        <translation>每下注$100的平均输赢：{figures}。</translation>
    </message>
    <message>
        <source>Never insure.</source>
        <translation>一律不买保险。</translation>
    </message>
    <message>
        <source>Insure at a running count of {count} or more.</source>
        <translation>累计数达到{count}或以上时买保险。</translation>
    </message>
    <message>
        <source>Insure at a true count of {count} or more.</source>
        <translation>真数达到{count}或以上时买保险。</translation>
    </message>
    <message>
        <source>Double on any two cards</source>
        <translation>任意两张牌可加倍</translation>
    </message>
    <message>
        <source>Double after a split</source>
        <translation>分牌后可加倍</translation>
    </message>
    <message>
        <source>No double after a split</source>
        <translation>分牌后不可加倍</translation>
    </message>
    <message>
        <source>Dealer peeks for blackjack</source>
        <translation>庄家先查看暗牌</translation>
    </message>
    <message>
        <source>Dealer does not peek</source>
        <translation>庄家不查看暗牌</translation>
    </message>
    <message numerus="yes">
        <source>%Ln decks</source>
        <comment>%Ln deck</comment>
        <translation>
            <numerusform>%Ln副牌</numerusform>
        </translation>
    </message>
    <message>
        <source>Dealer draws on soft 17</source>
        <translation>庄家软17点要牌</translation>
    </message>
    <message>
        <source>No hole card</source>
        <translation>无暗牌</translation>
    </message>
    <message>
        <source>Dealer wins if both have blackjack</source>
        <translation>双方都是黑杰克时庄家赢</translation>
    </message>
    <message>
        <source>Split to {hands} hands</source>
        <translation>最多分成{hands}手</translation>
    </message>
    <message>
        <source>Split aces may draw</source>
        <translation>分A后可要牌</translation>
    </message>
    <message>
        <source>What each change does, with the others in place:</source>
        <translation>在其他改动不变时，每项改动的影响：</translation>
    </message>
    <message>
        <source>Surrender allowed</source>
        <translation>可投降</translation>
    </message>
    <message>
        <source>No surrender</source>
        <translation>不可投降</translation>
    </message>
    <message>
        <source>The house edge is {plain}, with perfect play from a freshly shuffled shoe.</source>
        <translation>从刚洗好的牌靴发牌且打法完美时，庄家优势为{plain}。</translation>
    </message>
    <message>
        <source>Rounding does not change it at a bet of {bet}.</source>
        <translation>下注{bet}时，取整对此没有影响。</translation>
    </message>
    <message>
        <source>At a bet of {bet}, rounding payouts down makes it {rounded}.</source>
        <translation>下注{bet}时，因赔付向下取整，庄家优势变为{rounded}。</translation>
    </message>
    <message>
        <source>An edge below zero is in your favour.</source>
        <translation>优势为负表示对你有利。</translation>
    </message>
    <message>
        <source>Blackjack – {table}</source>
        <translation>21点 – {table}</translation>
    </message>
    <message>
        <source>Blackjack – {table} (practice)</source>
        <translation>21点 – {table}（练习）</translation>
    </message>
    <message>
        <source>{purpose} ({key})</source>
        <translation>{purpose}（{key}）</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>操作(&amp;P)</translation>
    </message>
    <message>
        <source>Bet</source>
        <translation>下注</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>查看(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>选项(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>牌桌规则…</translation>
    </message>
    <message>
        <source>Choose the rules for a new game.</source>
        <translation>为新游戏选择规则。</translation>
    </message>
    <message>
        <source>House rules…</source>
        <comment>on a narrow button</comment>
        <translation>牌桌规则…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>发牌</translation>
    </message>
    <message>
        <source>Place the bet, and deal.</source>
        <translation>下注并发牌。</translation>
    </message>
    <message>
        <source>Draw 1 more Card</source>
        <translation>要牌</translation>
    </message>
    <message>
        <source>Take one more card.</source>
        <translation>再拿一张牌。</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>停牌</translation>
    </message>
    <message>
        <source>Keep these cards, and let the dealer play.</source>
        <translation>不再要牌，轮到庄家。</translation>
    </message>
    <message>
        <source>Double your stake, and take exactly one more card.</source>
        <translation>赌注加倍，且只再拿一张牌。</translation>
    </message>
    <message>
        <source>Play the pair as two hands, with a second stake.</source>
        <translation>再下一份赌注，把对子分成两手。</translation>
    </message>
    <message>
        <source>Give up the hand, and get half the bet back.</source>
        <translation>放弃这手牌，收回一半赌注。</translation>
    </message>
    <message>
        <source>Add half your bet, as a side bet that the dealer has blackjack.</source>
        <translation>另下半份赌注，押庄家是黑杰克。</translation>
    </message>
    <message>
        <source>Play on without insurance.</source>
        <translation>不买保险，继续游戏。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Ask the coach for the best move.</source>
        <translation>向教练请教最佳打法。</translation>
    </message>
    <message>
        <source>Hints are for when it is your move.</source>
        <translation>轮到你时才能查看提示。</translation>
    </message>
    <message>
        <source>See your prizes, past rounds and figures.</source>
        <translation>查看奖品、过往牌局和统计数据。</translation>
    </message>
    <message>
        <source>Go to the Tour</source>
        <translation>前往巡回赛</translation>
    </message>
    <message>
        <source>Prizes</source>
        <comment>all that the player has won</comment>
        <translation>奖品</translation>
    </message>
    <message>
        <source>This is the start of the round.</source>
        <translation>已到本局开头。</translation>
    </message>
    <message>
        <source>This is the end of the round.</source>
        <translation>已到本局结尾。</translation>
    </message>
    <message>
        <source>Just a moment.</source>
        <translation>请稍候。</translation>
    </message>
    <message>
        <source>That works only on the Table page.</source>
        <translation>请在“牌桌”页面使用此功能。</translation>
    </message>
    <message>
        <source>Bet</source>
        <comment>the amount that is bet</comment>
        <translation>赌注</translation>
    </message>
    <message>
        <source>{amount} chip</source>
        <translation>{amount}筹码</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Take all the chips off.</source>
        <translation>收回所有筹码。</translation>
    </message>
    <message>
        <source>Twice the bet</source>
        <translation>赌注翻倍</translation>
    </message>
    <message>
        <source>Lower the bet</source>
        <translation>减少赌注</translation>
    </message>
    <message>
        <source>Raise the bet</source>
        <translation>增加赌注</translation>
    </message>
    <message>
        <source>Bet the most allowed</source>
        <translation>下最高赌注</translation>
    </message>
    <message>
        <source>Max</source>
        <comment>on a narrow button: the largest bet</comment>
        <translation>最高</translation>
    </message>
    <message>
        <source>Add a spot</source>
        <translation>加一个位置</translation>
    </message>
    <message>
        <source>Play one more hand, with a bet of its own.</source>
        <translation>多玩一手牌，单独下注。</translation>
    </message>
    <message>
        <source>Bet on the next spot</source>
        <translation>在下一个位置下注</translation>
    </message>
    <message>
        <source>Give up this spot</source>
        <translation>放弃这个位置</translation>
    </message>
    <message>
        <source>You have only one spot.</source>
        <translation>你只有一个位置。</translation>
    </message>
    <message>
        <source>Other players</source>
        <translation>其他玩家</translation>
    </message>
    <message>
        <source>Seat computer players at the table.</source>
        <translation>让电脑玩家入座。</translation>
    </message>
    <message>
        <source>Type a bet</source>
        <translation>输入赌注</translation>
    </message>
    <message>
        <source>Play at the table.</source>
        <translation>上桌玩牌。</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>巡回赛</translation>
    </message>
    <message>
        <source>Play matches against rivals, and today&apos;s deal.</source>
        <translation>与对手比赛，或玩今日挑战。</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Practise, and look up the best moves.</source>
        <translation>做练习，查最佳打法。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>战绩</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Records</source>
        <comment>the player&apos;s best achievements</comment>
        <translation>成就</translation>
    </message>
    <message>
        <source>Counting</source>
        <comment>the scores for counting cards</comment>
        <translation>算牌</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>公平吗？</translation>
    </message>
    <message>
        <source>Basic strategy practice</source>
        <translation>基本策略练习</translation>
    </message>
    <message>
        <source>Chart beside the table</source>
        <translation>在牌桌旁显示策略表</translation>
    </message>
    <message>
        <source>Show the strategy chart beside the table.</source>
        <translation>在牌桌旁显示策略表。</translation>
    </message>
    <message>
        <source>Chart</source>
        <comment>the strategy chart</comment>
        <translation>策略表</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Turn the sound on or off.</source>
        <translation>打开或关闭声音。</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Very quiet</source>
        <translation>很小</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Loud</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Dealer&apos;s pace</source>
        <translation>发牌速度</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>无动画</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Casino words</source>
        <translation>赌场术语</translation>
    </message>
    <message>
        <source>Say Hit, Stand and Push, as casinos do.</source>
        <translation>像赌场那样使用Hit、Stand和Push等英文术语。</translation>
    </message>
    <message>
        <source>Four-colour deck</source>
        <translation>四色牌</translation>
    </message>
    <message>
        <source>The chart</source>
        <translation>策略表</translation>
    </message>
    <message>
        <source>The chart and the count</source>
        <translation>策略表加算牌</translation>
    </message>
    <message>
        <source>Every card seen (exact)</source>
        <translation>所有已出现的牌（精算）</translation>
    </message>
    <message>
        <source>Ask me for the count</source>
        <translation>抽查我的累计数</translation>
    </message>
    <message>
        <source>Hide the totals</source>
        <translation>隐藏点数</translation>
    </message>
    <message>
        <source>Hide the cards left</source>
        <translation>隐藏剩余张数</translation>
    </message>
    <message>
        <source>Coach my bets</source>
        <translation>指导我的下注</translation>
    </message>
    <message>
        <source>See what your plan bets, and hear when you stray from it.</source>
        <translation>显示计划的赌注，并在你偏离计划时提醒。</translation>
    </message>
    <message>
        <source>Dealer&apos;s odds with a hint</source>
        <translation>提示时显示庄家概率</translation>
    </message>
    <message>
        <source>Point out my mistakes</source>
        <translation>点评我的失误</translation>
    </message>
    <message>
        <source>Practice game: no round is saved.</source>
        <translation>练习模式：不保存牌局。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>{table} is just for playing</source>
        <translation>{table}仅供随手玩玩</translation>
    </message>
    <message>
        <source>Rounds here are not saved. The other tables have lessons and a history.</source>
        <translation>这里的牌局不会保存。其他牌桌有课程和历史记录。</translation>
    </message>
    <message>
        <source>Go to {table}</source>
        <translation>前往{table}</translation>
    </message>
    <message>
        <source>What is the running count?</source>
        <translation>累计数是多少？</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Answer the question</source>
        <translation>回答问题</translation>
    </message>
    <message>
        <source>One less</source>
        <translation>减一</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>加一</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>see whether an answer is right</comment>
        <translation>核对</translation>
    </message>
    <message>
        <source>Type a whole number, such as −2.</source>
        <translation>请输入整数，例如−2。</translation>
    </message>
    <message>
        <source>Right.</source>
        <comment>of an answer</comment>
        <translation>答对了。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <comment>of an answer</comment>
        <translation>不太对。</translation>
    </message>
    <message>
        <source>Counting cards</source>
        <translation>算牌</translation>
    </message>
    <message>
        <source>{passed} of {drills} drills passed.</source>
        <translation>已通过{passed}项训练，共{drills}项。</translation>
    </message>
    <message>
        <source>Your last answer was right.</source>
        <translation>你上一题答对了。</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a drill</comment>
        <translation>开始</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>question</comment>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>下一张</translation>
    </message>
    <message>
        <source>No best yet</source>
        <translation>暂无成绩</translation>
    </message>
    <message>
        <source>That is your best yet!</source>
        <translation>这是你的最好成绩！</translation>
    </message>
    <message>
        <source>{number} of {questions}</source>
        <comment>which question or card is on show</comment>
        <translation>{number}/{questions}</translation>
    </message>
    <message>
        <source>What does this card add to the count?</source>
        <translation>这张牌的计数值是多少？</translation>
    </message>
    <message>
        <source>How many decks are left in the shoe?</source>
        <translation>牌靴里还剩几副牌？</translation>
    </message>
    <message>
        <source>What do these cards add to the count?</source>
        <translation>这些牌的计数值合计是多少？</translation>
    </message>
    <message>
        <source>What is the true count?</source>
        <translation>真数是多少？</translation>
    </message>
    <message>
        <source>Decks left: about {decks}.</source>
        <translation>约剩{decks}副牌。</translation>
    </message>
    <message>
        <source>You have dropped every index play.</source>
        <translation>你已去掉所有临界值打法。</translation>
    </message>
    <message>
        <source>Learn these first:</source>
        <translation>先学这些：</translation>
    </message>
    <message>
        <source>You know {known} of {all} indices.</source>
        <translation>已掌握{known}个临界值，共{all}个。</translation>
    </message>
    <message>
        <source>Held back</source>
        <comment>the cards that were not shown</comment>
        <translation>未发的牌</translation>
    </message>
    <message>
        <source>Keep the count.</source>
        <translation>记住累计数。</translation>
    </message>
    <message>
        <source>Card values</source>
        <translation>牌的计数值</translation>
    </message>
    <message>
        <source>Pairs and hands</source>
        <translation>两张牌与整手牌</translation>
    </message>
    <message>
        <source>Count a deck</source>
        <translation>数一副牌</translation>
    </message>
    <message>
        <source>Decks left</source>
        <translation>剩余副数</translation>
    </message>
    <message>
        <source>True count</source>
        <translation>真数</translation>
    </message>
    <message>
        <source>Index plays</source>
        <translation>临界值打法</translation>
    </message>
    <message>
        <source>High cards favour you, so each low card that leaves the shoe is good news. In the {system} count, the cards have these values.</source>
        <translation>大牌对你有利，所以牌靴里每少一张小牌都是好消息。在{system}算牌法中，各牌的计数值如下。</translation>
    </message>
    <message>
        <source>At a table, cards come several at a time. Take them in at a glance: opposite values cancel out, so only the rest need counting.</source>
        <translation>牌桌上的牌是几张一起出现的。要一眼看完：相反的计数值互相抵消，只需数剩下的。</translation>
    </message>
    <message>
        <source>Start at {start} and add each card&apos;s value: that is the running count. All the cards would bring it to {end}, so a few are held back. Aim for 30 seconds a deck.</source>
        <translation>从{start}开始，累加每张牌的计数值，得到的就是累计数。数完所有牌会得到{end}，所以会留几张不发。争取30秒数完一副。</translation>
    </message>
    <message>
        <source>A count matters more when few cards are left. Judge the decks in the discard tray, and take them from the number in the game.</source>
        <translation>剩下的牌越少，累计数就越重要。先估计弃牌盒里有几副牌，再从总副数中减去。</translation>
    </message>
    <message>
        <source>Divide the running count by the decks left, and round down: 2.8 is 2, and −1.2 is −2. Each point of this true count moves the edge about {share} your way.</source>
        <translation>用累计数除以剩余副数，再向下取整，就是真数：2.8取2，−1.2取−2。真数每增加1，你的优势约增加{share}。</translation>
    </message>
    <message>
        <source>At some count, called its index, the best move for a hand changes. After insurance, those that gain the most money under your house rules come first.</source>
        <translation>计数达到某个值时，一手牌的最佳打法会改变，这个值叫作临界值。保险排第一，其后是在你的牌桌规则下收益最大的。</translation>
    </message>
    <message>
        <source>The coach now judges by Count, so that your index plays are right at the table too.</source>
        <translation>教练现在按算牌评判，这样你的临界值打法在牌桌上也算正确。</translation>
    </message>
    <message>
        <source>System: {system}</source>
        <comment>a counting system</comment>
        <translation>算牌法：{system}</translation>
    </message>
    <message>
        <source>How many cards</source>
        <translation>数多少张牌</translation>
    </message>
    <message>
        <source>One deck</source>
        <translation>一副牌</translation>
    </message>
    <message>
        <source>Whole shoe</source>
        <translation>整靴牌</translation>
    </message>
    <message>
        <source>The discard tray</source>
        <translation>弃牌盒</translation>
    </message>
    <message>
        <source>A mark for each deck</source>
        <translation>每副一个刻度</translation>
    </message>
    <message>
        <source>No marks</source>
        <comment>on the tray</comment>
        <translation>无刻度</translation>
    </message>
    <message>
        <source>My own pace</source>
        <translation>手动翻牌</translation>
    </message>
    <message>
        <source>Pace</source>
        <comment>how fast the cards come</comment>
        <translation>速度</translation>
    </message>
    <message>
        <source>Cards at a time</source>
        <translation>每次发牌张数</translation>
    </message>
    <message>
        <source>Single cards</source>
        <translation>单张</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <comment>cards</comment>
        <translation>每次两张</translation>
    </message>
    <message>
        <source>Whole hands</source>
        <translation>整手牌</translation>
    </message>
    <message>
        <source>The best {plays} indices</source>
        <translation>最有用的{plays}个临界值</translation>
    </message>
    <message>
        <source>How many indices to learn</source>
        <translation>要学多少个临界值</translation>
    </message>
    <message>
        <source>Hi-Lo</source>
        <translation>Hi-Lo</translation>
    </message>
    <message>
        <source>The one that most books teach. If in doubt, take this.</source>
        <translation>多数书籍教的就是它。拿不准就选这个。</translation>
    </message>
    <message>
        <source>KO</source>
        <translation>KO</translation>
    </message>
    <message>
        <source>The easiest: you never judge the decks left, and never divide.</source>
        <translation>最简单：不用估计剩余副数，也不用做除法。</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>A little stronger, but harder: some cards count double.</source>
        <translation>稍强一些，但更难：有些牌按双倍计。</translation>
    </message>
    <message>
        <source>{system} count</source>
        <comment>such as Hi-Lo count</comment>
        <translation>{system}算牌</translation>
    </message>
    <message>
        <source>At your table, the count starts at {count} after each shuffle.</source>
        <translation>在你的牌桌上，每次洗牌后从{count}开始计数。</translation>
    </message>
    <message>
        <source>{value} for {cards}</source>
        <comment>what some cards add to the count</comment>
        <translation>{cards}计{value}</translation>
    </message>
    <message>
        <source>{seconds} s a deck</source>
        <comment>s is seconds</comment>
        <translation>每副{seconds}秒</translation>
    </message>
    <message>
        <source>{right} of {questions} in {seconds} s</source>
        <comment>s is seconds</comment>
        <translation>{questions}题答对{right}题，用时{seconds}秒</translation>
    </message>
    <message>
        <source>Best: {result}</source>
        <translation>最佳：{result}</translation>
    </message>
    <message>
        <source>Your result: {result}.</source>
        <translation>你的成绩：{result}。</translation>
    </message>
    <message>
        <source>Get {right} right to pass.</source>
        <translation>答对{right}题即可通过。</translation>
    </message>
    <message>
        <source>The running count is {count}.</source>
        <translation>累计数是{count}。</translation>
    </message>
    <message>
        <source>{card}: {value}.</source>
        <comment>a card, and what it adds to the count</comment>
        <translation>{card}：{value}。</translation>
    </message>
    <message>
        <source>{values} make {total}.</source>
        <comment>the values of some cards, and their sum</comment>
        <translation>{values}合计为{total}。</translation>
    </message>
    <message numerus="yes">
        <source>The game has %Ln decks.</source>
        <comment>The game has %Ln deck.</comment>
        <translation>
            <numerusform>一共有%Ln副牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Decks in the discard tray: about {decks}.</source>
        <translation>弃牌盒里约有{decks}副牌。</translation>
    </message>
    <message>
        <source>Decks left: {decks}.</source>
        <translation>还剩{decks}副牌。</translation>
    </message>
    <message>
        <source>{running} ÷ {decks}, rounded down, is {true}.</source>
        <translation>{running} ÷ {decks}，向下取整得{true}。</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <comment>the rounds that everyone is dealt on this date</comment>
        <translation>今日挑战</translation>
    </message>
    <message>
        <source>Play today&apos;s deal</source>
        <translation>开始挑战</translation>
    </message>
    <message>
        <source>Play this day&apos;s deal</source>
        <translation>补玩这一天</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>See the result</source>
        <translation>查看结果</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>See your streak, and catch up on past days.</source>
        <translation>查看连续天数，补玩往日的挑战。</translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <translation>第{number}局，共{rounds}局</translation>
    </message>
    <message>
        <source>Finish yesterday&apos;s deal</source>
        <translation>完成昨日挑战</translation>
    </message>
    <message>
        <source>No medal</source>
        <translation>无奖牌</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>铜牌</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>银牌</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>金牌</translation>
    </message>
    <message>
        <source>See the differences</source>
        <translation>查看不同之处</translation>
    </message>
    <message>
        <source>See the medal</source>
        <translation>查看奖牌</translation>
    </message>
    <message>
        <source>Your play</source>
        <translation>你的打法</translation>
    </message>
    <message>
        <source>The chart&apos;s play</source>
        <translation>策略表的打法</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>复制结果</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to a friend.</source>
        <translation>已复制，可以粘贴发给朋友了。</translation>
    </message>
    <message>
        <source>Where you played differently from the chart</source>
        <translation>你与策略表的不同之处</translation>
    </message>
    <message>
        <source>✓ You played every round as the chart does.</source>
        <translation>✓ 你每一局的打法都与策略表一致。</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a button: watch a round again</comment>
        <translation>回放</translation>
    </message>
    <message>
        <source>Replay round {number}</source>
        <translation>回放第{number}局</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>Pick a day that you missed to catch up. It counts for your streak.</source>
        <translation>选择错过的日期即可补玩，同样计入连续天数。</translation>
    </message>
    <message>
        <source>Play {rounds} rounds, the same for everyone. Perfect play wins gold.</source>
        <translation>玩{rounds}局，人人拿到的牌都一样。零失误即得金牌。</translation>
    </message>
    <message>
        <source>Gold is for no mistake, silver for up to {most}, and bronze for finishing.</source>
        <translation>零失误得金牌，失误不超过{most}次得银牌，完成即得铜牌。</translation>
    </message>
    <message>
        <source>Your bank is not touched.</source>
        <translation>不动用你的余额。</translation>
    </message>
    <message>
        <source>Finished: {medal}.</source>
        <translation>已完成：{medal}。</translation>
    </message>
    <message>
        <source>You have played {played} of {rounds} rounds.</source>
        <translation>已玩{played}局，共{rounds}局。</translation>
    </message>
    <message>
        <source>Not played yet.</source>
        <translation>还没玩过。</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln days</source>
        <comment>Streak: %Ln day</comment>
        <translation>
            <numerusform>已连续%Ln天</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>暂无连续记录</translation>
    </message>
    <message>
        <source>{streak} (best: {best})</source>
        <translation>{streak}（最长{best}天）</translation>
    </message>
    <message>
        <source>Gold so far: no mistake</source>
        <translation>目前金牌：零失误</translation>
    </message>
    <message numerus="yes">
        <source>Silver so far: %Ln mistakes</source>
        <comment>Silver so far: %Ln mistake</comment>
        <translation>
            <numerusform>目前银牌：%Ln个失误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bronze: %Ln mistakes</source>
        <comment>Bronze: %Ln mistake</comment>
        <translation>
            <numerusform>铜牌：%Ln个失误</numerusform>
        </translation>
    </message>
    <message>
        <source>Right moves: {right} of {decisions}.</source>
        <translation>{decisions}次决策中有{right}次正确。</translation>
    </message>
    <message>
        <source>Blackjack, {table} deal of {date}: {share} right ({right} of {decisions}). Me {mine}, the chart {charts}.</source>
        <translation>《21点》每日挑战（{table}，{date}）：正确率{share}（{right}/{decisions}）。我{mine}，策略表{charts}。</translation>
    </message>
    <message>
        <source>Round {number}: you {yours}, the chart {charts}</source>
        <comment>amounts won or lost</comment>
        <translation>第{number}局：你 {yours}，策略表 {charts}</translation>
    </message>
    <message>
        <source>Round {number} was a lucky escape: you {yours}, the chart {charts}</source>
        <translation>第{number}局是侥幸：你{yours}，策略表{charts}</translation>
    </message>
    <message>
        <source>The chart takes no insurance.</source>
        <translation>策略表选择不买保险。</translation>
    </message>
    <message>
        <source>The chart chooses {move} with {hand} against {dealer}.</source>
        <translation>你的牌是{hand}、庄家是{dealer}时，策略表选择{move}。</translation>
    </message>
    <message>
        <source>Give up this game?</source>
        <translation>要放弃这场游戏吗？</translation>
    </message>
    <message>
        <source>Cash out</source>
        <translation>兑现离桌</translation>
    </message>
    <message>
        <source>Start a new Game</source>
        <translation>开始新游戏</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>继续玩</translation>
    </message>
    <message>
        <source>Quit?</source>
        <translation>要退出吗？</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍然退出</translation>
    </message>
    <message>
        <source>Your history is still being exported. Quitting now cancels that.</source>
        <translation>历史记录仍在导出。现在退出会取消导出。</translation>
    </message>
    <message>
        <source>Make the folder and quit</source>
        <translation>创建文件夹并退出</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Rules of {table}</source>
        <translation>{table}规则</translation>
    </message>
    <message>
        <source>How many computer players?</source>
        <translation>要几位电脑玩家？</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no other players</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Where do you sit?</source>
        <translation>你坐在哪里？</translation>
    </message>
    <message>
        <source>First</source>
        <comment>a seat</comment>
        <translation>最前</translation>
    </message>
    <message>
        <source>Between</source>
        <comment>a seat</comment>
        <translation>中间</translation>
    </message>
    <message>
        <source>Last</source>
        <comment>a seat</comment>
        <translation>最后</translation>
    </message>
    <message>
        <source>That needs more other players.</source>
        <translation>这需要更多其他玩家。</translation>
    </message>
    <message>
        <source>They bet the minimum and play by the chart. They never touch your bank.</source>
        <translation>他们下最低赌注，按策略表打，不会动用你的余额。</translation>
    </message>
    <message>
        <source>To play with people, choose “{button}” on the Tour page.</source>
        <translation>想和真人一起玩，请在巡回赛页面选择“{button}”。</translation>
    </message>
    <message>
        <source>It is built on Qt and PySide6 (LGPL 3.0), Python (PSF licence), SQLite (public domain), NumPy (BSD 3-clause), threadpoolctl (BSD 3-clause), FSRS (MIT), miniaudio (MIT) and cffi (MIT).</source>
        <translation>本游戏基于 Qt 和 PySide6（LGPL 3.0）、Python（PSF 许可证）、SQLite（公有领域）、NumPy（BSD 3-Clause）、threadpoolctl（BSD 3-Clause）、FSRS（MIT）、miniaudio（MIT）和 cffi（MIT）构建。</translation>
    </message>
    <message>
        <source>About Blackjack</source>
        <translation>关于《21点》</translation>
    </message>
    <message>
        <source>This game, with {bank} in the bank, will end and stay in your history.</source>
        <translation>这场游戏（余额{bank}）将结束，并保留在历史记录中。</translation>
    </message>
    <message>
        <source>The round in play will count as lost.</source>
        <translation>正在进行的这一局将判负。</translation>
    </message>
    <message>
        <source>Cash out with {bank}?</source>
        <translation>要带着{bank}兑现离桌吗？</translation>
    </message>
    <message>
        <source>You are {gain} ahead.</source>
        <translation>你净赢{gain}。</translation>
    </message>
    <message>
        <source>It is your best game at this table so far.</source>
        <translation>这是你在本桌迄今成绩最好的一场。</translation>
    </message>
    <message>
        <source>It ranks number {place} of your {games} games at this table. The best ended on {best}.</source>
        <translation>在你于本桌玩过的{games}场游戏中，这场排第{place}。最好的一场最终余额为{best}。</translation>
    </message>
    <message>
        <source>Your new game starts with {bank}.</source>
        <translation>新游戏的初始余额为{bank}。</translation>
    </message>
    <message>
        <source>The Blackjack developers wrote and drew it.</source>
        <translation>程序与美术均由本游戏的开发者创作。</translation>
    </message>
    <message>
        <source>This package bundles {names}. Their licences are in {folder}.</source>
        <translation>本软件包内含{names}。其许可证位于{folder}。</translation>
    </message>
    <message>
        <source>Your blackjacks</source>
        <translation>你的黑杰克</translation>
    </message>
    <message>
        <source>The dealer&apos;s busts</source>
        <translation>庄家爆牌</translation>
    </message>
    <message>
        <source>The dealer&apos;s up-cards</source>
        <translation>庄家明牌</translation>
    </message>
    <message>
        <source>So far: {count}</source>
        <comment>marks the player&apos;s count on a chart</comment>
        <translation>目前：{count}</translation>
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
        <translation>{card}：{count}次，正常波动范围为{low}至{high}。</translation>
    </message>
    <message>
        <source>Chart: {count}, where {low} to {high} is normal</source>
        <translation>图表：{count}次，正常波动范围为{low}至{high}</translation>
    </message>
    <message>
        <source>Green is the range of normal luck. What is expected comes from the cards that were left in each round, so the way you play cannot tilt it.</source>
        <translation>绿色是正常的随机波动范围。期望值根据每局剩余的牌算出，所以不会因你的打法而产生偏差。</translation>
    </message>
    <message>
        <source>An honest shuffle strays this far for at most 1 player in {players}.</source>
        <translation>洗牌公平时，每{players}名玩家中最多1人会偏离这么多。</translation>
    </message>
    <message>
        <source>Your cards have been very unusual</source>
        <translation>你的牌非常反常</translation>
    </message>
    <message>
        <source>A total is outside its range. At any one time, an honest shuffle does that to up to 1 player in {players}, and it mostly fades with more rounds.</source>
        <translation>有一项次数超出了范围。即使洗牌公平，任一时刻每{players}名玩家中也会有至多1人如此，局数多了通常就会恢复正常。</translation>
    </message>
    <message>
        <source>Your cards have been unusual</source>
        <translation>你的牌有些反常</translation>
    </message>
    <message>
        <source>Every total is within its range, but after so few rounds the ranges are wide.</source>
        <translation>各项次数都在范围内，不过局数还少，范围较宽。</translation>
    </message>
    <message>
        <source>Nothing unusual so far</source>
        <translation>目前没有异常</translation>
    </message>
    <message>
        <source>Every total is within its range. With an honest shuffle, up to 1 player in {players} would see one outside it.</source>
        <translation>各项次数都在范围内。洗牌公平时，每{players}名玩家中最多1人会有某项超出范围。</translation>
    </message>
    <message>
        <source>The shuffle looks fair</source>
        <translation>洗牌看起来是公平的</translation>
    </message>
    <message numerus="yes">
        <source>You had {count} in %Ln hands. The average would be {expected}.</source>
        <comment>You had {count} in %Ln hand. The average would be {expected}.</comment>
        <translation>
            <numerusform>你在%Ln手牌中拿到{count}次，期望值为{expected}次。</numerusform>
        </translation>
    </message>
    <message>
        <source>The dealer has not had to play a hand yet.</source>
        <translation>庄家还没有打过一手牌。</translation>
    </message>
    <message numerus="yes">
        <source>The dealer played %Ln hands and went bust on {count}. The average would be {expected}.</source>
        <comment>The dealer played %Ln hand and went bust on {count}. The average would be {expected}.</comment>
        <translation>
            <numerusform>庄家打完的%Ln手牌中爆牌{count}次，期望值为{expected}次。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is ordinary luck.</source>
        <translation>这样的运气很平常。</translation>
    </message>
    <message>
        <source>Fewer than 1 player in 100 would stray this far.</source>
        <translation>每100名玩家中不到1人会偏离这么多。</translation>
    </message>
    <message>
        <source>Of 100 players, about {share} would be at least this lucky.</source>
        <translation>每100名玩家中，约有{share}人运气这么好或更好。</translation>
    </message>
    <message>
        <source>Of 100 players, about {share} would be at least this unlucky.</source>
        <translation>每100名玩家中，约有{share}人运气这么差或更差。</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>the card table</comment>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>牌</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>筹码</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>弃牌</translation>
    </message>
    <message>
        <source>Dealer</source>
        <translation>庄家</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Dealer has won the hand</source>
        <translation>庄家赢了这手牌</translation>
    </message>
    <message>
        <source>Player has won the hand</source>
        <translation>玩家赢了这手牌</translation>
    </message>
    <message>
        <source>Blackjack</source>
        <comment>the hand, in place of its score</comment>
        <translation>黑杰克</translation>
    </message>
    <message>
        <source>Surrendered</source>
        <comment>the hand, in place of its score</comment>
        <translation>已投降</translation>
    </message>
    <message>
        <source>The dealer&apos;s score</source>
        <translation>庄家的点数</translation>
    </message>
    <message>
        <source>The player&apos;s score</source>
        <translation>玩家的点数</translation>
    </message>
    <message>
        <source>Bets and plays first in this round</source>
        <translation>本局最先下注和行动</translation>
    </message>
    <message>
        <source>Fox</source>
        <comment>a player&apos;s name</comment>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Owl</source>
        <comment>a player&apos;s name</comment>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Bear</source>
        <comment>a player&apos;s name</comment>
        <translation>熊</translation>
    </message>
    <message>
        <source>Hare</source>
        <comment>a player&apos;s name</comment>
        <translation>野兔</translation>
    </message>
    <message>
        <source>Frog</source>
        <comment>a player&apos;s name</comment>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <comment>a player&apos;s name</comment>
        <translation>乌龟</translation>
    </message>
    <message>
        <source>Parrot</source>
        <comment>a player&apos;s name</comment>
        <translation>鹦鹉</translation>
    </message>
    <message>
        <source>Cat</source>
        <comment>a player&apos;s name</comment>
        <translation>猫</translation>
    </message>
    <message>
        <source>Wolf</source>
        <comment>a player&apos;s name</comment>
        <translation>狼</translation>
    </message>
    <message>
        <source>Raven</source>
        <comment>a player&apos;s name</comment>
        <translation>乌鸦</translation>
    </message>
    <message>
        <source>Bank {amount}</source>
        <translation>余额 {amount}</translation>
    </message>
    <message>
        <source>Click to take a chip off.</source>
        <translation>点击可收回一枚筹码。</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer, without going over.</source>
        <translation>比庄家更接近21点，但不能超过。</translation>
    </message>
    <message>
        <source>Choose your bet, then press Deal.</source>
        <translation>选好赌注，再按“发牌”。</translation>
    </message>
    <message>
        <source>Click a chip to bet.</source>
        <translation>点击筹码下注。</translation>
    </message>
    <message>
        <source>Press Deal to bet {amount}.</source>
        <translation>按“发牌”即下注{amount}。</translation>
    </message>
    <message>
        <source>Your bet is {amount}.</source>
        <translation>你的赌注是{amount}。</translation>
    </message>
    <message>
        <source>Chips go to your spot {number}.</source>
        <translation>筹码将放到你的{number}号位置。</translation>
    </message>
    <message>
        <source>Your bank cannot cover all your spots, so you now have fewer.</source>
        <translation>余额不够在所有位置下注，所以位置减少了。</translation>
    </message>
    <message>
        <source>Your spot {number}, with a bet of {amount}</source>
        <translation>你的{number}号位置，赌注{amount}</translation>
    </message>
    <message>
        <source>Even money</source>
        <translation>稳赢1倍</translation>
    </message>
    <message>
        <source>Your last {amount}</source>
        <translation>最后的{amount}</translation>
    </message>
    <message>
        <source>Next bet {amount}</source>
        <translation>下局赌注 {amount}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cards left</source>
        <comment>%Ln card left</comment>
        <translation>
            <numerusform>剩余%Ln张</numerusform>
        </translation>
    </message>
    <message>
        <source>Count {running}</source>
        <translation>累计{running}</translation>
    </message>
    <message>
        <source>Count {running}, true {true}</source>
        <translation>累计{running}，真数{true}</translation>
    </message>
    <message>
        <source>The shoe has been shuffled.</source>
        <translation>已重新洗牌。</translation>
    </message>
    <message>
        <source>The shoe will be shuffled next.</source>
        <translation>下一局前将重新洗牌。</translation>
    </message>
    <message>
        <source>The dealer shows an ace.</source>
        <translation>庄家明牌是A。</translation>
    </message>
    <message>
        <source>Hand {number} of {hands}.</source>
        <translation>第{number}手，共{hands}手。</translation>
    </message>
    <message>
        <source>The dealer has no blackjack, so insurance loses {amount}.</source>
        <translation>庄家不是黑杰克，保险输掉{amount}。</translation>
    </message>
    <message>
        <source>You have {hand} and the dealer shows {dealer}.</source>
        <translation>你的牌是{hand}，庄家明牌是{dealer}。</translation>
    </message>
    <message>
        <source>You have {hand} and the dealer has {dealer}.</source>
        <translation>你的牌是{hand}，庄家是{dealer}点。</translation>
    </message>
    <message>
        <source>Split again, or hold?</source>
        <translation>再次分牌还是停牌？</translation>
    </message>
    <message>
        <source>Draw a card, or hold?</source>
        <translation>要牌还是停牌？</translation>
    </message>
    <message>
        <source>It is your move.</source>
        <translation>轮到你了。</translation>
    </message>
    <message>
        <source>Take even money? Insuring for {price} makes {amount} a sure win.</source>
        <translation>要稳赢1倍吗？花{price}买保险，就一定能赢{amount}。</translation>
    </message>
    <message>
        <source>Insure your blackjack for {price}? It pays 2 to 1 if the dealer has one too.</source>
        <translation>花{price}为你的黑杰克买保险吗？若庄家也是黑杰克，按2:1赔付。</translation>
    </message>
    <message>
        <source>Insure for {price}? It pays 2 to 1 if the dealer has blackjack.</source>
        <translation>花{price}买保险吗？若庄家是黑杰克，按2:1赔付。</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>显示概率</translation>
    </message>
    <message>
        <source>Hide the odds</source>
        <translation>隐藏概率</translation>
    </message>
    <message>
        <source>Keep hints on</source>
        <translation>始终显示提示</translation>
    </message>
    <message>
        <source>Turn hints off</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>The dealer ends on</source>
        <translation>庄家最终点数</translation>
    </message>
    <message>
        <source>The best move.</source>
        <translation>最佳打法。</translation>
    </message>
    <message>
        <source>The best move is {move}.</source>
        <translation>最佳打法是{move}。</translation>
    </message>
    <message>
        <source>By your index plays, the move is {move}.</source>
        <translation>按你的临界值打法，应该{move}。</translation>
    </message>
    <message>
        <source>{move}. {why}</source>
        <translation>{move}。{why}</translation>
    </message>
    <message>
        <source>It is best when you get exactly half the bet back.</source>
        <translation>能恰好退回一半赌注时，这是最佳打法。</translation>
    </message>
    <message>
        <source>Your index plays keep to the chart here, though {best} does better on average.</source>
        <translation>你的临界值打法在这里仍按策略表，不过{best}平均更好。</translation>
    </message>
    <message>
        <source>Your index play calls for it, though {best} does better on average.</source>
        <translation>你的临界值打法要求这样做，不过{best}平均更好。</translation>
    </message>
    <message>
        <source>Here a surrender is rounded down to {back} of your {bet}, so {move} loses less.</source>
        <translation>这里投降会向下取整，{bet}只退回{back}，所以{move}输得更少。</translation>
    </message>
    <message>
        <source>At a true count of {count}, it beats the chart&apos;s move.</source>
        <translation>真数为{count}时，这样比策略表的打法更好。</translation>
    </message>
    <message>
        <source>At a running count of {count}, it beats the chart&apos;s move.</source>
        <translation>累计数为{count}时，这样比策略表的打法更好。</translation>
    </message>
    <message>
        <source>From a full shoe, insurance loses on average.</source>
        <translation>牌靴刚洗好时，买保险平均是亏的。</translation>
    </message>
    <message>
        <source>At a true count of {count}, insurance loses on average.</source>
        <translation>真数为{count}时，买保险平均是亏的。</translation>
    </message>
    <message>
        <source>At a running count of {count}, insurance loses on average.</source>
        <translation>累计数为{count}时，买保险平均是亏的。</translation>
    </message>
    <message>
        <source>The dealer has blackjack {blackjack} of the time.</source>
        <translation>庄家是黑杰克的概率为{blackjack}。</translation>
    </message>
    <message>
        <source>The dealer has blackjack only {blackjack} of the time.</source>
        <translation>庄家是黑杰克的概率只有{blackjack}。</translation>
    </message>
    <message>
        <source>The dealer already has {dealer}.</source>
        <translation>庄家已有{dealer}点。</translation>
    </message>
    <message>
        <source>You already beat the dealer&apos;s {dealer}.</source>
        <translation>你已经大过庄家的{dealer}点。</translation>
    </message>
    <message>
        <source>You already tie the dealer&apos;s {dealer}.</source>
        <translation>你已经追平庄家的{dealer}点。</translation>
    </message>
    <message>
        <source>{move} suits these very cards, but your index play is {taught}.</source>
        <translation>就这些牌而言{move}合适，但你的临界值打法是{taught}。</translation>
    </message>
    <message>
        <source>Another card would make your {hand} worse, on average.</source>
        <translation>平均来看，再要一张会让你的{hand}点变差。</translation>
    </message>
    <message>
        <source>{lead} in 100</source>
        <translation>每百局 {lead}</translation>
    </message>
    <message>
        <source>{figure} on average.</source>
        <translation>平均{figure}。</translation>
    </message>
    <message>
        <source>The buttons show each move&apos;s result, on average.</source>
        <translation>按钮上是每种打法的平均输赢。</translation>
    </message>
    <message>
        <source>The buttons show how far each move puts you ahead in 100 rounds, on average.</source>
        <translation>按钮上是每种打法平均每100局的净胜局数。</translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>under the dealer&apos;s chance of it</comment>
        <translation>爆牌</translation>
    </message>
    <message>
        <source>The dealer&apos;s chances: {chances}.</source>
        <translation>庄家各种结果的概率：{chances}。</translation>
    </message>
    <message>
        <source>under $0.01</source>
        <translation>不到$0.01</translation>
    </message>
    <message>
        <source>Well played: with these cards, {move} beats the chart.</source>
        <translation>打得好：就这些牌而言，{move}比策略表的打法更好。</translation>
    </message>
    <message>
        <source>{better} was better.</source>
        <translation>{better}更好。</translation>
    </message>
    <message>
        <source>{better} was better with {hand} against {dealer}.</source>
        <translation>你的牌是{hand}、庄家是{dealer}时，{better}更好。</translation>
    </message>
    <message>
        <source>{move} costs {cost} on average.</source>
        <translation>{move}平均损失{cost}。</translation>
    </message>
    <message>
        <source>{move} costs {wins} wins in 100 rounds, on average.</source>
        <translation>{move}平均每100局少赢{wins}局。</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>牌桌规则</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>选择牌桌</translation>
    </message>
    <message>
        <source>Show every &amp;rule</source>
        <translation>显示全部规则(&amp;R)</translation>
    </message>
    <message>
        <source>New rules need a new game.</source>
        <translation>更改规则需要开始新游戏。</translation>
    </message>
    <message>
        <source>House edge: working it out…</source>
        <translation>庄家优势：计算中…</translation>
    </message>
    <message>
        <source>With best play from a full shoe, before payouts are rounded down.</source>
        <translation>按刚洗好的牌靴和最佳打法计算，未计赔付取整。</translation>
    </message>
    <message>
        <source>These are Casino&apos;s own rules.</source>
        <translation>这是赌场桌的默认规则。</translation>
    </message>
    <message>
        <source>Type a whole number of dollars, such as 25.</source>
        <translation>请输入整数美元金额，例如25。</translation>
    </message>
    <message>
        <source>With no hole card, surrender is early: against a ten you may give up before the dealer can get a blackjack, which lowers the edge. Against an ace you may not surrender.</source>
        <translation>无暗牌时，投降属于提前投降：庄家明牌为10点时，你可以在庄家拿到黑杰克之前投降，这会降低庄家优势。庄家明牌为A时不能投降。</translation>
    </message>
    <message>
        <source>Last set</source>
        <comment>the rules that the player set last, and did not name</comment>
        <translation>上次设置</translation>
    </message>
    <message>
        <source>A name for these rules</source>
        <translation>为这些规则起个名字</translation>
    </message>
    <message>
        <source>Keep</source>
        <comment>a table&apos;s rules</comment>
        <translation>保存</translation>
    </message>
    <message>
        <source>Keep these rules under this name.</source>
        <translation>用这个名字保存这些规则。</translation>
    </message>
    <message>
        <source>Forget</source>
        <comment>a table&apos;s rules</comment>
        <translation>删除</translation>
    </message>
    <message>
        <source>Forget the table of this name.</source>
        <translation>删除这个名字的牌桌。</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>请先输入名字。</translation>
    </message>
    <message>
        <source>These rules cannot be played.</source>
        <translation>这些规则无法用于游戏。</translation>
    </message>
    <message>
        <source>These rules are kept as {name}.</source>
        <translation>这些规则已保存为{name}。</translation>
    </message>
    <message>
        <source>Casino&apos;s own</source>
        <comment>the usual rules of the Casino table</comment>
        <translation>赌场桌默认</translation>
    </message>
    <message>
        <source>Las Vegas Strip</source>
        <translation>拉斯维加斯大道</translation>
    </message>
    <message>
        <source>Double deck</source>
        <comment>a table with two decks</comment>
        <translation>双副牌</translation>
    </message>
    <message>
        <source>Atlantic City</source>
        <translation>大西洋城</translation>
    </message>
    <message>
        <source>Reno</source>
        <translation>里诺</translation>
    </message>
    <message>
        <source>European</source>
        <comment>a table</comment>
        <translation>欧式</translation>
    </message>
    <message>
        <source>Single deck</source>
        <comment>a table with one deck</comment>
        <translation>单副牌</translation>
    </message>
    <message>
        <source>&amp;Smallest bet</source>
        <translation>最低赌注(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Largest bet</source>
        <translation>最高赌注(&amp;L)</translation>
    </message>
    <message>
        <source>Starting &amp;bank</source>
        <translation>初始余额(&amp;B)</translation>
    </message>
    <message>
        <source>{win} to {stake}</source>
        <comment>odds, such as 3 to 2</comment>
        <translation>{win}:{stake}</translation>
    </message>
    <message>
        <source>Shuffled every round</source>
        <translation>每局洗牌</translation>
    </message>
    <message>
        <source>Shuffled once {share} is dealt</source>
        <translation>发出{share}后洗牌</translation>
    </message>
    <message>
        <source>Double on {first} to {last} only</source>
        <translation>仅{first}至{last}点可加倍</translation>
    </message>
    <message>
        <source>Blackjack&apos;s payout</source>
        <translation>黑杰克赔率</translation>
    </message>
    <message>
        <source>Blackjack pays {odds}</source>
        <translation>黑杰克赔率 {odds}</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>牌的副数</translation>
    </message>
    <message>
        <source>Soft 17</source>
        <translation>软17点</translation>
    </message>
    <message>
        <source>Dealer holds on 17</source>
        <translation>庄家17点停牌</translation>
    </message>
    <message>
        <source>Hole card</source>
        <comment>the dealer&apos;s face-down card</comment>
        <translation>暗牌</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>加倍</translation>
    </message>
    <message>
        <source>Doubling after a split</source>
        <translation>分牌后加倍</translation>
    </message>
    <message>
        <source>Drawing to split aces</source>
        <translation>分A后要牌</translation>
    </message>
    <message>
        <source>Split aces get one card</source>
        <translation>分A后各只发一张</translation>
    </message>
    <message>
        <source>Splitting aces again</source>
        <translation>再次分A</translation>
    </message>
    <message>
        <source>Aces split once</source>
        <translation>A只能分一次</translation>
    </message>
    <message>
        <source>Aces may split again</source>
        <translation>A可再次分牌</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>分牌</translation>
    </message>
    <message>
        <source>Shuffling</source>
        <translation>洗牌</translation>
    </message>
    <message>
        <source>Early surrender, except against an ace</source>
        <translation>可提前投降，庄家为A时除外</translation>
    </message>
    <message>
        <source>Bets {least} to {most}</source>
        <translation>限注{least}至{most}</translation>
    </message>
    <message>
        <source>Every bet {most}</source>
        <translation>每注固定{most}</translation>
    </message>
    <message>
        <source>House edge {share}</source>
        <translation>庄家优势 {share}</translation>
    </message>
    <message>
        <source>Your edge {share}</source>
        <translation>你的优势 {share}</translation>
    </message>
    <message>
        <source>about the same</source>
        <comment>what a rule costs</comment>
        <translation>几乎不变</translation>
    </message>
    <message>
        <source>costs you {share}</source>
        <translation>对你不利 {share}</translation>
    </message>
    <message>
        <source>gives you {share}</source>
        <translation>对你有利 {share}</translation>
    </message>
    <message>
        <source>Insure at {count} or more.</source>
        <translation>真数达到{count}或以上时买保险。</translation>
    </message>
    <message>
        <source>{hand} against {dealer}: {move} at {count} or more, else {otherwise}.</source>
        <translation>{hand}，庄家为{dealer}：真数达到{count}或以上时{move}，否则{otherwise}。</translation>
    </message>
    <message>
        <source>{hand} of three or more cards against {dealer}: {move} at {count} or more, else {otherwise}.</source>
        <translation>{hand}（三张或更多牌），庄家为{dealer}：真数达到{count}或以上时{move}，否则{otherwise}。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Go back.</source>
        <translation>返回上一页。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Take back a slip. The hand then counts neither way.</source>
        <translation>撤销误按的答案。这手牌将不计对错。</translation>
    </message>
    <message>
        <source>A wrong answer can be taken back while it is on show.</source>
        <translation>答错后，只要答案还显示着就可以撤销。</translation>
    </message>
    <message>
        <source>← Back</source>
        <translation>← 返回</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Go on.</source>
        <translation>进入下一步。</translation>
    </message>
    <message>
        <source>Press the button with the star.</source>
        <translation>请按带星号的按钮。</translation>
    </message>
    <message>
        <source>Choose a move first.</source>
        <translation>请先选择一种打法。</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>计算中…</translation>
    </message>
    <message>
        <source>{action}: {title}</source>
        <comment>spoken for a button, such as Practise: Basic strategy</comment>
        <translation>{action}：{title}</translation>
    </message>
    <message>
        <source>Not started yet.</source>
        <translation>尚未开始。</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>From your first hand to the right move every time</source>
        <translation>从第一手牌到每手都打对</translation>
    </message>
    <message>
        <source>From your first hand to a counted shoe</source>
        <translation>从第一手牌到算清整个牌靴</translation>
    </message>
    <message>
        <source>{number}  {title}</source>
        <comment>a step of the path</comment>
        <translation>{number}  {title}</translation>
    </message>
    <message>
        <source>A few short hands teach the game.</source>
        <translation>用几手牌学会玩法。</translation>
    </message>
    <message>
        <source>The best move for every hand.</source>
        <translation>每手牌的最佳打法。</translation>
    </message>
    <message>
        <source>Keep the count at a full table.</source>
        <translation>在满员的牌桌上算牌。</translation>
    </message>
    <message>
        <source>What your bets win, and what they risk.</source>
        <translation>你的下注能赢多少，风险多大。</translation>
    </message>
    <message>
        <source>All of it at once, as in a casino.</source>
        <translation>像在赌场一样综合演练。</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>the chart</comment>
        <translation>打开</translation>
    </message>
    <message>
        <source>Look up a move, or print it.</source>
        <translation>查打法，或打印出来。</translation>
    </message>
    <message>
        <source>What you know</source>
        <translation>掌握情况</translation>
    </message>
    <message>
        <source>Filled: you know it. Outlined: still to learn.</source>
        <translation>实心：已掌握。空心：待学习。</translation>
    </message>
    <message>
        <source>You know it.</source>
        <translation>已掌握。</translation>
    </message>
    <message>
        <source>Still to learn.</source>
        <translation>待学习。</translation>
    </message>
    <message>
        <source>Your records</source>
        <translation>你的成就</translation>
    </message>
    <message>
        <source>The coach judges by</source>
        <translation>教练的评判依据</translation>
    </message>
    <message>
        <source>Chart</source>
        <comment>a judge</comment>
        <translation>策略表</translation>
    </message>
    <message>
        <source>Count</source>
        <comment>a judge</comment>
        <translation>算牌</translation>
    </message>
    <message>
        <source>Exact</source>
        <comment>a judge</comment>
        <translation>精算</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>开始学习</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>新手入门</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Lesson {number}: {title}</source>
        <translation>第{number}课：{title}</translation>
    </message>
    <message>
        <source>The chips in a lesson are only for show.</source>
        <translation>课程中的筹码仅作演示。</translation>
    </message>
    <message>
        <source>Press Next for the next lesson.</source>
        <translation>按“继续”进入下一课。</translation>
    </message>
    <message>
        <source>That was the last lesson. Press Next to practise.</source>
        <translation>课程到此结束。按“继续”开始练习。</translation>
    </message>
    <message>
        <source>What a hand is worth</source>
        <translation>点数怎么算</translation>
    </message>
    <message>
        <source>A weak dealer</source>
        <translation>庄家牌弱</translation>
    </message>
    <message>
        <source>A strong dealer</source>
        <translation>庄家牌强</translation>
    </message>
    <message>
        <source>Soft hands</source>
        <translation>软牌</translation>
    </message>
    <message>
        <source>Giving up</source>
        <translation>投降</translation>
    </message>
    <message>
        <source>Get closer to 21 than the dealer, without going over. Number cards count their number, so you have 8. No card can take that over 21: press Draw.</source>
        <translation>目标是比庄家更接近21点，但不能超过。数字牌按牌面计点，所以你是8点。再来哪张牌都不会超过21点：请按“要牌”。</translation>
    </message>
    <message>
        <source>A jack, queen or king counts 10, so you have 18. Most cards would now take you over 21, which is a bust and loses at once. Press Hold.</source>
        <translation>J、Q、K都算10点，所以你是18点。现在再要牌多半会超过21点，这叫爆牌，会直接输掉。请按“停牌”。</translation>
    </message>
    <message>
        <source>The dealer plays last, and stops at 17 or more. Your 18 beats 17.</source>
        <translation>庄家最后行动，达到17点或以上就停牌。你的18点大过17点。</translation>
    </message>
    <message>
        <source>Your 13 is poor, but look at the dealer&apos;s 6. The dealer must draw up to 17, and from a 6 often busts. Do not risk busting first: press Hold.</source>
        <translation>你的13点不好，但看看庄家的6。庄家必须要牌到至少17点，以6起手常会爆牌。别冒险先爆：请按“停牌”。</translation>
    </message>
    <message>
        <source>The dealer had to draw on 16, and went bust. As a rule, hold on 13 or more when the dealer shows 2 to 6.</source>
        <translation>庄家16点必须要牌，结果爆了。一般来说，庄家明牌是2至6时，你有13点或以上就停牌。</translation>
    </message>
    <message>
        <source>From a 9 the dealer usually makes 17 or more, which beats your 14. Drawing may bust you, but holding loses more often. Press Draw.</source>
        <translation>庄家以9起手，通常能到17点或以上，大过你的14点。要牌可能会爆，但停牌更容易输。请按“要牌”。</translation>
    </message>
    <message>
        <source>The risk paid off, and you have 20. Press Hold.</source>
        <translation>冒险成功，你到了20点。请按“停牌”。</translation>
    </message>
    <message>
        <source>It will not always work. But as a rule, draw until you have 17 when the dealer shows 7 or more, or an ace.</source>
        <translation>这招不是每次都灵。但一般来说，庄家明牌是7或以上，或者是A时，你应要牌到至少17点。</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust you. While it counts 11 the hand is soft, and one more card cannot bust it. You have soft 16: press Draw.</source>
        <translation>A算11点，若会爆牌则算1点。A算11点的手牌叫软牌，再要一张也不会爆。你是软16点：请按“要牌”。</translation>
    </message>
    <message>
        <source>25 would bust, so the ace now counts 1 and you have a hard 15. That is too little against an 8. Press Draw.</source>
        <translation>25点会爆牌，所以A改算1点，你现在是硬15点。面对庄家的8还不够大。请按“要牌”。</translation>
    </message>
    <message>
        <source>You have 19. Press Hold.</source>
        <translation>你是19点。请按“停牌”。</translation>
    </message>
    <message>
        <source>Never hold on soft 17 or less, since one more card cannot bust you.</source>
        <translation>软17点或以下绝不要停牌，因为再要一张也不会爆。</translation>
    </message>
    <message>
        <source>With 11 against a weak 6 you are the favourite. Doubling adds a second stake, and gets you exactly one more card. Press Double.</source>
        <translation>你有11点，庄家是较弱的6，你的赢面更大。加倍就是再下一份赌注，且只再拿一张牌。请按“加倍”。</translation>
    </message>
    <message>
        <source>You won both stakes. Double on 10 or 11 when the dealer shows 2 to 9.</source>
        <translation>两份赌注你都赢了。庄家明牌是2至9时，你有10点或11点就加倍。</translation>
    </message>
    <message>
        <source>16 is the worst total, but these are two 8s. For a second stake you can play each as a hand of its own. Press Split.</source>
        <translation>16点是最差的点数，不过这是两张8。再下一份赌注，就能把它们分成两手来打。请按“分牌”。</translation>
    </message>
    <message>
        <source>The first 8 has become 18. Press Hold.</source>
        <translation>第一张8凑成了18点。请按“停牌”。</translation>
    </message>
    <message>
        <source>The second has become soft 19. Press Hold.</source>
        <translation>第二张凑成了软19点。请按“停牌”。</translation>
    </message>
    <message>
        <source>One bad hand became two good ones. As a rule, split aces and 8s, never 5s or 10s.</source>
        <translation>一手差牌变成了两手好牌。一般来说，一对A或一对8要分，一对5或一对10绝不分。</translation>
    </message>
    <message>
        <source>16 against a 10-value card loses about three times in four, however you play it. Giving up costs only half the bet. Press Surrender.</source>
        <translation>16点对庄家的10点牌，无论怎么打，四次里大约要输三次。投降只损失一半赌注。请按“投降”。</translation>
    </message>
    <message>
        <source>Surrender is right for only a few of the worst hands. The chart shows which.</source>
        <translation>只有少数最差的牌才适合投降，具体请看策略表。</translation>
    </message>
    <message>
        <source>You have done {done} of {all} lessons.</source>
        <translation>已完成{done}课，共{all}课。</translation>
    </message>
    <message>
        <source>Looks</source>
        <comment>how the table and the cards look</comment>
        <translation>外观</translation>
    </message>
    <message>
        <source>Looks…</source>
        <comment>how the table and the cards look</comment>
        <translation>外观…</translation>
    </message>
    <message>
        <source>Done</source>
        <comment>closes a dialog</comment>
        <translation>完成</translation>
    </message>
    <message>
        <source>Felt</source>
        <comment>the cloth of the table</comment>
        <translation>桌布</translation>
    </message>
    <message>
        <source>Each table&apos;s own</source>
        <comment>felt</comment>
        <translation>各桌默认</translation>
    </message>
    <message>
        <source>Green</source>
        <comment>felt</comment>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <comment>felt</comment>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Wine red</source>
        <comment>felt</comment>
        <translation>酒红</translation>
    </message>
    <message>
        <source>Violet</source>
        <comment>felt</comment>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Charcoal</source>
        <comment>felt</comment>
        <translation>炭灰</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>海港</translation>
    </message>
    <message>
        <source>The Riverboat</source>
        <translation>河上游轮</translation>
    </message>
    <message>
        <source>The Saloon</source>
        <translation>西部酒馆</translation>
    </message>
    <message>
        <source>The Night Train</source>
        <translation>夜行列车</translation>
    </message>
    <message>
        <source>The Lodge</source>
        <translation>山间小屋</translation>
    </message>
    <message>
        <source>The Palace</source>
        <translation>皇宫</translation>
    </message>
    <message>
        <source>Win at a place on the Tour to earn its felt.</source>
        <translation>在巡回赛的某一站获胜，即可获得该站的桌布。</translation>
    </message>
    <message>
        <source>Card backs</source>
        <translation>牌背</translation>
    </message>
    <message>
        <source>Red rosette</source>
        <comment>a card back</comment>
        <translation>红色团花</translation>
    </message>
    <message>
        <source>Blue compass</source>
        <comment>a card back</comment>
        <translation>蓝色罗盘</translation>
    </message>
    <message>
        <source>Gold rays</source>
        <comment>a card back</comment>
        <translation>金色光芒</translation>
    </message>
    <message>
        <source>Green garden</source>
        <comment>a card back</comment>
        <translation>绿色花园</translation>
    </message>
    <message>
        <source>Card faces</source>
        <translation>牌面</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>card faces</comment>
        <translation>标准</translation>
    </message>
    <message>
        <source>Large print</source>
        <comment>card faces with large indices</comment>
        <translation>大字</translation>
    </message>
    <message>
        <source>Counting system</source>
        <translation>算牌法</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>Basic strategy</source>
        <translation>基本策略</translation>
    </message>
    <message>
        <source>All</source>
        <comment>all kinds of hand</comment>
        <translation>全部</translation>
    </message>
    <message>
        <source>My mistakes</source>
        <translation>我的失误</translation>
    </message>
    <message>
        <source>A hand that you misplay at the table comes here, until you get it right twice in a row.</source>
        <translation>在牌桌上打错的牌会收录在这里，直到你连续答对两次。</translation>
    </message>
    <message>
        <source>Get this one right once more.</source>
        <translation>这手牌再答对一次即可。</translation>
    </message>
    <message>
        <source>Play a round</source>
        <translation>玩一局</translation>
    </message>
    <message>
        <source>Practise basic strategy</source>
        <translation>练习基本策略</translation>
    </message>
    <message>
        <source>You know {known} of {all} hands.</source>
        <translation>已掌握{known}种局面，共{all}种。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hands are due.</source>
        <comment>%Ln hand is due.</comment>
        <translation>
            <numerusform>有%Ln种局面该复习了。</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes to practise.</source>
        <translation>没有待纠正的失误。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistakes to practise.</source>
        <comment>%Ln mistake to practise.</comment>
        <translation>
            <numerusform>有%Ln个失误待纠正。</numerusform>
        </translation>
    </message>
    <message>
        <source>What is your move?</source>
        <translation>你会怎么打？</translation>
    </message>
    <message>
        <source>Right: {move}.</source>
        <translation>答对了：{move}。</translation>
    </message>
    <message>
        <source>Right: {move} with {hand} against {dealer}.</source>
        <translation>答对了：你的牌是{hand}、庄家是{dealer}时，应该{move}。</translation>
    </message>
    <message>
        <source>The right move is {right}, not {given}.</source>
        <translation>正确打法是{right}，而不是{given}。</translation>
    </message>
    <message>
        <source>Playing on does better than giving up half the bet, on average.</source>
        <translation>平均来看，继续打比放弃一半赌注更好。</translation>
    </message>
    <message>
        <source>The buttons show the average result of a {bet} bet.</source>
        <translation>按钮上是下注{bet}的平均输赢。</translation>
    </message>
    <message>
        <source>The true count, rounded down, is {count}.</source>
        <translation>真数向下取整为{count}。</translation>
    </message>
    <message>
        <source>…</source>
        <comment>a figure that is still being worked out</comment>
        <translation>…</translation>
    </message>
    <message>
        <source>still being worked out</source>
        <translation>仍在计算</translation>
    </message>
    <message>
        <source>{caption}: {figure}</source>
        <translation>{caption}：{figure}</translation>
    </message>
    <message>
        <source>Past rounds</source>
        <translation>过往牌局</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>场次</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>局次</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>发牌时间</translation>
    </message>
    <message>
        <source>Count</source>
        <comment>a narrow column: the true count at which a bet was made</comment>
        <translation>真数</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>余额</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>No rounds yet</source>
        <translation>还没有牌局</translation>
    </message>
    <message>
        <source>Each round that you finish at this table is kept here, to replay.</source>
        <translation>你在这张牌桌打完的每一局都会保存在这里，可供回放。</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>one step back in a replay</comment>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>one step on in a replay</comment>
        <translation>下一步</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>下一个失误</translation>
    </message>
    <message>
        <source>The coach found no mistakes in your play.</source>
        <translation>教练没有发现你的失误。</translation>
    </message>
    <message>
        <source>The coach has found no more mistakes.</source>
        <translation>教练没有发现更多失误。</translation>
    </message>
    <message>
        <source>✓ That was the right move.</source>
        <translation>✓ 这一步打对了。</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为CSV…</translation>
    </message>
    <message>
        <source>Export history</source>
        <translation>导出历史记录</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV文件 (*.csv)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Erase history…</source>
        <translation>清除历史…</translation>
    </message>
    <message>
        <source>Erase your history?</source>
        <translation>要清除历史记录吗？</translation>
    </message>
    <message>
        <source>Also erase my practice of basic strategy</source>
        <translation>同时清除基本策略的练习记录</translation>
    </message>
    <message>
        <source>Erase history</source>
        <translation>清除历史</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>This game</source>
        <translation>本场游戏</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>全部游戏</translation>
    </message>
    <message>
        <source>Finish a round to see your bank here.</source>
        <translation>打完一局后，这里会显示余额走势。</translation>
    </message>
    <message>
        <source>Your edge is what your bets win on average with best play.</source>
        <translation>你的优势是指采用最佳打法时，你的下注平均能赢的金额。</translation>
    </message>
    <message>
        <source>The house&apos;s edge is what your bets lose on average even with best play.</source>
        <translation>庄家优势是指即使采用最佳打法，你的下注平均也会输掉的金额。</translation>
    </message>
    <message>
        <source>The cost of mistakes is an average too. Luck is the rest of your result.</source>
        <translation>失误代价同样是平均值。输赢中余下的部分就是运气。</translation>
    </message>
    <message>
        <source>Your bank</source>
        <translation>你的余额</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜局</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>负局</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Blackjacks</source>
        <translation>黑杰克</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>最长连胜</translation>
    </message>
    <message>
        <source>Losses in a row</source>
        <translation>最长连败</translation>
    </message>
    <message>
        <source>Right moves</source>
        <translation>正确率</translation>
    </message>
    <message>
        <source>The house&apos;s edge</source>
        <translation>庄家优势</translation>
    </message>
    <message>
        <source>Cost of mistakes</source>
        <translation>失误代价</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>运气</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>你的输赢</translation>
    </message>
    <message>
        <source>Judge: {judge}</source>
        <translation>评判依据：{judge}</translation>
    </message>
    <message>
        <source>Usually within ±{amount}</source>
        <comment>of luck</comment>
        <translation>通常在±{amount}以内</translation>
    </message>
    <message numerus="yes">
        <source>The coach has %Ln rounds left to review.</source>
        <comment>The coach has %Ln round left to review.</comment>
        <translation>
            <numerusform>教练还有%Ln局待复盘。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rounds were exported to {path}.</source>
        <comment>%Ln round was exported to {path}.</comment>
        <translation>
            <numerusform>已将%Ln局导出到{path}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This erases %Ln rounds played at {table}, with their statistics and reviews.</source>
        <comment>This erases %Ln round played at {table}, with its statistics and review.</comment>
        <translation>
            <numerusform>这将清除在{table}玩过的%Ln局，以及相关的统计和复盘。</numerusform>
        </translation>
    </message>
    <message>
        <source>It cannot be undone. Your bank, and any round in play, stay as they are.</source>
        <translation>此操作无法撤销。你的余额和正在进行的牌局不受影响。</translation>
    </message>
    <message numerus="yes">
        <source>Chart of the bank over %Ln rounds, ending at {amount}</source>
        <comment>Chart of the bank over %Ln round, ending at {amount}</comment>
        <translation>
            <numerusform>%Ln局的余额走势图，最终为{amount}</numerusform>
        </translation>
    </message>
    <message>
        <source>Even</source>
        <translation>持平</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>平局</translation>
    </message>
    <message numerus="yes">
        <source>✗ %Ln mistakes</source>
        <comment>✗ %Ln mistake</comment>
        <translation>
            <numerusform>✗ %Ln个失误</numerusform>
        </translation>
    </message>
    <message>
        <source>✗ {move} was better</source>
        <translation>✗ {move}更好</translation>
    </message>
    <message>
        <source>✓ Well played</source>
        <translation>✓ 打得好</translation>
    </message>
    <message>
        <source>No choice</source>
        <translation>无需决策</translation>
    </message>
    <message>
        <source>You gave up the round here.</source>
        <translation>你在这里放弃了本局。</translation>
    </message>
    <message>
        <source>You took insurance.</source>
        <translation>你买了保险。</translation>
    </message>
    <message>
        <source>You took no insurance.</source>
        <translation>你没有买保险。</translation>
    </message>
    <message>
        <source>You chose {move} with {hand} against {dealer}.</source>
        <translation>你的牌是{hand}、庄家是{dealer}时，你选择了{move}。</translation>
    </message>
    <message>
        <source>✗ {move} was better, by {cost} on average.</source>
        <translation>✗ {move}更好，平均相差{cost}。</translation>
    </message>
    <message>
        <source>Highest banks</source>
        <translation>最高余额</translation>
    </message>
    <message>
        <source>Longest games</source>
        <translation>局数最多的游戏</translation>
    </message>
    <message>
        <source>Game {number}, {date}</source>
        <translation>第{number}场，{date}</translation>
    </message>
    <message>
        <source>Right moves over time</source>
        <translation>正确率走势</translation>
    </message>
    <message>
        <source>You have had no move to make yet.</source>
        <translation>你还没有做过决策。</translation>
    </message>
    <message>
        <source>The coach is reviewing your rounds…</source>
        <translation>教练正在复盘你的牌局…</translation>
    </message>
    <message>
        <source>Next to go for</source>
        <translation>下一个目标</translation>
    </message>
    <message>
        <source>Milestones for skill</source>
        <translation>技巧里程碑</translation>
    </message>
    <message>
        <source>Rare hands</source>
        <translation>稀有牌型</translation>
    </message>
    <message>
        <source>You have won this.</source>
        <comment>a prize</comment>
        <translation>已获得。</translation>
    </message>
    <message>
        <source>Not won yet.</source>
        <comment>a prize</comment>
        <translation>尚未获得。</translation>
    </message>
    <message>
        <source>Times won: {count}</source>
        <comment>of a medal</comment>
        <translation>已获得{count}次</translation>
    </message>
    <message>
        <source>The trophy</source>
        <translation>奖杯</translation>
    </message>
    <message>
        <source>Win at all six places of the Tour.</source>
        <translation>在巡回赛的全部六站获胜。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln medals</source>
        <comment>%Ln medal</comment>
        <translation>
            <numerusform>%Ln枚奖牌</numerusform>
        </translation>
    </message>
    <message>
        <source>Each point is a rehearsal, an exam, or a day&apos;s answers when the table asked you for the count.</source>
        <translation>每个点是一次演练、一场考试，或某一天在牌桌上抽查累计数的作答。</translation>
    </message>
    <message>
        <source>Exams</source>
        <translation>考试</translation>
    </message>
    <message>
        <source>You have finished no exam yet.</source>
        <translation>你还没有完成过考试。</translation>
    </message>
    <message>
        <source>Your best in the drills</source>
        <translation>各项训练的最好成绩</translation>
    </message>
    <message>
        <source>You have finished no drill yet.</source>
        <translation>你还没有完成过训练。</translation>
    </message>
    <message>
        <source>Weakest index plays</source>
        <translation>最薄弱的临界值打法</translation>
    </message>
    <message>
        <source>Those that you miss in their drill come here.</source>
        <translation>训练中答错的打法会列在这里。</translation>
    </message>
    <message>
        <source>Milestone: {name}. {meaning}</source>
        <translation>里程碑：{name}。{meaning}</translation>
    </message>
    <message>
        <source>Reached on {date}</source>
        <translation>{date}达成</translation>
    </message>
    <message>
        <source>{done} of {needed}</source>
        <comment>progress towards a milestone</comment>
        <translation>{done}/{needed}</translation>
    </message>
    <message>
        <source>A clean start</source>
        <translation>初露锋芒</translation>
    </message>
    <message>
        <source>10 rounds in a row without a mistake.</source>
        <translation>连续10局没有失误。</translation>
    </message>
    <message>
        <source>A steady hand</source>
        <translation>稳扎稳打</translation>
    </message>
    <message>
        <source>30 rounds in a row without a mistake.</source>
        <translation>连续30局没有失误。</translation>
    </message>
    <message>
        <source>A clean hundred</source>
        <translation>百无一失</translation>
    </message>
    <message>
        <source>100 rounds in a row without a mistake.</source>
        <translation>连续100局没有失误。</translation>
    </message>
    <message>
        <source>Mastery</source>
        <translation>炉火纯青</translation>
    </message>
    <message>
        <source>300 rounds in a row without a mistake.</source>
        <translation>连续300局没有失误。</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>步步为营</translation>
    </message>
    <message>
        <source>A flawless round of four moves or more.</source>
        <translation>一局决策至少四次，全部正确。</translation>
    </message>
    <message>
        <source>A cool head</source>
        <translation>处变不惊</translation>
    </message>
    <message>
        <source>No mistake through five losses in a row, with no tie.</source>
        <translation>连输五局，其间没有平局，也没有失误。</translation>
    </message>
    <message>
        <source>First blackjack</source>
        <translation>首个黑杰克</translation>
    </message>
    <message>
        <source>21 with your first two cards.</source>
        <translation>前两张牌就是21点。</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>好事成双</translation>
    </message>
    <message>
        <source>Two blackjacks in a row.</source>
        <translation>连续两次拿到黑杰克。</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>棋逢对手</translation>
    </message>
    <message>
        <source>A blackjack for you and for the dealer.</source>
        <translation>你和庄家同时拿到黑杰克。</translation>
    </message>
    <message>
        <source>The long way</source>
        <translation>积少成多</translation>
    </message>
    <message>
        <source>21 with five cards or more.</source>
        <translation>用五张或更多的牌凑成21点。</translation>
    </message>
    <message>
        <source>The black jack</source>
        <translation>正宗黑杰克</translation>
    </message>
    <message>
        <source>A blackjack of the ace and jack of spades.</source>
        <translation>由黑桃A和黑桃J组成的黑杰克。</translation>
    </message>
    <message>
        <source>Three sevens</source>
        <translation>三个7</translation>
    </message>
    <message>
        <source>21 with 7, 7 and 7.</source>
        <translation>用7、7、7凑成21点。</translation>
    </message>
    <message>
        <source>Each bet is priced by the count at which it was made.</source>
        <translation>每笔下注都按下注时的计数估值。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rounds</source>
        <comment>%Ln round</comment>
        <translation>
            <numerusform>%Ln局</numerusform>
        </translation>
    </message>
    <message>
        <source>Chart of your right moves: {first} at first, and {last} lately</source>
        <translation>正确率走势图：起初为{first}，最近为{last}</translation>
    </message>
    <message>
        <source>This table does not have that move.</source>
        <translation>这张牌桌没有这种打法。</translation>
    </message>
    <message>
        <source>Deal first.</source>
        <translation>请先发牌。</translation>
    </message>
    <message>
        <source>The round is over.</source>
        <translation>本局已结束。</translation>
    </message>
    <message>
        <source>Insurance is not on offer.</source>
        <translation>现在不能买保险。</translation>
    </message>
    <message>
        <source>Answer the offer of insurance first.</source>
        <translation>请先决定是否买保险。</translation>
    </message>
    <message>
        <source>Wait for the dealer.</source>
        <translation>请等待庄家。</translation>
    </message>
    <message>
        <source>You can double only on two cards.</source>
        <translation>手中恰好两张牌时才能加倍。</translation>
    </message>
    <message>
        <source>The house rules allow no double after a split.</source>
        <translation>牌桌规则不允许分牌后加倍。</translation>
    </message>
    <message>
        <source>Doubling needs another {amount}.</source>
        <translation>加倍需要再下{amount}。</translation>
    </message>
    <message>
        <source>Splitting needs two cards of equal value.</source>
        <translation>两张牌点数相同才能分牌。</translation>
    </message>
    <message>
        <source>You can split to {last} hands at most.</source>
        <translation>最多只能分成{last}手。</translation>
    </message>
    <message>
        <source>Splitting needs another {amount}.</source>
        <translation>分牌需要再下{amount}。</translation>
    </message>
    <message>
        <source>You cannot surrender after a split.</source>
        <translation>分牌后不能投降。</translation>
    </message>
    <message>
        <source>You can surrender only your first two cards.</source>
        <translation>只能在拿到最初两张牌时投降。</translation>
    </message>
    <message>
        <source>Finish this round first.</source>
        <translation>请先打完这一局。</translation>
    </message>
    <message>
        <source>This table has no bets.</source>
        <translation>这张牌桌不下注。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>游戏已结束。</translation>
    </message>
    <message>
        <source>A bet is a whole number of dollars, from {amount} to {first_amount}.</source>
        <translation>赌注须为{amount}至{first_amount}之间的整数。</translation>
    </message>
    <message>
        <source>The smallest bet is {amount}.</source>
        <translation>最低赌注是{amount}。</translation>
    </message>
    <message>
        <source>You cannot bet more than the {amount} in your bank.</source>
        <translation>赌注不能超过你的余额{amount}。</translation>
    </message>
    <message>
        <source>The table&apos;s limit is {amount}.</source>
        <translation>本桌的赌注上限是{amount}。</translation>
    </message>
    <message>
        <source>With one deck, the table has room for {last} hands.</source>
        <translation>只用一副牌时，全桌最多{last}手。</translation>
    </message>
    <message>
        <source>Your bets add up to {first_amount}, but your bank has {amount}.</source>
        <translation>你的赌注合计{first_amount}，但余额只有{amount}。</translation>
    </message>
    <message>
        <source>This table has only one spot.</source>
        <translation>这张牌桌只有一个位置。</translation>
    </message>
    <message>
        <source>You can play {last} spots at most.</source>
        <translation>你最多可以占{last}个位置。</translation>
    </message>
    <message>
        <source>The table has only {last} spots.</source>
        <translation>这张牌桌只有{last}个位置。</translation>
    </message>
    <message>
        <source>A split ace gets only one card.</source>
        <translation>分开的A各只能再拿一张牌。</translation>
    </message>
    <message>
        <source>You cannot double a split ace.</source>
        <translation>分A后不能加倍。</translation>
    </message>
    <message>
        <source>You can double only on hard {first} to {last}.</source>
        <translation>只有硬{first}至{last}点才能加倍。</translation>
    </message>
    <message>
        <source>The house rules allow aces to be split only once.</source>
        <translation>牌桌规则只允许分A一次。</translation>
    </message>
    <message>
        <source>With no hole card, you cannot surrender against an ace.</source>
        <translation>没有暗牌时，庄家明牌是A就不能投降。</translation>
    </message>
    <message>
        <source>The game is over: your bank is below {amount}.</source>
        <translation>游戏结束：你的余额已不足{amount}。</translation>
    </message>
    <message>
        <source>The smallest bet, {first_amount}, is more than the bank of {amount}.</source>
        <translation>最低赌注{first_amount}超过了余额{amount}。</translation>
    </message>
    <message>
        <source>The smallest bet, {first_amount}, is more than the limit of {amount}.</source>
        <translation>最低赌注{first_amount}超过了上限{amount}。</translation>
    </message>
    <message>
        <source>A table&apos;s limit is {amount} at most.</source>
        <translation>赌注上限最高为{amount}。</translation>
    </message>
    <message>
        <source>A game starts with {amount} at most.</source>
        <translation>初始余额最高为{amount}。</translation>
    </message>
    <message>
        <source>The cut must leave at least {last} cards.</source>
        <translation>切牌后至少要留下{last}张牌。</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>一局的流程</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>下注与赔付</translation>
    </message>
    <message>
        <source>More moves</source>
        <translation>更多打法</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>用牌</translation>
    </message>
    <message>
        <source>How to play {table}</source>
        <translation>{table}玩法</translation>
    </message>
    <message>
        <source>An ace counts 11, or 1 if 11 would bust the hand. A hand with an ace that still counts 11 is called **soft**.</source>
        <translation>A算11点，若会爆牌则算1点。有A仍算11点的手牌叫作**软牌**。</translation>
    </message>
    <message>
        <source>**An ace always counts 11.** So two aces make 22, and bust at once.</source>
        <translation>**A始终算11点**。所以两张A是22点，直接爆牌。</translation>
    </message>
    <message>
        <source>Get closer to **21** than the dealer, without going over. Going over is a **bust**.</source>
        <translation>比庄家更接近**21点**，但不能超过。超过就是**爆牌**。</translation>
    </message>
    <message>
        <source>Cards 2 to 10 count their number. A jack, queen or king counts 10.</source>
        <translation>2至10按牌面计点。J、Q、K都算10点。</translation>
    </message>
    <message>
        <source>You and the dealer get two cards each. One of the dealer&apos;s lies face down.</source>
        <translation>你和庄家各拿两张牌。庄家有一张牌面朝下，叫作暗牌。</translation>
    </message>
    <message>
        <source>You and the dealer get two cards each, all face up.</source>
        <translation>你和庄家各拿两张牌，全部牌面朝上。</translation>
    </message>
    <message>
        <source>You get two cards and the dealer one. There is **no hole card**: the dealer&apos;s second card comes after your turn. A blackjack then takes doubled and split stakes too.</source>
        <translation>你拿两张牌，庄家拿一张，**没有暗牌**：你行动结束后，庄家才拿第二张。若庄家此时凑成黑杰克，加倍和分牌的赌注也会一并输掉。</translation>
    </message>
    <message>
        <source>**Draw** (“Hit”) takes one more card. **Hold** (“Stand”) keeps what you have. At 21 the game holds for you.</source>
        <translation>**要牌**（Hit）是再拿一张牌。**停牌**（Stand）是不再拿牌。达到21点时会自动停牌。</translation>
    </message>
    <message>
        <source>With an ace or a 10-value card up, the dealer looks at the other card before you play. If the two make 21, the round ends there.</source>
        <translation>明牌是A或10点牌时，庄家会在你行动前查看暗牌。若两张合计21点，本局就此结束。</translation>
    </message>
    <message>
        <source>If the dealer busts, you win. Otherwise the higher total wins, or it is a tie.</source>
        <translation>庄家爆牌，你就赢。否则点数大的一方赢，点数相同为平局。</translation>
    </message>
    <message>
        <source>Choose a bet and press **Deal**.</source>
        <translation>选好赌注，再按**发牌**。</translation>
    </message>
    <message>
        <source>If you bust you lose at once, whatever the dealer has.</source>
        <translation>你一旦爆牌就直接输，无论庄家是什么牌。</translation>
    </message>
    <message>
        <source>Then the dealer draws at 16 or less, and holds at 17 or more.</source>
        <translation>之后轮到庄家：16点或以下要牌，17点或以上停牌。</translation>
    </message>
    <message>
        <source>The dealer also draws on a soft 17.</source>
        <translation>庄家软17点时也会要牌。</translation>
    </message>
    <message>
        <source>**Start a new Game**, or Enter, deals the next round.</source>
        <translation>按**开始新游戏**或Enter键，即可发下一局。</translation>
    </message>
    <message>
        <source>You start with {bank}, and bet from {least} to {most} a round.</source>
        <translation>初始余额为{bank}，每局可下注{least}至{most}。</translation>
    </message>
    <message>
        <source>21 in your first two cards is a **blackjack**. It pays {odds}, rounded down: a bet of {bet} wins {amount}.</source>
        <translation>前两张牌就是21点，叫作**黑杰克**。赔率为{odds}，向下取整：下注{bet}可赢{amount}。</translation>
    </message>
    <message>
        <source>If you both have blackjack, it is a tie.</source>
        <translation>双方都是黑杰克时为平局。</translation>
    </message>
    <message>
        <source>**If you both have blackjack, the dealer wins.**</source>
        <translation>**双方都是黑杰克时，庄家赢**。</translation>
    </message>
    <message>
        <source>The dealer&apos;s blackjack beats any other 21.</source>
        <translation>庄家的黑杰克大过其他任何21点。</translation>
    </message>
    <message>
        <source>The dealer&apos;s blackjack only ties a 21 that you made with three or more cards.</source>
        <translation>你用三张或更多的牌凑成21点时，与庄家的黑杰克算平局。</translation>
    </message>
    <message>
        <source>A win pays as much as you bet. A tie returns your bet.</source>
        <translation>获胜时，下注多少就赢多少。平局退回赌注。</translation>
    </message>
    <message>
        <source>The game is over when your bank cannot cover a bet.</source>
        <translation>余额不够下注时，游戏结束。</translation>
    </message>
    <message>
        <source>You can leave at any time, and come back to the same cards.</source>
        <translation>你可以随时离开，回来时牌局保持原样。</translation>
    </message>
    <message>
        <source>**Double**: on any two cards, add a second stake and take exactly one more card.</source>
        <translation>**加倍**：手中是任意两张牌时，可再下一份赌注，且只再拿一张牌。</translation>
    </message>
    <message>
        <source>**Double**: on two cards that make a hard {first} to {last}, add a second stake and take exactly one more card.</source>
        <translation>**加倍**：两张牌合计为硬{first}至{last}点时，可再下一份赌注，且只再拿一张牌。</translation>
    </message>
    <message>
        <source>You may also double after a split, but never a split ace.</source>
        <translation>分牌后也可以加倍，但分A后不行。</translation>
    </message>
    <message>
        <source>You may not double after a split.</source>
        <translation>分牌后不能加倍。</translation>
    </message>
    <message>
        <source>**Split**: play two cards of equal value as two hands, each with its own stake, up to {hands} hands. A 21 after a split is no blackjack.</source>
        <translation>**分牌**：把点数相同的两张牌分成两手，各下一份赌注，最多分成{hands}手。分牌后的21点不算黑杰克。</translation>
    </message>
    <message>
        <source>A split ace that gets another ace may be split again.</source>
        <translation>分开的A又拿到A时，可以再次分牌。</translation>
    </message>
    <message>
        <source>A split ace may draw like any hand.</source>
        <translation>分A后可以照常要牌。</translation>
    </message>
    <message>
        <source>**Surrender**: give up your first two cards, and get half the bet back, rounded down.</source>
        <translation>**投降**：放弃最初的两张牌，收回一半赌注（向下取整）。</translation>
    </message>
    <message>
        <source>**Insure**: when the dealer shows an ace, you may make a side bet, of half your bet, that the dealer has blackjack. That pays 2 to 1.</source>
        <translation>**买保险**：庄家明牌是A时，可另下半份赌注，押庄家是黑杰克。赔率为2:1。</translation>
    </message>
    <message>
        <source>Aces split only once.</source>
        <translation>A只能分一次。</translation>
    </message>
    <message>
        <source>You may not surrender against an ace.</source>
        <translation>庄家明牌是A时不能投降。</translation>
    </message>
    <message>
        <source>Insurance is settled after your turn.</source>
        <translation>保险在你行动结束后结算。</translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln decks of 52 cards.</source>
        <comment>There is %Ln deck of 52 cards.</comment>
        <translation>
            <numerusform>使用%Ln副牌，每副52张。</numerusform>
        </translation>
    </message>
    <message>
        <source>The cards are shuffled before every round.</source>
        <translation>每局开始前都会洗牌。</translation>
    </message>
    <message>
        <source>They come from a shoe, which is shuffled between rounds once {share} is dealt.</source>
        <translation>牌从牌靴中发出。发出{share}后，会在两局之间重新洗牌。</translation>
    </message>
    <message>
        <source>The folder {folder} is missing. Play on: your game will be saved when it is back.</source>
        <translation>找不到文件夹{folder}。你可以继续玩，文件夹恢复后游戏就会保存。</translation>
    </message>
    <message>
        <source>Your game is not being saved.</source>
        <translation>游戏目前无法保存。</translation>
    </message>
    <message>
        <source>Your latest moves have not been saved.</source>
        <translation>你最近的操作尚未保存。</translation>
    </message>
    <message>
        <source>Quitting loses them.</source>
        <translation>退出后这些操作将丢失。</translation>
    </message>
    <message>
        <source>If you quit now, your game may be lost.</source>
        <translation>现在退出，游戏进度可能会丢失。</translation>
    </message>
    <message>
        <source>Your history cannot be read just now.</source>
        <translation>暂时无法读取历史记录。</translation>
    </message>
    <message>
        <source>Nothing was exported to {file}.</source>
        <translation>未能导出到{file}。</translation>
    </message>
    <message>
        <source>Your options are not being saved.</source>
        <translation>选项目前无法保存。</translation>
    </message>
    <message>
        <source>{file} has a mistake at line {line}, column {column}.</source>
        <translation>{file}的第{line}行第{column}列有错误。</translation>
    </message>
    <message>
        <source>The file is left as it is, and your options are not being saved.</source>
        <translation>该文件保持原样，选项目前不会保存。</translation>
    </message>
    <message>
        <source>The file of your saved games was missing, and a new one has been made.</source>
        <translation>存档文件丢失，已重新创建。</translation>
    </message>
    <message>
        <source>Your saved games were damaged, and have been repaired.</source>
        <translation>存档曾损坏，现已修复。</translation>
    </message>
    <message>
        <source>The damaged file is kept as {file}.</source>
        <translation>损坏的文件已保留为{file}。</translation>
    </message>
    <message>
        <source>The file of your saved games was replaced while you played. Your game is saved, and the other file is kept as {file}.</source>
        <translation>存档文件在你游戏期间被替换了。你的游戏已保存，另一个文件已保留为{file}。</translation>
    </message>
    <message>
        <source>Your saved games could not be backed up.</source>
        <translation>无法备份存档。</translation>
    </message>
    <message>
        <source>Your history has not been erased yet.</source>
        <translation>历史记录尚未清除。</translation>
    </message>
    <message>
        <source>Your saved game cannot be read</source>
        <translation>无法读取存档</translation>
    </message>
    <message>
        <source>Your history is erased, but may still be in these files in {folder}: {files}.</source>
        <translation>历史记录已清除，但可能仍留在{folder}中的这些文件里：{files}。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rounds are missing from your history.</source>
        <comment>%Ln round is missing from your history.</comment>
        <translation>
            <numerusform>历史记录中缺失了%Ln局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln notes on your progress were lost.</source>
        <comment>%Ln note on your progress was lost.</comment>
        <translation>
            <numerusform>丢失了%Ln条进度记录。</numerusform>
        </translation>
    </message>
    <message>
        <source>Some of what you played after the backup of {time} may be lost.</source>
        <translation>{time}备份之后的部分游戏记录可能已丢失。</translation>
    </message>
    <message>
        <source>There was no good backup, so earlier play may be lost.</source>
        <translation>没有可用的备份，较早的游戏记录可能已丢失。</translation>
    </message>
    <message>
        <source>Nothing was lost.</source>
        <translation>没有丢失任何内容。</translation>
    </message>
    <message>
        <source>The folder {folder} is missing.</source>
        <translation>找不到文件夹{folder}。</translation>
    </message>
    <message>
        <source>Blackjack is not allowed to open {file}.</source>
        <translation>本游戏没有权限打开{file}。</translation>
    </message>
    <message>
        <source>{file} or its folder is read-only.</source>
        <translation>{file}或其所在的文件夹是只读的。</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>Another program is using {file}.</source>
        <translation>另一个程序正在使用{file}。</translation>
    </message>
    <message>
        <source>The saved games are from a newer version of Blackjack, and are left alone.</source>
        <translation>存档来自本游戏的较新版本，因此未作改动。</translation>
    </message>
    <message>
        <source>{file} is damaged.</source>
        <translation>{file}已损坏。</translation>
    </message>
    <message>
        <source>The saved games are being updated, which takes a moment.</source>
        <translation>正在更新存档，请稍候。</translation>
    </message>
    <message>
        <source>There is a problem with {file}: {detail}.</source>
        <translation>{file}出现问题：{detail}。</translation>
    </message>
    <message>
        <source>Your spot {number}</source>
        <translation>你的{number}号位置</translation>
    </message>
    <message>
        <source>{owner}: {cards}.</source>
        <comment>whose cards, and their names</comment>
        <translation>{owner}：{cards}。</translation>
    </message>
    <message>
        <source>{label}.</source>
        <comment>a label, read out</comment>
        <translation>{label}。</translation>
    </message>
    <message>
        <source>Blackjack is already running, but does not answer. Close it, then try again.</source>
        <translation>本游戏已在运行，但没有响应。请将其关闭后重试。</translation>
    </message>
    <message>
        <source>Something went wrong: {error}</source>
        <translation>出错了：{error}</translation>
    </message>
    <message>
        <source>The details are in {file}.</source>
        <translation>详细信息见{file}。</translation>
    </message>
    <message>
        <source>The details could not be written to {file}: {reason}.</source>
        <translation>无法将详细信息写入{file}：{reason}。</translation>
    </message>
    <message>
        <source>Learn it in two minutes</source>
        <translation>两分钟学会</translation>
    </message>
    <message>
        <source>Play the Tour</source>
        <translation>参加巡回赛</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>a table</comment>
        <translation>经典桌</translation>
    </message>
    <message>
        <source>Quick</source>
        <comment>a table</comment>
        <translation>快速桌</translation>
    </message>
    <message>
        <source>Casino</source>
        <comment>a table</comment>
        <translation>赌场桌</translation>
    </message>
    <message>
        <source>Just the cards, with no money.</source>
        <translation>只玩牌，不下注。</translation>
    </message>
    <message>
        <source>The full game that casinos deal.</source>
        <translation>与赌场一样的完整玩法。</translation>
    </message>
    <message>
        <source>The simple game, with {bank} to bet.</source>
        <translation>简单玩法，有{bank}可供下注。</translation>
    </message>
    <message>
        <source>Closest to 21 wins</source>
        <translation>最接近21点者胜</translation>
    </message>
    <message>
        <source>No money</source>
        <translation>不下注</translation>
    </message>
    <message>
        <source>An ace always counts 11</source>
        <translation>A始终算11点</translation>
    </message>
    <message>
        <source>Insurance pays 2 to 1</source>
        <translation>保险赔率 2:1</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>The Tour</source>
        <translation>巡回赛</translation>
    </message>
    <message>
        <source>Finish each match with more money than your three rivals.</source>
        <translation>每场比赛结束时，余额要比三位对手都多。</translation>
    </message>
    <message>
        <source>Two to five people take turns at this computer.</source>
        <translation>两到五人在这台电脑上轮流玩。</translation>
    </message>
    <message>
        <source>Play the match</source>
        <translation>开始比赛</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a button: begin a match</comment>
        <translation>开赛</translation>
    </message>
    <message>
        <source>Your match with friends is waiting, at round {number} of {rounds}.</source>
        <translation>你与朋友的比赛暂停在第{number}局，共{rounds}局。</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>On to {place}</source>
        <translation>前往{place}</translation>
    </message>
    <message>
        <source>You</source>
        <comment>in the standings</comment>
        <translation>你</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>弃赛</translation>
    </message>
    <message>
        <source>Give up this match?</source>
        <translation>要放弃这场比赛吗？</translation>
    </message>
    <message>
        <source>You will earn no star. To pause instead, press Back: the match is saved.</source>
        <translation>你将得不到星星。若只想暂停，请按“返回”，比赛会自动保存。</translation>
    </message>
    <message>
        <source>Nobody will win it. To pause instead, press Back: the match is saved.</source>
        <translation>这场比赛将没有赢家。若只想暂停，请按“返回”，比赛会自动保存。</translation>
    </message>
    <message>
        <source>Ask for the best bet or move.</source>
        <translation>查看最佳赌注或打法。</translation>
    </message>
    <message>
        <source>Ask for the best bet or move. A hint costs you the third star.</source>
        <translation>查看最佳赌注或打法。用了提示就拿不到第三颗星。</translation>
    </message>
    <message>
        <source>Costs the 3rd ★</source>
        <comment>under the word Hint, on a narrow button</comment>
        <translation>失去第3颗★</translation>
    </message>
    <message>
        <source>Hints are off for this seat.</source>
        <translation>这个座位未开启提示。</translation>
    </message>
    <message>
        <source>Place bet</source>
        <translation>确认下注</translation>
    </message>
    <message>
        <source>Place this bet. The next person bets after you.</source>
        <translation>确认这笔赌注，然后由下一位下注。</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Choose your bet.</source>
        <translation>请选好赌注。</translation>
    </message>
    <message>
        <source>Each seat shows its chance of winning the match.</source>
        <translation>每个座位都显示其赢得比赛的机会。</translation>
    </message>
    <message>
        <source>{name}: “{words}”</source>
        <translation>{name}：“{words}”</translation>
    </message>
    <message>
        <source>How the lead changed</source>
        <translation>领先走势</translation>
    </message>
    <message>
        <source>Your match is waiting, at round {number} of {rounds}.</source>
        <translation>你的比赛暂停在第{number}局，共{rounds}局。</translation>
    </message>
    <message>
        <source>The arrow shows who bets first. It moves on each round.</source>
        <translation>箭头表示谁先下注，每局移到下一位。</translation>
    </message>
    <message>
        <source>Sprint!</source>
        <translation>冲刺局！</translation>
    </message>
    <message>
        <source>Whoever has the most money after this round wins {prize}.</source>
        <translation>本局结束后余额最多的人赢得{prize}。</translation>
    </message>
    <message>
        <source>Knockout!</source>
        <translation>淘汰局！</translation>
    </message>
    <message>
        <source>Whoever has the least money after this round is out.</source>
        <translation>本局结束后余额最少的人出局。</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>最后一局！</translation>
    </message>
    <message>
        <source>Whoever has the most money after it wins the match.</source>
        <translation>本局结束后余额最多的人赢得比赛。</translation>
    </message>
    <message>
        <source>Round {number} is a sprint.</source>
        <translation>第{number}局是冲刺局。</translation>
    </message>
    <message>
        <source>Round {number} is a knockout.</source>
        <translation>第{number}局是淘汰局。</translation>
    </message>
    <message>
        <source>No insurance or surrender</source>
        <translation>无保险，不可投降</translation>
    </message>
    <message>
        <source>Eight decks</source>
        <translation>8副牌</translation>
    </message>
    <message>
        <source>Double only on 10 or 11</source>
        <translation>仅10或11点可加倍</translation>
    </message>
    <message>
        <source>Blackjack pays 6 to 5</source>
        <translation>黑杰克赔率 6:5</translation>
    </message>
    <message>
        <source>The full game</source>
        <translation>完整玩法</translation>
    </message>
    <message>
        <source>Bets half the bank, up to the limit.</source>
        <translation>押上一半余额，但不超过上限。</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>与朋友同玩</translation>
    </message>
    <message>
        <source>Out</source>
        <comment>on a seat: out of the match</comment>
        <translation>出局</translation>
    </message>
    <message>
        <source>{name}&apos;s turn</source>
        <translation>轮到{name}</translation>
    </message>
    <message>
        <source>Lion</source>
        <comment>a player&apos;s name</comment>
        <translation>狮子</translation>
    </message>
    <message>
        <source>Panda</source>
        <comment>a player&apos;s name</comment>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Penguin</source>
        <comment>a player&apos;s name</comment>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Piglet</source>
        <comment>a player&apos;s name</comment>
        <translation>小猪</translation>
    </message>
    <message>
        <source>Koala</source>
        <comment>a player&apos;s name</comment>
        <translation>考拉</translation>
    </message>
    <message>
        <source>Monkey</source>
        <comment>a player&apos;s name</comment>
        <translation>猴子</translation>
    </message>
    <message>
        <source>Puppy</source>
        <comment>a player&apos;s name</comment>
        <translation>小狗</translation>
    </message>
    <message>
        <source>Duckling</source>
        <comment>a player&apos;s name</comment>
        <translation>小鸭</translation>
    </message>
    <message>
        <source>Always bets $100.</source>
        <translation>总是下注$100。</translation>
    </message>
    <message>
        <source>Always bets the least.</source>
        <translation>总是下最低赌注。</translation>
    </message>
    <message>
        <source>Copies the leader&apos;s bet.</source>
        <translation>照搬领先者的赌注。</translation>
    </message>
    <message>
        <source>Copies the leader&apos;s bet, and knows the chart.</source>
        <translation>照搬领先者的赌注，且熟记策略表。</translation>
    </message>
    <message>
        <source>Bets big until ahead, then sits tight.</source>
        <translation>领先前下大注，领先后求稳。</translation>
    </message>
    <message>
        <source>Waits, then bets the most in the last round.</source>
        <translation>先观望，最后一局下最高赌注。</translation>
    </message>
    <message>
        <source>1st</source>
        <translation>第1</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>第2</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>第3</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>第4</translation>
    </message>
    <message>
        <source>5th</source>
        <translation>第5</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>你赢得了比赛！</translation>
    </message>
    <message>
        <source>You finish second.</source>
        <translation>你获得第二名。</translation>
    </message>
    <message>
        <source>You finish third.</source>
        <translation>你获得第三名。</translation>
    </message>
    <message>
        <source>You finish fourth.</source>
        <translation>你获得第四名。</translation>
    </message>
    <message>
        <source>{name} ({face})</source>
        <translation>{name}（{face}）</translation>
    </message>
    <message>
        <source>{earned} of {most} stars</source>
        <translation>{earned}/{most}颗星</translation>
    </message>
    <message>
        <source>Win at all five other places.</source>
        <translation>在其他五站全部获胜即可解锁。</translation>
    </message>
    <message>
        <source>To open it, earn a star at {place}.</source>
        <translation>在{place}获得一颗星即可解锁。</translation>
    </message>
    <message>
        <source>{name} wins the sprint! {gain}</source>
        <translation>{name}赢得冲刺！{gain}</translation>
    </message>
    <message>
        <source>You win the sprint! {gain}</source>
        <translation>你赢得冲刺！{gain}</translation>
    </message>
    <message>
        <source>The sprint is shared! {gain} each</source>
        <translation>冲刺奖金平分！每人{gain}</translation>
    </message>
    <message>
        <source>{name} is knocked out!</source>
        <translation>{name}被淘汰！</translation>
    </message>
    <message>
        <source>You drop to {place}</source>
        <translation>你跌至{place}名</translation>
    </message>
    <message>
        <source>You climb to {place}!</source>
        <translation>你升至{place}名！</translation>
    </message>
    <message>
        <source>The lead is shared</source>
        <translation>并列领先</translation>
    </message>
    <message>
        <source>You take the lead!</source>
        <translation>你取得领先！</translation>
    </message>
    <message>
        <source>{name} takes the lead!</source>
        <translation>{name}取得领先！</translation>
    </message>
    <message>
        <source>{name} is out of money!</source>
        <translation>{name}输光了！</translation>
    </message>
    <message>
        <source>Nobody is knocked out</source>
        <translation>无人被淘汰</translation>
    </message>
    <message>
        <source>You keep the lead</source>
        <translation>你保持领先</translation>
    </message>
    <message>
        <source>{name} keeps the lead</source>
        <translation>{name}保持领先</translation>
    </message>
    <message>
        <source>{name} pulls away</source>
        <translation>{name}扩大了优势</translation>
    </message>
    <message>
        <source>{chaser} closes in on {name}</source>
        <translation>{chaser}逼近{name}</translation>
    </message>
    <message>
        <source>You close in on {name}</source>
        <translation>你正在逼近{name}</translation>
    </message>
    <message>
        <source>Chances of winning: {chances}.</source>
        <translation>获胜机会：{chances}。</translation>
    </message>
    <message>
        <source>The chart, which plays only for money, says: {move}.</source>
        <translation>策略表只看钱的输赢，它的建议是：{move}。</translation>
    </message>
    <message>
        <source>Your best bet was {amount} in round {number}.</source>
        <translation>你最好的一注是第{number}局的{amount}。</translation>
    </message>
    <message>
        <source>{name}&apos;s best bet was {amount} in round {number}.</source>
        <translation>{name}最好的一注是第{number}局的{amount}。</translation>
    </message>
    <message>
        <source>Your costliest bet was {amount} in round {number}.</source>
        <translation>你最吃亏的一注是第{number}局的{amount}。</translation>
    </message>
    <message>
        <source>{name}&apos;s costliest bet was {amount} in round {number}.</source>
        <translation>{name}最吃亏的一注是第{number}局的{amount}。</translation>
    </message>
    <message>
        <source>It gave a chance of {chance}, and {other} would have given {instead}.</source>
        <translation>它的获胜机会为{chance}，若下注{other}则为{instead}。</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>{names}并列获胜！</translation>
    </message>
    <message>
        <source>{names} wins the match!</source>
        <translation>{names}赢得了比赛！</translation>
    </message>
    <message>
        <source>Have the most money after round {rounds}.</source>
        <translation>争取在第{rounds}局结束时余额最多。</translation>
    </message>
    <message>
        <source>You lead {rival} by {amount}.</source>
        <translation>你领先{rival}{amount}。</translation>
    </message>
    <message>
        <source>{rival} leads you by {amount}.</source>
        <translation>{rival}领先你{amount}。</translation>
    </message>
    <message>
        <source>You are level with {rival}.</source>
        <translation>你与{rival}持平。</translation>
    </message>
    <message>
        <source>{place} {name} {bank}, out</source>
        <translation>{place}名 {name} {bank}，已出局</translation>
    </message>
    <message>
        <source>{place} {name} {bank}</source>
        <translation>{place}名 {name} {bank}</translation>
    </message>
    <message>
        <source>Standings: {banks}.</source>
        <translation>排名：{banks}。</translation>
    </message>
    <message>
        <source>{rival} bets {amount}.</source>
        <translation>{rival}下注{amount}。</translation>
    </message>
    <message>
        <source>{move}. It is your best chance to win the match: about {chance}.</source>
        <translation>{move}。这样赢得比赛的机会最大，约为{chance}。</translation>
    </message>
    <message>
        <source>{move}. It is your best chance to win the match, though a slim one.</source>
        <translation>{move}。虽然希望渺茫，但这样赢得比赛的机会最大。</translation>
    </message>
    <message>
        <source>{move}. First place is out of reach, and this is your best chance of second.</source>
        <translation>{move}。第一名已无望，这样拿第二名的机会最大。</translation>
    </message>
    <message>
        <source>{move}. The first two places are out of reach, so play by the chart.</source>
        <translation>{move}。前两名已无望，按策略表打即可。</translation>
    </message>
    <message>
        <source>You are out.</source>
        <translation>你出局了。</translation>
    </message>
    <message>
        <source>You are knocked out.</source>
        <translation>你被淘汰了。</translation>
    </message>
    <message>
        <source>You are the champion of the Tour!</source>
        <translation>你是巡回赛总冠军！</translation>
    </message>
    <message>
        <source>A new place is open: {place}.</source>
        <translation>已解锁新的一站：{place}。</translation>
    </message>
    <message>
        <source>You have won this place&apos;s felt, for any table.</source>
        <translation>你赢得了本站的桌布，可用于任何牌桌。</translation>
    </message>
    <message>
        <source>Chances</source>
        <comment>of winning a match</comment>
        <translation>机会</translation>
    </message>
    <message>
        <source>The chances of winning, at the start and after each round.</source>
        <translation>开局时和每局结束后的获胜机会。</translation>
    </message>
    <message>
        <source>Use this felt</source>
        <translation>使用这块桌布</translation>
    </message>
    <message>
        <source>In use</source>
        <comment>a felt</comment>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再赛一场</translation>
    </message>
    <message>
        <source>Change the players</source>
        <translation>更换玩家</translation>
    </message>
    <message>
        <source>Wins so far</source>
        <translation>累计胜场</translation>
    </message>
    <message>
        <source>Finish first or second for a star.</source>
        <translation>进入前两名可得一颗星。</translation>
    </message>
    <message>
        <source>Win for a second star.</source>
        <translation>夺得第一名可得第二颗星。</translation>
    </message>
    <message>
        <source>For a third star, win with no hint, and no mistake outside the sprints, knockouts and last round.</source>
        <translation>想得第三颗星，须不用提示获胜，且在冲刺局、淘汰局和最后一局之外没有失误。</translation>
    </message>
    <message>
        <source>No hint and no mistake: a flawless win.</source>
        <translation>没用提示，也没有失误：完美获胜。</translation>
    </message>
    <message>
        <source>Goes for the lead, guards it, and plays the endgame well.</source>
        <translation>先争领先，再守住，擅长最后几局。</translation>
    </message>
    <message>
        <source>Bets big until ahead, and plays the last two rounds well.</source>
        <translation>领先前下大注，擅长最后两局。</translation>
    </message>
    <message>
        <source>Copies the leader&apos;s bet, but plays the last two rounds well.</source>
        <translation>照着领先者下注，但擅长最后两局。</translation>
    </message>
    <message>
        <source>A short match with easy rivals</source>
        <translation>比赛短，对手弱</translation>
    </message>
    <message>
        <source>A sprint every second round</source>
        <translation>每两局一次冲刺</translation>
    </message>
    <message>
        <source>Two big prizes of {prize}</source>
        <translation>两次{prize}的大奖</translation>
    </message>
    <message>
        <source>The poorest is out after round {number}</source>
        <translation>第{number}局后钱最少者出局</translation>
    </message>
    <message>
        <source>Two knockouts, the first in round {number}</source>
        <translation>两次淘汰，首次在第{number}局</translation>
    </message>
    <message>
        <source>The longest match, against the best rivals</source>
        <translation>比赛最长，对手最强</translation>
    </message>
    <message>
        <source>Even if you lose one bet and {rival} wins one, you are not behind.</source>
        <translation>即使你输一注而{rival}赢一注，你也不落后。</translation>
    </message>
    <message>
        <source>You keep up with {rival} if you both win one bet, or both lose one.</source>
        <translation>你们各赢一注或各输一注，你都不落后于{rival}。</translation>
    </message>
    <message>
        <source>If you both win one bet, you are not behind {rival}.</source>
        <translation>如果你们各赢一注，你不落后于{rival}。</translation>
    </message>
    <message>
        <source>If you both lose one bet, you are not behind {rival}.</source>
        <translation>如果你们各输一注，你不落后于{rival}。</translation>
    </message>
    <message>
        <source>It leaves enough for a double, which can catch {rival} if you both win.</source>
        <translation>这样留够了加倍的钱；你们都赢时，加倍有望追上{rival}。</translation>
    </message>
    <message>
        <source>A win takes you to at least the {bank} that {rival} has now.</source>
        <translation>赢了这局，至少能达到{rival}现有的{bank}。</translation>
    </message>
    <message>
        <source>If you win one bet and {rival} loses one, you are not behind.</source>
        <translation>如果你赢一注而{rival}输一注，你就不落后。</translation>
    </message>
    <message>
        <source>A win takes you nearer to the {bank} that {rival} has now.</source>
        <translation>赢了这局，就更接近{rival}现有的{bank}。</translation>
    </message>
    <message>
        <source>{rival} is ahead, but this bet risks the least.</source>
        <translation>{rival}领先，但这样下注风险最小。</translation>
    </message>
    <message>
        <source>First place is all but out of reach, so play {rival} for second.</source>
        <translation>第一名几乎无望，去和{rival}争第二名吧。</translation>
    </message>
    <message>
        <source>Round {number} was the key round: {name}&apos;s chance went from {before} to {after}.</source>
        <translation>第{number}局是关键：{name}的机会从{before}升到{after}。</translation>
    </message>
    <message>
        <source>Round {number} was the key round: your chance went from {before} to {after}.</source>
        <translation>第{number}局是关键：你的机会从{before}升到{after}。</translation>
    </message>
    <message>
        <source>The leader after each round: {leaders}.</source>
        <translation>每局结束后的领先者：{leaders}。</translation>
    </message>
    <message>
        <source>Review mistakes</source>
        <translation>回顾失误</translation>
    </message>
    <message>
        <source>Bust</source>
        <comment>stamped on a hand</comment>
        <translation>爆牌</translation>
    </message>
    <message>
        <source>Blackjack! {gain}</source>
        <translation>黑杰克！{gain}</translation>
    </message>
    <message>
        <source>Big win! {gain}</source>
        <translation>大赢！{gain}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wins in a row! {gain}</source>
        <comment>%Ln win in a row! {gain}</comment>
        <translation>
            <numerusform>%Ln连胜！{gain}</numerusform>
        </translation>
    </message>
    <message>
        <source>You win</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>你输了</translation>
    </message>
    <message>
        <source>You win {amount}</source>
        <translation>你赢了{amount}</translation>
    </message>
    <message>
        <source>You lose {amount}</source>
        <translation>你输了{amount}</translation>
    </message>
    <message>
        <source>Insurance covers your loss</source>
        <translation>保险弥补了损失</translation>
    </message>
    <message>
        <source>You break even</source>
        <translation>不赚不赔</translation>
    </message>
    <message>
        <source>The dealer has blackjack.</source>
        <translation>庄家是黑杰克。</translation>
    </message>
    <message>
        <source>Insurance wins {amount}.</source>
        <translation>保险赢得{amount}。</translation>
    </message>
    <message>
        <source>Insurance loses {amount}.</source>
        <translation>保险输掉{amount}。</translation>
    </message>
    <message>
        <source>Your blackjack pays {odds}.</source>
        <translation>你的黑杰克按{odds}赔付。</translation>
    </message>
    <message>
        <source>Your {total} beats the dealer&apos;s {dealer}.</source>
        <translation>你的{total}点大过庄家的{dealer}点。</translation>
    </message>
    <message>
        <source>The dealer&apos;s {dealer} beats your {total}.</source>
        <translation>庄家的{dealer}点大过你的{total}点。</translation>
    </message>
    <message>
        <source>You both have blackjack, and at this table the dealer wins that.</source>
        <translation>双方都是黑杰克，按本桌规则庄家赢。</translation>
    </message>
    <message>
        <source>The dealer busts with {dealer}.</source>
        <translation>庄家{dealer}点，爆牌。</translation>
    </message>
    <message>
        <source>You both bust, and your bust counts first.</source>
        <translation>双方都爆牌，但算你先爆。</translation>
    </message>
    <message>
        <source>You bust with {total}.</source>
        <translation>你{total}点，爆牌。</translation>
    </message>
    <message>
        <source>You surrender, and {rest} comes back.</source>
        <translation>你已投降，退回{rest}。</translation>
    </message>
    <message>
        <source>The round was given up for a new game.</source>
        <translation>因开始新游戏，本局已放弃。</translation>
    </message>
    <message>
        <source>You both have {total}: it is a tie.</source>
        <translation>双方都是{total}点，平局。</translation>
    </message>
    <message>
        <source>You both have blackjack: it is a tie.</source>
        <translation>双方都是黑杰克，平局。</translation>
    </message>
    <message>
        <source>At this table the dealer&apos;s blackjack does not beat your 21: it is a tie.</source>
        <translation>按本桌规则，庄家的黑杰克赢不了你的21点，算平局。</translation>
    </message>
    <message>
        <source>An ace always counts 11 here, so two aces make 22.</source>
        <translation>本桌的A始终算11点，所以两张A是22点。</translation>
    </message>
    <message>
        <source>An ace always counts 11 here.</source>
        <translation>本桌的A始终算11点。</translation>
    </message>
    <message>
        <source>The dealer has {dealer}.</source>
        <translation>庄家是{dealer}点。</translation>
    </message>
    <message>
        <source>Your hands come out even: it is a tie.</source>
        <translation>你的各手牌输赢相抵，平局。</translation>
    </message>
    <message>
        <source>The payout is rounded down to whole dollars.</source>
        <translation>赔付金额向下取整到美元。</translation>
    </message>
    <message>
        <source>All your hands bust.</source>
        <translation>你的每一手都爆牌了。</translation>
    </message>
    <message numerus="yes">
        <source>You won {wins} of %Ln rounds.</source>
        <comment>You won {wins} of %Ln round.</comment>
        <translation>
            <numerusform>你在%Ln局中赢了{wins}局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your bank peaked at {amount}.</source>
        <translation>你的余额最高达到{amount}。</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <comment>two sentences in a row</comment>
        <translation>{first}{second}</translation>
    </message>
    <message>
        <source>D</source>
        <comment>the key of Draw</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>H</source>
        <comment>the key of Hold</comment>
        <translation>H</translation>
    </message>
    <message>
        <source>U</source>
        <comment>the key of Double</comment>
        <translation>U</translation>
    </message>
    <message>
        <source>P</source>
        <comment>the key of Split</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>R</source>
        <comment>the key of Surrender</comment>
        <translation>R</translation>
    </message>
    <message>
        <source>I</source>
        <comment>the key of Insure</comment>
        <translation>I</translation>
    </message>
    <message>
        <source>N</source>
        <comment>the key of No insurance</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>T</source>
        <comment>the key of Hint</comment>
        <translation>T</translation>
    </message>
    <message>
        <source>Keys…</source>
        <translation>快捷键…</translation>
    </message>
    <message>
        <source>Change the keys of the moves.</source>
        <translation>更改各打法的快捷键。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Type a letter for each move.</source>
        <translation>为每种打法输入一个字母。</translation>
    </message>
    <message>
        <source>Use the usual keys</source>
        <translation>恢复默认快捷键</translation>
    </message>
    <message>
        <source>“{action}” needs a letter.</source>
        <translation>请为“{action}”指定一个字母。</translation>
    </message>
    <message>
        <source>{key} cannot be the key of both “{first}” and “{second}”.</source>
        <translation>{key}不能同时用作“{first}”和“{second}”的快捷键。</translation>
    </message>
    <message>
        <source>The key {draw} now takes a card, and {keep} keeps the hand.</source>
        <translation>现在按{draw}要牌，按{keep}停牌。</translation>
    </message>
    <message>
        <source>The average at this count and this depth of the shoe, with best play.</source>
        <translation>在此计数和此发牌深度下、采用最佳打法的平均值。</translation>
    </message>
    <message>
        <source>Your plan is for other rules than this table&apos;s.</source>
        <translation>你的计划所用的规则与这张牌桌不同。</translation>
    </message>
    <message>
        <source>You cannot sit out here.</source>
        <translation>在这里不能不下注。</translation>
    </message>
    <message>
        <source>Your plan sits out.</source>
        <translation>按计划不下注。</translation>
    </message>
    <message>
        <source>Your plan bets {amount}.</source>
        <translation>按计划应下注{amount}。</translation>
    </message>
    <message>
        <source>The true count is {count}.</source>
        <translation>真数是{count}。</translation>
    </message>
    <message>
        <source>The nearest bet here is {amount}.</source>
        <translation>本桌最接近的赌注是{amount}。</translation>
    </message>
    <message>
        <source>At a true count of {count}, {right} was nearer your plan than {amount}.</source>
        <translation>真数为{count}时，{right}比{amount}更接近你的计划。</translation>
    </message>
    <message>
        <source>At a running count of {count}, {right} was nearer your plan than {amount}.</source>
        <translation>累计数为{count}时，{right}比{amount}更接近你的计划。</translation>
    </message>
    <message>
        <source>At this table, your plan has no clear edge.</source>
        <translation>在这张牌桌上，你的计划没有明显优势。</translation>
    </message>
    <message>
        <source>At this table, your plan loses money in the long run.</source>
        <translation>在这张牌桌上，你的计划长期来看会输钱。</translation>
    </message>
    <message>
        <source>On this bank, your plan&apos;s risk of ruin is {risk}.</source>
        <translation>按现有余额，你的计划的破产风险为{risk}。</translation>
    </message>
    <message>
        <source>✗ {amount} was nearer your plan</source>
        <translation>✗ {amount}更接近你的计划</translation>
    </message>
    <message>
        <source>Bet by the count</source>
        <translation>按真数下注</translation>
    </message>
    <message>
        <source>Make a plan</source>
        <translation>制定计划</translation>
    </message>
    <message>
        <source>Change…</source>
        <comment>the table</comment>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Choose the table for your plan.</source>
        <translation>为你的计划选择牌桌。</translation>
    </message>
    <message>
        <source>The table of your plan</source>
        <translation>计划所用的牌桌</translation>
    </message>
    <message>
        <source>Use this table</source>
        <translation>使用这张牌桌</translation>
    </message>
    <message>
        <source>Use Casino&apos;s rules</source>
        <comment>those in force at the Casino table</comment>
        <translation>改用赌场桌的规则</translation>
    </message>
    <message>
        <source>How you play</source>
        <translation>你的打法</translation>
    </message>
    <message>
        <source>lose all of {amount} in the long run</source>
        <translation>的玩家长期会输光{amount}</translation>
    </message>
    <message>
        <source>Back-counting</source>
        <translation>旁观算牌</translation>
    </message>
    <message>
        <source>Watch the others play, and bet only once the count is good.</source>
        <translation>先看别人玩，等计数有利时才下注。</translation>
    </message>
    <message>
        <source>Back-counting needs other players, so your plan now has some.</source>
        <translation>旁观算牌需要其他玩家，所以已为你的计划添加。</translation>
    </message>
    <message>
        <source>Spread: your largest bet over your smallest</source>
        <translation>注差：最大下注与最小下注之比</translation>
    </message>
    <message>
        <source>End up behind</source>
        <comment>of players, after a trip</comment>
        <translation>以亏损结束</translation>
    </message>
    <message>
        <source>End up broke</source>
        <comment>of players, after a trip</comment>
        <translation>以输光结束</translation>
    </message>
    <message>
        <source>Moves by the chart and the count</source>
        <translation>按策略表加算牌打</translation>
    </message>
    <message>
        <source>Moves by the chart alone</source>
        <translation>仅按策略表打</translation>
    </message>
    <message>
        <source>{amount} an hour</source>
        <translation>每小时{amount}</translation>
    </message>
    <message>
        <source>on average</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>on average, to within {amount}</source>
        <translation>平均值，误差在{amount}以内</translation>
    </message>
    <message>
        <source>is the usual swing of one hour</source>
        <translation>是一小时内的常见波动</translation>
    </message>
    <message>
        <source>Your ramp</source>
        <comment>the bet at each true count</comment>
        <translation>你的下注阶梯</translation>
    </message>
    <message>
        <source>Suggest one</source>
        <comment>a ramp</comment>
        <translation>推荐一个</translation>
    </message>
    <message>
        <source>Fit a ramp to your bankroll and the limits.</source>
        <translation>按你的本金和限额生成下注阶梯。</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>出现频率</translation>
    </message>
    <message>
        <source>Your edge</source>
        <translation>你的优势</translation>
    </message>
    <message>
        <source>Out</source>
        <comment>sitting out, in a narrow column</comment>
        <translation>不下</translation>
    </message>
    <message>
        <source>Bet at a true count of {count}</source>
        <translation>真数为{count}时的下注</translation>
    </message>
    <message>
        <source>Bet at a running count of {count}</source>
        <translation>累计数为{count}时的下注</translation>
    </message>
    <message>
        <source>Share of rounds: {share}. Your edge: {edge}.</source>
        <translation>局数占比：{share}。你的优势：{edge}。</translation>
    </message>
    <message>
        <source>This ramp follows your edge, and aims at a risk of ruin of {risk} at most.</source>
        <translation>这个阶梯随你的优势加注，目标是破产风险不超过{risk}。</translation>
    </message>
    <message>
        <source>No ramp beats this game.</source>
        <translation>在这些规则下，任何下注阶梯都无法盈利。</translation>
    </message>
    <message>
        <source>Bankroll</source>
        <comment>all the money that is set aside for playing</comment>
        <translation>本金</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>累计数</translation>
    </message>
    <message>
        <source>Rounds an hour</source>
        <translation>每小时局数</translation>
    </message>
    <message>
        <source>Hours of a trip</source>
        <translation>一次行程的小时数</translation>
    </message>
    <message>
        <source>Money for the trip</source>
        <translation>行程所带资金</translation>
    </message>
    <message>
        <source>Risk of ruin, in percent</source>
        <translation>破产风险（百分比）</translation>
    </message>
    <message>
        <source>A risk of ruin of {risk} is out of reach if you bet {least} or more on every round. This ramp comes nearest, and would need {amount}. Try back-counting.</source>
        <translation>每局至少下注{least}的话，破产风险无法降到{risk}。这个阶梯最接近，需要{amount}的本金。可以试试旁观算牌。</translation>
    </message>
    <message>
        <source>From {rounds} simulated rounds, counted without error.</source>
        <translation>依据{rounds}局算牌无误的模拟。</translation>
    </message>
    <message>
        <source>Type a whole number from {least} to {most}.</source>
        <translation>请输入{least}到{most}之间的整数。</translation>
    </message>
    <message>
        <source>Nine players in ten end within the wide band. The gold line is the middle one.</source>
        <translation>十个玩家里有九个最终落在较宽的色带内。金线是居中的玩家。</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>The experts&apos; figures</source>
        <translation>专业指标</translation>
    </message>
    <message>
        <source>After the trip, nine players in ten have from {least} to {most}.</source>
        <translation>行程结束后，九成玩家的资金在{least}到{most}之间。</translation>
    </message>
    <message>
        <source>N0: the rounds until your average gain equals the usual swing</source>
        <translation>N0：平均盈利追平常见波动所需的局数</translation>
    </message>
    <message>
        <source>SCORE: the gain in 100 rounds, with the ramp sized for $10,000</source>
        <translation>SCORE：阶梯按$10,000本金缩放后，每100局的盈利</translation>
    </message>
    <message>
        <source>The risk of losing all the money for the trip</source>
        <translation>输光行程资金的风险</translation>
    </message>
    <message>
        <source>The bankroll for that risk</source>
        <translation>该风险所需的本金</translation>
    </message>
    <message>
        <source>Rehearse at the table</source>
        <translation>上桌演练</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>模拟</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other players</source>
        <comment>%Ln other player</comment>
        <translation>
            <numerusform>另有%Ln名玩家</numerusform>
        </translation>
    </message>
    <message>
        <source>Alone at the table</source>
        <translation>独自一人</translation>
    </message>
    <message>
        <source>Your plan tries other rules. Casino now has: {rules}</source>
        <translation>你的计划在试用别的规则。赌场桌目前是：{rules}</translation>
    </message>
    <message>
        <source>Your ramp goes from {least} to {most}.</source>
        <translation>你的下注阶梯从{least}到{most}。</translation>
    </message>
    <message>
        <source>Spread up to 1–{cap}</source>
        <translation>注差最多1–{cap}</translation>
    </message>
    <message>
        <source>Any spread</source>
        <translation>注差不限</translation>
    </message>
    <message>
        <source>Your spread allows {amount} at most.</source>
        <translation>你的注差最多允许{amount}。</translation>
    </message>
    <message>
        <source>The table&apos;s largest bet, {amount}, caps your ramp: raise it with “Change…”.</source>
        <translation>最高赌注{amount}限制了你的阶梯：可在“更改…”中调高。</translation>
    </message>
    <message>
        <source>The table&apos;s smallest bet, {amount}, lifts your ramp: lower it with “Change…”.</source>
        <translation>最低赌注{amount}抬高了你的阶梯：可在“更改…”中调低。</translation>
    </message>
    <message>
        <source>Under 1 in 100</source>
        <translation>不到1/100</translation>
    </message>
    <message>
        <source>{players} in 100</source>
        <comment>so many players</comment>
        <translation>{players}/100</translation>
    </message>
    <message>
        <source>Average: {gain}. Usual swing: {swing}. Risk of ruin: {ruin}.</source>
        <translation>平均：{gain}。常见波动：{swing}。破产风险：{ruin}。</translation>
    </message>
    <message>
        <source>Nobody deals while you sit out alone, so these figures cannot be had. Add other players with “Change…”, or turn back-counting off.</source>
        <translation>独自一人又不下注时没人会发牌，所以这些数字无法实现。请在“更改…”中添加其他玩家，或关闭旁观算牌。</translation>
    </message>
    <message>
        <source>This ramp sits out every round.</source>
        <translation>这个阶梯每一局都不下注。</translation>
    </message>
    <message>
        <source>A shuffle every round leaves nothing to count. No ramp beats this game.</source>
        <translation>每局都洗牌，就无牌可算。任何下注阶梯都无法盈利。</translation>
    </message>
    <message>
        <source>This ramp is too close to even to tell whether it wins.</source>
        <translation>这个阶梯太接近持平，无法判断能否盈利。</translation>
    </message>
    <message>
        <source>This ramp loses money in the long run.</source>
        <translation>这个阶梯长期来看会输钱。</translation>
    </message>
    <message>
        <source>Within these limits and this spread, no ramp that bets on every round wins.</source>
        <translation>在此限额和注差内，每局都下注的阶梯都无法盈利。</translation>
    </message>
    <message>
        <source>Within these limits, no ramp that bets on every round beats this game.</source>
        <translation>在此限额内，每局都下注的阶梯都无法盈利。</translation>
    </message>
    <message>
        <source>For a risk of ruin of {risk}, even this ramp needs a bankroll of {amount}.</source>
        <translation>要把破产风险控制在{risk}，即使这个阶梯也需要{amount}的本金。</translation>
    </message>
    <message>
        <source>Type a bet for each count. To sit out, type 0.</source>
        <translation>为每个计数输入下注额，输入0表示不下注。</translation>
    </message>
    <message>
        <source>You play {share} of the rounds, and watch the rest. An hour includes both.</source>
        <translation>你参与{share}的牌局，其余旁观。每小时的数字把两者都算在内。</translation>
    </message>
    <message>
        <source>A first look, with moves by the chart alone…</source>
        <translation>初步结果，仅按策略表打…</translation>
    </message>
    <message>
        <source>Simulated rounds so far: {rounds}</source>
        <translation>已模拟局数：{rounds}</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>演练</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>开始演练</translation>
    </message>
    <message>
        <source>From the count to the bet</source>
        <translation>从算牌到下注</translation>
    </message>
    <message>
        <source>Before most rounds the house has the edge. Only when the true count is high do you have it. So a counter bets little most of the time, and more as the count rises.</source>
        <translation>多数牌局开始前，优势在庄家一边；只有真数高时，优势才属于你。所以算牌者平时下小注，真数升高才加注。</translation>
    </message>
    <message>
        <source>Before each deal, divide the running count by the decks left, and round down. Then make your plan&apos;s bet for that true count, whatever you have just won or lost.</source>
        <translation>每次发牌前，用累计数除以剩余副数并向下取整。然后按计划中该真数对应的金额下注，不管刚才是赢是输。</translation>
    </message>
    <message>
        <source>The edge is small and the swings are large. Even without a mistake, you can be behind after hundreds of hours.</source>
        <translation>优势很小，波动很大。即使毫无失误，几百小时后你仍可能是亏的。</translation>
    </message>
    <message>
        <source>Before most rounds the house has the edge. Only when the running count is high do you have it. So a counter bets little most of the time, and more as the count rises.</source>
        <translation>多数牌局开始前，优势在庄家一边；只有累计数高时，优势才属于你。所以算牌者平时下小注，累计数升高才加注。</translation>
    </message>
    <message>
        <source>Start each shoe at {start}, and never divide. Before each deal, make your plan&apos;s bet for the running count, whatever you have just won or lost.</source>
        <translation>每靴牌从{start}开始数，不用做除法。每次发牌前，按计划中该累计数对应的金额下注，不管刚才是赢是输。</translation>
    </message>
    <message>
        <source>Change the plan</source>
        <translation>修改计划</translation>
    </message>
    <message>
        <source>Drill the bets</source>
        <translation>练习下注</translation>
    </message>
    <message>
        <source>Turn ten running counts into bets.</source>
        <translation>把十个累计数换算成下注。</translation>
    </message>
    <message>
        <source>Play a shoe</source>
        <translation>打一靴牌</translation>
    </message>
    <message>
        <source>A full table, with no totals. Your bank is not touched.</source>
        <translation>满员的牌桌，不显示点数。不动用你的余额。</translation>
    </message>
    <message>
        <source>Take the exam</source>
        <translation>参加考试</translation>
    </message>
    <message>
        <source>Resume the exam</source>
        <translation>继续考试</translation>
    </message>
    <message>
        <source>Several shoes with no help, and then a verdict.</source>
        <translation>连打几靴牌，没有提示，最后给出结论。</translation>
    </message>
    <message>
        <source>How long the cards stay after a round</source>
        <translation>每局结束后牌停留多久</translation>
    </message>
    <message>
        <source>Your bet</source>
        <translation>你的下注</translation>
    </message>
    <message>
        <source>You sit this round out. What your hand wins or loses does not count.</source>
        <translation>这一局你不参与，你这手牌的输赢不算数。</translation>
    </message>
    <message>
        <source>What do you bet?</source>
        <translation>你下注多少？</translation>
    </message>
    <message>
        <source>Type 0 to sit out.</source>
        <translation>输入0表示不参与。</translation>
    </message>
    <message>
        <source>A new shoe: the running count is {count}.</source>
        <translation>新的一靴牌：累计数是{count}。</translation>
    </message>
    <message>
        <source>Shoe {number} of {shoes} begins.</source>
        <translation>第{number}靴开始，共{shoes}靴。</translation>
    </message>
    <message>
        <source>Count the cards before they go.</source>
        <translation>趁牌还没收走，把它们算进去。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <comment>clear the cards from the table</comment>
        <translation>收牌</translation>
    </message>
    <message>
        <source>Clear the cards away.</source>
        <translation>把牌收走。</translation>
    </message>
    <message>
        <source>Give the count first.</source>
        <translation>请先给出累计数。</translation>
    </message>
    <message>
        <source>The shoe is over.</source>
        <translation>这一靴牌打完了。</translation>
    </message>
    <message>
        <source>The exam is over.</source>
        <translation>考试结束了。</translation>
    </message>
    <message>
        <source>Give up this exam?</source>
        <translation>要放弃这场考试吗？</translation>
    </message>
    <message>
        <source>You will get no verdict. To pause instead, press Back: the exam is saved.</source>
        <translation>你将得不到结论。若只想暂停，请按“返回”，考试会自动保存。</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>你的成绩</translation>
    </message>
    <message>
        <source>Another shoe</source>
        <translation>再来一靴</translation>
    </message>
    <message>
        <source>The count</source>
        <comment>a part of the score</comment>
        <translation>算牌</translation>
    </message>
    <message>
        <source>The bets</source>
        <comment>a part of the score</comment>
        <translation>下注</translation>
    </message>
    <message>
        <source>The plays</source>
        <comment>a part of the score: the moves</comment>
        <translation>打法</translation>
    </message>
    <message>
        <source>Your errors</source>
        <translation>你的失误</translation>
    </message>
    <message>
        <source>You made no mistake in the whole shoe.</source>
        <translation>整靴牌你都没有失误。</translation>
    </message>
    <message>
        <source>You made no mistake in the whole exam.</source>
        <translation>整场考试你都没有失误。</translation>
    </message>
    <message>
        <source>You are ready.</source>
        <translation>你准备好了。</translation>
    </message>
    <message>
        <source>You are not ready yet.</source>
        <translation>你还没有准备好。</translation>
    </message>
    <message>
        <source>What your plan earns</source>
        <translation>你的计划的收益</translation>
    </message>
    <message>
        <source>What is left after errors like these</source>
        <translation>扣除这类失误后的收益</translation>
    </message>
    <message>
        <source>Even with no errors, your risk of ruin is: {risk}.</source>
        <translation>即使毫无失误，你的破产风险也有：{risk}。</translation>
    </message>
    <message>
        <source>Even with no errors, this plan does not clearly win.</source>
        <translation>即使毫无失误，这个计划也没有明显的盈利。</translation>
    </message>
    <message>
        <source>Work on keeping the count next.</source>
        <translation>接下来请练习记住累计数。</translation>
    </message>
    <message>
        <source>Work on your bets next.</source>
        <translation>接下来请练习下注。</translation>
    </message>
    <message>
        <source>Work on your index plays next.</source>
        <translation>接下来请练习临界值打法。</translation>
    </message>
    <message>
        <source>Work on basic strategy next.</source>
        <translation>接下来请练习基本策略。</translation>
    </message>
    <message>
        <source>You did well, but too few index plays came up.</source>
        <translation>你表现不错，但出现的临界值打法太少。</translation>
    </message>
    <message>
        <source>Another exam</source>
        <translation>再考一次</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>还没有成绩</translation>
    </message>
    <message>
        <source>Latest: {score}</source>
        <translation>最近：{score}</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>作答次数</translation>
    </message>
    <message>
        <source>Exam</source>
        <translation>考试</translation>
    </message>
    <message numerus="yes">
        <source>Cards stay for %Ln seconds</source>
        <comment>Cards stay for %Ln second</comment>
        <translation>
            <numerusform>牌停留%Ln秒</numerusform>
        </translation>
    </message>
    <message>
        <source>{right} of {asked}</source>
        <comment>right answers</comment>
        <translation>{right}/{asked}</translation>
    </message>
    <message>
        <source>Count {count}, bets {bets}, plays {plays}.</source>
        <comment>the latest scores</comment>
        <translation>算牌{count}，下注{bets}，打法{plays}。</translation>
    </message>
    <message>
        <source>{date}: ready. After errors: {left}. The plan: {planned}.</source>
        <comment>an exam</comment>
        <translation>{date}：已准备好。扣除失误后：{left}。计划：{planned}。</translation>
    </message>
    <message>
        <source>{date}: not ready. After errors: {left}. The plan: {planned}.</source>
        <comment>an exam</comment>
        <translation>{date}：尚未准备好。扣除失误后：{left}。计划：{planned}。</translation>
    </message>
    <message>
        <source>{skill}: from {first} at first to {last} lately.</source>
        <translation>{skill}：最初{first}，最近{last}。</translation>
    </message>
    <message>
        <source>Running count {running}. Decks left: {decks}. What do you bet?</source>
        <translation>累计数是{running}，还剩{decks}副牌。你下注多少？</translation>
    </message>
    <message>
        <source>Round {number}.</source>
        <translation>第{number}局。</translation>
    </message>
    <message>
        <source>The move to make was: {move}.</source>
        <translation>应选的打法是：{move}。</translation>
    </message>
    <message>
        <source>You counted {given}, but the running count went from {first} to {last}.</source>
        <translation>你算的是{given}，但累计数从{first}变成了{last}。</translation>
    </message>
    <message>
        <source>You bet {amount}.</source>
        <translation>你下注了{amount}。</translation>
    </message>
    <message>
        <source>You sat out.</source>
        <translation>你没有下注。</translation>
    </message>
    <message>
        <source>The running count was {count}.</source>
        <translation>当时累计数是{count}。</translation>
    </message>
    <message>
        <source>{first}, {second}</source>
        <comment>two items of a list</comment>
        <translation>{first}、{second}</translation>
    </message>
    <message>
        <source>{first}; {second}</source>
        <comment>two long items of a list</comment>
        <translation>{first}；{second}</translation>
    </message>
    <message>
        <source>The game is in English because this computer has no Chinese font. Install one, such as Noto Sans CJK, and start the game again.</source>
        <translation>这台电脑没有中文字体，所以游戏使用英文。请安装一种（如 Noto Sans CJK），然后重新启动游戏。</translation>
    </message>
    <message>
        <source>Chinese (needs a font)</source>
        <translation>中文（缺少字体）</translation>
    </message>
    <message>
        <source>It must be a list of {count} bets.</source>
        <translation>它必须是包含{count}个下注额的列表。</translation>
    </message>
    <message>
        <source>In {file}, the value {value} of {name} cannot be used.</source>
        <translation>{file}中{name}的值{value}无法使用。</translation>
    </message>
    <message>
        <source>This version of Blackjack has no such rule.</source>
        <translation>此版本的Blackjack没有这条规则。</translation>
    </message>
    <message>
        <source>It must be a whole number from {least} to {most}.</source>
        <translation>它必须是{least}到{most}之间的整数。</translation>
    </message>
    <message>
        <source>It must be one of these: {choices}.</source>
        <translation>它必须是以下之一：{choices}。</translation>
    </message>
    <message>
        <source>It must have this form: {example}</source>
        <translation>它必须是这种形式：{example}</translation>
    </message>
    <message>
        <source>Updating your saved games for this version…</source>
        <translation>正在为此版本更新存档…</translation>
    </message>
    <message>
        <source>Repairing your saved games…</source>
        <translation>正在修复存档…</translation>
    </message>
    <message>
        <source>Erasing your history…</source>
        <translation>正在清除历史记录…</translation>
    </message>
    <message>
        <source>Saving your game…</source>
        <translation>正在保存游戏…</translation>
    </message>
    <message>
        <source>Which system do you want to count with?</source>
        <translation>你想用哪种算牌法？</translation>
    </message>
    <message>
        <source>What you learn under one is kept while you try another.</source>
        <translation>试用另一种时，已学的内容都会保留。</translation>
    </message>
    <message>
        <source>Your index plays</source>
        <translation>你的临界值打法</translation>
    </message>
    <message>
        <source>Change the plays…</source>
        <comment>index plays</comment>
        <translation>修改打法…</translation>
    </message>
    <message>
        <source>Untick a play to drop it, or type your own book&apos;s number. The amounts are for 1,000 rounds, with bets from {least} to {most}.</source>
        <translation>取消勾选即可去掉某个打法，也可以输入你书上的数字。金额按1000局、下注{least}至{most}计算。</translation>
    </message>
    <message>
        <source>Together, your plays gain {amount} over the chart.</source>
        <translation>与策略表相比，你的打法合计带来{amount}。</translation>
    </message>
    <message>
        <source>Gains {amount}</source>
        <comment>of an index play</comment>
        <translation>收益{amount}</translation>
    </message>
    <message>
        <source>Dropped: {amount}</source>
        <comment>of an index play</comment>
        <translation>已去掉：{amount}</translation>
    </message>
    <message>
        <source>Instead of {count}: {amount}</source>
        <comment>what the player&apos;s own index gains or loses</comment>
        <translation>不用{count}：{amount}</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁来玩？</translation>
    </message>
    <message>
        <source>Click a face to change it. A name can have up to {most} characters.</source>
        <translation>点击头像即可更换。名字最多{most}个字符。</translation>
    </message>
    <message>
        <source>A name can have up to {most} characters.</source>
        <translation>名字最多{most}个字符。</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>a person&apos;s</comment>
        <translation>名字</translation>
    </message>
    <message>
        <source>Change the face</source>
        <translation>更换头像</translation>
    </message>
    <message>
        <source>Change the rival</source>
        <translation>更换对手</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>添加玩家</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>添加对手</translation>
    </message>
    <message>
        <source>Remove</source>
        <comment>a person or a rival from the table</comment>
        <translation>移除</translation>
    </message>
    <message>
        <source>Where?</source>
        <translation>在哪里玩？</translation>
    </message>
    <message>
        <source>Stars on the Tour open more places.</source>
        <translation>在巡回赛中获得星星可解锁更多站。</translation>
    </message>
    <message>
        <source>Short: {rounds} rounds</source>
        <translation>短赛：{rounds}局</translation>
    </message>
    <message>
        <source>Long: {rounds} rounds</source>
        <translation>长赛：{rounds}局</translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation>开始比赛</translation>
    </message>
    <message>
        <source>Too fast again!</source>
        <translation>又跑太快了！</translation>
    </message>
    <message>
        <source>Zoom! Keep up!</source>
        <translation>嗖！跟上呀！</translation>
    </message>
    <message>
        <source>My ears are twitching.</source>
        <translation>我的耳朵在发抖。</translation>
    </message>
    <message>
        <source>I&apos;ve croaked.</source>
        <translation>呱，栽了。</translation>
    </message>
    <message>
        <source>What a leap!</source>
        <translation>这一跳真漂亮！</translation>
    </message>
    <message>
        <source>Gulp. Deep water.</source>
        <translation>咕嘟，水好深。</translation>
    </message>
    <message>
        <source>Back into my shell.</source>
        <translation>我还是缩回壳里吧。</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>稳扎稳打。</translation>
    </message>
    <message>
        <source>Perhaps I should hurry.</source>
        <translation>也许我该快一点了。</translation>
    </message>
    <message>
        <source>Squawk! My feathers!</source>
        <translation>嘎！我的羽毛！</translation>
    </message>
    <message>
        <source>Pretty chips! Pretty chips!</source>
        <translation>好筹码！好筹码！</translation>
    </message>
    <message>
        <source>Uh-oh! Uh-oh!</source>
        <translation>糟了！糟了！</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>我是故意的。</translation>
    </message>
    <message>
        <source>Purr. Naturally.</source>
        <translation>呼噜，理所当然。</translation>
    </message>
    <message>
        <source>Eight lives left.</source>
        <translation>还剩八条命。</translation>
    </message>
    <message>
        <source>Grr! My honey!</source>
        <translation>吼！我的蜂蜜！</translation>
    </message>
    <message>
        <source>Sweet as honey.</source>
        <translation>像蜂蜜一样甜。</translation>
    </message>
    <message>
        <source>I smell a long winter.</source>
        <translation>这个冬天不好过。</translation>
    </message>
    <message>
        <source>That was not wise.</source>
        <translation>这可不明智。</translation>
    </message>
    <message>
        <source>Just as I calculated.</source>
        <translation>不出我所料。</translation>
    </message>
    <message>
        <source>Hoo. Let me think.</source>
        <translation>咕，容我想想。</translation>
    </message>
    <message>
        <source>Outfoxed!</source>
        <translation>失算了！</translation>
    </message>
    <message>
        <source>All part of the plan.</source>
        <translation>一切尽在掌握。</translation>
    </message>
    <message>
        <source>I need a new trick.</source>
        <translation>得换个花招了。</translation>
    </message>
    <message>
        <source>I could howl.</source>
        <translation>真想嚎一嗓子。</translation>
    </message>
    <message>
        <source>The hunt is on.</source>
        <translation>狩猎开始了。</translation>
    </message>
    <message>
        <source>The trail grows cold.</source>
        <translation>猎物快跟丢了。</translation>
    </message>
    <message>
        <source>Dark days.</source>
        <translation>暗无天日。</translation>
    </message>
    <message>
        <source>Shiny. And all mine.</source>
        <translation>亮闪闪，都是我的。</translation>
    </message>
    <message>
        <source>A bad omen.</source>
        <translation>不祥之兆。</translation>
    </message>
    <message>
        <source>Chance of winning: {chance}</source>
        <translation>获胜机会：{chance}</translation>
    </message>
    <message>
        <source>Your chance of winning the match, by your bet</source>
        <translation>不同下注赢得比赛的机会</translation>
    </message>
    <message>
        <source>Your chance of second place, by your bet</source>
        <translation>不同下注拿第二名的机会</translation>
    </message>
    <message>
        <source>Click it, or use ← and →</source>
        <comment>beside a curve</comment>
        <translation>点击曲线，或按 ← 和 →</translation>
    </message>
    <message>
        <source>The left and right arrow keys try other bets.</source>
        <translation>按左右方向键可试其他下注。</translation>
    </message>
    <message>
        <source>{amount}: {chance}</source>
        <comment>a bet, and its chance</comment>
        <translation>{amount}：{chance}</translation>
    </message>
    <message>
        <source>Bet {amount}.</source>
        <translation>下注{amount}。</translation>
    </message>
    <message>
        <source>The best bet is {amount}, with {chance}.</source>
        <translation>最佳下注是{amount}，机会为{chance}。</translation>
    </message>
    <message>
        <source>Your chance is {chance}.</source>
        <translation>你的机会为{chance}。</translation>
    </message>
</context>
</TS>
