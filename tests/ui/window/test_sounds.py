import pytest

from blackjack.ui.session.sounds import Speaker


@pytest.fixture
def heard(monkeypatch):
    played = []
    monkeypatch.setattr(Speaker, "play", lambda self, name, volume: played.append((name, volume)))
    return played


@pytest.mark.parametrize(
    ("cards", "keys", "last"),
    [
        ("10S 9H 10D 8C", "Return H", "win"),
        ("AS 9H KD 8C", "Return", "blackjack"),
        ("10S 9H 10D 8C", "X Return H", "big_win"),
    ],
)
def test_each_event_has_its_sound(sit, heard, cards, keys, last):
    seat = sit("classic", cards, speed="fast", sound=True)
    for key in keys.split():
        seat.press(key)
        seat.rest()
    assert [name for name, _ in heard][-7:] == ["chip", *["card"] * 5, last]


def test_one_click_mutes_and_the_slider_sets_the_volume(sit, heard):
    seat = sit(sound=True)
    seat.click("soundButton", "chip5Button")
    assert (heard, seat["volumeSlider"].value()) == ([], 0)
    seat["volumeSlider"].setValue(3)
    seat.click("chip5Button")
    assert heard[-1] == ("chip", pytest.approx(0.36))
    assert seat["soundButton"].isChecked()
