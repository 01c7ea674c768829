"""What the tests of `chicago` ask of it, the wasm's core alone answers as CPython does.

pytest itself would need the rest. So those tests run here, and their calls are made again there.
"""

import json
import os
import pickle
import shutil
import subprocess
import sys
from base64 import b64decode
from importlib import import_module

import pytest

from tests.build import make_call
from tests.build.shipped import answers_to
from tools import ROOT
from tools.build import builder
from tools.build.builder import BUILT
from tools.build.project_copy import append

# The core holds only the C code that the page needs, and the page does not import this module.
NOT_SHIPPED = "chicago.statistics.pool"


def calls_of_the_tests(file):
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-p",
        "tests.build.record_calls",
        "tests/rules",
    ]
    settings = {"CALLS": str(file), "PYTHONPATH": os.pathsep.join([".", "py"])}
    ran = subprocess.run(
        command, cwd=ROOT, env=os.environ | settings, capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stdout[-3000:]
    calls = json.loads(file.read_text())
    return [call for call in calls if pickle.loads(b64decode(call))[0] != NOT_SHIPPED]


def test_the_page_does_not_import_the_module_whose_calls_are_left_out():
    script = "import sys, chicago_app.bridge; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT / "py", text=True)
    assert "chicago.statistics.figures" in imported.split()
    assert NOT_SHIPPED not in imported.split()


@pytest.mark.slow_proof
def test_the_calls_of_the_rules_tests_get_the_same_answers_on_the_core(tools, project, tmp_path):
    calls = calls_of_the_tests(tmp_path / "recorded")
    asked = [pickle.loads(b64decode(call)) for call in calls]
    assert len(calls) > 5000
    assert len({(module, path) for module, path, *_ in asked}) > 80

    shutil.copy(make_call.__file__, project / "py/chicago")
    append(project / "py/chicago/__init__.py", "def later():\n    from . import make_call")
    site = project / "site"
    builder.write_site(tools, site, project=project, parts=project / ".cache/parts", quick=True)
    [core] = BUILT.glob("assets/*.wasm.xz.bin")
    assert (site / "assets" / core.name).exists()

    answers = answers_to(
        [[call] for call in calls], "core", tools, site, tmp_path, "chicago.make_call"
    )
    faults = []
    for call, what, [answer] in zip(calls, asked, answers, strict=True):
        import_module(what[0])
        if answer.startswith("{") or pickle.loads(b64decode(answer)) != make_call.outcome_of(call):
            faults.append(f"{what!r:.200}: {answer:.200}")
    assert faults == []
