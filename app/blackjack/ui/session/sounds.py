"""Which sound goes with what happens at the table."""

from PySide6.QtCore import QObject

from blackjack.engine.view import Phase, TableView
from blackjack.ui.session.options import SOUND, VOLUME, Options
from blackjack.ui.session.pacer import brings_a_card
from blackjack.ui.session.speaker import Speaker
from blackjack.ui.text.verdicts import cheer_for


def effect(before: TableView, after: TableView, run: int) -> str | None:
    if after is before or after.sat_out:
        return None
    if after.phase is Phase.SETTLED:
        if cheer := cheer_for(after, run):
            return cheer.value
        if all(hand.total > 21 for hand in after.hands):
            return "bust"
        tie = "chip" if after.bet else None
        return {"player": "win", "dealer": "loss", None: tie}[after.winner]
    if brings_a_card(before, after):
        return "card"
    return "chip" if after.bank != before.bank else None


class Sounds(QObject):
    def __init__(self, parent: QObject, options: Options) -> None:
        super().__init__(parent)
        self._options = options
        self._speaker = Speaker()
        options.changed.connect(self._try_volume)

    def clink(self) -> None:
        self._play("chip")

    def close(self) -> None:
        self._speaker.close()

    def accompany(self, before: TableView, after: TableView, run: int) -> None:
        self._play(effect(before, after, run))

    def _try_volume(self, option: object) -> None:
        if option is VOLUME:
            self.clink()

    def _play(self, name: str | None) -> None:
        if name and self._options[SOUND]:
            # The ear hears ratios, so even steps of the slider need a curve.
            self._speaker.play(name, (self._options[VOLUME] / 100) ** 2)
