"""An edition: one build's page and service worker, with the live-reload script added to each."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from tools.steps import StepError

_SCRIPT = Path(__file__).with_name("reload.js")
# A Content Security Policy covers only what comes after it, so the script goes just before it.
_POLICY = "<meta http-equiv="


@dataclass(frozen=True)
class Edition:
    name: str
    page: bytes
    service_worker: bytes


def edition_of(site: Path) -> Edition:
    page, worker = ((site / name).read_bytes().decode() for name in ("index.html", "sw.js"))
    # These two hold the hashes of all the other files, so any change to the site changes this name.
    name = hashlib.sha256((page + worker).encode()).hexdigest()[:16]
    script = _SCRIPT.read_text(encoding="utf-8").replace("%EDITION%", name)
    tag = f"<script>{script}</script>"
    return Edition(name, _insert(tag, page), _insert(_fit_for_any_string(tag), worker))


def _insert(tag: str, text: str) -> bytes:
    if _POLICY not in text:
        raise StepError(f"The page and sw.js must each hold {_POLICY!r}, for the reload script.")
    return text.replace(_POLICY, tag + _POLICY, 1).encode()


def _fit_for_any_string(text: str) -> str:
    """Escapes text for a JavaScript string in any quotes, as `sw.js` holds the page in one."""
    return re.sub(r"[\"'`$\\\n]", lambda found: f"\\x{ord(found[0]):02x}", text)
