"""`build.py --address` and `--source`, and the preview of a pasted link."""

import re
import subprocess
import sys

import pytest
from PIL import Image
from selectolax.lexbor import LexborHTMLParser

from tools import ROOT
from tools.build.builder import BUILT


def build(*arguments):
    command = [sys.executable, ROOT / "build.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def page_of(site):
    return LexborHTMLParser((site / "index.html").read_text(encoding="utf-8"))


def open_graph(site):
    """As a chat reads it, with no script."""
    tags = (tag.attributes for tag in page_of(site).css('meta[property^="og:"]'))
    return {tag["property"].removeprefix("og:"): tag["content"] for tag in tags}


def footer_links(site):
    return {link.text(): link.attributes["href"] for link in page_of(site).css("footer a")}


def test_an_address_and_a_source_go_into_their_own_build_and_no_other(tmp_path):
    address = "https://example.org/pub/chicago?from=a&b"
    source = "https://example.org/code?of=chicago&copy=1#readme"
    assert build("--out", tmp_path, "--address", address, "--source", source).returncode == 0
    assert page_of(tmp_path).css_first("html").attributes["data-address"] == address
    assert open_graph(tmp_path)["url"] == address
    assert open_graph(tmp_path)["image"] == "https://example.org/pub/chicago/preview.png"
    assert footer_links(tmp_path) == {**footer_links(BUILT), "Source code": source}
    assert footer_links(BUILT) == {"Licences and notices": "NOTICES.txt"}
    assert "url" not in open_graph(BUILT)


def test_a_chat_gets_a_title_and_a_picture_which_is_not_stored_for_offline_play():
    tags = open_graph(BUILT)
    assert (tags["title"], tags["image"]) == ("Chicago: two dice, eleven rounds", "preview.png")
    picture = Image.open(BUILT / "preview.png")
    assert picture.size == (int(tags["image:width"]), int(tags["image:height"]))
    # Its title is there, in brass.
    title = picture.convert("RGB").crop((300, 50, 900, 220)).getcolors(10**6)
    assert {colour: count for count, colour in title}[0xE2, 0xBB, 0x6A] > 10_000
    assert "preview.png" not in re.findall(r'url:"([^"]+)"', (BUILT / "sw.js").read_text("utf-8"))


def test_a_source_that_is_no_web_address_is_refused(tmp_path):
    done = build("--out", tmp_path, "--source", "git@example.org:chicago.git")
    assert (done.returncode, "does not start with http" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("address", "fault"),
    [
        ("", "does not start with http"),
        ("example.org/chicago", "does not start with http"),
        ("ftp://example.org/", "does not start with http"),
        ("https://example.org/#game", "has a #fragment"),
        ("https://example.org/my game/", "has a space"),
        ("https://example.org:port/", "has a host or a port that cannot be read"),
        ("https://me:secret@example.org/", "has a user name or a password"),
        ("https://example.org/" + "x" * 500, "has more than 500 characters"),
    ],
)
def test_a_bad_address_is_refused_with_its_cause(address, fault, tmp_path):
    done = build("--out", tmp_path / "site", "--address", address)
    assert (done.returncode, fault in done.stderr) == (2, True)
    assert not (tmp_path / "site").exists()
