"""The packages leave much of Python and Qt out. The game must need none of that."""

import re
from pathlib import PurePath

import pytest
from bundle import contents, macos, project, wheels
from packaging.requirements import Requirement

from blackjack.ui.dialogs.standard import BUILT_ON
from blackjack.ui.text.translation import LANGUAGES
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


def test_the_mac_app_declares_the_games_languages():
    assert [code.replace("zh_CN", "zh-Hans") for code in LANGUAGES] == macos.LANGUAGES


def test_the_oldest_macos_is_the_one_that_is_promised_and_tried():
    major = macos.OLDEST.partition(".")[0]
    assert f"macOS {major} or later" in (project.ROOT / "README.md").read_text("utf-8")
    assert f"runs-on: macos-{major}\n" in (project.ROOT / ".github/workflows/build.yml").read_text()


def test_every_folder_of_art_and_sound_is_bundled():
    folders = {PurePath(folder).name for _, folder in contents.resources()}
    assert {"badges", "cards", "faces", "pictures", "places", "sounds", "translations"} <= folders


def test_the_about_box_credits_every_dependency(qapp):
    credited = BUILT_ON().lower()
    for need in map(Requirement, project.METADATA["dependencies"]):
        assert need.name.lower().removesuffix("-essentials") in credited


@pytest.mark.parametrize("original", [None, "/opt/mine"])
def test_the_frozen_program_hands_on_none_of_its_folders(original):
    program = (
        "import os, runpy, blackjack.cli\n"
        "names = 'LD_LIBRARY_PATH', 'QT_PLUGIN_PATH'\n"
        "blackjack.cli.main = lambda: print(*map(os.environ.get, names))\n"
        f"runpy.run_path({str(project.PACKAGING / 'entry.py')!r})"
    )
    ours = {"LD_LIBRARY_PATH": "/ours", "QT_PLUGIN_PATH": "/ours"}
    done = python("-c", program, **ours, LD_LIBRARY_PATH_ORIG=original)
    assert done.stdout == f"{original} None\n"
