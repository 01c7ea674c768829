"""Serves the latest edition, and tells open pages of each new one."""

import threading
from urllib.parse import urlsplit

from chicago_dice import server
from tools.serve.edition import Edition

# The server learns that a page has gone only when a write fails, so it writes at least this often.
_HEARTBEAT_SECONDS = 15


class Latest:
    """The edition being served."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self._changed = threading.Condition()

    def publish(self, edition: Edition) -> None:
        with self._changed:
            self.edition = edition
            self._changed.notify_all()

    def wait_for_other_than(self, name: str) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self.edition.name != name, _HEARTBEAT_SECONDS)


def handler_of(latest: Latest) -> type[server.Handler]:
    class Handler(server.Handler):
        def do_GET(self) -> None:
            match urlsplit(self.path).path:
                case "/" | "/index.html":
                    self._send("text/html; charset=utf-8", latest.edition.page)
                case "/sw.js":
                    self._send("text/javascript", latest.edition.service_worker)
                case "/editions":
                    self._announce_editions()
                case _:
                    super().do_GET()

        def _send(self, kind: str, body: bytes) -> None:
            self.send_response(200)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def _announce_editions(self) -> None:
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            while True:
                name = latest.edition.name
                self.wfile.write(f"data: {name}\n\n".encode())
                latest.wait_for_other_than(name)

    return Handler
