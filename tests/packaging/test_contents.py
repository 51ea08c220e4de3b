"""The packages leave much of Python and Qt out. The game must need none of that."""

import re
from pathlib import PurePath

import pytest
from bundle import contents, project, wheels
from packaging.requirements import Requirement

from blackjack.ui.text.languages import LANGUAGES
from process import APP, python

SOURCE = "\n".join(file.read_text("utf-8") for file in APP.rglob("*.py"))


def test_the_game_and_its_libraries_load_without_the_modules_that_are_left_out():
    # Libraries that are imported late count too.
    imported = set(re.findall(r"^ +(?:from|import) (\w+)[\w.]*(?: import | as |$)", SOURCE, re.M))
    assert "miniaudio" in imported
    done = python(
        "-c",
        "import importlib.util, sys\n"
        f"sys.modules.update(dict.fromkeys({contents.UNUSED_MODULES}))\n"
        f"late = [name for name in {imported} if importlib.util.find_spec(name)]\n"
        f"for name in late + {contents.game_modules()}: __import__(name)",
    )
    assert done.returncode == 0, done.stderr


def test_the_game_names_no_module_that_is_left_out():
    named = {f"numpy.{name}" for name in re.findall(r"\b(?:np|numpy)\.(\w+)", SOURCE)}
    named |= set(re.findall(r"^ *(?:from|import) (\w+)", SOURCE, re.M))
    assert named & set(contents.UNUSED_MODULES) == set()
    assert set(re.findall(r"PySide6\.Qt(\w+)", SOURCE)) <= contents.QT_MODULES


@pytest.mark.parametrize(
    ("place", "kept"),
    [
        ("PySide6/QtGui.pyd", True),
        ("PySide6/QtQml.pyd", False),
        ("PySide6/designer.exe", False),
        ("PySide6/msvcp140.dll", False),
        ("PySide6/plugins/platforms/qwindows.dll", True),
        ("PySide6/translations/qtbase_zh_CN.qm", True),
        ("PySide6/translations/designer_de.qm", False),
        ("numpy/linalg/_umath_linalg.cp311-win_amd64.pyd", True),
        ("numpy/random/__init__.py", True),
        ("numpy/fft/__init__.py", False),
        ("_ssl.pyd", False),
        ("encodings/gbk.py", True),
        ("another_library/translations/data.json", True),
    ],
)
def test_what_the_windows_program_keeps(place, kept):
    assert contents.is_used_on_windows(PurePath(place)) == kept


def test_our_own_translations_are_kept():
    entries = [("blackjack/resources/translations/de.qm", "de.qm", "DATA")]
    assert contents.pruned(entries) == entries


def test_the_pins_suit_the_source_and_windows_avoids_the_numpy_that_crashes():
    needs = wheels.for_windows(project.METADATA["dependencies"])
    pins = project.PINS["wheels"]
    assert all(pins[need.name] in need.specifier for need in needs if need.name in pins)
    assert not all("2.5.5" in need.specifier for need in needs if need.name == "numpy")


def test_requirements_are_chosen_for_windows_and_without_extras():
    lines = ["a; os_name == 'nt'", "b; sys_platform == 'linux'", "c; extra == 'dev'", "d>1"]
    assert wheels.for_windows(lines) == [Requirement(lines[0]), Requirement("d>1")]


def test_qts_own_sentences_are_kept_in_each_of_the_games_languages():
    assert set(LANGUAGES) - {"en"} == contents.QT_LANGUAGES
