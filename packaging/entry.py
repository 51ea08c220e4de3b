"""Where the frozen program starts."""

import os
import sys

from blackjack.cli import main

# PyInstaller points these at our own libraries, which can crash a program that the game starts.
# The game no longer needs them: the loader has read its path, and Qt has a built-in qt.conf.
for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
    os.environ.pop(name, None)
if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
    os.environ["LD_LIBRARY_PATH"] = original

sys.exit(main())
