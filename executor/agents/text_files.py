"""A file's bytes as text, in such a way that writing the text back gives the same bytes."""

import codecs
import json
import re
from dataclasses import dataclass

MAX_TEXT_BYTES = 20_000_000
LEGACY = "cp1252"
_BYTE_ORDER_MARKS = {  # the longer first, since that of UTF-32 begins with that of UTF-16
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_SAMPLE = 8000
_CONTROL = re.compile("[\x01-\x06\x0e-\x19\x1c-\x1f\ufffd]")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


@dataclass(frozen=True)
class Encoding:
    """What is not Unicode is taken as Windows-1252, a character for each byte. A guess could damage the file."""

    name: str = "utf-8"
    bom: bytes = b""

    def decode(self, data: bytes) -> str:
        """Bytes that are no character come as lone surrogates, which `encode` turns back. Raises UnicodeError."""
        return data.removeprefix(self.bom).decode(self.name, "surrogateescape")

    def encode(self, text: str) -> bytes:
        """Raises UnicodeEncodeError."""
        return self.bom + text.encode(self.name, "surrogateescape")


def encoding_of(data: bytes) -> Encoding | None:
    """Of a file, or of its start. None if it is not text."""
    encoding = _likeliest(data)
    sample = data[:_SAMPLE].decode(encoding.name, "replace")
    if not encoding.name.startswith(("utf-16", "utf-32")):
        sample = sample.replace("\ufffd", "")
    elif not encoding.bom and sum(map(str.isascii, sample)) * 2 < len(sample):
        return None
    if "\0" in sample or len(_CONTROL.findall(sample)) > 1 + len(sample) // 20:
        return None
    return encoding


def _likeliest(data: bytes) -> Encoding:
    for bom, name in _BYTE_ORDER_MARKS.items():
        if data.startswith(bom):
            return Encoding(name, bom)
    if (name := json.detect_encoding(data)) != "utf-8":
        return Encoding(name)
    text = data.decode(errors="ignore")
    stray_bytes = len(data) - len(text.encode())
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return Encoding(LEGACY if stray_bytes > beyond_ascii else "utf-8")


def has_stray_bytes(text: str) -> bool:
    return bool(_STRAY_BYTE.search(text))


def line_end_of(text: str) -> str:
    """The commonest."""
    if "\n" not in text and "\r" in text:
        return "\r"
    return "\r\n" if text.count("\r\n") * 2 > text.count("\n") else "\n"


def has_mixed_line_ends(text: str) -> bool:
    return 0 < text.count("\r\n") < text.count("\n")


def with_line_ends(text: str, end: str) -> str:
    return text.replace("\r\n", "\n").replace("\n", end)


def with_line_feeds(text: str) -> str:
    """As it is shown to a model."""
    return text.replace("\r" if line_end_of(text) == "\r" else "\r\n", "\n")
