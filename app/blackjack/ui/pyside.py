"""Importing PySide6 without the work that a launch has no use for.

Both savings lean on PySide6's inner workings; tests/ui/test_pyside.py tells when those change.
"""

# PySide6's importer has this too, and `compile` hands it on to the code that it compiles.
from __future__ import annotations

import builtins
import sys
from builtins import compile as plain_compile
from types import ModuleType
from typing import Any

# They explain a wrong call, or write type stubs. PySide6 holds them as source, and would compile
# them at every launch. Not "mapping": PySide6's C++ reads that one directly, and would abort.
SELDOM_USED = {
    f"shibokensupport/signature/{name}.py"
    for name in ("errorhandler", "layout", "parser", "lib/enum_sig", "lib/pyi_generator")
}


def load() -> None:
    """Call before anything else imports PySide6, while there is one thread."""
    plain_import = builtins.__import__
    builtins.compile = _compile
    try:
        import PySide6  # noqa: F401
    finally:
        builtins.compile = plain_compile
        # PySide6 puts in its own, which reads the source of every module that is imported. That
        # serves `from __feature__ import` and `import *`, and we use neither.
        builtins.__import__ = plain_import


def _compile(source: Any, filename: Any, *arguments: Any, **options: Any) -> Any:
    if filename in SELDOM_USED:
        module = sys.modules.get(filename.removesuffix(".py").replace("/", "."))
        if module:
            _run_when_needed(module, source, filename)
            source = ""
    return plain_compile(source, filename, *arguments, **options)


def _run_when_needed(module: ModuleType, source: bytes, filename: str) -> None:
    names = vars(module)

    def look_up(name: str) -> object:
        # That is only the import system, looking the module over.
        if name.startswith("__"):
            raise AttributeError(name)
        del names["__getattr__"]
        exec(plain_compile(source, filename, "exec"), names)
        return getattr(module, name)

    names["__getattr__"] = look_up
