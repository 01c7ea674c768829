"""Debian's fonts for the layout tests, unpacked into the project and not installed."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import CACHE
from tools.setup import debian
from tools.steps import StepError, doing, is_done, run, succeeds

FOLDER = CACHE / "fonts"
_PACKAGES = ("fonts-noto-core", "fonts-noto-cjk", "fonts-noto-color-emoji", "fonts-dejavu-core")
# The scripts that the game and its tests write. The packages have hundreds more.
_FILES = (
    *(f"NotoSans{script}-*.ttf" for script in ("", "Arabic", "Hebrew", "Devanagari")),
    *("NotoSansCJK-*.ttc", "NotoColorEmoji.ttf", "DejaVuSans*.ttf"),
)


def set_up() -> None:
    """Any system but Debian and its kin gets none, and the tests then use its own fonts."""
    stamp, inputs = FOLDER.with_suffix(".stamp"), " ".join(_PACKAGES + _FILES)
    if not debian.is_here() or (FOLDER.is_dir() and is_done(stamp, inputs)):
        return
    with doing("Fetching Debian's fonts", stamp, inputs), TemporaryDirectory() as scratch:
        _download_and_unpack(Path(scratch))
        shutil.rmtree(FOLDER, ignore_errors=True)
        FOLDER.mkdir()
        for pattern in _FILES:
            for font in Path(scratch).rglob(pattern):
                shutil.copy(font, FOLDER)


def _download_and_unpack(folder: Path) -> None:
    debian.update_if_root()
    if not succeeds("apt-get", "download", "-qq", *_PACKAGES, cwd=folder):
        raise StepError(
            "Could not download the tests' fonts (apt's reason is above). Check your connection, "
            "run `sudo apt-get update`, and then run the command again."
        )
    for package in folder.glob("*.deb"):
        run("dpkg-deb", "--extract", package, folder, failure=f"Could not unpack {package.name}.")
