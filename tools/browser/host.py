"""A static host on loopback that can take on real hosts' habits and faults, and counts bytes."""

import contextlib
import gzip
import mimetypes
import select
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatch
from functools import cache
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Literal, Self
from urllib.parse import urlsplit

from chicago_dice.server import Server

Fault = Literal[
    "missing", "unavailable", "cut-short", "dropped", "corrupt", "stalls", "hangs", "sign-in"
]

_CHUNK = 16_384
_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".bin": "application/octet-stream"}


@dataclass
class Host:
    """Its fields can change while it runs."""

    folder: Path
    base: str = "/"
    headers: dict[str, str] = field(default_factory=dict)
    # By pattern of the path. "stalls" stops half-way and "hangs" sends nothing, until `heal`.
    faults: dict[str, Fault] = field(default_factory=dict)
    # Other sites on this origin, by path.
    neighbours: dict[str, str] = field(default_factory=dict)
    bits_per_second: int | None = None
    compresses: bool = False
    compresses_packed_files: bool = False
    knows_few_types: bool = False
    # If any are given, a file with another ending is answered as missing.
    serves_only: tuple[str, ...] = ()
    answers_missing_with_home: bool = False
    redirects_index: bool = False
    sends_length: bool = True
    port: int = 0
    # The path and body size of each answer.
    sent: list[tuple[str, int]] = field(default_factory=list)
    # The path of each answer that has stalled or hung, for as long as the browser waits for it.
    held: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._server: Server | None = None
        self._released = threading.Event()
        self._line = threading.Lock()
        self._line_free_at = 0.0

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}{self.base}"

    def start(self) -> None:
        """Starts, on the same port as before if it has run already."""
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                with contextlib.suppress(ConnectionError):
                    host._answer(self)

            def log_message(self, format: str, *args: object) -> None:
                """`sent` is the log."""

        self._server = Server(("127.0.0.1", self.port), Handler)
        self.port = self._server.server_address[1]
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self) -> None:
        self.heal()
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def heal(self) -> None:
        """Ends every fault. Answers that stalled or hung go on."""
        self.faults.clear()
        released, self._released = self._released, threading.Event()
        released.set()

    def warm_up(self) -> None:
        """Compresses every file now, so that no visit waits for it."""
        for file in self.folder.rglob("*.*") if self.compresses else []:
            _gzipped(file.read_bytes())

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def _answer(self, request: BaseHTTPRequestHandler) -> None:
        path = urlsplit(request.path).path
        released = self._released
        fault = next(
            (f for pattern, f in list(self.faults.items()) if fnmatch(path, pattern)), None
        )
        if fault == "hangs":
            self._hold(request, path, released)
        status, headers, body = self._look_up(path, missing=fault == "missing")
        if fault == "unavailable":
            status, body = 503, b"Try later"
        if fault == "sign-in":
            headers, body = {"Content-Type": "text/html"}, b"<h1>Sign in to use our Wi-Fi</h1>"
        half = len(body) // 2
        if fault == "cut-short":
            body = body[:half]
        if fault == "corrupt":
            body = body[:half] + bytes([body[half] ^ 1]) + body[half + 1 :]
        if self.sends_length:
            headers["Content-Length"] = str(len(body))
        request.send_response(status)
        for name, value in {**headers, **self.headers}.items():
            request.send_header(name, value)
        request.end_headers()
        self.sent.append((path, len(body)))
        request.wfile.writelines(self._paced(body[:half]))
        if fault == "stalls":
            self._hold(request, path, released)
        if fault != "dropped":
            request.wfile.writelines(self._paced(body[half:]))

    def _hold(self, request: BaseHTTPRequestHandler, path: str, released: threading.Event) -> None:
        self.held.append(path)
        try:
            while not released.wait(0.02):
                # A browser sends nothing after its request, so this is the connection closing.
                if select.select([request.connection], [], [], 0)[0]:
                    raise ConnectionAbortedError
        finally:
            self.held.remove(path)

    def _look_up(self, path: str, *, missing: bool) -> tuple[int, dict[str, str], bytes]:
        if path in self.neighbours:
            return 200, {"Content-Type": self._type_of(Path(path))}, self.neighbours[path].encode()
        if self.redirects_index and path == f"{self.base}index.html":
            return 308, {"Location": self.base}, b""
        file = (self.folder / (path.removeprefix(self.base) or "index.html")).resolve()
        missing |= bool(self.serves_only) and file.suffix not in self.serves_only
        if missing or not (file.is_relative_to(self.folder.resolve()) and file.is_file()):
            if not self.answers_missing_with_home:
                return 404, {"Content-Type": "text/plain"}, b"Not found"
            file = self.folder / "index.html"
        headers, body = {"Content-Type": self._type_of(file)}, file.read_bytes()
        is_packed = file.suffix in (".bin", ".png", ".woff2")
        if self.compresses and (self.compresses_packed_files or not is_packed):
            headers["Content-Encoding"] = "gzip"
            body = _gzipped(body)
        return 200, headers, body

    def _type_of(self, file: Path) -> str:
        known = not self.knows_few_types or file.suffix in (".html", ".js")
        guess = _TYPES.get(file.suffix) or mimetypes.guess_type(file.name)[0]
        return guess if known and guess else "text/plain"

    def _paced(self, body: bytes) -> Iterator[bytes]:
        """All connections share the one line, as they would on a phone."""
        if not self.bits_per_second:
            yield body
            return
        for start in range(0, len(body), _CHUNK):
            chunk = body[start : start + _CHUNK]
            with self._line:
                # A little slack, so that oversleeping does not lower the rate.
                begins = max(self._line_free_at, time.monotonic() - 0.005)
                ends = self._line_free_at = begins + 8 * len(chunk) / self.bits_per_second
            time.sleep(max(0, ends - time.monotonic()))
            yield chunk


@cache
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, 6)
