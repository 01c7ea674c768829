"""Firefox through Marionette and WebKitGTK through Selenium, behind the little that tests ask."""

import os
import shutil
import sys
import time
from abc import ABC, abstractmethod
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
from marionette_driver.marionette import Marionette
from selenium import webdriver
from xvfbwrapper import Xvfb

from tools.setup import engines

WIDTH, HEIGHT = 820, 900
PATIENCE_S = 120


def poll(condition):
    """The condition's first true value, or its last if time runs out."""
    deadline = time.monotonic() + PATIENCE_S
    while not (value := condition()) and time.monotonic() < deadline:
        time.sleep(0.05)
    return value


class Browser(ABC):
    """One tab, on a profile that outlasts a restart. Each kind has a `_driver` of its own."""

    @abstractmethod
    def restart(self): ...

    @abstractmethod
    def close(self): ...

    @abstractmethod
    def go(self, url): ...

    @abstractmethod
    def evaluate(self, expression):
        """Its value, once any promise has settled."""

    @abstractmethod
    def screenshot(self):
        """The viewport, as a PNG."""

    def reload(self):
        self._driver.refresh()

    def click(self, selector):
        """With the pointer, as a player would."""
        self._driver.find_element("css selector", selector).click()

    def wait_until(self, expression):
        if value := poll(lambda: self.evaluate(expression)):
            return value
        shown = self.evaluate("document.querySelector('#table')?.innerText")
        raise TimeoutError(f"Waited in vain for {expression}. The table reads: {shown!r}")

    def wait_for(self, selector):
        self.wait_until(f"document.querySelector({selector!r}) !== null")


class Firefox(Browser):
    def __init__(self, folder):
        self._driver = Marionette(
            bin=shutil.which(engines.FIREFOX),
            port=0,
            headless=True,
            workspace=folder,
            gecko_log="-",
            # The tests look up no name, so this stops Firefox's own traffic and none of theirs.
            prefs={"network.dns.disabled": True, "network.proxy.type": 0},
        )
        self._start()

    def restart(self):
        self._driver.quit()
        self._start()

    def close(self):
        self._driver.cleanup()

    def go(self, url):
        self._driver.navigate(url)

    def evaluate(self, expression):
        return self._driver.execute_script(f"return ({expression})", sandbox=None)

    def screenshot(self):
        return self._driver.screenshot(format="binary", full=False)

    def _start(self):
        self._driver.start_session()
        # The window's bars take some of its height.
        self._driver.set_window_rect(width=WIDTH, height=HEIGHT + 90)


class WebKit(Browser):
    def __init__(self, folder):
        self._env = {**os.environ, "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        self._options = webdriver.WebKitGTKOptions()
        self._options.binary_location = sys.executable
        for argument in (Path(__file__).with_name("gtk_window.py"), folder, WIDTH, HEIGHT):
            self._options.add_argument(str(argument))
        with ExitStack() as starting:
            starting.enter_context(Xvfb(WIDTH, HEIGHT, environ=self._env))
            self._start()
            self._display = starting.pop_all()

    def restart(self):
        self._quit()
        self._start()

    def close(self):
        with self._display:
            self._quit()

    def go(self, url):
        self._driver.get(url)

    def evaluate(self, expression):
        return self._driver.execute_script(f"return ({expression})")

    def screenshot(self):
        return self._driver.get_screenshot_as_png()

    def _start(self):
        service = webdriver.WebKitGTKService(shutil.which(engines.WEBKIT_DRIVER), env=self._env)
        self._driver = webdriver.WebKitGTK(self._options, service)

    def _quit(self):
        """WebKit's helper processes outlive the window, while they save the stores."""
        helpers = psutil.Process(self._driver.service.process.pid).children(recursive=True)
        self._driver.quit()
        assert poll(lambda: not any(map(_is_running, helpers))), "WebKit did not exit."


def _is_running(process):
    """In a container, an orphan that has exited may never be reaped."""
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
