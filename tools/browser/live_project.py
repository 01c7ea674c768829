"""`build.py serve` on a copy of the project, whose edits can be seen from the page."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Page

from tools.build.project_copy import append, copy_project

# Makes the page's markup show a value from a module that is shipped.
_SHOW_THE_MARK = """import chicago
def fill(*given, fill=fill):
    mark = getattr(chicago, "MARK", "none")
    return fill(*given).replace("</head>", f'<meta name="mark" content="{mark}"></head>', 1)"""


@dataclass(frozen=True)
class LiveProject:
    folder: Path
    url: str
    server: subprocess.Popen[str]

    @property
    def shipped_module(self) -> Path:
        return self.folder / "py/chicago/rules.py"

    def mark(self, mark: str) -> None:
        """A Python edit that changes both the library and the page."""
        append(self.shipped_module, f"import chicago\nchicago.MARK = {mark!r}")

    def stop(self) -> None:
        self.server.terminate()
        self.server.wait()


def wait_for_mark(page: Page, mark: str) -> None:
    page.wait_for_selector(f'meta[name="mark"][content="{mark}"]', state="attached")


@contextmanager
def live_project(folder: Path) -> Iterator[LiveProject]:
    """The command's errors go to `errors.txt` in the folder."""
    copy_project(folder)
    append(folder / "py/chicago_app/page/index.py", _SHOW_THE_MARK)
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
