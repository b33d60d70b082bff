"""A backup's bytes. They are a stored form, which docs/protocol.md describes: each version opens for good."""

import hashlib
import os
import re
import stat
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import IO, Annotated

import msgspec
from msgspec import Raw

from holecard.store import keys
from holecard.store.backups.saved_keys import Contents, SavedKey, is_worth_saving

VERSION = 1

# The largest key is a table's history: about 50 MB for a party of a hundred, of which the file holds a tenth.
LARGEST_FILE = 4 * 10**9
LARGEST_KEY = 256 * 10**6
MOST_KEYS = 5_000_000
# In one key. A table's ledger has some twenty for each player who ever sat there.
MOST_ITEMS = 5_000_000

_SIGNATURE = b"Holecard backup "
_FIRST_LINE = re.compile(re.escape(_SIGNATURE) + rb"([1-9]\d{0,8})(\r?)\n")
_LAST_LINE = re.compile(rb"\nsha256 ([0-9a-f]{64})\n")
_LAST_LINE_BYTES = 73
_LONGEST_LINE = 1000
_BLOCK = 1 << 20
_LAST_MOMENT_OF_9999 = 253_402_300_799_999


class UnfitBackup(Exception):
    """The file cannot be restored, or may not be replaced. The message follows its name in a sentence."""


class BackupHeading(msgspec.Struct):
    """What a backup holds. `taken_at` is in milliseconds, by Redis's clock."""

    format: Annotated[int, msgspec.Meta(ge=1)]
    taken_at: Annotated[int, msgspec.Meta(ge=0, le=_LAST_MOMENT_OF_9999)]
    keys: int
    players: int
    tables: int


def check_replaceable(path: Path) -> None:
    """Raise `UnfitBackup` if writing here would destroy anything but an earlier backup."""
    with suppress(FileNotFoundError), open_plain_file(path) as file:
        if (line := file.readline(_LONGEST_LINE)) and not _FIRST_LINE.fullmatch(line):
            raise UnfitBackup("exists and is not a backup, so it is left alone. Choose another name")


def write_backup(path: Path, heading: BackupHeading, packed_keys: Iterable[bytes]) -> None:
    """Put the whole file in place, or leave what was there. Only its owner can ever read it.

    Raises `UnfitBackup` rather than write what a restore would refuse.
    """
    _check_limits(key_count=heading.keys)
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".holecard-", suffix=".part")
    try:
        with os.fdopen(descriptor, "wb") as file:
            digest = hashlib.sha256()
            for piece in _pieces(heading, packed_keys):
                digest.update(piece)
                file.write(piece)
            file.write(b"\nsha256 %b\n" % digest.hexdigest().encode())
            _check_limits(size=file.tell())
            file.flush()
            os.fsync(descriptor)
        check_replaceable(path)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
    # So that the new name outlives a power cut too. Windows and some network disks cannot.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _pieces(heading: BackupHeading, packed_keys: Iterable[bytes]) -> Iterator[bytes]:
    yield b"%b%d\n%b\n" % (_SIGNATURE, VERSION, msgspec.json.encode(heading))
    for packed in packed_keys:
        _check_key(packed)
        compressed = zlib.compress(packed)
        yield len(compressed).to_bytes(4, "big") + compressed


