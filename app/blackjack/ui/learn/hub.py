"""The front of the Learn page: a path of steps, and under it the other activities."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal

from blackjack.coach.indices import has_count
from blackjack.ui.common.buttons import OUTLINED, Button
from blackjack.ui.common.commands import Command
from blackjack.ui.common.labels import Caption
from blackjack.ui.common.panels import column, row, scrolling
from blackjack.ui.learn.activity import Activity, ActivityCard
from blackjack.ui.page import Page
from blackjack.ui.session.controller import Controller
from blackjack.ui.text import learn as words

# The activities that have a small button beside the heading, in place of a card.
_ASIDES = {"map": words.MAP, "judge": words.JUDGE}


class Hub(Page):
    # The id of an activity.
    chosen = Signal(str)

    def __init__(self, controller: Controller, activities: Sequence[Activity]) -> None:
        super().__init__(controller)
        self._activities = activities
        self._cards: dict[str, ActivityCard] = {}
        self._heading = Caption("pathHeading", 1.3, 1.6, bold=True)
        asides = []
        for activity, label in _ASIDES.items():
            command = Command(self, label)
            command.runs(self.chosen.emit, activity)
            asides.append(Button(command, f"{activity}Button", OUTLINED, scale=0.9, lines=2.1))
        self._path, self._others = row(gap=8), row(gap=8)
        top = row((self._heading, 1), *asides, gap=2)
        parts = column(top, (self._path, 9), (self._others, 4), gap=8)
        parts.setContentsMargins(12, 2, 12, 12)
        self.setLayout(column(scrolling(parts)))

    def refresh(self) -> None:
        rules = self._controller.view.rules
        self._heading.say(words.PATH_TO_COUNTING() if has_count(rules) else words.PATH())
        places, steps = {True: 0, False: 0}, 0
        for activity in self._activities:
            offered, on_path = activity.applies(rules), activity.id in words.ABOUT_STEPS
            if offered and activity.card and activity.id not in self._cards:
                made = self._cards[activity.id] = activity.card(self._controller)
                made.lay_out(activity.id, on_path=on_path)
                made.opened.connect(partial(self.chosen.emit, activity.id))
                made.urged.connect(self._light_one)
                (self._path if on_path else self._others).insertWidget(places[on_path], made, 1)
            if card := self._cards.get(activity.id):
                places[on_path] += 1
                card.setVisible(offered)
                if offered and on_path:
                    steps += 1
                    card.number(steps)

    def _light_one(self) -> None:
        cards = [self._cards[it.id] for it in self._activities if it.id in self._cards]
        keenest = max(cards, key=lambda card: 0 if card.isHidden() else card.urge)
        for card in cards:
            card.light(card is keenest and card.urge > 0)
