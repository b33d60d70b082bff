"""Laying the whole deck out on the home page, and reading a screenshot of it as an eye would."""

import io

from PIL import Image, ImageDraw

from tests.support.browser.page_modules import exports_of

RANKS, SUITS = "A23456789TJQK", "SHDC"
SCREEN = (1280, 600)
LARGE, SMALL = 90, 40
_COLUMN, _ROW = 96, 132

_LAY_OUT = f"""async ({{ makeCard }}, width) => {{
  const cards = [..."{SUITS}"].flatMap((suit, row) => [..."{RANKS}"].map((rank, column) => {{
    const card = makeCard(rank + suit);
    const place = `left: ${{column * {_COLUMN}}}px; top: ${{row * {_ROW}}}px`;
    card.style.cssText += `position: fixed; ${{place}}; font-size: ${{width}}px`;
    return card;
  }}));
  // Hidden and not removed, as the page may still be filling them in.
  for (const part of document.body.children) part.style.display = "none";
  document.body.append(...cards);
  const pictures = [getComputedStyle(cards[0].firstChild), getComputedStyle(cards[12], "::before")];
  for (const {{ backgroundImage }} of pictures) {{
    await Object.assign(new Image(), {{ src: backgroundImage.slice(5, -2) }}).decode();
  }}
  for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
}}"""


def laying_out(width):
    """The JavaScript expression that lays the deck out."""
    return f"({_LAY_OUT})({exports_of('shared/cards/card_face.js')}, {width})"


def middles(screenshot):
    """What lies between the indices of each large card, by its code."""
    picture = Image.open(io.BytesIO(screenshot)).convert("RGB")
    return {
        rank + suit: picture.crop((x + 0.29 * LARGE, y + 4, x + 0.71 * LARGE, y + 1.4 * LARGE - 4))
        for y, suit in zip(range(0, 4 * _ROW, _ROW), SUITS, strict=True)
        for x, rank in zip(range(0, 13 * _COLUMN, _COLUMN), RANKS, strict=True)
    }


def pips_in(middle):
    """The colour of each separate mark."""
    ink = middle.getchannel("G").point(lambda green: 255 * (green < 40))
    pips = []
    while (first := ink.tobytes().find(255)) >= 0:
        before, spot = ink.histogram()[255], (first % ink.width, first // ink.width)
        ImageDraw.floodfill(ink, spot, 0)
        # A club's stem may come apart from it.
        if before - ink.histogram()[255] > 40:
            pips.append("red" if middle.getpixel(spot)[0] > 120 else "black")
    return pips


def check_full_faces(screenshot):
    """Each number has that many pips in its suit's colour, and each court card a picture of its own."""
    seen = middles(screenshot)
    due = {
        rank + suit: ["red" if suit in "HD" else "black"] * count
        for count, rank in enumerate(RANKS[:10], 1)
        for suit in SUITS
    }
    # Its gold inlay cuts it into pieces.
    assert set(pips_in(seen["AS"])) == set(due.pop("AS"))
    assert {code: pips_in(seen[code]) for code in due} == due
    courts = [seen[rank + suit] for rank in "JQK" for suit in SUITS]
    assert len({court.tobytes() for court in courts}) == 12
    assert min(len(court.getcolors(10_000)) for court in courts) > 500
