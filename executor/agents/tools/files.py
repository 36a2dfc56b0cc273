"""The tools that read and write files. They keep a file's encoding, byte-order mark, line ends and mode."""

import io
import mimetypes
import os
from collections.abc import Iterator
from functools import partial
from typing import BinaryIO

import anyio
from pydantic import Field

from executor.agents.assignment import Assignment
from executor.agents.text_files import LEGACY, MAX_TEXT_BYTES, Encoding, encoding_of, has_stray_bytes
from executor.agents.tools import edit_reports
from executor.agents.tools.base import BuiltInTool, ToolError
from executor.agents.tools.editing import Ambiguous, NoMatch, edit, rewritten
from executor.agents.tools.masks import refuse_mask
from executor.concurrency import read_in_thread
from executor.core.text import if_any, shorten
from executor.processes.shortage import retry_on_shortage
from executor.sandbox.files import FileRefused

_SMALL_FILE_BYTES = 65_536
_KEPT = "The file keeps its line ends; only the shell can change those."
_NOT_UTF_8 = "[This file is not UTF-8, and is shown as Windows-1252. If that looks wrong, read it with iconv.]"


class _FileTool(BuiltInTool):
    path: str = Field(description="Relative to the current folder")  # or a small model makes an absolute one up

    async def run(self, assignment: Assignment, limit: int) -> str:
        use = partial(self.use_files, assignment, limit)
        in_thread = anyio.to_thread.run_sync if self.writes else read_in_thread
        try:
            return await retry_on_shortage(lambda: in_thread(use))
        except FileRefused as error:
            raise ToolError(str(error) + assignment.long_output.hint_for(self.path)) from None

    def use_files(self, assignment: Assignment, limit: int) -> str:
        """This blocks."""
        raise NotImplementedError

    def store(self, assignment: Assignment, encoding: Encoding, before: str, text: str) -> None:
        """`before` is the text that the file has now."""
        refuse_mask(assignment, text, before)
        if text.count("\ufffd") > before.count("\ufffd") and has_stray_bytes(before):
            problem = f"{self.path} has bytes that are no character, for which you were shown \ufffd."
            raise ToolError(f"{problem} Nothing was changed. Leave them as they are, and edit the text around them.")
        try:
            content = encoding.encode(text)
        except UnicodeEncodeError as error:
            problem = f"{self.path} is not UTF-8, and its encoding lacks {error.object[error.start]!r}."
            raise ToolError(f"{problem} Nothing was changed. Do without, or convert the file with iconv.") from None
        with assignment.files.open(self.path, write=True) as file:
            _replace(file, content)


class ReadFile(_FileTool):
    """Read a text file."""

    name = "read_file"
    writes = False
    offset: int | None = Field(None, ge=0, description="First line, from 1")
    limit: int | None = Field(None, ge=0, description="Number of lines")

    def use_files(self, assignment: Assignment, limit: int) -> str:
        with assignment.files.open(self.path) as file:
            start = _read_up_to(file, MAX_TEXT_BYTES)
            encoding = encoding_of(start)
            if encoding is None:
                return self._described(file.seek(0, os.SEEK_END))
            source = io.BytesIO(start) if len(start) < MAX_TEXT_BYTES else file
            source.seek(len(encoding.bom))
            # Lines are numbered as `grep -n` does it, so a lone CR ends one only in a file that has no other ends.
            newline = "\n" if b"\n" in start else None
            with io.TextIOWrapper(source, encoding.name, "replace", newline) as text:
                page = self._page(assignment, _lines(text), limit)
        if encoding.name == LEGACY:
            return page.removesuffix("\n") + f"\n{_NOT_UTF_8}"
        return page or "[the file is empty]"

    def _described(self, size: int) -> str:
        kind = if_any(", {} by its name", mimetypes.guess_type(self.path)[0])
        return f"[{self.path} is not text: {size:,} bytes{kind}. Look at it with the shell, as with `file` or `od`.]"

    def _page(self, assignment: Assignment, lines: Iterator[str], room: int) -> str:
        first = self.offset or 1
        shown: list[str] = []
        number = 0
        for number, raw in enumerate(lines, 1):
            if number < first:
                continue
            line = assignment.shell.masker.remove(raw).replace("\r\n", "\n")
            if len(line) > room and shown:
                shown.append(f"[… more follows; read on with offset {number}]")
                break
            if len(line) > room:
                line = f"{line[:room]}[… the line goes on; read the rest with the shell]\n"
            shown.append(line)
            room -= len(line)
            if len(shown) == self.limit:
                break
        if 0 < number < first:
            raise ToolError(f"{self.path} has only {number} lines.")
        return "".join(shown)


