"""What the build writes."""

import gzip
import re
import subprocess
import sys
import tomllib

import pytest

from tests.languages import OTHERS, is_of_a_language
from tools import ROOT
from tools.build import builder
from tools.build.builder import BUILT
from tools.build.project_copy import append
from tools.steps import StepError


def contents(folder):
    return {f.relative_to(folder): f.read_bytes() for f in folder.rglob("*") if f.is_file()}


def stored_wasm(site):
    """The name under which a device keeps the core and the rest, joined."""
    return re.search(r'pyodide-\w+\.wasm(?=")', (site / "sw.js").read_text(encoding="utf-8"))[0]


@pytest.mark.slow_proof
def test_a_cache_changes_no_byte_and_another_core_leaves_the_stored_wasm_good(tools, project):
    """An edited copy is built with no cache. This site is then built with the cache that leaves."""
    edited, again, parts = (project / name for name in ("edited", "again", "parts"))
    # The game has no complex numbers, so this brings more of the wasm into its core.
    append(project / "py/chicago/rules.py", "import colorsys\nEDITED = complex(len(__name__)) ** 2")
    append(project / "static/icon.svg", "<!-- edited -->")
    append(project / "index.html", "    <!-- blank -->")
    fill = r"fill = lambda *given, fill=fill: fill(*given).replace('\n<!-- blank -->', '⚀\n  ⚁')"
    append(project / "py/chicago_app/page/index.py", fill)
    builder.write_site(tools, edited, project=project, parts=parts)
    (parts / "style").write_bytes(b"damaged")
    builder.write_site(tools, again, parts=parts)
    assert contents(again) == contents(BUILT)

    # Python fills in the page once its indentation is gone.
    assert "⚀\n  ⚁" in (edited / "index.html").read_text(encoding="utf-8")
    assert not (edited / next(BUILT.glob("assets/*.wasm.xz.bin")).relative_to(BUILT)).exists()
    assert stored_wasm(edited) == stored_wasm(BUILT)


def test_the_wheel_is_built_with_the_same_packages_as_the_site():
    lines = (ROOT / "requirements/build.txt").read_text().splitlines()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    assert {line for line in lines if line[0] != "#"} <= set(project["build-system"]["requires"])


def test_a_later_run_skips_what_is_done_and_writes_the_whole_site(tmp_path):
    said = subprocess.check_output(
        [sys.executable, ROOT / "build.py", "--out", "site"], cwd=tmp_path
    )
    assert said.decode().splitlines() == ["==> The site is in site"]
    assert contents(tmp_path / "site") == contents(BUILT)


def table_bytes(site):
    """The page, with every script, font and icon that it loads before it takes a tap in English."""
    page = (site / "index.html").read_bytes()
    named = set(re.findall(r"assets/[\w-]+\.(?:js|woff2|svg)\b", page.decode()))
    named = {name for name in named if not is_of_a_language(name)}
    return sum(len(gzip.compress(f, 6)) for f in [page, *((site / n).read_bytes() for n in named)])


def files_of(tag):
    return [*BUILT.glob(f"assets/{tag}-*.js"), *BUILT.glob(f"assets/{tag}-*.mo.xz.bin")]


def test_the_table_and_the_whole_site_keep_their_budgets():
    """Each language has a budget of its own, so that one more cannot break the site's."""
    languages = [files_of(tag) for tag in ("en", *OTHERS)]
    most_words = max(len(gzip.compress(files[0].read_bytes(), 6)) for files in languages)
    assert 30_000 < table_bytes(BUILT) + most_words <= 67_000
    sizes = [sum(file.stat().st_size for file in files) for files in languages]
    assert max(sizes) <= 50_000
    assert sum(map(len, contents(BUILT).values())) - sum(sizes) <= 3_600_000


def test_every_address_in_the_page_is_relative_and_there():
    page = (BUILT / "index.html").read_text(encoding="utf-8")
    addresses = re.findall(r'(?:href="|src="|url\("?)([^"#)]+)', page)
    missing = [address for address in addresses if not (BUILT / address).is_file()]
    assert len(addresses) > 6
    assert missing == [
        "https://en.wikipedia.org/w/index.php?search=Chicago+dice+game&amp;fulltext=1"
    ]


def test_no_host_will_drop_or_refuse_a_file():
    files = contents(BUILT)
    assert (BUILT / ".nojekyll").exists()
    assert not [path for path in files if any(part.startswith("_") for part in path.parts)]
    assert max(map(len, files.values())) < 25 * 2**20
    assert not [path for path, content in files.items() if str(ROOT).encode() + b"/" in content]


def test_writing_over_an_earlier_build_removes_only_its_files(tmp_path):
    builder.copy(BUILT, tmp_path)
    for name in ["CNAME", "assets/mine.png", "assets/old-1234.js", "assets/main-1234.js"]:
        (tmp_path / name).write_text("kept unless listed")
    (tmp_path / "sw.js").write_text('{url:"assets/old-1234.js"}')
    (tmp_path / "index.html").write_text('<html data-build="0"><script src="assets/main-1234.js">')
    builder.copy(BUILT, tmp_path)
    extra = {path.as_posix() for path in contents(tmp_path).keys() - contents(BUILT).keys()}
    assert extra == {"CNAME", "assets/mine.png"}


def test_another_sites_page_is_not_written_over(tmp_path):
    (tmp_path / "index.html").write_text("<h1>Mine</h1>")
    with pytest.raises(StepError, match="not from a Chicago build"):
        builder.copy(BUILT, tmp_path)
    assert (tmp_path / "index.html").read_text() == "<h1>Mine</h1>"
