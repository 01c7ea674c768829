"""Asks the runtime that a site ships, under Node."""

import json
import subprocess
from pathlib import Path

RUNNER = Path(__file__).with_name("answer_calls.js")


def answers_to(visits, part, tools, site, folder, module="quick_start"):
    """Each visit is a list of texts for the module's `call`. `part` is "core" or "whole"."""
    asked, answered = folder / "calls", folder / "answers"
    asked.write_text(json.dumps(visits))
    command = [tools.node, RUNNER, site / "assets", part, asked, answered, module]
    subprocess.run(command, check=True, timeout=300)
    return json.loads(answered.read_text(encoding="utf-8"))
