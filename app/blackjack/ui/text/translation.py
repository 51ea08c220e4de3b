"""The way into Qt's translation. Its lupdate finds each `tr` and `Phrase` with literal text."""

from dataclasses import dataclass
from functools import reduce

from PySide6.QtCore import QCoreApplication, QLocale


def tr(text: str, note: str = "", count: int = -1) -> str:
    """A whole sentence, with {named} placeholders for the caller to fill.

    `note` tells a translator which meaning is meant. With a `count`, which stands in the text as
    %Ln, the note is the English for a count of one: `tr("%Ln rounds", "%Ln round", rounds)`.
    """
    translated = QCoreApplication.translate("", text, note or None, count)
    if count == 1 and translated == text.replace("%Ln", "1"):
        return note.replace("%Ln", "1")
    return translated


def together(*sentences: str) -> str:
    """One after another, less any that are empty. Not every language puts a space between them."""
    pair = tr("{first} {second}", "two sentences in a row")
    said = [sentence for sentence in sentences if sentence] or [""]
    return reduce(lambda first, second: pair.format(first=first, second=second), said)


def sentence(label: str) -> str:
    """With a full stop, which makes a voice pause."""
    if label.endswith(tuple(".:!?…。：！？")):  # noqa: RUF001
        return label
    return tr("{label}.", "a label, read out").format(label=label)


@dataclass(frozen=True)
class Phrase:
    """Words declared once and translated at each use: `BANK(amount="$500")`."""

    text: str
    note: str = ""

    def __call__(self, **values: object) -> str:
        return tr(self.text, self.note).format(**values)


def in_english() -> bool:
    return QLocale().language() == QLocale.Language.English
