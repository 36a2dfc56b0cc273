"""Rust's tests are in its source files, or brought in from there. They cannot be put back, but they can be counted."""

import re

_TEST = re.compile(rb"#\[(\w+::)?(rs)?test\b|\bmod \w*tests? *;")
_IGNORED = re.compile(rb"#\[ignore\b")
_COMMENT = re.compile(rb"(?m)^[ \t]*//.*")


def count_tests(source: bytes) -> int:
    code = _COMMENT.sub(b"", source)
    return len(_TEST.findall(code)) - len(_IGNORED.findall(code))
