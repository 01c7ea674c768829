"""Remakes the README's picture, or with `--all DIR` shoots every scene at every size."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page

from tools import ROOT
from tools.browser import player, scenes
from tools.browser.host import Host
from tools.build.builder import BUILT

README_SCENE = "hit"
README_SIZE = (1280, 720)


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py picture", description=__doc__)
    parser.add_argument("--all", type=Path, metavar="DIR")
    folder = parser.parse_args().all
    with Host(BUILT) as host, player.launch() as browser:
        for page, scene in _every_scene(browser, host.url):
            for width, height in player.SIZES + player.ZOOMED_SIZES if folder else []:
                page.set_viewport_size({"width": width, "height": height})
                page.screenshot(path=folder / f"{width}x{height}-{scene}.png")
            if scene == README_SCENE and not folder:
                page.set_viewport_size({"width": README_SIZE[0], "height": README_SIZE[1]})
                page.screenshot(path=ROOT / "docs/table.jpg", quality=88)
                return


def _every_scene(browser: Browser, address: str) -> Iterator[tuple[Page, str]]:
    for tour in (scenes.own_scenes, scenes.match_scenes, scenes.class_scenes):
        page = browser.new_page()
        player.supply_seeds(page, *scenes.SEEDS)
        page.goto(address)
        yield from ((page, scene) for scene in tour(page))


if __name__ == "__main__":
    main()
