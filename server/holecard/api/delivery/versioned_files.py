"""The pages and their files as browsers get them, under a folder whose name comes from their content.

A browser may keep such a file for good: an upgrade changes the name, and the pages then ask for that.
"""

import hashlib
import posixpath
import re
from dataclasses import dataclass

from holecard.api.delivery.comments import bare_script, bare_styles
from holecard.api.delivery.joined_scripts import JoinedScripts

_PAGE_SCRIPT = re.compile(r'<script type="module" src="([./]*static/js/)([^"]+)"></script>')
_BROWSER_CHECK = re.compile(r'<script src="[^"]+/browser_check\.js"></script>')
_STATIC_ADDRESS = re.compile(r'(?<=")((?:\.\./)?static)/')
_STYLE_IMPORT = re.compile(r'^@import "([^"]+)";\n', re.MULTILINE)


@dataclass(frozen=True)
class VersionedFiles:
    """`files` are served under `static-VERSION/`, which is where the `pages` look for them."""

    version: str
    files: dict[str, bytes]
    pages: dict[str, str]

    @classmethod
    def of(cls, written: dict[str, bytes]) -> "VersionedFiles":
        """From the files of `web/`, by their paths there."""
        pages, styles = _texts(written, ".html"), _texts(written, ".css")
        sources = {path.removeprefix("js/"): text for path, text in _texts(written, ".js").items()}
        scripts = JoinedScripts(
            sources,
            pages=[script for page in pages.values() for _, script in _PAGE_SCRIPT.findall(page)],
            also_later=[path for path in sources if posixpath.dirname(path) == "languages"],
        )
        files = {path: content for path, content in written.items() if path not in pages}
        files |= {f"js/{path}": bare_script(text).encode() for path, text in scripts.files.items()}
        files |= {path: bare_styles(_with_imports(styles, path)).encode() for path in styles}
        # The pages count too, so that one left open over an upgrade gets no script that is not its own.
        version = _digest(written | files)

        def with_preloads(script: re.Match[str]) -> str:
            needed = scripts.needed_by(script[2])
            return script[0] + "".join(f'<link rel="modulepreload" href="{script[1]}{to}">' for to in needed)

        for name, page in pages.items():
            # That script fetches what failed, so it gets a second chance of its own. It is sent only once.
            whole = _PAGE_SCRIPT.sub(with_preloads, _BROWSER_CHECK.sub(r"\g<0>\g<0>", page))
            pages[name] = _STATIC_ADDRESS.sub(rf"\1-{version}/", whole)
        return cls(version, files, pages)


def _texts(written: dict[str, bytes], ending: str) -> dict[str, str]:
    return {path: content.decode() for path, content in written.items() if path.endswith(ending)}


def _with_imports(styles: dict[str, str], path: str) -> str:
    # Every style sheet lies equally deep, so the addresses of its pictures hold wherever it is put.
    folder = posixpath.dirname(path)
    return _STYLE_IMPORT.sub(
        lambda line: _with_imports(styles, posixpath.normpath(f"{folder}/{line[1]}")), styles[path]
    )


def _digest(files: dict[str, bytes]) -> str:
    return hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:12]
