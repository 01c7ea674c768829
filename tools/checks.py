"""Every linter, type checker and test. All of them run, even after one fails."""

import os
from pathlib import Path

from tools import ROOT
from tools.setup.environment import PYTHON
from tools.steps import StepError, say, succeeds


def run_all(node: Path, *, with_slow_proofs: bool) -> None:
    biome = (node, "node_modules/@biomejs/biome/bin/biome")
    tsc = (node, "node_modules/typescript/bin/tsc")
    # Browser tests spend much of their time waiting for dice.
    workers = str(min(6, 2 * (os.cpu_count() or 1)))
    pytest = (PYTHON, "-m", "pytest", "--numprocesses", workers, "--dist", "worksteal")
    checks: dict[str, tuple[str | Path, ...]] = {
        "ruff check": (PYTHON, "-m", "ruff", "check"),
        "ruff format": (PYTHON, "-m", "ruff", "format", "--check"),
        "mypy": (PYTHON, "-m", "mypy"),
        "Biome": (*biome, "ci", "--error-on-warnings"),
        "tsc, page": (*tsc, "--project", "tsconfig.json"),
        "tsc, workers": (*tsc, "--project", "static/tsconfig.workers.json"),
        "tsc, build": (*tsc, "--project", "tools/build/site/tsconfig.json"),
        "pytest": (*pytest, "--all") if with_slow_proofs else pytest,
    }
    env = {**os.environ, "PYTHONPATH": str(ROOT / "py")}
    # These two import the game, which the tests of its installed copy must not find.
    modules = {
        "bridge types": ("tools.build.bridge_types",),
        "catalogues": ("tools.languages", "--check"),
    }
    failed = [
        name for name, module in modules.items() if not succeeds(PYTHON, "-m", *module, env=env)
    ]
    for name, command in checks.items():
        say(name)
        if not succeeds(*command):
            failed.append(name)
    if failed:
        raise StepError(f"Failed: {'; '.join(failed)}.")
    say("Every check passed")
