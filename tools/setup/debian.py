"""Debian's packages, from which the tests take browsers and fonts."""

import os
from pathlib import Path

from tools.steps import say, succeeds


def is_here() -> bool:
    """On Ubuntu and Debian's other kin too."""
    return Path("/etc/debian_version").exists()


def update_if_root() -> bool:
    """Renews the list of packages if this is root on Debian, and says whether it is."""
    is_root = is_here() and os.geteuid() == 0
    if is_root:
        # One unreachable source fails the update, though the others may have what is needed.
        succeeds("apt-get", "update", "-qq")
    return is_root


def install(*packages: str) -> bool:
    """Installs packages if this is root on Debian, and says whether it did."""
    if not update_if_root():
        return False
    say(f"Installing from Debian: {', '.join(packages)}")
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    return succeeds("apt-get", "install", "-y", "-qq", *packages, env=env)
