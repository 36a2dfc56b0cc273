"""Reading the files that people write, however their editor saved them."""

import json

from executor.core.errors import Invalid


def decode(data: bytes, name: str) -> str:
    """Text with `\\n` line ends, from UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Invalid("bad_encoding", f"{name}:{line}: this is not UTF-8 text. Save the file as UTF-8.") from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise Invalid("bad_encoding", f"{name}:{line}: this is not text (it has a NUL byte). Save the file as UTF-8.")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
