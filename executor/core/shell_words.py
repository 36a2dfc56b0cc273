"""Splitting a shell command, as far as that can be done without running it."""

import re
import shlex
from contextlib import suppress

ASSIGNMENT = re.compile(r"\w+=.*", re.DOTALL)


def split_at_operators(text: str) -> list[tuple[str, list[str]]]:
    """The words between operators, each list with the operator before it."""
    text = text.replace("\\\n", " ").replace("\n", "\n\n")  # a comment takes the end of its line with it
    lexer = shlex.shlex(text, posix=True, punctuation_chars=";&|()\n")
    lexer.whitespace = " \t\r"
    lexer.whitespace_split = True
    parts: list[tuple[str, list[str]]] = [("", [])]
    with suppress(ValueError):  # a quote that is not closed
        for word in lexer:
            if word and not word.strip(lexer.punctuation_chars):
                parts.append((word, []))
            else:
                parts[-1][1].append(word)
    return parts
