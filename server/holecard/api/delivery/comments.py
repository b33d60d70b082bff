"""Leaving out of a served file what is there only for its readers, which is a quarter of a first load.

This is no parser. It knows the few ways in which our own files write comments, and a test holds that
every file keeps all its code.
"""

import re

_BLOCK = r"/\*(?:[^*]|\*(?!/))*\*/"
# A type may stand within a line. Any other comment has its lines to itself.
_IN_SCRIPT = re.compile(rf"^ *//.*\n|^ *{_BLOCK}\n|(?=/\*\* @){_BLOCK} ?", re.MULTILINE)
_IN_STYLES = re.compile(rf"{_BLOCK}\n?|^ +", re.MULTILINE)


def bare_script(source: str) -> str:
    """A module without its comments and types."""
    return _IN_SCRIPT.sub("", source)


def bare_styles(source: str) -> str:
    """A style sheet without its comments and indentation."""
    return _IN_STYLES.sub("", source)
