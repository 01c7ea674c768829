"""The project's own virtual environment, with pinned packages."""

import os
import platform
import re
import sys
import sysconfig

from tools import ROOT
from tools.steps import StepError, doing, fingerprint, is_done, run

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

_NEEDS = "The build needs macOS 13.5, Linux with glibc 2.28 or musl, or 64-bit Windows 10."


def install(*groups: str) -> None:
    """Creates the environment and installs `requirements/GROUP.txt` for each group."""
    # pip refuses Node's wheel on any older system, but a wheel's tag cannot say 13.5.
    if re.fullmatch(r"13(\.[0-4](\..*)?)?", version := platform.mac_ver()[0]):
        raise StepError(f"macOS {version} is too old for Node. {_NEEDS}")
    if not (PYTHON.exists() and is_done(VENV / "created.stamp", sys.version)):
        with doing("Creating .venv", VENV / "created.stamp", sys.version):
            run(
                *(sys.executable, "-m", "venv", "--clear", VENV),
                failure="Could not create .venv. On Debian or Ubuntu: apt install python3-venv",
            )
    for group in groups:
        requirements = ROOT / "requirements" / f"{group}.txt"
        stamp, inputs = VENV / f"{group}.stamp", fingerprint([requirements])
        if not is_done(stamp, inputs):
            with doing(f"Installing the Python packages to {group}", stamp, inputs):
                run(
                    *(PYTHON, "-m", "pip", "install", "--disable-pip-version-check"),
                    # Where Node has no wheel, pip would else spend hours compiling it.
                    *("--only-binary", ":all:", "--requirement", requirements),
                    failure="Could not download the Python packages (pip's reason is above). "
                    "Check your connection, then run the command again. If pip found no matching "
                    "version, this system is too old. " + _NEEDS,
                )


def add_to_import_path() -> None:
    """Lets this process import the environment's packages. It was made by this very Python."""
    sys.path.insert(1, sysconfig.get_path("purelib", "venv", {"base": str(VENV)}))
