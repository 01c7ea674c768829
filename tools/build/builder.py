"""Builds the site when its sources have changed, and copies it where it is wanted."""

import shutil
from pathlib import Path

from tools import CACHE, ROOT
from tools.build import recording
from tools.build.sources import source_files
from tools.lock import locked
from tools.setup.toolchain import Toolchain
from tools.steps import StepError, doing, fingerprint, is_done, run

BUILT = CACHE / "site"
# One that names its public address or its source is kept apart from the one that tests play.
_ADDRESSED = CACHE / "site-at-address"
# So is one made after an edit, which saves time at the cost of bytes.
_QUICK = CACHE / "site-quick"
# What one build keeps for the next.
PARTS = CACHE / "parts"


def build(tools: Toolchain, address: str = "", *, source: str = "", quick: bool = False) -> Path:
    """Brings the site up to date. Builds take turns, and one that fails leaves the old site."""
    site = _QUICK if quick else _ADDRESSED if address or source else BUILT
    stamp, draft = site.with_suffix(".stamp"), site.with_suffix(".draft")
    with locked(CACHE / "site.lock"):
        # First, as it writes one of the sources.
        recording.record(tools)
        inputs = "\n".join([inputs_of(tools), address, source]).rstrip()
        if not (site.is_dir() and is_done(stamp, inputs)):
            with doing("Building the site", stamp, inputs):
                shutil.rmtree(draft, ignore_errors=True)
                write_site(tools, draft, address=address, source=source, quick=quick)
                shutil.rmtree(site, ignore_errors=True)
                draft.rename(site)
    return site


def inputs_of(tools: Toolchain) -> str:
    """Text that changes whenever the site might."""
    return " ".join([fingerprint(source_files()), *(library.name for library in tools.libraries)])


def write_site(
    tools: Toolchain,
    site: Path,
    *,
    project: Path = ROOT,
    parts: Path = PARTS,
    address: str = "",
    source: str = "",
    quick: bool = False,
) -> None:
    pace = "quick" if quick else "full"
    given: tuple[str | Path, ...] = (
        site,
        parts,
        pace,
        address,
        source,
        tools.python,
        *tools.libraries,
    )
    script = "tools/build/site/build.js"
    run(tools.node, script, *given, cwd=project, failure="The build failed; see above.")


def copy(site: Path, target: Path) -> None:
    """Replaces an earlier build in `target`, and leaves every other file there alone."""
    page = target / "index.html"
    try:
        if page.exists() and b"<html data-build=" not in page.read_bytes():
            raise StepError(f"{page} is not from a Chicago build. Choose another folder.")
        if page.exists() and (target / "sw.js").exists():
            listed = "".join(file.read_text(encoding="utf-8") for file in (page, target / "sw.js"))
            for asset in target.glob("assets/*"):
                if f'"assets/{asset.name}"' in listed:
                    asset.unlink()
        shutil.copytree(site, target, dirs_exist_ok=True)
    except OSError as error:
        raise StepError(f"Could not write the site to {target}: {error}") from None
