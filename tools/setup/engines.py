"""Debian's Firefox and WebKitGTK, which the tests of other engines drive."""

import shutil

from tools.setup import debian, environment
from tools.steps import StepError

# Not plain `firefox`, which may be a snap that cannot read a profile in a temporary folder.
FIREFOX = "firefox-esr"
WEBKIT_DRIVER = "WebKitWebDriver"
# WebKitGTK has no headless mode, and draws in 3D only with OpenGL ES.
PACKAGES = ("firefox-esr", "webkit2gtk-driver", "xvfb", "libgl1-mesa-dri", "libgles2")


def set_up() -> None:
    environment.install("engines")
    is_installed = all(map(shutil.which, (FIREFOX, WEBKIT_DRIVER, "Xvfb")))
    if not (is_installed or debian.install(*PACKAGES)):
        raise StepError(
            "The tests in Firefox and WebKit need Debian's builds of them. Run:\n"
            f"    sudo apt-get install {' '.join(PACKAGES)}"
        )
