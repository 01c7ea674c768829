"""Builds and serves the site, and builds it again at each change."""

import argparse
import contextlib
import signal
import sys
import threading
from collections.abc import Iterator
from pathlib import Path

from chicago_dice import server
from tools import ROOT
from tools.build import builder
from tools.build.recording import RECORDED
from tools.build.sources import source_files
from tools.serve.edition import Edition, edition_of
from tools.serve.handler import Latest, handler_of
from tools.setup import environment, toolchain
from tools.steps import StepError, fingerprint, say


def serve(folder: Path, options: argparse.Namespace) -> int:
    # Treat SIGTERM as Ctrl+C, so that a build under way is stopped too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    environment.install("build", "serve")
    # Taken first, so that an edit made during the first build is not missed.
    built_from = _fingerprint_of_sources()
    latest = Latest(_build_into(folder))
    listener = server.listen(folder, options, handler_of(latest))
    if not listener:
        return 1
    threading.Thread(target=listener.serve_forever, daemon=True).start()
    with contextlib.suppress(KeyboardInterrupt):
        for _ in _edits_since(built_from):
            _rebuild(folder, latest)
    return 0


def _build_into(folder: Path, *, quick: bool = False) -> Edition:
    environment.install("build")
    builder.copy(builder.build(toolchain.set_up(), quick=quick), folder)
    return edition_of(folder)


def _rebuild(folder: Path, latest: Latest) -> None:
    try:
        latest.publish(_build_into(folder, quick=True))
    except (StepError, OSError) as error:
        print(f"{error} The last good site is still up.", file=sys.stderr, flush=True)
    else:
        say("The site is up to date")


def _edits_since(seen: str) -> Iterator[None]:
    """Yields each time that the sources differ from the last time."""
    environment.add_to_import_path()
    from watchfiles import watch

    # The root is not watched, as that would take in .venv and node_modules. The sources are also
    # compared once a second, which finds edits in the root and those made before the watch began.
    folders = (ROOT / name for name in ("py", "static", "tools/build"))
    for _ in watch(*folders, rust_timeout=1000, yield_on_timeout=True):
        try:
            now = _fingerprint_of_sources()
        except FileNotFoundError:
            # An editor is replacing the file.
            continue
        if now != seen:
            seen = now
            yield


def _fingerprint_of_sources() -> str:
    """Leaves out the recorded throws, which the build itself writes among the sources."""
    return fingerprint(set(source_files()) - {RECORDED})
