from itertools import pairwise

import pytest
from PySide6.QtGui import QColor

from blackjack.ui.widgets import colours, line_chart
from blackjack.ui.widgets.line_chart import Axis, ChartBand, Line, LineChart, Plot


@pytest.fixture
def chart(qtbot):
    chart = LineChart("chart")
    chart.setStyleSheet("background: black")
    chart.resize(500, 300)
    qtbot.addWidget(chart)
    return chart


def colour_at(chart, plot, x, y):
    chart.show_plot(plot, "")
    return chart.grab().toImage().pixelColor(chart.scale_of(plot).at(x, y).toPoint())


def test_the_ticks_are_round_and_the_plot_fills_its_area(chart):
    scale = chart.scale_of(Plot(Axis(10, 500), Axis(444, 516), []))
    assert (scale.y_ticks[0], scale.y_ticks[-1], scale.x_ticks[-1]) == (440, 520, 500)
    assert scale.at(10, 440) == scale.area.bottomLeft()
    assert scale.at(500, 520) == scale.area.topRight()


def test_one_peak_among_100_000_points_is_drawn_and_few_points_are(chart):
    banks = [0] * 100_000
    banks[50_001] = 100
    line = Line(range(len(banks)), banks)
    points = line_chart._thinned(line, 200)
    assert (len(points), max(y for _, y in points)) == (1002, 100)
    plot = Plot(Axis(0, 100_000), Axis(0, 100), [line])
    chart.show_plot(plot, "")
    image, spot = chart.grab().toImage(), chart.scale_of(plot).at(50_001, 95).toPoint()
    assert max(image.pixelColor(spot.x() + it, spot.y()).red() for it in range(-2, 3)) > 100


def test_bands_and_marks_lie_at_their_values(chart):
    band = ChartBand([0, 10], [0, 20], [10, 60])
    plot = Plot(Axis(0, 10), Axis(0, 100), [], [band], marks=[(2, 85)])
    inside, above, below = (colour_at(chart, plot, 9, y) for y in (35, 75, 5))
    assert inside != above == below
    assert colour_at(chart, plot, 2, 85) == QColor(colours.GOLD)


@pytest.mark.parametrize("end", [0, 50, 100])
def test_the_faces_of_equals_neither_overlap_nor_leave_the_chart(chart, monkeypatch, end):
    places = []
    monkeypatch.setattr(line_chart, "paint_art", lambda _, __, place: places.append(place))
    lines = [Line([0, 1], [50, end], picture="faces/fox")] * 5
    chart.show_plot(Plot(Axis(0, 1), Axis(0, 100), lines), "")
    chart.grab()
    assert len(places) == 5
    assert all(chart.rect().contains(it.toRect()) for it in places)
    assert all(low.top() >= high.bottom() - 0.01 for low, high in pairwise(places))


def test_a_plot_with_no_extent_can_be_drawn(chart):
    plot = Plot(Axis(0, 0), Axis(0, 0), [Line([0], [0])], marks=[(0, 0)])
    assert colour_at(chart, plot, 0, 0) == QColor(colours.GOLD)
