"""What `site/python.js` calls. The two exchange files in Pyodide's own file system."""

import marshal
import sys

from .cut import UnshippableError, needed_modules, shake, write_bytecode, write_zip
from .importer import Importer


def run(frame: str) -> str:
    """Writes /library.zip, /index.html, /preview.svg, /words.json and /rehearsal.pyc.

    It renews /bytecode. It returns what went wrong, or "".
    """
    with open("/bytecode", "rb") as stream:
        earlier = stream.read()
    importer = Importer(marshal.loads(earlier) if earlier else {})
    sys.meta_path[-1] = importer
    try:
        modules = needed_modules(importer, _lines_of("/catalogues"))
        shake(modules, _lines_of("/named-in-c"))
        write_zip(modules, "/library.zip")
        write_bytecode(f"{__file__.rpartition('/')[0]}/rehearsal.py", "/rehearsal.pyc")
        _write_pages(frame, *_lines_of("/addresses"))
    except UnshippableError as error:
        return str(error)
    except Exception as error:
        return _traceback_of(error)
    with open("/bytecode", "wb") as cache:
        marshal.dump(importer.compiled, cache)
    return ""


def _lines_of(file: str) -> list[str]:
    with open(file, "rb") as stream:
        return stream.read().decode().splitlines()


def _write_pages(frame: str, address: str, source: str) -> None:
    # Imported after the cut, so that they are not shipped.
    import json

    from chicago_app.page import index, link_preview
    from chicago_app.ui import language

    texts = {
        "/index.html": index.fill(frame, address, source),
        "/preview.svg": link_preview.picture(),
    }
    words = []
    for each in language.known():
        language.speak(each.tag)
        words.append(index.words(source))
    for file, text in {**texts, "/words.json": json.dumps(words)}.items():
        with open(file, "wb") as stream:
            stream.write(text.encode())


def _traceback_of(error: Exception) -> str:
    """Without the frames of the build and of the import system, which explain nothing."""
    import traceback

    report = traceback.TracebackException.from_exception(error)
    machinery = ("<frozen ", __file__.rpartition("/")[0], "tools/build/")
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(machinery)]
    return "".join(report.format()).rstrip()
