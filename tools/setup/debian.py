"""Installs browsers from Debian's packages."""

import os
from pathlib import Path

from tools.steps import say, succeeds


def install(*packages: str) -> bool:
    """Installs packages if this is root on Debian, and says whether it did."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    if not (is_root and Path("/etc/debian_version").exists()):
        return False
    say(f"Installing from Debian: {', '.join(packages)}")
    env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    # One unreachable source fails the update, though the others may have what is needed.
    succeeds("apt-get", "update", "-qq", env=env)
    return succeeds("apt-get", "install", "-y", "-qq", *packages, env=env)
