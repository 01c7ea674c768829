"""A bare `pytest` builds the site for the tests that use it, and for no others."""

import shutil
import subprocess
import sys

import pytest

from tools import ROOT
from tools.build.builder import BUILT
from tools.build.project_copy import append
from tools.build.recording import RECORDED

READS_THE_PAGE = """import pytest
from tools.build.builder import BUILT

@pytest.mark.parametrize("worker", range(2))
def test_page(worker):
    assert "<!-- edited -->" in (BUILT / "index.html").read_text(encoding="utf-8")
"""

# Python reports each program that it starts to an audit hook. Hypothesis is imported before the
# hook is set, as it loads trio if `--all` has installed that, and trio runs `ldconfig`.
FORBIDS_PROGRAMS = """import sys
import hypothesis

def forbid(event, arguments):
    assert event != "subprocess.Popen", arguments

sys.addaudithook(forbid)
"""
FINDS_NO_BUILD = """import sys

def test_it():
    assert "tools.build" not in sys.modules
"""


@pytest.fixture
def run_tests(project):
    for name in ("pyproject.toml", "tests/__init__.py", "tests/conftest.py"):
        (project / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, project / name)

    def run_tests(folder, source, *flags):
        (project / folder).mkdir(exist_ok=True)
        (project / folder / "test_it.py").write_text(source)
        command = [sys.executable, "-m", "pytest", folder, *flags]
        return subprocess.run(command, cwd=project, capture_output=True, text=True, check=False)

    return run_tests


def test_the_tests_of_the_rules_start_no_program_on_a_clean_checkout(project, run_tests):
    throws = project / RECORDED.relative_to(ROOT)
    throws.unlink()
    (project / "tests/app").mkdir()
    (project / "forbids_programs.py").write_text(FORBIDS_PROGRAMS)
    rules = run_tests("tests/rules", FINDS_NO_BUILD, "-p", "forbids_programs")
    assert "1 passed" in rules.stdout
    assert not throws.exists()


@pytest.mark.slow_proof
def test_an_edit_is_built_before_parallel_tests_read_the_site(project, run_tests):
    shutil.copytree(BUILT, project / ".cache/site")
    shutil.copy(BUILT.with_suffix(".stamp"), project / ".cache")
    append(project / "index.html", "<!-- edited -->")
    fresh = run_tests("tests/browser", READS_THE_PAGE, "--numprocesses", "2")
    assert "2 passed" in fresh.stdout


@pytest.mark.slow_proof
def test_a_broken_build_fails_only_the_tests_that_use_the_site(project, run_tests):
    append(project / "py/chicago_app/page/index.py", "import nowhere")
    rules = run_tests("tests/rules", "def test_sum():\n    assert 3 + 4 == 7")
    assert "1 passed" in rules.stdout
    assert not (project / ".cache/site.lock").exists()
    built = run_tests("tests/build", READS_THE_PAGE)
    assert "2 errors" in built.stdout
    assert "No module named 'nowhere'" in built.stdout
