import pytest

from blackjack.ui.app.pages import PAGES
from blackjack.ui.screen import Screen
from blackjack.ui.session.navigator import TABLE
from seat import Seat


@pytest.mark.parametrize("page", [it for it in PAGES if it != TABLE])
def test_a_page_alone_says_what_it_says_in_the_window(sit, page):
    def words(seat):
        seat.wait_for_the_coach()
        (screen,) = seat.shown(Screen)
        return Seat(screen).words()

    whole = sit("casino", language="de")
    whole.controller.navigator.go(page)
    expected = words(whole)
    assert words(sit("casino", language="de", screen=page)) == expected != []
