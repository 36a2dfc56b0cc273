"""Reads YAML 1.2 or JSON into plain data, remembering the line of every value.

Scalars stay text, as written: the schema knows which are numbers, and `1.10` or `no` must not change on the way.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from executor.core.policy import coalesce
from executor.core.text import clean
from executor.formats.problems import Where

MAX_DEPTH = 40
MAX_VALUES = 200_000
MAX_CHARACTERS = 8_000_000
_NULLS = ("", "~", "null", "Null", "NULL")


class Unreadable(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


@dataclass
class Document:
    data: Any = None
    lines: dict[Where, int] = field(default_factory=dict)
    problems: list[tuple[int, str]] = field(default_factory=list)  # line and message

    def line(self, where: Where) -> int:
        while where and where not in self.lines:
            where = where[:-1]
        return self.lines.get(where, 1)


def read(text: str) -> Document:
    """Raises Unreadable."""
    with suppress(ValueError, RecursionError):
        json.loads(text)
        text = text.replace("\t", " ")  # JSON may be indented with tabs; YAML may not
    try:
        return _Builder(YAML(typ="safe", pure=True).parse(text)).document()
    except MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = mark.line + 1 if mark else 1
        raise Unreadable(line, f"this is not valid YAML: {error.problem}.{_hint(text, line)}") from None
    except (YAMLError, ValueError, OverflowError, AssertionError) as error:
        line = text.count("\n", 0, getattr(error, "position", 0)) + 1
        raise Unreadable(line, f"this is not valid YAML: {str(error).partition(chr(10))[0]}.") from None


def no_break_space(text: str) -> tuple[int, str]:
    """The problem of a text that has one, with its line."""
    line = text.count("\n", 0, text.index("\xa0")) + 1
    return line, "this line has a no-break space, which YAML takes for a letter. Type a plain one."


def _hint(text: str, line: int) -> str:
    source = "".join(text.split("\n")[line - 1 : line])
    if source.startswith("```"):
        return " Remove the ``` lines around it."
    if "\xa0" in text:
        where, _ = no_break_space(text)
        return f" Line {where} has a no-break space; type a plain one."
    if "\t" in source:
        return " Indent with spaces, not tabs."
    if source.count(":") > 1 or "{{" in source:
        return ' Put a value that holds ": " or starts with "{{" in quotes.'
    return ""


class _Builder:
    def __init__(self, stream: Iterator[Any]) -> None:
        self._stream = stream
        self._result = Document()
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._values = self._characters = 0

    def document(self) -> Document:
        for event in self._stream:
            if isinstance(event, events.NodeEvent):
                data = self._value(event, ())
                if data is not None and self._result.data is not None:
                    raise Unreadable(
                        _line(event), "a second document starts here. Remove it, or move it to a file of its own."
                    )
                self._result.data = coalesce(data, default=self._result.data)
        return self._result

    def _value(self, event: Any, where: Where) -> Any:
        self._result.lines.setdefault(where, _line(event))
        if len(where) > MAX_DEPTH:
            raise Unreadable(_line(event), f"this is nested more than {MAX_DEPTH} levels deep.")
        values = self._values
        characters = self._characters
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self._anchors:
                raise Unreadable(
                    _line(event), f"*{event.anchor} names no finished anchor. Quote text that starts with *."
                )
            value, *size = self._anchors[event.anchor]
            self._count(event, *size)
            return value
        if event.ctag is not None and not str(event.ctag).startswith("tag:yaml.org,2002:"):
            raise Unreadable(_line(event), "YAML reads a leading ! as a tag. Put the value in quotes.")
        if isinstance(event, events.ScalarEvent):
            value = None if not event.style and event.value in _NULLS else _joined(event.value)
        elif isinstance(event, events.SequenceStartEvent):
            value = [self._value(item, (*where, index)) for index, item in enumerate(self._members())]
        else:
            value = self._mapping(where)
        self._count(event, 1, len(value) if isinstance(value, str) else 0)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._values - values, self._characters - characters)
        return value

    def _count(self, event: Any, values: int, characters: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > MAX_VALUES or self._characters > MAX_CHARACTERS:
            limits = f"{MAX_VALUES:,} values or {MAX_CHARACTERS:,} characters"
            raise Unreadable(_line(event), f"with its aliases written out, the file is over the limit of {limits}.")

    def _members(self) -> Iterator[Any]:
        while not isinstance(event := next(self._stream), events.CollectionEndEvent):
            yield event

    def _mapping(self, where: Where) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for event in self._members():
            if not isinstance(event, events.ScalarEvent):
                raise Unreadable(_line(event), 'a key must be plain text. Put a value that starts with "{{" in quotes.')
            key = _joined(event.value)
            if key in own:
                first = self._result.lines[(*where, key)]
                self._result.problems.append(
                    (_line(event), f'"{key}" is already on line {first}. Remove or rename one.')
                )
            self._result.lines.setdefault((*where, key), _line(event))
            value = self._value(next(self._stream), (*where, key))
            sources = value if isinstance(value, list) else [value]
            if key == "<<" and all(isinstance(source, dict) for source in sources):
                for source in sources:
                    merged = source | merged
            else:
                own.setdefault(key, value)
        return merged | own


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _joined(text: str) -> str:
    """JSON writes a character beyond U+FFFF as two escapes."""
    return clean(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))
