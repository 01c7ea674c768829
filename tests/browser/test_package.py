"""`build.py serve`, and the `chicago-dice` command installed outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.browser import pages
from tests.games import WIN
from tools import ROOT

SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@contextmanager
def serving(*command, **options):
    arguments = [*command, "--port", "0", "--no-browser"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            yield next(m[0] for line in server.stdout if (m := re.search(r"http://\S+", line)))
        finally:
            server.terminate()


def committed_copy(folder):
    """The project as it stands, committed or not, as a repository of its own."""
    for name in run(
        "git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT
    ).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for step in [("init", "-q"), ("add", "."), (*author, "commit", "-qm", "Copy", "--no-gpg-sign")]:
        run("git", *step, cwd=folder)
    return folder


def test_the_serve_command_serves_a_game(new_page, tmp_path):
    page = new_page(WIN)
    with serving(sys.executable, ROOT / "build.py", "--out", tmp_path, "serve") as url:
        assert url.startswith("http://127.0.0.1:")
        page.goto(url)
        pages.assert_plays_a_round(page, WIN)


@pytest.mark.slow_proof
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_command_serves_a_game_that_plays_to_the_end(new_page, tmp_path, source):
    project = committed_copy(tmp_path / "project")
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    scripts = tmp_path / "venv" / SCRIPTS
    python = shutil.which("python", path=scripts)
    pip = (sys.executable, "-m", "pip")
    if source == "wheel":
        run(*pip, "wheel", project, "--wheel-dir", tmp_path)
        run(*pip, "--python", python, "install", "--no-index", *tmp_path.glob("*.whl"))
    else:
        run(*pip, "--python", python, "install", f"git+{project.as_uri()}")

    script = (
        "import chicago, pathlib; print(pathlib.Path(chicago.__path__[0], 'py.typed').exists())"
    )
    assert run(python, "-I", "-c", script).strip() == "True"
    examples = run(python, "-I", "-m", "doctest", "-v", project / "README.md", cwd=tmp_path)
    assert "4 passed" in examples
    assert run(*pip, "--python", python, "list", "--format=freeze").split() == [
        "chicago-dice==2.1.0"
    ]

    page = new_page(WIN)
    no_node = {**os.environ, "PATH": str(scripts)}
    with serving(shutil.which("chicago-dice", path=scripts), cwd=tmp_path, env=no_node) as url:
        page.goto(url)
        pages.assert_plays_to_the_end(page, WIN)
