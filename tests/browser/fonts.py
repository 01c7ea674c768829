"""The only fonts that the tests' Chromium sees, so that no layout hangs on the machine's own.

They are Debian's, and are chosen through fontconfig. On any other system, Chromium keeps its own.
"""

import os
from xml.sax.saxutils import escape

from tools.setup import debian
from tools.setup.fonts import FOLDER

# What `system-ui` gives, as on many phones. Its lines are taller than most.
USUAL = "Noto Sans"
WIDE = "DejaVu Sans"

SETTINGS = """<fontconfig>
  <dir>{fonts}</dir>
  <cachedir>{cache}</cachedir>
  <alias binding="same">
    <family>monospace</family>
    <prefer><family>DejaVu Sans Mono</family></prefer>
  </alias>
  <!-- Any other name gets the usual font. DejaVu has emoji and Arabic too, so it comes last. -->
  <match>
    <edit name="family" mode="append_last">
      <string>{usual}</string>
      <string>Noto Color Emoji</string>
      <string>Noto Sans Arabic</string>
      <string>Noto Sans Hebrew</string>
      <string>Noto Sans Devanagari</string>
    </edit>
  </match>
</fontconfig>"""


def environment(folder):
    """Writes fontconfig's settings to this folder, and gives the environment that names them."""
    if not debian.is_here():
        return None
    assert FOLDER.is_dir(), "The tests' fonts are missing. `python build.py test` fetches them."
    settings = SETTINGS.format(fonts=escape(str(FOLDER)), cache=escape(str(folder)), usual=USUAL)
    (folder / "fonts.conf").write_text(settings, encoding="utf-8")
    return {**os.environ, "FONTCONFIG_FILE": str(folder / "fonts.conf")}
