"""`build.py serve` on a copy of the project, whose edits can be seen from the page."""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Page

from tools import ROOT
from tools.build.builder import BUILT
from tools.build.project_copy import append, copy_project

# Makes the Python in the page say a mark at the end of each answer.
_SAY_THE_MARK = """import json
def call(text, unmarked=call):
    answer = json.loads(unmarked(text))
    answer["effects"].append({"type": "Say", "text": %r})
    return json.dumps(answer)"""


@dataclass(frozen=True)
class LiveProject:
    folder: Path
    url: str
    server: subprocess.Popen[str]

    def mark(self, mark: str) -> None:
        """A Python edit, which `wait_for_mark` sees once the page runs it."""
        append(self.folder / "py/chicago_app/bridge.py", _SAY_THE_MARK % mark)

    def stop(self) -> None:
        self.server.terminate()
        self.server.wait()


def wait_for_mark(page: Page, mark: str) -> None:
    page.wait_for_selector(f'#log p:text-is("{mark}")', state="attached")


@contextmanager
def live_project(folder: Path) -> Iterator[LiveProject]:
    """The command's errors go to `errors.txt` in the folder."""
    copy_project(folder)
    # With the site and its stamp, the command has nothing to build before the first edit.
    site = folder / BUILT.relative_to(ROOT)
    shutil.copytree(BUILT, site)
    shutil.copy(BUILT.with_suffix(".stamp"), site.parent)
    command = [sys.executable, "build.py", "serve", "--port", "0", "--no-browser"]
    with (
        (folder / "errors.txt").open("w") as errors,
        subprocess.Popen(
            command, cwd=folder, stdout=subprocess.PIPE, stderr=errors, text=True
        ) as server,
    ):
        try:
            urls = (url for line in server.stdout or [] for url in re.findall(r"http://\S+", line))
            if not (url := next(urls, None)):
                raise RuntimeError((folder / "errors.txt").read_text())
            yield LiveProject(folder, url, server)
        finally:
            server.terminate()
