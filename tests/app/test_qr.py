import re

from hypothesis import example, given
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from chicago.formats.invitation import Invitation, write_invitation
from chicago_app.ui.qr import qr_code
from tests.qr import qr_texts_in
from tests.rules.strategies import seeds
from tools.pretend.stores import ADDRESS

names = st.text(max_size=64)


def painted(svg, scale=3):
    side = int(re.search(r'viewBox="0 0 (\d+)', svg)[1])
    picture = Image.new("L", (side, side), 255)
    for run in re.finditer(r"M(\d+) (\d+)h(\d+)", svg):
        x, y, length = map(int, run.groups())
        ImageDraw.Draw(picture).line((x, y, x + length - 1, y), 0)
    return picture.resize((side * scale, side * scale), Image.NEAREST)


@given(seeds, names, names)
@example("0" * 32, "", "𐀀A𐀀")
def test_a_decoder_reads_any_invitation(seed, sender, friend):
    link = ADDRESS + write_invitation(Invitation(seed, sender, friend))
    assert qr_texts_in(painted(qr_code(link, ""))) == [link]
