"""Getting the browsers, on a pretended machine."""

import shutil

import pytest

from tools.setup import debian, engines, environment
from tools.steps import StepError


@pytest.fixture(autouse=True)
def no_pip(monkeypatch):
    monkeypatch.setattr(environment, "install", lambda *_: None)


@pytest.mark.parametrize("missing", [None, engines.FIREFOX, engines.WEBKIT_DRIVER, "Xvfb"])
def test_debian_is_asked_only_if_a_program_is_missing(monkeypatch, missing):
    asked = []
    monkeypatch.setattr(shutil, "which", lambda name: None if name == missing else name)
    monkeypatch.setattr(debian, "install", lambda *packages: asked.append(packages) or True)
    engines.set_up()
    assert asked == ([engines.PACKAGES] if missing else [])


def test_with_no_way_to_get_a_browser_it_names_the_command(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    monkeypatch.setattr(debian, "install", lambda *_: False)
    with pytest.raises(StepError, match="apt-get install firefox-esr webkit2gtk-driver"):
        engines.set_up()
