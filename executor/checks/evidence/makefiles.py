"""Reads a Makefile, as far as that can be done without running make."""

import re


def read_rules(text: str) -> dict[str, tuple[list[str], list[str]]]:
    """For each target of a Makefile, its prerequisites and its recipe, with plain variables filled in."""
    text = text.replace("\r\n", "\n").replace("\\\n", " ")
    variables = {"MAKE": "make", "CURDIR": "."} | dict(re.findall(r"(?m)^(\w+) *[:?]*= *(.*)", text))
    for _ in range(2):
        text = re.sub(r"\$[({](\w+)[)}]", lambda found: variables.get(found[1], "")[:500], text)[:2_000_000]
    rules: dict[str, tuple[list[str], list[str]]] = {}
    for targets, rest, body in re.findall(r"(?m)^([^\s:=#.][^:=#\n]*)::?(?!=)(.*)((?:\n(?:[ \t#].*|$))*)", text):
        prerequisites, _, first_line = rest.partition(";")
        for target in targets.split():
            needed, recipe = rules.setdefault(target, ([], []))
            needed += prerequisites.split()
            recipe += (line.strip().lstrip("@+-") for line in (first_line, *body.split("\n")))
    return rules
