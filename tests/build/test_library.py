"""The library holds whatever the game can import, or else the build fails and says why."""

import io
import json
import lzma
import shutil
import zipfile

import pytest

from tests.build import late_paths
from tests.build.shipped import answers_to
from tools.build import builder
from tools.build.builder import BUILT
from tools.build.project_copy import append
from tools.steps import StepError

# Every entry imports this module.
SHIPPED = "py/chicago/__init__.py"


def library_of(site):
    [packed] = site.glob("assets/library-*")
    return set(zipfile.ZipFile(io.BytesIO(lzma.decompress(packed.read_bytes()))).namelist())


@pytest.fixture
def build(tools, project):
    def build():
        parts = project / ".cache/parts"
        builder.write_site(tools, project / "site", project=project, parts=parts, quick=True)
        return project / "site"

    return build


def test_the_library_is_bytecode_and_holds_nothing_that_only_the_build_uses():
    library = library_of(BUILT)
    assert "chicago/rules.pyc" in library
    assert all(name.endswith(".pyc") for name in library)
    assert not library & {"chicago_app/page/index.pyc", "library/run.pyc", "zipfile/__init__.pyc"}
    assert "inspect.pyc" not in library


def test_only_imports_that_can_run_are_shipped_and_late_ones_work(tools, project, build, tmp_path):
    shutil.copy(late_paths.__file__, project / "py/chicago")
    append(project / SHIPPED, "def later():\n    from . import late_paths")
    append(project / SHIPPED, "import typing\nif typing.TYPE_CHECKING:\n    import graphlib")
    append(project / SHIPPED, "still_later = lambda: __import__('colorsys')")
    (project / "py/chicago/unused.py").write_text("import wave")
    site = build()
    looked_for = {"graphlib.pyc", "colorsys.pyc", "chicago/unused.pyc", "wave.pyc"}
    assert library_of(site) & looked_for == {"colorsys.pyc"}

    names = list(late_paths.PATHS)
    [given] = answers_to([names], "whole", tools, site, tmp_path, "chicago.late_paths")
    answers = dict(zip(names, given, strict=True))

    assert "ZeroDivisionError: " in json.loads(answers.pop("uncaught"))["crashed"]
    with pytest.warns(UserWarning, match="Mind the dice"):
        assert answers == {name: late_paths.call(name) for name in answers}
    markupsafe = {name for name in library_of(site) if name.startswith("markupsafe/")}
    assert markupsafe == {"markupsafe/__init__.pyc", "markupsafe/_native.pyc"}


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("import nowhere", "No module named 'nowhere'"),
        ("def later():\n    import nowhere", "cannot import nowhere in Pyodide"),
        ("def later():\n    import tkinter", "cannot import tkinter in Pyodide"),
        ("def later():\n    from chicago import nothing", "cannot import nothing from chicago"),
        ("def later(name):\n    __import__(name)", "cannot tell which module this imports"),
        ("def later(:", "SyntaxError"),
    ],
)
def test_an_import_that_would_fail_in_the_page_fails_the_build(
    project, build, capfd, lines, message
):
    append(project / SHIPPED, lines)
    line = (project / SHIPPED).read_text(encoding="utf-8").count("\n")
    with pytest.raises(StepError, match="The build failed"):
        build()
    printed = capfd.readouterr().err
    assert message in printed
    assert f"chicago/__init__.py, line {line}" in printed.replace('"', "")
    assert "library" not in printed
