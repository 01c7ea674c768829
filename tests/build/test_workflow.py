"""The workflow that publishes to GitHub Pages. It is read as text, to need no YAML parser."""

import re

from tools import ROOT
from tools.setup import engines

WORKFLOW = ROOT / ".github/workflows/pages.yml"
TESTS = r"run: python build\.py test --all$"
DEPLOYS = r"uses: actions/deploy-pages@"


def jobs():
    """Each job's text by its name, without comments."""
    text = re.sub(r"(?m)(^| +)#.*", "", WORKFLOW.read_text(encoding="utf-8"))
    _, *parts = re.split(r"(?m)^  ([\w-]+):$", text.partition("\njobs:\n")[2])
    return dict(zip(parts[::2], parts[1::2], strict=True))


def job_that(pattern):
    names = [name for name, text in jobs().items() if re.search(pattern, text, re.MULTILINE)]
    assert len(names) == 1, f"Exactly one job should match {pattern}"
    return names[0]


def with_all_it_needs(name):
    needs = re.search(r"(?m)^    needs:(.*(?:\n +- .*)*)", jobs()[name])
    earlier = re.findall(r"\w[\w-]*", needs[1]) if needs else []
    return {name}.union(*map(with_all_it_needs, earlier))


def test_nothing_is_deployed_unless_the_tests_pass():
    chain = with_all_it_needs(job_that(DEPLOYS))
    assert job_that(TESTS) in chain
    for name in chain:
        # Either key can skip the tests, or carry on after they fail.
        assert not re.search(r"\b(if|continue-on-error):", jobs()[name]), name


def test_the_tests_get_every_browser():
    packages = {"chromium", *engines.PACKAGES}
    assert packages <= set(jobs()[job_that(TESTS)].split())
