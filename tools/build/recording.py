"""Has the physics engine work out the dice throws, which become a module of the game."""

from tools import CACHE, ROOT
from tools.build.sources import source_files
from tools.lock import locked
from tools.setup.toolchain import Toolchain
from tools.steps import fingerprint, is_done, run, say

RECORDED = ROOT / "py/chicago_app/table/dice/recorded.py"
STAMP = CACHE / "throws.stamp"

_SCRIPTS = ROOT / "tools/build/throws"


def record(tools: Toolchain) -> None:
    """Brings `RECORDED` up to date."""
    with locked(CACHE / "throws.lock"):
        if is_fresh():
            return
        inputs = _inputs()
        say("Throwing the dice")
        failure = "The throws could not be recorded; see above."
        run(tools.node, _SCRIPTS / "record.js", RECORDED, failure=failure)
        STAMP.write_text(_with_output(inputs))


def is_fresh() -> bool:
    return RECORDED.is_file() and is_done(STAMP, _with_output(_inputs()))


def _inputs() -> str:
    scripts = [file for file in source_files() if file.parent == _SCRIPTS]
    return fingerprint([*scripts, ROOT / "package-lock.json"])


def _with_output(inputs: str) -> str:
    """The module lies among the sources, where it could be edited by mistake."""
    return f"{inputs} {fingerprint([RECORDED])}"
