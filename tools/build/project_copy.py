"""A copy of the project that can be edited and built, and needs no set-up of its own."""

import shutil
import subprocess
import sys
from pathlib import Path

from tools import ROOT
from tools.build import recording
from tools.build.builder import PARTS
from tools.build.sources import source_files

_COMMANDS = (
    *("build.py", "tools/**/*.py", "py/chicago_dice/*.py"),
    *("tools/serve/*.js", "requirements/serve.txt"),
)


def copy_project(folder: Path) -> Path:
    """It shares the installed packages, and starts with a copy of the build's cache."""
    commands = [file for pattern in _COMMANDS for file in ROOT.glob(pattern)]
    parts = [file for file in PARTS.glob("*") if file.suffix != ".draft"]
    stamps = [recording.STAMP] if recording.STAMP.exists() else []
    for file in {*source_files(), *commands, *parts, *stamps}:
        target = folder / file.relative_to(ROOT)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target)
    for name in (".venv", "node_modules"):
        _link(folder / name, ROOT / name)
    return folder


def append(file: Path, lines: str) -> None:
    with file.open("a", encoding="utf-8", newline="\n") as stream:
        stream.write(f"\n{lines}\n")


def _link(link: Path, folder: Path) -> None:
    if sys.platform == "win32":
        # Unlike a symbolic link, a junction needs no privilege.
        subprocess.run(["cmd", "/c", "mklink", "/J", link, folder], check=True, capture_output=True)
    else:
        link.symlink_to(folder)
