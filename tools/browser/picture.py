"""Remakes the manual's pictures, or with `--all DIR` shoots every scene at every size."""

import argparse
from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page

from tools import ROOT
from tools.browser import player, scenes
from tools.browser.host import Host
from tools.build.builder import BUILT

DESKTOP = (1280, 720)
PHONE = (390, 664)
PHONE_SCENES = ("first-view", "hit", "win")


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py picture", description=__doc__)
    parser.add_argument("--all", type=Path, metavar="DIR")
    folder = parser.parse_args().all
    with Host(BUILT) as host, player.launch() as browser:
        if folder:
            _shoot_everything(browser, host.url, folder)
        else:
            _shoot_for_the_manual(browser, host.url)


def _shoot_everything(browser: Browser, address: str, folder: Path) -> None:
    for page, scene in _every_scene(browser, address):
        for width, height in player.SIZES + player.ZOOMED_SIZES:
            _resized(page, width, height).screenshot(path=folder / f"{width}x{height}-{scene}.png")


def _shoot_for_the_manual(browser: Browser, address: str) -> None:
    phones: list[bytes] = []
    for page, scene in _every_scene(browser, address):
        if scene == "hit":
            _resized(page, *DESKTOP).screenshot(path=ROOT / "docs/table.jpg", quality=88)
        if scene in PHONE_SCENES:
            phones.append(_resized(page, *PHONE).screenshot())
        if len(phones) == len(PHONE_SCENES):
            break
    images = "".join(f'<img src="data:image/png;base64,{b64encode(it).decode()}">' for it in phones)
    sheet = browser.new_page()
    sheet.set_content(f'<div style="display: inline-flex; gap: 16px">{images}</div>')
    sheet.locator("div").screenshot(path=ROOT / "docs/phone.jpg", quality=85)


def _resized(page: Page, width: int, height: int) -> Page:
    page.set_viewport_size({"width": width, "height": height})
    return page


def _every_scene(browser: Browser, address: str) -> Iterator[tuple[Page, str]]:
    for tour in (scenes.own_scenes, scenes.match_scenes, scenes.class_scenes):
        page = browser.new_page()
        player.supply_seeds(page, *scenes.SEEDS)
        page.goto(address)
        yield from ((page, scene) for scene in tour(page))


if __name__ == "__main__":
    main()
