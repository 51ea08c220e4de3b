import pytest

from blackjack.ui.text.translation import LANGUAGES, NO_CHINESE_FONT


@pytest.mark.parametrize("size", [(800, 600), (1100, 740), (3840, 2160)])
def test_every_screen_fits_in_large_type(large_type, sit, size):
    seat = sit("casino", size=size, chart_beside=True)
    seat.wait_for_the_coach()
    assert seat.clipped() == []
    seat.press("Alt+3")
    seat.wait_for_the_coach()
    assert seat.clipped() == []
    for button, is_ready in [
        ("lessonsButton", lambda: seat.text("lessonLine")),
        ("practiceButton", lambda: seat.cards()),
        ("mistakesButton", lambda: not seat["messageLabel"].isVisible()),
        ("mapButton", lambda: seat["hardGrid"].model().index(0, 0).data()),
        ("chartButton", lambda: seat["printButton"].isEnabled()),
    ]:
        seat[button].click()
        seat.until(is_ready)
        assert seat.clipped() == [], button
        seat.press("Esc")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_cards_can_be_read_under_a_notice(sit, language):
    seat = sit("casino", language=language)
    seat.controller.told.emit(NO_CHINESE_FONT())
    seat.press("Alt+3")
    seat.wait_for_the_coach()
    assert seat.clipped() == []


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_path_has_room_for_five_steps(large_type, sit, language):
    seat = sit("casino", language=language)
    seat.press("Alt+3")
    seat.wait_for_the_coach()
    assert seat.clipped() == []
    assert seat.window.rect().contains(seat.rect("dailyButton"))
