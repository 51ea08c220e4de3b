"""Every catalogue has every sentence, whole, and is what the game loads."""

import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import blackjack.ui
from blackjack.ui import RESOURCES
from blackjack.ui.text.translation import LANGUAGES

FOLDER = RESOURCES / "translations"
TRANSLATED = [code for code in LANGUAGES if code != "en"]
every_language = pytest.mark.parametrize("code", TRANSLATED)


@pytest.fixture(scope="module")
def updated(tmp_path_factory):
    """The catalogues as `dev.py translate` would leave them."""
    folder = tmp_path_factory.mktemp("translations")
    copies = [shutil.copy(FOLDER / f"blackjack_{code}.ts", folder) for code in LANGUAGES]
    subprocess.run([sys.executable, RESOURCES / "scripts" / "translate.py", *copies], check=True)
    return folder


def messages(folder, code):
    """Each English text, with its translation's element."""
    found = ElementTree.parse(folder / f"blackjack_{code}.ts").iter("message")
    return [(message.findtext("source"), message.find("translation")) for message in found]


def forms(translation):
    return [form.text or "" for form in translation] or [translation.text or ""]


def marks(text):
    """What a translation has to keep."""
    return set(re.findall(r"\{\w*\}|[{}]|%Ln", text)), text.count("**"), text.count("&")


@every_language
def test_no_sentence_is_missing(updated, code):
    listed = messages(updated, code)
    assert len(listed) > 300
    assert [text for text, it in listed if it.get("type") or not all(forms(it))] == []


@every_language
def test_placeholders_and_plurals_are_whole(updated, code):
    plural_forms = 1 if code == "zh_CN" else 2
    broken = [
        text
        for text, translation in messages(FOLDER, code)
        if any(marks(form) != marks(text) for form in forms(translation))
        or len(translation) != plural_forms * ("%Ln" in text)
    ]
    assert broken == []


def test_casino_words_reach_every_sentence_that_names_a_move(updated):
    named = re.compile(r"(?<!\{)\b(draw|drew|hold|held|tie)(s|d|n|ing)?\b", re.IGNORECASE)
    wanted = {text for text, _ in messages(updated, "de") if named.search(text)}
    listed = messages(updated, "en")
    assert len(wanted) > 40
    assert wanted <= {text for text, _ in listed}
    assert [
        text for text, it in listed if it.get("type") or marks(forms(it)[-1]) != marks(text)
    ] == []


def test_lupdate_finds_every_sentence_where_tr_looks_for_it(updated):
    """It misses one inside an f-string, and gives `self.tr` the context of its class."""
    written = set()
    for path in Path(blackjack.ui.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "Phrase"):
                written.add(ast.unparse(node.args[0]))
    found = {ast.unparse(ast.Constant(text)) for text, _ in messages(updated, "de")}
    # That is Phrase's own call of `tr`.
    assert written - found == {"self.text"}
    contexts = ElementTree.parse(updated / "blackjack_de.ts").iter("context")
    assert [it.findtext("name") for it in contexts] == [""]


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_compiled_catalogue_is_up_to_date(updated, code):
    name = f"blackjack_{code}.qm"
    assert (FOLDER / name).read_bytes() == (updated / name).read_bytes()


@every_language
def test_the_launcher_and_the_installer_speak_it_too(code):
    packaging = RESOURCES.parent / "packaging"
    assert f"Comment[{code}]=" in (packaging / "linux/blackjack.desktop").read_text("utf-8")
    assert f'<summary xml:lang="{code}">' in (packaging / "linux/metainfo.xml").read_text("utf-8")
    installer = (packaging / "windows/installer.nsi").read_text("utf-8")
    assert installer.count("!insertmacro MUI_LANGUAGE") == len(LANGUAGES)
