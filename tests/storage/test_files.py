import os
import stat
import sys
from unittest import mock

import pytest

from blackjack.storage.drafts import drafting, replacing
from blackjack.storage.file import connect
from blackjack.storage.settings import Settings

posix = pytest.mark.skipif(sys.platform == "win32", reason="about modes and links")


def write(path, text="new"):
    with replacing(path) as draft:
        draft.write_text(text)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_no_other_file_is_touched(tmp_path):
    others = {name: name for name in ("x.csv.draft", ".x.csv.draft", "x.draft", "x.csv.tmp")}
    for name in others:
        (tmp_path / name).write_text(name)
    write(tmp_path / "x.csv")
    assert {it.name: it.read_text() for it in tmp_path.iterdir()} == others | {"x.csv": "new"}


def test_a_draft_that_a_crash_left_is_removed_but_not_one_in_use(tmp_path):
    path = tmp_path / "x"
    with drafting(path) as left, drafting(path) as in_use:
        os.utime(left, (1e9, 1e9))
        write(path)
        assert set(tmp_path.iterdir()) == {path, in_use}


@posix
def test_the_longest_name_can_be_written(tmp_path):
    write(tmp_path / ("x" * 255))
    assert (tmp_path / ("x" * 255)).read_text() == "new"


@posix
@pytest.mark.parametrize("kept", [0o600, 0o664, 0o444])
def test_a_new_file_has_the_usual_mode_and_an_old_one_keeps_its_own(tmp_path, kept):
    path, usual = tmp_path / "x", tmp_path / "usual"
    usual.touch()
    write(path)
    assert mode(path) == mode(usual)
    path.chmod(kept)
    with replacing(path) as draft:
        assert mode(draft) & 0o077 & ~kept == 0
    assert mode(path) == kept


@posix
def test_a_link_is_written_through(tmp_path):
    link, real = tmp_path / "link", tmp_path / "elsewhere/real"
    real.parent.mkdir()
    link.symlink_to("elsewhere/real")
    for text in ("made", "replaced"):
        write(link, text)
        assert (link.is_symlink(), real.read_text()) == (True, text)


@posix
def test_what_is_no_plain_file_is_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(OSError, match="pipe"):
        write(tmp_path / "pipe")
    assert (tmp_path / "pipe").is_fifo()


@posix
def test_a_new_data_folder_is_private_whoever_makes_it(tmp_path, open_store):
    settings = Settings(tmp_path / "one")
    settings.set("speed", "fast")
    settings.save()
    open_store(tmp_path / "two").load("classic")
    assert (mode(tmp_path / "one"), mode(tmp_path / "two")) == (0o700, 0o700)


def test_macos_is_asked_to_flush_the_drive(tmp_path):
    path, fcntl = tmp_path / "x", mock.Mock()
    # As a network drive answers.
    fcntl.fcntl.side_effect = OSError
    with mock.patch("sys.platform", "darwin"), mock.patch.dict(sys.modules, fcntl=fcntl):
        write(path, "")
    assert fcntl.fcntl.call_args_list[0].args[1] is fcntl.F_FULLFSYNC
    with connect(path) as db:
        assert db.execute("PRAGMA fullfsync").fetchall() == [(1,)]