class CheckedBackup:
    """An open file that has been read through and found whole, or `UnfitBackup`. Cheap checks come first."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._check_first_line()
        heading = file.readline(_LONGEST_LINE)
        self._start = file.tell()
        self._end = file.seek(0, os.SEEK_END) - _LAST_LINE_BYTES
        file.seek(max(self._start, self._end))
        if not (last_line := _LAST_LINE.fullmatch(file.read(_LAST_LINE_BYTES))):
            raise UnfitBackup("is cut short, or has something added. Copy it again, or use another")
        try:
            self.heading = msgspec.json.decode(heading, type=BackupHeading)
        except ValueError:
            raise _damaged("its heading cannot be read") from None
        if self.heading.format > keys.FORMAT:
            raise _newer(f"holds data in format {self.heading.format}", f"formats up to {keys.FORMAT}")
        _check_limits(size=self._end + _LAST_LINE_BYTES, key_count=self.heading.keys)
        if last_line[1].decode() != self._checksum():
            raise _damaged("its checksum does not match")
        self._check_contents()

    def __iter__(self) -> Iterator[SavedKey]:
        position = self._file.seek(self._start)
        while position < self._end:
            length = int.from_bytes(self._file.read(4), "big")
            position += 4 + length
            key = self._read_key(length) if position <= self._end else None
            if not (key and key.is_whole):
                raise _damaged("one of its keys cannot be read")
            yield key

    def _check_contents(self) -> None:
        heading, contents, has_data = self.heading, Contents(), False
        # Data without the mark is of the first format.
        stored_format = [b"1"]
        # Digests, and one more than there should be, so that no file can fill the memory with names.
        names = []
        for key in islice(self, max(0, heading.keys) + 1):
            names.append(hashlib.blake2s(key.name, digest_size=12).digest())
            contents.count(key.name)
            has_data |= is_worth_saving(key.name)
            if key.name == keys.FORMAT_KEY.encode():
                stored_format = key.items
        if not len(names) == len(set(names)) == heading.keys:
            raise _damaged("it does not hold as many keys as it says")
        if not has_data:
            raise _damaged("it holds no data")
        if (contents.accounts, contents.tables) != (heading.players, heading.tables):
            raise _damaged("it does not hold as many players and tables as it says")
        if stored_format != [b"%d" % heading.format]:
            raise _damaged("its data is not in the format that it says")

    def _read_key(self, length: int) -> SavedKey | None:
        _check_limits(key_size=length)
        with suppress(ValueError, RecursionError, zlib.error):
            packed = zlib.decompressobj().decompress(self._file.read(length), LARGEST_KEY + 1)
            _check_key(packed)
            return msgspec.msgpack.decode(packed, type=SavedKey)
        return None

    def _check_first_line(self) -> None:
        line = self._file.readline(_LONGEST_LINE)
        if line.startswith((b"REDIS", b"VALKEY")):
            raise UnfitBackup("is a snapshot by Redis, not a backup. docs/hosting.md says how to open it")
        if line.startswith((b"\x1f\x8b", b"PK\x03\x04")):
            raise UnfitBackup("is a gzip or zip file, not a backup. If one is inside, unpack it first")
        if not (found := _FIRST_LINE.fullmatch(line)):
            raise UnfitBackup("is not a Holecard backup" if line else "is empty")
        if found[2]:
            raise _damaged("its line ends were changed, as by a copy in text mode")
        if int(found[1]) > VERSION:
            raise _newer(f"is a backup of version {int(found[1])}", f"versions up to {VERSION}")

    def _checksum(self) -> str:
        self._file.seek(0)
        digest = hashlib.sha256()
        for position in range(0, self._end, _BLOCK):
            digest.update(self._file.read(min(_BLOCK, self._end - position)))
        return digest.hexdigest()


def open_plain_file(path: Path) -> IO[bytes]:
    """A file to read, or `UnfitBackup`: opening a pipe would wait for good."""
    if not stat.S_ISREG(mode := path.stat().st_mode):
        raise UnfitBackup(f"is {'a folder' if stat.S_ISDIR(mode) else 'a pipe or a device'}, not a file")
    return path.open("rb")


def _check_key(packed: bytes) -> None:
    _check_limits(key_size=len(packed))
    # Counted without decoding them: in MessagePack, a long list begins with 0xDD and its length.
    items = memoryview(msgspec.msgpack.decode(packed, type=tuple[Raw, Raw, Raw, Raw])[-1])
    _check_limits(item_count=int.from_bytes(items[1:5], "big") if items[0] == 0xDD else 0)


def _check_limits(*, size: int = 0, key_count: int = 0, key_size: int = 0, item_count: int = 0) -> None:
    if size > LARGEST_FILE:
        limit = f"{LARGEST_FILE / 10**9:g} GB"
    elif key_count > MOST_KEYS:
        limit = f"{MOST_KEYS:,} keys"
    elif key_size > LARGEST_KEY or item_count > MOST_ITEMS:
        limit = f"{LARGEST_KEY / 10**6:g} MB or {MOST_ITEMS:,} items in one key"
    else:
        return
    raise UnfitBackup(f"is over the limit of {limit}. docs/hosting.md says how else to copy a store")


def _damaged(how: str) -> UnfitBackup:
    return UnfitBackup(f"is damaged: {how}. Copy it again, or use another")


def _newer(what: str, known: str) -> UnfitBackup:
    return UnfitBackup(f"{what}, and this Holecard knows {known}. Upgrade Holecard")
