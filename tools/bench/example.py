"""The manual's smallest use of `python.js`, as a site that a test and the benchmark can visit."""

import re
import shutil
from pathlib import Path

from tools import ROOT

# It is ready once a worker has given the answer.
_PAGE = """<!doctype html><title>Chicago</title><link rel="icon" href="data:,">
<h1>Chicago</h1>
<script>
new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => {
  if (data === "HELLO") document.documentElement.dataset.engine = "ready";
};
</script>"""


def write_site(site: Path, worker: str) -> Path:
    """Pyodide as it comes, with a page that starts this worker."""
    shutil.copytree(ROOT / "node_modules/pyodide", site)
    (site / "index.html").write_text(_PAGE)
    (site / "worker.js").write_text(worker)
    return site


def write_example(site: Path) -> Path:
    manual = (ROOT / "docs/runtime.md").read_text(encoding="utf-8")
    [worker] = re.findall(r"```js\n(.*?)```", manual, re.DOTALL)
    shutil.copy(ROOT / "static/runtime/python.js", write_site(site, worker))
    return site
