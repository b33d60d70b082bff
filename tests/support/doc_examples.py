"""The examples in the docs, to be run as they are written."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def python_examples(page):
    return re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
