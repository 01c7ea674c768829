"""Serves a built site to this machine only."""

import argparse
import contextlib
import errno
import os
import sys
import threading
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer

# Fixed, because a browser keeps a separate history for each port.
DEFAULT_PORT = 8212


class Handler(SimpleHTTPRequestHandler):
    # Windows takes types from its registry, where .js is sometimes plain text.
    extensions_map = {  # noqa: RUF012
        ".html": "text/html",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
        ".bin": "application/octet-stream",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """A player has no use for a line about each file."""


class Server(ThreadingTCPServer):
    """Not `http.server`'s, which looks up its own name, and so hangs where DNS has no answer."""

    daemon_threads = True
    # On Windows, reuse would let two servers take one port.
    allow_reuse_address = os.name != "nt"
    request_queue_size = 64


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help=f"default {DEFAULT_PORT}; 0 takes any free port",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def serve(site: Path, options: argparse.Namespace) -> int:
    """Serves until interrupted, and returns an exit status."""
    server = listen(site, options, Handler)
    if not server:
        return 1
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()
    return 0


def listen(site: Path, options: argparse.Namespace, handler: type[Handler]) -> Server | None:
    """Takes the port, prints the address and opens it. Or says why not, and gives None."""
    try:
        server = Server(("127.0.0.1", options.port), partial(handler, directory=str(site)))
    except OSError as error:
        cause = "is already in use" if error.errno == errno.EADDRINUSE else f"refused: {error}"
        print(f"Port {options.port} {cause}. Choose another with --port.", file=sys.stderr)
        return None
    url = f"http://127.0.0.1:{server.server_address[1]}/"
    print(f"Chicago is at {url} (Ctrl+C stops it)", flush=True)
    if not options.no_browser:
        # A text browser would block until it is closed.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    return server


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)
