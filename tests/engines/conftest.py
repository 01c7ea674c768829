from contextlib import closing

import pytest

from tools import CACHE
from tools.browser.host import Host
from tools.build import builder

# Firefox will not run with a home folder that is another user's, as in many containers. The tests
# share this one, so that WebKit lists its media plug-ins and compiles its shaders only once.
HOME = CACHE / "engines-home"


def pytest_ignore_collect(config):
    """These tests import requirements/engines.txt, which only `test --all` installs."""
    return None if config.getoption("--all") else True


@pytest.fixture
def engine(request, tmp_path, monkeypatch):
    """A browser of the class that the test's parameter names."""
    HOME.mkdir(exist_ok=True)
    monkeypatch.setenv("HOME", str(HOME))
    with closing(request.param(tmp_path)) as browser:
        yield browser


@pytest.fixture
def host():
    # With the browser's HTTP cache out of the way, only the game's own copy can save a download.
    with Host(builder.BUILT, headers={"Cache-Control": "no-store"}) as running:
        yield running
