"""What keys and pixels cannot show. windows.py runs this on the installed Python and libraries."""

import gc
import importlib
import pkgutil
import time

from PySide6.QtCore import QLibraryInfo, QTranslator
from PySide6.QtWidgets import QApplication

import blackjack
from blackjack import CLASSIC, Blackjack, Move, advise
from blackjack.ui.session.sounds import Speaker

app = QApplication([])

for module in pkgutil.walk_packages(blackjack.__path__, "blackjack."):
    if module.name != "blackjack.__main__":
        importlib.import_module(module.name)

game = Blackjack(CLASSIC, cards="10S 9H 6D 8C 5S")
game.deal(10)
assert round(advise(game.view)[Move.DRAW], 3) == -0.479

assert QTranslator().load("qtbase_de", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))

# With no sound card, a device that was left for the collector would take the clipboard with it.
importlib.import_module("miniaudio")
speaker = Speaker()
speaker.play("card", 1)
time.sleep(2)
speaker.close()
gc.collect()
app.clipboard().setText("Ace of spades")
assert app.clipboard().text() == "Ace of spades"
