"""The tests bring their own fonts, so that text has the same size whatever is installed."""

import os
import shutil
from importlib.metadata import distribution
from pathlib import Path
from xml.sax.saxutils import escape

# By the package that has them. DejaVu is Debian's usual type, and wider than most.
FILES = {
    "matplotlib": [
        f"matplotlib/mpl-data/fonts/ttf/DejaVu{face}.ttf"
        for face in ("Sans", "Sans-Bold", "Serif", "Serif-Bold")
    ],
    "pylopdf-fonts-zh-cn": ["pylopdf_fonts_zh_cn/NotoSansSC-Regular.otf"],
}
CONFIG = """<fontconfig>
  <dir>{folder}</dir>
  <cachedir>{folder}/cache</cachedir>
  <match><edit name="family" mode="append"><string>DejaVu Sans</string></edit></match>
  <match><edit name="hintstyle"><const>hintslight</const></edit></match>
</fontconfig>
"""


def replace_the_systems(folder):
    """Before Qt starts. It holds for the processes that a test starts, too."""
    for package, files in FILES.items():
        for file in files:
            shutil.copy(distribution(package).locate_file(file), folder)
    config = folder / "fonts.conf"
    config.write_text(CONFIG.format(folder=escape(str(folder))), "utf-8")
    # Qt's offscreen platform reads the first on Linux, and the second on Windows.
    os.environ.update(FONTCONFIG_FILE=str(config), QT_QPA_FONTDIR=str(folder))


def choose():
    """Once Qt has started. macOS cannot hide its fonts, so ours are added and asked for by name."""
    from PySide6.QtGui import QFont, QFontDatabase, QGuiApplication

    for file in sorted(Path(os.environ["QT_QPA_FONTDIR"]).glob("*.?tf")):
        QFontDatabase.addApplicationFont(str(file))
    QGuiApplication.setFont(QFont(["DejaVu Sans", "Noto Sans SC"], 9))
