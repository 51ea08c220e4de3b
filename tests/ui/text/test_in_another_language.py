import re
import sys

import pytest
import shiboken6
from PySide6.QtWidgets import QDialogButtonBox

from blackjack.ui.progress.history import export
from blackjack.ui.session.options import LANGUAGE
from blackjack.ui.text.translation import LANGUAGES
from process import python, with_window
from seat import settle


@pytest.mark.skipif(sys.platform != "linux", reason="other systems ignore LANG")
@pytest.mark.parametrize(
    ("system", "title"),
    [("de_AT", "Klassisch"), ("es_MX", "Clásica"), ("zh_CN", "经典"), ("pt_BR", "Classic")],
)
def test_the_game_follows_the_system(tmp_path, system, title):
    program = with_window("print(self.windowTitle()); self.close()")
    done = python("-c", program, "--data-dir", tmp_path, LC_ALL=f"{system}.UTF-8", LANGUAGE=None)
    assert title in done.stdout


def test_the_menu_changes_it_in_mid_round_with_qts_own_buttons(sit):
    seat = sit("classic", "10S 9H 6D 8C")
    seat.click("dealButton")
    old = seat["drawButton"]
    seat.controller.options.set(LANGUAGE, "de")
    seat.until(lambda: not shiboken6.isValid(old))
    settle()
    assert (seat.text("playerScore"), seat.text("bankLabel")) == ("16", "Guthaben 490\xa0$")
    assert "Ten of spades" not in seat.cards()
    seat.press("F1")
    (close,) = seat.dialog().findChild(QDialogButtonBox).buttons()
    assert close.text().replace("&", "") == "Schließen"


def test_keys_bets_and_the_csv_are_the_same_in_every_language(sit, tmp_path):
    exported = set()
    for language in LANGUAGES:
        seat, path = sit("casino", "10S 9H 6D 8C 5S", language=language), tmp_path / language
        seat.type_bet(35)
        seat.press("Return", "D", "F2")
        export(seat.window, seat.controller.past(), 1, path)
        seat.until(path.exists)
        # All but the time of the deal.
        exported.add(re.sub(r"[\d-]+ [\d:]{8}", "", path.read_text("utf-8-sig")))
        seat.until(lambda seat=seat: seat.dialog() and seat.dialog().inherits("QMessageBox"))
        seat.dialog().close()
    (text,) = exported
    assert text.startswith("Game")
    assert "draw" in text
    assert "535" in text
