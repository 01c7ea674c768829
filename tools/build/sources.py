"""The files that the site is built from."""

from pathlib import Path

from tools import ROOT

_PATTERNS = (
    *("index.html", "LICENSE", "package.json", "package-lock.json", "requirements/build.txt"),
    *("static/**/*.*", "py/chicago/**/*.py", "py/chicago_app/**/*.py"),
    *("tools/build/site/*.*", "tools/build/library/*.py", "tools/build/throws/*.js"),
    *("tools/build/runtime/*.js", "tools/languages/*.py", "py/chicago_app/locales/*.po"),
    *("tools/build/rehearsal/*.py", "tools/pretend/*.py"),
)


def source_files() -> list[Path]:
    found = (file for pattern in _PATTERNS for file in ROOT.glob(pattern))
    return [file for file in found if not _is_an_editors(file.name) and file.is_file()]


def _is_an_editors(name: str) -> bool:
    return name.startswith((".", "#")) or name.endswith("~")
