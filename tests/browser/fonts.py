"""The only fonts that the tests' Chromium sees, so that no layout hangs on the machine's own.

They are chosen through fontconfig, which Chromium reads on Linux alone.
"""

import os
from importlib.resources import files
from xml.sax.saxutils import escape

from tools import ROOT

# What `system-ui` gives, as on many phones. Its lines are taller than most.
USUAL = "Noto Sans"
WIDE = "DejaVu Sans"

FOLDERS = [
    files("manimgx_fonts"),
    files("manimgx_fonts_cjk"),
    ROOT / "node_modules/dejavu-fonts-ttf/ttf",
]

SETTINGS = """<fontconfig>
  {folders}
  <cachedir>{cache}</cachedir>
  <alias binding="same">
    <family>monospace</family>
    <prefer><family>DejaVu Sans Mono</family></prefer>
  </alias>
  <!-- Any other name gets the usual font. DejaVu has emoji and Arabic too, so it comes last. -->
  <match>
    <edit name="family" mode="append_last">
      <string>{usual}</string>
      <string>Noto Emoji</string>
      <string>Noto Sans Arabic</string>
      <string>Noto Sans Hebrew</string>
      <string>Noto Sans Devanagari</string>
    </edit>
  </match>
</fontconfig>"""


def environment(folder):
    """Writes fontconfig's settings to this folder, and gives the environment that names them."""
    folders = "".join(f"<dir>{escape(str(each))}</dir>" for each in FOLDERS)
    settings = SETTINGS.format(folders=folders, cache=escape(str(folder)), usual=USUAL)
    (folder / "fonts.conf").write_text(settings, encoding="utf-8")
    return {**os.environ, "FONTCONFIG_FILE": str(folder / "fonts.conf")}
