"""What `site/python.js` calls. The two exchange files in Pyodide's own file system."""

import marshal
import sys

from .cut import UnshippableError, needed_modules, write_zip
from .importer import Importer


def run(frame: str) -> str:
    """Writes /library.zip, /index.html and /preview.svg, and renews /bytecode.

    Returns what went wrong, or "".
    """
    with open("/bytecode", "rb") as stream:
        earlier = stream.read()
    importer = Importer(marshal.loads(earlier) if earlier else {})
    sys.meta_path[-1] = importer
    try:
        write_zip(needed_modules(importer), "/library.zip")
        # Imported after the cut, so that it is not shipped.
        from chicago_app.page.index import fill
        from chicago_app.page.link_preview import picture

        with open("/addresses", "rb") as addresses, open("/index.html", "wb") as page:
            page.write(fill(frame, *addresses.read().decode().split("\n")).encode())
        with open("/preview.svg", "wb") as drawing:
            drawing.write(picture().encode())
    except UnshippableError as error:
        return str(error)
    except Exception as error:
        return _traceback_of(error)
    with open("/bytecode", "wb") as cache:
        marshal.dump(importer.compiled, cache)
    return ""


def _traceback_of(error: Exception) -> str:
    """Without the frames of the build and of the import system, which explain nothing."""
    import traceback

    report = traceback.TracebackException.from_exception(error)
    machinery = ("<frozen ", __file__.rpartition("/")[0], "tools/build/")
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(machinery)]
    return "".join(report.format()).rstrip()
