"""The colour and the emoji that a player goes by, beside their name."""

import msgspec

from holecard.refusal import refuse_unknown

# The page has the shade for each.
COLOURS = ("red", "orange", "yellow", "lime", "green", "teal", "blue", "violet", "pink", "silver")
# None is a reaction or the bots' own, and each is old enough for any phone or TV to draw.
EMOJI = tuple("🦊🐼🐯🦁🐸🐙🦄🐧🦉🐢🐝🦋🐳🐲🐱🐶🤠👻🎃👽🎩👑🌵🍒🍕🥑🚀🎸💎🌈")


class Avatar(msgspec.Struct, frozen=True):
    """One of `COLOURS` and one of `EMOJI`, so that nothing in it is a player's own text."""

    colour: str
    emoji: str


def check_avatar(colour: object, emoji: object) -> Avatar:
    """Return the avatar that was picked, or refuse it."""
    refuse_unknown("bad_message", "colour", [str(colour)], COLOURS)
    # Keyboards add this selector to say "draw it in colour".
    plain = str(emoji).replace("\ufe0f", "")
    refuse_unknown("bad_message", "emoji", [plain], EMOJI)
    return Avatar(str(colour), plain)
