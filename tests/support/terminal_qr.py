"""Scanning what a terminal shows."""

from itertools import chain

import zxingcpp
from PIL import Image


def qr_codes_in(printed):
    drawing = [line for line in printed.splitlines() if line and set(line) <= set("█▀▄ ")]
    rows = [[255 * (block in light) for block in line] for line in drawing for light in ("█▀", "█▄")]
    picture = Image.frombytes("L", (len(rows[0]), len(rows)), bytes(chain(*rows)))
    return [code.text for code in zxingcpp.read_barcodes(picture.resize((400, 400), Image.NEAREST))]
