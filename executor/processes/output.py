"""Reading a process's output in bounded memory."""

import re
from collections.abc import Iterator

from executor.core.text import Masker, clean

MAX_TOKEN = 200  # characters
_FIRST_WORD = re.compile(rf"[\w-]{{1,{MAX_TOKEN}}}+(?![\w-])", re.ASCII)
_LAST_WORD = re.compile(r"(?<![\w-])[\w-]++\Z", re.ASCII)


class OutputBuffer:
    """Keeps the start and the end of whatever it is fed."""

    def __init__(self, limit: int, masker: Masker) -> None:
        self._masker = masker
        # A secret that straddles a cut would escape masking, so a margin is kept, masked and then dropped.
        self._margin = max((len(value.encode()) for value in masker.values), default=0)
        self._head_size = limit // 3 + self._margin
        self._tail_size = limit - limit // 3 + self._margin
        self._head = bytearray()
        self._tail = bytearray()
        self._total = 0

    def feed(self, chunk: bytes) -> None:
        self._total += len(chunk)
        room = self._head_size - len(self._head)
        self._head += chunk[:room]
        self._tail += chunk[room:]
        del self._tail[: -self._tail_size]

    def text(self) -> str:
        missing = self._total - len(self._head) - len(self._tail)
        if not missing:
            return self._decode(self._head + self._tail)
        head = self._decode(self._head)
        tail = self._decode(self._tail)
        head = head[: max(0, len(head) - self._margin)]
        tail = tail[self._margin :]
        # Half of a token no longer has the shape by which it is masked later.
        last = _LAST_WORD.search(head, max(0, len(head) - MAX_TOKEN))
        first = _FIRST_WORD.match(tail)
        start = head[: last.start()] if last else head
        end = tail[first.end() :] if first else tail
        missing += 2 * self._margin + len(head) - len(start) + len(tail) - len(end)
        return f"{start}\n[… {missing:,} bytes left out …]\n{end}"

    def _decode(self, data: bytearray) -> str:
        return self._masker.remove(clean(data.decode(errors="replace")))


class LineSplitter:
    """Splits on newline bytes alone. A line over the limit comes out as None."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._partial = bytearray()
        self._too_long = False

    def feed(self, chunk: bytes) -> Iterator[bytes | None]:
        *ends, rest = chunk.split(b"\n")
        for end in ends:
            self._keep(end)
            yield self._take()
        self._keep(rest)

    def finish(self) -> Iterator[bytes | None]:
        if self._partial or self._too_long:
            yield self._take()

    def _keep(self, part: bytes) -> None:
        self._too_long = self._too_long or len(self._partial) + len(part) > self._limit
        if self._too_long:
            self._partial.clear()
        else:
            self._partial += part

    def _take(self) -> bytes | None:
        line = None if self._too_long else bytes(self._partial)
        self._partial.clear()
        self._too_long = False
        return line
