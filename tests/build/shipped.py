"""Asks the runtime that a site ships, under Node."""

import json
import subprocess
from pathlib import Path

from tools.build.builder import BUILT

RUNNER = Path(__file__).with_name("answer_calls.js")
PLAYER = Path(__file__).with_name("play_visits.js")


def answers_to(visits, part, tools, site, folder, module="quick_start"):
    """Each visit is a list of texts for the module's `call`. `part` is "core" or "whole"."""
    asked, answered = folder / "calls", folder / "answers"
    asked.write_text(json.dumps(visits))
    command = [tools.node, RUNNER, site / "assets", part, asked, answered, module]
    subprocess.run(command, check=True, timeout=300)
    return json.loads(answered.read_text(encoding="utf-8"))


def effects_of(visits, part, tools, folder):
    """What the built site's runtime gives for each recorded call. It must answer them all."""
    asked, answered = folder / "visits", folder / "effects"
    asked.write_text(json.dumps([visit.questions for visit in visits]))
    command = [tools.node, PLAYER, BUILT / "assets", part, asked, answered]
    played = subprocess.run(command, capture_output=True, text=True, timeout=380)
    assert played.returncode == 0, played.stderr[-3000:]
    return json.loads(answered.read_text(encoding="utf-8"))


def assert_same_effects(visits, part, tools, folder):
    """Each recorded call must get the effects that CPython gave it."""
    for visit, given in zip(visits, effects_of(visits, part, tools, folder), strict=True):
        for question, expected, effects in zip(visit.questions, visit.effects, given, strict=True):
            # Compared first, as pytest would take minutes to explain megabytes of difference.
            same = effects == expected
            assert same, f"{question!s:.300}\n{part}: {effects!s:.600}\nCPython: {expected!s:.600}"