def _lines(text: io.TextIOBase) -> Iterator[str]:
    """They end with one that is too long to hold."""
    while line := text.readline(MAX_TEXT_BYTES):
        yield line
        if len(line) == MAX_TEXT_BYTES:
            return


class WriteFile(_FileTool):
    """Create a file, or replace all of it."""

    name = "write_file"
    content: str

    def use_files(self, assignment: Assignment, limit: int) -> str:
        encoding = Encoding()
        before = ""
        if assignment.files.exists(self.path):
            with assignment.files.open(self.path) as file:
                encoding, before = _as_text(_read_up_to(file, MAX_TEXT_BYTES)) or (encoding, before)
        content = self.content.removeprefix("\ufeff") if encoding.bom else self.content
        text = rewritten(before, content)
        self.store(assignment, encoding, before, text)
        if assignment.files.is_temporary(self.path):
            return f"Wrote {self.path}. It is a temporary file, and no part of your work."
        return f"Wrote {self.path}." + if_any(" {}", text != content and _KEPT)


class EditFile(_FileTool):
    """Replace the text `old`, which must occur exactly once in the file, with `new`."""

    name = "edit_file"
    old: str = Field(min_length=1)
    new: str
    replace_all: bool | None = Field(None, description="Leave out, unless every occurrence is to be replaced")

    def use_files(self, assignment: Assignment, limit: int) -> str:
        encoding, before = self._load(assignment)
        masker = assignment.shell.masker
        try:
            edited = edit(before, self.old, self.new, everywhere=bool(self.replace_all))
        except NoMatch:
            report = edit_reports.of_no_match(self.path, before, self.old, self.new, masker)
            raise ToolError(shorten(report, limit)) from None
        except Ambiguous as error:
            raise ToolError(shorten(edit_reports.of_ambiguity(self.path, before, error, masker), limit)) from None
        if edited.text == before:
            raise ToolError(f"`old` and `new` are the same, line ends aside, so nothing changed. {_KEPT}")
        self.store(assignment, encoding, before, edited.text)
        return shorten(edit_reports.of_success(self.path, edited, masker), limit)

    def _load(self, assignment: Assignment) -> tuple[Encoding, str]:
        with assignment.files.open(self.path) as file:
            content = _read_up_to(file, MAX_TEXT_BYTES + 1)
        if len(content) > MAX_TEXT_BYTES:
            raise ToolError(f"{self.path} is over {MAX_TEXT_BYTES:,} bytes. Edit it with the shell.")
        if found := _as_text(content):
            return found
        raise ToolError(f"{self.path} is not text. Change it with the shell.")


def _read_up_to(file: BinaryIO, size: int) -> bytes:
    """`read` sets aside all the memory that it is asked to fill, which for a small file is most of the work."""
    start = file.read(_SMALL_FILE_BYTES)
    if len(start) < _SMALL_FILE_BYTES:
        return start
    return start + file.read(size - len(start))


def _as_text(content: bytes) -> tuple[Encoding, str] | None:
    encoding = encoding_of(content)
    if encoding is None:
        return None
    try:
        return encoding, encoding.decode(content)
    except UnicodeError:  # UTF-16 that is broken
        return None


def _replace(file: BinaryIO, content: bytes) -> None:
    """In place, to keep the file's mode and links. Room is made first, so that a full disk leaves it as it was."""
    size = file.seek(0, os.SEEK_END)
    if len(content) > size and hasattr(os, "posix_fallocate"):
        try:
            os.posix_fallocate(file.fileno(), 0, len(content))
        except OSError:
            file.truncate(size)
            raise
    file.seek(0)
    file.write(content)
    file.truncate()
