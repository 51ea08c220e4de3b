"""The way to every screen and dialog, by the names that a screen reader would say."""

from fnmatch import fnmatchcase
from typing import NamedTuple

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QMenu, QWidget

from seat import settle

# Casino's first rounds: holding wins; drawing is a mistake, and busts; a blackjack; an ace up.
CARDS = "10S 9H 10D 8C  10S 6H 6D 10C 10H  AS 9D KS 7C  9S AH 8D 5C"


class PlayUntil(NamedTuple):
    """A step that plays rounds, badly, until this is on show."""

    name: str
    move: str = "Hold"


GO_ON = ("Deal", "Place bet", "Next round", "Sweep", "See the result", "Your score", "Play again")
WIN = ("Deal", "Hold")
TWO_ROUNDS = (*WIN, "Deal", "Draw 1 more Card")
MATCH = ("Tour", "Play the match")
FRIENDS = ("Tour", "Play with friends")
DAILY = ("Tour", "Play today's deal")
DAILY_RESULT = (*DAILY, PlayUntil("See the differences"))
COUNTING = ("Learn", "*: Counting cards")
PLAN = ("Learn", "*: Bet by the count")
REHEARSAL = ("Learn", "*: Rehearsal")
SCORE = (*REHEARSAL, "Play a shoe", PlayUntil("Another shoe"))
HISTORY = (*TWO_ROUNDS, "Progress", "History")

# The buttons or menu items to press, and last, something that shows that the screen is there.
# A star stands for any text.
ROUTES = {
    "classic": ("Classic", "Deal"),
    "quick": ("Quick", "Draw 1 more Card"),
    "quick keeps nothing": ("Quick", "Learn", "Go to Casino"),
    "casino": (*WIN, "Player has won the hand"),
    "blackjack": (*TWO_ROUNDS, "Fast", "Deal", "Player has won the hand"),
    "insurance": (*TWO_ROUNDS, "Deal", "Deal", "No insurance"),
    "notice": ("Casino words", "Dismiss"),
    "hint": ("Hi-Lo count", "Dealer's odds with a hint", "Deal", "Hint", "Hold. *"),
    "several spots": ("Add a spot", "Other players", "2", "Done", "Deal", "Fox"),
    "chart beside": ("Chart beside the table", "Pairs"),
    "count question": ("Ask me for the count", PlayUntil("Your answer"), "Your answer"),
    "game over": (
        *("Classic", "Bet the most allowed", PlayUntil("Play again", "Draw 1 more Card")),
        "Play again",
    ),
    "latest mistake": (
        *("Classic", "Bet the most allowed", PlayUntil("Play again", "Draw 1 more Card")),
        *("Review mistakes", "Past rounds"),
    ),
    "new game": (*TWO_ROUNDS, "Start a new Game", "Give up this game?"),
    "cash out": (*WIN, "Start a new Game", "Cash out"),
    "house rules": ("House rules…", "A name for these rules"),
    "every rule": ("House rules…", "Show every rule", "Decks"),
    "other players": ("Other players", "Where do you sit?"),
    "looks": ("Looks…", "Card backs"),
    "keys": ("Keys…", "Use the usual keys"),
    "rules": ("Rules", "Rules of Casino"),
    "about": ("About Blackjack", "About Blackjack"),
    "tour": ("Tour", "Play the match"),
    "match": (*MATCH, "Round 1 of *"),
    "bet curve": (*MATCH, "Hint", "Your chance of winning the match, by your bet"),
    "give up a match": (*MATCH, "Deal", "Give up", "Give up this match?"),
    "match result": (*MATCH, PlayUntil("How the lead changed*"), "How the lead changed*"),
    "a won match": (*MATCH, PlayUntil("Use this felt"), "Use this felt"),
    "friends' set-up": (*FRIENDS, "Add a person", "Add a rival", "Start the match"),
    "friends' match": (*FRIENDS, "Add a rival", "Start the match", "Place bet", "Deal"),
    "friends' result": (*FRIENDS, "Start the match", PlayUntil("Rematch"), "Wins so far"),
    "today's deal": (*DAILY, "Round 1 of 20"),
    "calendar": (*DAILY, "Calendar", "Previous month"),
    "calendar's year": (*DAILY, "Calendar", "2026", "2026"),
    "day's result": (*DAILY_RESULT, "Copy the result"),
    "day's replay": (*DAILY_RESULT, "See the differences", "Replay round *", "The chart's play"),
    "learn": ("Learn", "*: First steps"),
    "lesson": ("Learn", "*: First steps", "Lesson 1: *"),
    "practice": ("Learn", "*: Basic strategy", "Undo"),
    "mistakes": (*TWO_ROUNDS, "Learn", "*: My mistakes", "Undo"),
    "chart": ("Learn", "*: Strategy chart", "Print…"),
    "chart's indices": ("Learn", "*: Strategy chart", "Indices", "Print…"),
    "known cells": ("Learn", "What you know", "Pairs"),
    "card values": (*COUNTING, "Card values", "Start", "What does this card add*"),
    "pairs and hands": (*COUNTING, "Pairs and hands", "Start", "Your answer"),
    "count a deck": (*COUNTING, "Count a deck", "Start", "Next card"),
    "decks left": (*COUNTING, "Decks left", "Start", "*How many decks*"),
    "true count": (*COUNTING, "True count", "Start", "Your answer"),
    "index plays": (*COUNTING, "Index plays", "Start", "The true count, *"),
    "counting system": (*COUNTING, "System: Hi-Lo", "KO", "Which system *"),
    "own index plays": (*COUNTING, "Index plays", "Change the plays…", "Together, your plays *"),
    "plan": (*PLAN, "Suggest one"),
    "plan for experts": (*PLAN, "The experts' figures", "Suggest one"),
    "plan's table": (*PLAN, "Change…", "Use this table"),
    "rehearsal": (*REHEARSAL, "Play a shoe"),
    "bet drill": (*REHEARSAL, "Drill the bets", "Check"),
    "rehearsal's bet": (*REHEARSAL, "Play a shoe", "Your bet"),
    "rehearsal's count": (*REHEARSAL, "Play a shoe", PlayUntil("Your answer"), "Your answer"),
    "rehearsal's score": (*SCORE, "Another shoe"),
    "rehearsal's replay": (*SCORE, "Replay*", "From the start"),
    "exam": (*REHEARSAL, "Take the exam", "Your bet"),
    "give up an exam": (*REHEARSAL, "Take the exam", "Give up", "Give up this exam?"),
    "exam's verdict": (*REHEARSAL, "Take the exam", PlayUntil("You are not*"), "Your errors"),
    "prizes": (*TWO_ROUNDS, "Progress", "Three sevens.*", "Play a round"),
    "prizes at quick": ("Quick", "Progress", "Next to go for"),
    "no progress": ("Progress", "Statistics", "Play a round"),
    "statistics": (*TWO_ROUNDS, "Progress", "Statistics", "All games"),
    "history": (*HISTORY, "Past rounds"),
    "erase": (*HISTORY, "Erase history…", "Erase*?"),
    "records": (*TWO_ROUNDS, "Progress", "Records", "Highest banks"),
    "counting scores": (*TWO_ROUNDS, "Progress", "Counting", "The bets"),
    "fairness": (*TWO_ROUNDS, "Progress", "Is it fair?", "Your blackjacks"),
}


