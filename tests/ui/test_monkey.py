"""For a long run, set MONKEY_STEPS to the steps on each screen, and MONKEY_SEED to anything."""

import os

import monkey
from process import python


def test_no_click_or_key_on_any_screen_raises_an_error_or_ends_the_process(tmp_path):
    seed, steps = os.environ.get("MONKEY_SEED", "1"), os.environ.get("MONKEY_STEPS", "3")
    home = dict.fromkeys(["HOME", "USERPROFILE", "TMPDIR", "TEMP"], str(tmp_path))
    done = python("-W", "error", monkey.__file__, tmp_path, seed, steps, **home)
    steps_to_failure, failed, rest = done.stdout.partition("FAILED")
    last_screen = steps_to_failure[steps_to_failure.rfind("Go to") :]
    assert done.returncode == 0, f"{last_screen}{failed}{rest[:3000]}\n{done.stderr}"
    assert done.stdout.endswith("Done\n")
