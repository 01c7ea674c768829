"""The gettext catalogues: what goes into them, what may be wrong with one, and compiling them."""

from tools import ROOT

FOLDER = ROOT / "py/chicago_app/locales"