def name_of(widget):
    has_text = isinstance(widget, QLabel | QAbstractButton | QLineEdit)
    text = widget.text() if has_text else widget.windowTitle()
    return widget.accessibleName() or text.replace("&", "")


def front(seat):
    """What a player can reach: an open list, or else a dialog, or else the window."""
    return QApplication.activePopupWidget() or QApplication.activeModalWidget() or seat.window


def on_show(seat, kind=QWidget):
    top = front(seat)
    return [it for it in top.findChildren(kind) if it.isVisible() and it.window() is top]


def shows(seat, name):
    return any(fnmatchcase(name_of(it), name) for it in (front(seat), *on_show(seat)))


def menu_items(seat):
    items = (it for menu in seat.window.menuBar().findChildren(QMenu) for it in menu.actions())
    return [it for it in items if it.text() and it.isVisible() and it.isEnabled()]


def rest(seat):
    """Until nothing moves and no work is left, nor any that the last piece of work set off."""
    settle()
    while seat.busy or not seat.controller.pacer.at_rest:
        seat.until(lambda: not seat.busy and seat.controller.pacer.at_rest)
        settle()


def press(seat, *names):
    """The first of these that is a live button, or else an item of a menu."""
    buttons = [(name_of(it), it.click) for it in on_show(seat, QAbstractButton) if it.isEnabled()]
    items = [(it.text(), it.trigger) for it in menu_items(seat)] if len(names) == 1 else []
    found = (act for name in names for text, act in buttons + items if fnmatchcase(text, name))
    act = next(found, None)
    assert act, f"None of {names} is among {[text for text, _ in buttons]}"
    act()
    rest(seat)


def follow(seat, route):
    *steps, landmark = route
    for step in steps:
        if isinstance(step, PlayUntil):
            _play(seat, step)
        else:
            press(seat, step)
    assert shows(seat, landmark), f"{landmark} is not among {list(map(name_of, on_show(seat)))}"


def _play(seat, step):
    # Painting would take most of the time.
    seat.window.setUpdatesEnabled(False)
    for _ in range(500):
        if shows(seat, step.name):
            seat.window.setUpdatesEnabled(True)
            return
        for box in on_show(seat, QLineEdit):
            if not box.text():
                QTest.keyClicks(box, "0")
        press(seat, "Check", "No insurance", step.move, *GO_ON)
    raise AssertionError(f"{step.name} never came")
