"""Making outside text safe to store, to send and to show."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

MASK = "[masked]"
Mask = Callable[[str], str]  # takes secrets out of a text
T = TypeVar("T")
U = TypeVar("U")
MIN_KEY_LENGTH = 6  # a provider "key" such as `none` or `x` is a placeholder, and masking it would shred output

_SURROGATE = re.compile("[\ud800-\udfff]")
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_ESCAPE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]*[0-~])")
_TOKENS = re.compile(
    r"""(?<![A-Za-z0-9])(?:
        sk-[A-Za-z0-9_-]{20,} | [sr]k_(?:live|test)_[A-Za-z0-9]{16,}
      | gh[pousr]_[A-Za-z0-9]{30,} | github_pat_\w{30,} | glpat-[\w-]{20,}
      | xox[abeprs]-[A-Za-z0-9-]{10,} | (?:AKIA|ASIA)[A-Z0-9]{16} | AIza[\w-]{35}
      | (?:hf|gsk|npm)_[A-Za-z0-9]{30,} | pypi-[\w-]{50,}
      | (?<![-_])eyJ[\w-]{10,}+\.eyJ[\w-]{10,}+\.[\w-]{10,}
    )
    | -----BEGIN[A-Z ]{0,20}\ PRIVATE\ KEY-----[A-Za-z0-9+/=\s]*+(?:-----END[A-Z ]{0,20}\ PRIVATE\ KEY-----)?
    | (?<=://)[^\s/:@"'\\]{0,100}+:[^\s/@"'\\]{1,200}+(?=@)""",
    re.VERBOSE,
)


def clean(text: str) -> str:
    """Without NUL and lone surrogates, which databases and providers refuse."""
    if text.isascii() and "\0" not in text:
        return text
    return _SURROGATE.sub("\ufffd", text.replace("\0", "\ufffd"))


def printable(text: str) -> str:
    """With terminal escapes and other control characters spelled out. Newlines and tabs stay."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def exact(text: str) -> str:
    """For what a person approves: as `printable`, and with direction marks and other shapeless characters spelled."""
    return "".join(ascii(one)[1:-1] if unicodedata.category(one) == "Cf" else one for one in printable(text))


def without_escapes(text: str) -> str:
    """A program's output without the sequences that colour it or move a terminal's cursor."""
    return _ESCAPE.sub("", text)


def one_line(text: str, width: int = 80) -> str:
    line = " ".join(text[: width * 8].split())
    if len(line) <= width:
        return line
    return line[: width - 1] + "…"


def abridged(text: str, width: int) -> str:
    """An error on one line. Of a long one, the start says what failed, and the end why."""
    line = " ".join(without_escapes(text).split())
    if len(line) <= width:
        return line
    head = width // 3
    return f"{line[:head]} … {line[head + 3 - width :]}"


def if_any(template: str, value: object) -> str:
    """An optional part of a sentence: the template with the value in its `{}`, or nothing if there is no value."""
    return template.format(value) if value else ""


def counted(number: int, noun: str, plural: str = "") -> str:
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {plural or noun + 's'}"


def listed(names: Sequence[str], most: int = 5) -> str:
    """The first few, on one line, and how many more there are."""
    shown = ", ".join(one_line(printable(clean(name)), 200) for name in names[:most])
    return shown + if_any(" and {} more", max(0, len(names) - most))


def on_text(function: Callable[[str], T], value: U) -> T | U:
    """The function's result for a text. A value of any other type stays as it is."""
    if isinstance(value, str):
        return function(value)
    return value


def shorten(text: str, limit: int, remark: str = "") -> str:
    """The start and the end, saying how much is left out, and perhaps more of that."""
    if len(text) <= limit:
        return text
    head = limit // 3
    tail = limit - limit // 3
    return f"{text[:head]}\n[… {len(text) - limit:,} characters left out{if_any('; {}', remark)} …]\n{text[-tail:]}"


def fair_length(lengths: Iterable[int], room: int) -> int:
    """The length to which the longest of some texts must be cut, for all of them to fit."""
    ordered = sorted(lengths)
    for number, length in enumerate(ordered):
        share = room // (len(ordered) - number)
        if length > share:
            return share
        room -= length
    return max(ordered, default=0)


def approval_lines(command: str | None, env: Mapping[str, str], undo: str | None, tree: str | None) -> list[str]:
    """What an approval covers. Later lines of a value are indented, so that they cannot pass for entries."""
    shown = {"runs": command, **{f"env {name}": value for name, value in env.items()}, "undo": undo, "tree": tree}
    lines = (exact(f"  {label}: {value}") for label, value in shown.items() if value is not None)
    return [line.replace("\n", "\n    ") for line in lines]


class Masker:
    """Removes known secret values. `mask` also removes whatever looks like a well-known token."""

    def __init__(self, values: Iterable[str] = ()) -> None:
        forms = {form for value in values for form in _forms(value) if form}
        self.values = sorted(forms, key=len, reverse=True)

    def including(self, values: Iterable[str]) -> "Masker":
        return Masker([*self.values, *values])

    def remove(self, text: str) -> str:
        for value in self.values:
            text = text.replace(value, MASK)
        return text

    def mask(self, text: str) -> str:
        return _TOKENS.sub(MASK, self.remove(text))


def tokens_in(text: str) -> list[str]:
    """What is shaped like a well-known token, a private key, or the name and password in a URL."""
    return _TOKENS.findall(text)


def _forms(value: str) -> list[str]:
    """A secret as it may come back: trimmed, line by line, or escaped inside a JSON string."""
    lines = [line.strip() for line in value.splitlines() if len(line.strip()) >= 2 * MIN_KEY_LENGTH]
    return [value.strip(), value.strip().replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n"), *lines]
