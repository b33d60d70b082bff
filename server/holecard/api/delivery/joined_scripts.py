"""Joining the page's modules as the server starts, so that a browser asks for a few files and not a hundred.

Each module becomes a function that is called once and returns its exports. That holds only for the plain
forms of `import` and `export` below, with no circle and no `await` outside a function.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection
from graphlib import TopologicalSorter
from pathlib import PurePosixPath

_IMPORT = re.compile(r'^import \{([\w\s,]+)\} from "([^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:(?:async )?function\*?|class|const) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export|await)\b.*", re.MULTILINE)
_LOADED_LATER = re.compile(r'\bloadModule\("([^"]+)"\)')
# As deep as `shared/`, whose `api.js` finds the site from its own address.
_SHARED_FILE = "joined/%s.js"


class JoinedScripts:
    """The files to serve for some `sources`, by their paths within `web/js/`.

    `pages` are the modules that a page starts from. Modules that several pages need share one file, since a
    tunnel carries only so many requests at once. So do those that the same calls of `loadModule` need.
    """

    def __init__(self, sources: dict[str, str], pages: Collection[str], also_later: Collection[str]) -> None:
        self._sources = sources
        self._imports = {
            path: [_resolve(path, given) for _, given in _IMPORT.findall(source)]
            for path, source in sources.items()
        }
        later = {*also_later, *(path for each in sources.values() for path in _LOADED_LATER.findall(each))}
        self._file_of = self._share_out(later) | self._share_out(pages, apart=True)

        members = defaultdict(list)
        for path in TopologicalSorter(self._imports).static_order():
            if path in self._file_of:
                members[self._file_of[path]].append(path)
        self.files = {file: self._join(file, paths) for file, paths in members.items()}
        for path in later:
            joined = self.files.get(path) or self._import_lines(path, [path])
            self.files[path] = f"{joined}export const {{ {self._exports(path)} }} = {_name(path)};\n"

    def needed_by(self, page: str) -> list[str]:
        """The other files that a page's first module needs, which it can ask for all at once."""
        return sorted({self._file_of[path] for path in self._reach(page)} - {page})

    def _share_out(self, starts: Collection[str], *, apart: bool = False) -> dict[str, str]:
        wanted_by = defaultdict(list)
        for start in sorted(starts):
            for path in self._reach(start):
                wanted_by[path].append(start)
        if apart:
            wanted_by |= {path: sorted(starts) for path, wanting in wanted_by.items() if len(wanting) > 1}
        # A page's first module runs the page, so no file that another page may load can hold it.
        return {
            path: wanting[0]
            if len(wanting) == 1 and (path in starts or not apart)
            else _SHARED_FILE % "-".join(PurePosixPath(start).stem for start in wanting)
            for path, wanting in wanted_by.items()
        }

    def _reach(self, start: str) -> set[str]:
        reached, waiting = set(), [start]
        while waiting:
            if (path := waiting.pop()) not in reached:
                reached.add(path)
                waiting += self._imports[path]
        return reached

    def _join(self, file: str, paths: list[str]) -> str:
        wanted = [other for path in paths for other in self._imports[path] if self._file_of[other] != file]
        return self._import_lines(file, wanted) + "".join(map(self._wrap, paths))

    def _import_lines(self, file: str, paths: list[str]) -> str:
        up = "../" * file.count("/") or "./"
        return "".join(
            f'import {{ {_name(path)} }} from "{up}{self._file_of[path]}";\n' for path in dict.fromkeys(paths)
        )

    def _wrap(self, path: str) -> str:
        body = _EXPORT.sub("", _IMPORT.sub(_as_constants, self._sources[path]))
        if other := _OTHER_FORM.search(body):
            raise ValueError(f"{path} cannot be joined, because of this line: {other[0]}")
        return f"export const {_name(path)} = (() => {{\n{body}return {{ {self._exports(path)} }};\n}})();\n"

    def _exports(self, path: str) -> str:
        return ", ".join(_EXPORT.findall(self._sources[path]))


def _as_constants(line: re.Match[str]) -> str:
    return f"const {{{line[1].replace(' as ', ': ')}}} = {_name(line[2])};"


def _resolve(importer: str, given: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), given))


def _name(path: str) -> str:
    # No two modules share a file name.
    return f"${PurePosixPath(path).stem}"
