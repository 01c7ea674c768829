"""Has this process's Python learn the catalogues, as the worker has the page's."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from chicago_app.ui import language
from tools.languages import catalogues
from tools.languages.compile import compile_into

OTHERS = [file.stem for file in catalogues.files()]


@cache
def learn_every_language():
    with TemporaryDirectory() as folder:
        compile_into(Path(folder))
        for file in sorted(Path(folder).iterdir()):
            language.learn(str(file))


def is_of_a_language(path):
    """Whether this file of the site is a language's script or its catalogue."""
    return Path(path).name.rpartition("-")[0] in ("en", *OTHERS)
