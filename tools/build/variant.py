"""Real builds of a changed copy of the project: a later version to publish, or a broken one."""

import hashlib
import json
import shutil
import sys
import tempfile
from pathlib import Path

from tools import CACHE
from tools.build import builder
from tools.build.project_copy import copy_project
from tools.lock import locked
from tools.setup import toolchain
from tools.steps import StepError

# A source file, some text that occurs once in it, and what replaces that text.
# With no text to replace, the new text goes at the start of the file.
Edit = tuple[str, str, str]

_VARIANTS = CACHE / "variants"


def changed_site(label: str) -> Path:
    """A later version, with the same runtime. Its page and its script each say which it is:
    `html[data-edition]` is in the markup, and `html[data-script-edition]` is set by the script.
    Its icon differs too, so that a device has a file to fetch and one to drop.
    """
    page = '<html lang="en"'
    marking = f"document.documentElement.dataset.scriptEdition = {json.dumps(label)};"
    return edited_site(
        ("index.html", page, f"{page} data-edition={json.dumps(label)}"),
        ("static/main.js", "", marking),
        ("static/icon.svg", "<svg", f"<svg data-edition={json.dumps(label)}"),
    )


def edited_site(*edits: Edit) -> Path:
    """The folder of the site built with these edits. It is kept until the sources change."""
    tools = toolchain.set_up(sys.executable)
    current = _VARIANTS / _digest(builder.inputs_of(tools))
    site = current / _digest(repr(edits))
    with locked(CACHE / "variants.lock"):
        if site.is_dir():
            return site
        current.mkdir(parents=True, exist_ok=True)
        for stale in set(_VARIANTS.iterdir()) - {current}:
            shutil.rmtree(stale, ignore_errors=True)
        with tempfile.TemporaryDirectory(dir=current) as folder:
            project = copy_project(Path(folder))
            for edit in edits:
                _apply(edit, project)
            # With its own copy of the cache, so that it cannot make the next build slow.
            parts = project / ".cache/parts"
            builder.write_site(tools, project / "built", project=project, parts=parts, quick=True)
            return (project / "built").rename(site)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _apply(edit: Edit, project: Path) -> None:
    name, before, after = edit
    text = (project / name).read_text(encoding="utf-8")
    if before and text.count(before) != 1:
        raise StepError(f"Expected {before!r} once in {name}, not {text.count(before)} times.")
    (project / name).write_text(text.replace(before, after, 1), encoding="utf-8", newline="\n")
