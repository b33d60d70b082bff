"""Inputs for fuzzing the decoders."""

import copy

from hypothesis import strategies as st

_LEAVES = st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=12)
JSON = st.recursive(
    _LEAVES,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner, max_size=3),
    max_leaves=6,
)


@st.composite
def damaged(draw, document):
    """A good document with one part, at any depth, replaced or removed."""
    document = parent = copy.deepcopy(document)
    while True:
        key = draw(st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent))))
        if not (isinstance(parent[key], dict | list) and parent[key] and draw(st.booleans())):
            break
        parent = parent[key]
    if draw(st.integers(0, 4)):
        parent[key] = draw(JSON)
    else:
        del parent[key]
    return document
