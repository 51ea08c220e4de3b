"""The words of menus, buttons and tooltips, and of the questions before a game is given up.

Only a menu's title has an underlined letter, marked by &. An item's would be taken for its key.
"""

from collections.abc import Callable
from typing import NamedTuple

from blackjack.engine.view import Move, TableView
from blackjack.ui.text import cards
from blackjack.ui.text.numbers import dollars
from blackjack.ui.text.translation import Phrase, together, tr


class Words(NamedTuple):
    label: Callable[[], str]
    # What it does, where the label does not say.
    purpose: Callable[[], str] | None = None


NEW_GAME = Words(Phrase("Start a new Game"))
HOUSE_RULES = Words(Phrase("House rules…"), Phrase("Choose the rules for a new game."))
QUIT = Words(Phrase("Quit"))
DEAL = Words(Phrase("Deal"), Phrase("Place the bet, and deal."))
_LABELS = cards.MOVES | {Move.DRAW: Phrase("Draw 1 more Card"), Move.HOLD: Phrase("Hold")}
_PURPOSES = {
    Move.DRAW: Phrase("Take one more card."),
    Move.HOLD: Phrase("Keep these cards, and let the dealer play."),
    Move.DOUBLE: Phrase("Double your stake, and take exactly one more card."),
    Move.SPLIT: Phrase("Play the pair as two hands, with a second stake."),
    Move.SURRENDER: Phrase("Give up the hand, and get half the bet back."),
    Move.INSURE: Phrase("Add half your bet, as a side bet that the dealer has blackjack."),
    Move.DECLINE: Phrase("Play on without insurance."),
}
MOVES = {move: Words(_LABELS[move], _PURPOSES[move]) for move in Move}
HINT = Words(Phrase("Hint"), Phrase("Ask the coach for the best move."))
NO_HINT = Phrase("Hints are for when it is your move.")
JUST_A_MOMENT = Phrase("Just a moment.")

BET = Phrase("Bet", "the amount that is bet")
CLEAR = Words(Phrase("Clear"), Phrase("Take all the chips off."))
TWICE = Words(Phrase("Twice the bet"))
LESS = Words(Phrase("Lower the bet"))
MORE = Words(Phrase("Raise the bet"))
MOST = Words(Phrase("Bet the most allowed"))
ADD_SPOT = Words(Phrase("Add a spot"), Phrase("Play one more hand, with a bet of its own."))
NEXT_SPOT = Words(Phrase("Bet on the next spot"))
GIVE_UP_SPOT = Words(Phrase("Give up this spot"))
OTHERS = Words(Phrase("Other players"), Phrase("Seat computer players at the table."))
TYPE_BET = Words(Phrase("Type a bet"))

TABLE_PAGE = Words(Phrase("Table", "the card table"), Phrase("Play at the table."))
TOUR_PAGE = Words(Phrase("Tour"), Phrase("Play matches against rivals, and today's deal."))
LEARN_PAGE = Words(Phrase("Learn"), Phrase("Practise, and look up the best moves."))
PROGRESS_PAGE = Words(Phrase("Progress"), Phrase("See your prizes, past rounds and figures."))
GO_TO_TOUR = Words(Phrase("Go to the Tour"))
PRIZES = Words(Phrase("Prizes", "all that the player has won"))
HISTORY = Words(Phrase("History"))
STATISTICS = Words(Phrase("Statistics"))
RECORDS = Words(Phrase("Records", "the player's best achievements"))
COUNTING = Words(Phrase("Counting", "the scores for counting cards"))
FAIRNESS = Words(Phrase("Is it fair?"))
PRACTICE = Words(Phrase("Basic strategy practice"))
STRATEGY = Words(Phrase("Strategy chart"))
CHART_BESIDE = Words(
    Phrase("Chart beside the table"), Phrase("Show the strategy chart beside the table.")
)
FULL_SCREEN = Words(Phrase("Full screen"))
RULES = Words(Phrase("Rules"))
ABOUT = Words(Phrase("About Blackjack"))

SOUND = Words(Phrase("Sound"), Phrase("Turn the sound on or off."))
VOLUME = Words(Phrase("Volume"))
LANGUAGE = Words(Phrase("Language"))
SPEED = Words(Phrase("Dealer's pace"))
CASINO_WORDS = Words(Phrase("Casino words"), Phrase("Say Hit, Stand and Push, as casinos do."))
FOUR_COLOURS = Words(Phrase("Four-colour deck"))
JUDGE = Words(Phrase("The coach judges by"))
ASK_COUNT = Words(Phrase("Ask me for the count"))
HIDE_TOTALS = Words(Phrase("Hide the totals"))
HIDE_CARDS_LEFT = Words(Phrase("Hide the cards left"))
BET_HINTS = Words(
    Phrase("Coach my bets"), Phrase("See what your plan bets, and hear when you stray from it.")
)
HINTS_ON = Words(Phrase("Keep hints on"))
DEALER_ODDS = Words(Phrase("Dealer's odds with a hint"))
REMARKS = Words(Phrase("Point out my mistakes"))

PLAY_A_ROUND = Phrase("Play a round")
PLAY_AGAIN = Phrase("Play again")
PLAY_ON = Phrase("Play on")
GIVE_UP = Phrase("Give up")
KEEP_PLAYING = Phrase("Keep playing")
ROUND_IS_LOST = Phrase("The round in play will count as lost.")


def what_a_new_game_costs(view: TableView) -> str:
    ends = tr("This game, with {bank} in the bank, will end and stay in your history.")
    return together(ends.format(bank=dollars(view.bank)), ROUND_IS_LOST() * view.in_round)


def new_bank(view: TableView) -> str:
    return tr("Your new game starts with {bank}.").format(bank=dollars(view.rules.bank))
