"""The private Redis's files: mending what a power cut leaves, and saying why they cannot be used."""

import errno
import logging
import os
import re
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import IO

_BLOCK = 64 * 1024
# Enough to play on for a while, so that a disk on the brink does not stop and start Redis over and over.
_ROOM_BYTES = 256 * 1024
_LONGEST_LOG = 1024 * 1024
_MANIFEST_LINE = re.compile(r"^file ([\w.-]+) seq \d+ type ([bi])\b", re.MULTILINE)
_COMMAND = re.compile(rb"\*([1-9]\d{0,9})\r\n|#[^\n]*\n")
_ARGUMENT = re.compile(rb"\$(\d{1,10})\r\n")

log = logging.getLogger(__name__)


class PrivateData:
    """A data folder. Redis keeps a base file there, and after it the commands since."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.log = folder / "redis.log"

    def open_log(self) -> IO[bytes]:
        """The log, to add to: its earlier lines say why Redis last stopped."""
        with suppress(FileNotFoundError):
            if self.log.stat().st_size > _LONGEST_LOG:
                self.log.write_bytes(self.log.read_bytes()[-_BLOCK:].partition(b"\n")[2])
        return self.log.open("ab")

    def has_snapshot(self) -> bool:
        """Whether the base is in the form of one Redis's memory, and not plain commands."""
        for path in self._files("b") or [self._folder / "appendonly.aof"]:
            with suppress(FileNotFoundError), path.open("rb") as file:
                return file.read(6).startswith((b"REDIS", b"VALKEY"))
        return False

    def drop_trailing_zeros(self) -> None:
        """Cut off a last write that never reached the disk, and so was never acknowledged.

        Redis must be stopped. At its start it drops the half a command or commit that this may leave.
        """
        for path in self._files("i")[-1:]:
            size, written = path.stat().st_size, len(path.read_bytes().rstrip(b"\0"))
            if written < size:
                os.truncate(path, written)
                message = "%s ended in %d zeros, as a power cut leaves. They were dropped"
                log.warning(message, path.name, size - written)

    def remove_stray_copies(self) -> None:
        """Remove the copies of the data that nothing reads, and that no deletion would reach.

        A rewrite that is killed leaves one, and an earlier Holecard kept one whenever it dropped zeros.
        No rewrite may be under way.
        """
        for pattern in ("temp-rewriteaof-*.aof", "temp-[0-9]*.rdb", "damaged-[0-9]*.aof"):
            for path in self._folder.glob(pattern):
                path.unlink()

    def lack_of_room(self) -> str | None:
        """Why Redis could not add to its file now. Its log cannot say, being on the same disk."""
        try:
            with tempfile.TemporaryFile(dir=self._folder, buffering=0) as probe:
                # As far in as Redis would write, to meet any limit on a file's size.
                probe.seek(sum(path.stat().st_size for path in self._files("i")[-1:]))
                for _ in range(_ROOM_BYTES // _BLOCK):
                    probe.write(os.urandom(_BLOCK))
                os.fsync(probe.fileno())
        except OSError as error:
            if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
                return f"The disk is full, so Redis cannot write in {self._folder} ({error.strerror})"
        return None

    def why_it_did_not_start(self) -> str:
        """One line, with what to do."""
        if cause := self.lack_of_room():
            return f"{cause}. Make room, and try again."
        for path in self._files("i")[-1:]:
            if (sound := _length_before_damage(path.read_bytes())) < (size := path.stat().st_size):
                return (
                    f"{path} is damaged after byte {sound} of {size}. "
                    "Restore a backup to a new --data-dir. Or, to give up the play after that byte, "
                    f"copy the data folder and run `truncate -s {sound}` on that file."
                )
        if self.has_snapshot():
            return (
                f"No Redis or Valkey here can read the snapshot in {self._folder}. "
                f"Start Holecard once with the one that wrote it on PATH, and then any can. See {self.log}."
            )
        return f"The private Redis did not start. See {self.log}."

    def _files(self, kind: str) -> list[Path]:
        folder = self._folder / "appendonlydir"
        try:
            manifest = (folder / "appendonly.aof.manifest").read_text("utf-8", "replace")
        except FileNotFoundError:
            return []
        paths = [folder / name for name, found in _MANIFEST_LINE.findall(manifest) if found == kind]
        return [path for path in paths if path.exists()]


def _length_before_damage(text: bytes) -> int:
    sound = 0
    while command := _COMMAND.match(text, sound):
        position = command.end()
        for _ in range(int(command[1] or 0)):
            if not (argument := _ARGUMENT.match(text, position)):
                return sound
            position = argument.end() + int(argument[1]) + 2
            if text[position - 2 : position] != b"\r\n":
                return sound
        sound = position
    return sound
