"""The site keeps to what the oldest browsers that it names can do."""

import json
import re
import subprocess

import pytest

from chicago_app.page.loading import refusals
from tools import ROOT
from tools.build import builder
from tools.build.builder import BUILT
from tools.build.project_copy import append
from tools.steps import StepError

LOWER_EACH = """import { lowerStyle } from "./tools/build/site/style.js";
const lowering = JSON.parse(process.argv[1]).map((css) => lowerStyle(css).catch(String));
console.log(JSON.stringify(await Promise.all(lowering)));"""

LOWERED = {
    "a { & b { top: 0 } }": "a b{top:0}",
    "a { user-select: none }": "-webkit-user-select:none",
    "a { text-decoration: underline dotted red 1px }": "-webkit-text-decoration:underline dotted",
    "@supports selector(:has(*)) { a:has(b) { top: 0 } }": "a:has(b){top:0}",
    "@supports (top: 1lh) { a { top: 2lh } }": "a{top:2lh}",
}
REFUSED = {
    "a:has(b) { top: 0 }": "css.selectors.has is not in firefox 114",
    "a { text-decoration: underline var(--a) }": "includes_thickness is not in safari 16.4",
    "a { field-sizing: content }": "css.properties.field-sizing is not in chrome 112",
    "a { grid-template-rows: subgrid }": "subgrid is not in chrome 112",
    "a { --a: 1lh }": "css.types.length.lh is not in firefox 114",
    "a { top: round(var(--a), 1px) }": "css.types.round is not in chrome 112",
    "a { color: light-dark(red, tan) }": "css.types.color.light-dark is not in chrome 112",
    "a { colour: red }": "MDN knows no css.properties.colour",
    "@starting-style { a { top: 0 } }": "css.at-rules.starting-style is not in chrome 112",
    "@media (scripting: none) { a { top: 0 } }": "media.scripting is not in chrome 112",
    "@container style(--a: 1) { a { top: 0 } }": "style_queries_for_custom_properties is not in",
    "@supports (top: 0) { a:has(b) { top: 0 } }": "css.selectors.has is not in",
    "@supports not selector(:has(*)) { a:has(b) { top: 0 } }": "css.selectors.has is not in",
    "@supports selector(:has(*)) { a { top: 0 } } b:has(i) { top: 0 }": "selectors.has is not in",
}
TOO_NEW = {
    "document.body.checkVisibility()": "api.Element.checkVisibility",
    "URL.canParse('')": "api.URL.canParse_static",
    "requestIdleCallback(() => {})": "api.Window.requestIdleCallback",
    "new CloseWatcher()": "api.CloseWatcher",
    "[1].toSorted()": "javascript.builtins.Array.toSorted",
    "new Intl.Segmenter()": "javascript.builtins.Intl.Segmenter",
    "navigator.wakeLock": "api.Navigator.wakeLock",
}


def node(tools, *arguments):
    command = (tools.node, *arguments)
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)


def lowered(tools, sheets):
    said = node(tools, "--input-type=module", "-e", LOWER_EACH, json.dumps(list(sheets))).stdout
    return dict(zip(sheets, json.loads(said), strict=True))


def test_the_readme_and_the_page_name_the_browsers_that_the_build_is_for(tools):
    script = 'import("./tools/build/site/browsers.js").then((m) => console.log("%j", m.BROWSERS))'
    versions = json.loads(node(tools, "-e", script).stdout)
    named = "Chrome {chrome}, Firefox {firefox} or Safari {safari}".format(**versions)
    assert named in (ROOT / "README.md").read_text(encoding="utf-8")
    assert named.replace(" or ", ", ") in refusals()["too-old"]


def test_the_page_carries_the_lowered_style():
    page = (BUILT / "index.html").read_text(encoding="utf-8")
    assert "-webkit-user-select:none" in page
    assert not re.search(r"[{;]text-decoration:\w+ ", page)


def test_styles_are_lowered_or_refused(tools):
    results = lowered(tools, LOWERED | REFUSED)
    for css, expected in (LOWERED | REFUSED).items():
        assert expected in results[css], css
        assert results[css].startswith("Error") == (css in REFUSED), results[css]


def test_a_style_that_a_browser_lacks_stops_the_build(tools, project, tmp_path, capfd):
    append(project / "static/style/card.css", ".card:has(.hit) { top: 0 }")
    with pytest.raises(StepError):
        builder.write_site(tools, tmp_path, project=project, parts=project / ".cache/parts")
    assert ".card:has(.hit): css.selectors.has is not in firefox 114" in capfd.readouterr().err


def test_the_scripts_use_nothing_that_a_browser_lacks(tools):
    projects = ("tsconfig.json", "static/tsconfig.workers.json")
    checked = node(tools, "tools/build/site/check_scripts.js", *projects)
    assert (checked.returncode, checked.stderr) == (0, "")


def test_a_script_that_uses_something_newer_is_refused(tools, tmp_path):
    (tmp_path / "new.js").write_text(";\n".join([*TOO_NEW, "[1].at(0)"]))
    config = {"extends": str(ROOT / "tsconfig.json"), "include": ["new.js"]}
    (tmp_path / "tsconfig.json").write_text(json.dumps(config))
    checked = node(tools, "tools/build/site/check_scripts.js", tmp_path / "tsconfig.json")
    assert re.findall(r"new\.js:\d+: (\S+)", checked.stderr) == list(TOO_NEW.values())
    assert checked.returncode == 1
