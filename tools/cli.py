"""The commands of `build.py`. Each sets up what it needs first."""

import argparse
import os
import sys
from pathlib import Path

from chicago_dice import server
from tools import ROOT, checks
from tools.build import builder
from tools.build.address import checked_address, checked_source
from tools.serve.command import serve
from tools.setup import chromium, engines, environment, fonts, toolchain
from tools.steps import StepError, say, succeeds

# Commands that run a module in the project's environment, which gets their other arguments.
MODULES = {
    "bench": ("tools.bench", "print the benchmark"),
    "picture": (
        "tools.browser.picture",
        "remake the manual's pictures, or shoot every state",
    ),
    "languages": ("tools.languages", "bring the catalogues up to date, or begin one"),
    "faults": ("tools.faults", "play through random faults, and check for losses"),
}


def main() -> int:
    parser = _parser()
    options, others = parser.parse_known_args()
    if others and options.command not in MODULES:
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    for name in ("address", "source"):
        if getattr(options, name) and options.command:
            parser.error(f"--{name} is for writing the site, and not for {options.command}")
    try:
        return _run(options, others)
    except StepError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="With no command, writes the whole site.")
    parser.add_argument(
        "--out", type=Path, default=ROOT / "dist", metavar="DIR", help="where (default: dist)"
    )
    parser.add_argument(
        "--address",
        type=checked_address,
        metavar="URL",
        help="the site's public address, for links and their preview (default: the page's own)",
    )
    parser.add_argument(
        "--source", type=checked_source, metavar="URL", help="its code's address, for a link to it"
    )
    commands = parser.add_subparsers(dest="command", metavar="command")
    server.add_options(
        commands.add_parser("serve", help="open the game, and reload it at each edit")
    )
    commands.add_parser("test", help="run the checks and tests, in Chromium").add_argument(
        "--all",
        action="store_true",
        help="add Firefox and WebKit, installing the package, and the dense layout sweep",
    )
    for name, (_, summary) in MODULES.items():
        commands.add_parser(name, help=summary, add_help=False)
    return parser


def _run(options: argparse.Namespace, others: list[str]) -> int:
    if options.command == "serve":
        return serve(options.out, options)
    environment.install(*(["build", "test"] if options.command else ["build"]))
    if options.command == "languages":
        # With no build first, which a broken catalogue would stop.
        return _run_module("languages", others)
    tools = toolchain.set_up()
    site = builder.build(tools, options.address or "", source=options.source or "")
    if not options.command:
        builder.copy(site, options.out)
        say(f"The site is in {options.out}")
        return 0
    chromium.set_up()
    if options.command == "test":
        fonts.set_up()
        if options.all:
            engines.set_up()
        checks.run_all(tools.node, with_slow_proofs=options.all)
        return 0
    return _run_module(options.command, others)


def _run_module(command: str, others: list[str]) -> int:
    env = {**os.environ, "PYTHONPATH": str(ROOT / "py")}
    module, _ = MODULES[command]
    return 0 if succeeds(environment.PYTHON, "-m", module, *others, env=env) else 1
