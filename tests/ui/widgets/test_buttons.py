"""A button shows its command, and runs it however it is pressed."""

import pytest
from PySide6.QtGui import QAccessible, QAccessibleActionInterface
from PySide6.QtWidgets import QWidget

from blackjack.ui.text.commands import Words
from blackjack.ui.widgets.buttons import Button
from blackjack.ui.widgets.commands import Command
from blackjack.ui.widgets.panels import Switch, row


@pytest.fixture
def owner(qtbot):
    qtbot.addWidget(widget := QWidget())
    return widget


@pytest.mark.parametrize(("text", "shown"), [("", "Keys & looks…"), ("Keys", "Keys")])
def test_it_keeps_its_words_and_says_why_it_is_refused(owner, text, shown):
    command = Command(owner, Words(lambda: "Keys & looks…"), "K")
    button = Button(command, text=text)
    for reason in ("Wait.", "Deal first."):
        command.refuse(reason)
        assert (button.isEnabled(), button.toolTip()) == (False, reason)
    command.refuse(None)
    command.set_key("L")
    assert (button.isEnabled(), button.toolTip()) == (True, "Keys & looks… (L)")
    assert (button.text(), button.accessibleName()) == (shown, "Keys & looks…")


def test_a_button_is_painted_anew_with_its_new_key(owner, qapp):
    painted = []

    class Watched(Button):
        def paintEvent(self, event):
            painted.append(command.key)

    command = Command(owner, lambda: "Draw", "D")
    button = Watched(command)
    button.shows_key = True
    owner.setLayout(row(button))
    owner.show()
    for key in "DWXYZ":
        command.set_key(key)
        qapp.processEvents()
        assert painted[-1] == key


def test_greying_a_button_lays_nothing_out_anew(owner, qapp):
    asked = []

    class Counted(Button):
        def sizeHint(self):
            asked.append(self)
            return super().sizeHint()

    command = Command(owner, Words(lambda: "Deal"))
    owner.setLayout(row(Counted(command)))
    owner.show()
    qapp.processEvents()
    asked.clear()
    for reason in ("Wait.", None):
        command.refuse(reason)
        qapp.processEvents()
    assert asked == []


def test_a_screen_reader_finds_a_button_and_presses_it(owner):
    command, ran = Command(owner, Words(lambda: "Deal")), []
    command.runs(ran.append, "Deal")
    button = Button(command)
    seen = QAccessible.queryAccessibleInterface(button)
    seen.actionInterface().doAction(seen.actionInterface().actionNames()[0])
    assert (seen.role(), ran) == (QAccessible.Role.Button, ["Deal"])


def test_a_screen_reader_toggles_a_choice_and_one_stays_chosen(owner):
    choices, ran = {it: Command(owner, Words(str), toggle=True) for it in "ab"}, []
    for name, command in choices.items():
        command.runs(ran.append, name)
    switch = Switch(choices)
    buttons = switch.findChildren(Button)
    choices["a"].setChecked(True)
    assert ran == []
    for _ in range(2):
        actions = QAccessible.queryAccessibleInterface(buttons[1]).actionInterface()
        actions.doAction(QAccessibleActionInterface.toggleAction())
        assert [it.isChecked() for it in buttons] == [False, True]
    assert ran == ["b", "b"]
