"""`edit_file` on real files, with no node around it."""

import os
import random
import re
from types import SimpleNamespace

import pytest

from executor.agents.tools import EditFile, ToolError
from executor.agents.tools.editing import rewritten
from executor.core.text import Masker
from executor.sandbox.files import Files

SEEDS = 3000
WORDS = ["x = 1", "y = 2", "x = 10", "return x", "if x:", "café = x", "}", "max = 1", "pass", ""]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]


@pytest.fixture
def edit(tmp_path):
    """Gives the file's bytes afterwards, and the tool's answer."""
    assignment = SimpleNamespace(files=Files(tmp_path, (), tmp_path), shell=SimpleNamespace(masker=Masker()))

    def run(content, old, new, **more):
        path = tmp_path / "f"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        try:
            answer = EditFile(path="f", old=old, new=new, **more).use_files(assignment, 30_000)
        except ToolError as error:
            answer = f"error: {error}"
        return path.read_bytes(), answer

    return run


@pytest.mark.parametrize(
    ("content", "old", "new", "after"),
    [
        ("x = 1  \ny = 2\t\nz\n", "x = 1\ny = 2", "x = 1\ny = 3", "x = 1  \ny = 3\t\nz\n"),
        ("x = 1\r\ny = 2\r\n", "x = 1\ny = 2", "a\nb\nc", "a\r\nb\r\nc\r\n"),
        ("x = 1 \r\ny = 2\r\n", "x = 1\ny = 2\n", "a\n", "a\r\n"),
        ("x = 1\r\ny = 2\r\n", "y = 2", "a\nb", "x = 1\r\na\r\nb\r\n"),
        ("x = 1\r\ny = 2\r\n", "\ny = 2", "", "x = 1\r\n"),
        ("x = 1\ny = 2\n", "x = 1\r\ny = 2", "a\r\nb", "a\nb\n"),
        ("x = 1\ry = 2\r", "x = 1\ny = 2", "a\nb", "a\rb\r"),
        ("a\r\nb\nc\r\nd\n", "a\nb\nc\n", "a\nb\nC\n", "a\r\nb\nC\r\nd\n"),
        ("a\nb\n", "a  \nb ", "c\nd", "c\nd\n"),
        ("a\nb", "a\nb\n", "a\nc\n", "a\nc"),
        ("f:\n    if a:\n\n        b\n", "if a:\n\n    b", "if a:\n\n    c\nd", "f:\n    if a:\n\n        c\n    d\n"),
        ("\tif a:\n\t\tb\n", "if a:\n\tb\n", "c\n", "\tc\n"),
        ("if a:\n  b\n", "    if a:\n      b", "    if c:\n      d", "if c:\n  d\n"),
        ("a\nb\n  a\n  b\n", "a\nb", "c", "c\n  a\n  b\n"),  # the exact one comes first
        ("if a:\n    log()\nb\n", "log() \n", "", "if a:\nb\n"),
        ("    x = 1\n", "x = 1 ", "x = 2\ny = 3", "    x = 2\n    y = 3\n"),
        ("v = f(a, \n  b) + 1\n", "f(a,\n  b)", "g()", "v = g() + 1\n"),
        ("a\x0c\u2028 \nb\n", "a\x0c\u2028\nb", "a\x0c\u2028\nc", "a\x0c\u2028 \nc\n"),
        ("aa\n", "aa ", "c", "c\n"),
        ("a b\n", "b ", "c", "a c\n"),
        ("a\r\nb", "b", "c\nd", "a\r\nc\r\nd"),
        ("\ta\n", " \ta", " \tb", "\tb\n"),
        ("    a\n    b\n", "  a\n  b", "  c", "    c\n"),
        ("a\nb\n", "  a\n  b", "  a\n\n  b", "a\n\nb\n"),
        ("x\n  a\n", "\na ", " y\nb", "x y\n  b\n"),
        # The new text is there already, but the match is no twin of it.
        ("a\nb\n", "a", "b", "b\nb\n"),
        ("x\n\ta", "a ", "\n", "x\n\n"),
        ("  a\n  b\n", "a\nb\n", "b\n", "  b\n"),
        ("  a\n  b\n  a\n  c\n", "a\nb\n", "a\nc\n", "  a\n  c\n  a\n  c\n"),
    ],
)
def test_white_space_is_forgiven_and_stays_as_the_file_has_it(edit, content, old, new, after):
    assert edit(content, old, new)[0] == after.encode()


@pytest.mark.parametrize(
    ("content", "old", "new"),
    [
        ("total = price * 2\n", "total = price * 3", "c"),  # only similar
        ("a = f(x,  y)\n", "a = f(x, y)", "c"),
        ("a\n\nb\n", "a\nb", "c"),
        ("if a:\n    b\n", "if a:\nb", "c"),  # the indent is not uniform
        ("\ta\n\tb\n", "    a\n    b", "    c\n        d"),  # tabs and spaces would be mixed
        ("a\nb\n", "  a\n  b", "  a\nb"),  # the new line cannot lose that indent
        ("max = 1 \ny = 2\n", "x = 1\ny = 2", "c"),
        ("x = 1 \ny = 25\n", "x = 1\ny = 2", "c"),
        ("  a\n  b\n    a\n    b\n", "a\nb", "c"),
        ("a\nc\nif x:\n  a\n  b\n", "a\nb\n", "a\nc\n"),  # it has been made, and this is its twin
        ("aaa", "aa", "c"),
        ("a\n", "a", "a"),
        ("a\n", "   ", "c"),
        ("a\n", "a\n\n", "c"),
        ("a\n", "  a ", "c"),
        ("a\n", "\ta\n ", ""),
        ("    a \n  b\n", "  a\n  b", "c"),
        ("a\nb\nif x:\n  a\n  c\n", "  a\n  b\n", "  a\n  c\n"),  # a twin with less indent, which comes first
    ],
)
def test_nothing_is_guessed(edit, content, old, new):
    after, answer = edit(content, old, new)
    assert (after, answer[:6]) == (content.encode(), "error:")


def test_all_are_replaced_only_if_asked_and_exact_but_for_line_ends(edit):
    after, answer = edit("a\r\nb\r\nc\r\na\r\nb\r\n", "a\nb", "x", replace_all=True)
    assert (after, answer.split("\n")[0]) == (b"x\r\nc\r\nx\r\n", "Edited f in 2 places.")
    assert edit("a \nb\na  \nb\n", "a\nb", "x", replace_all=True)[0] == b"a \nb\na  \nb\n"
    assert edit("a\nb\n-\r\na\r\nb\r\n", "a\nb", "x\ny", replace_all=True)[0] == b"x\ny\n-\r\nx\r\ny\r\n"
    assert edit("a\n" * 500, "a", "b", replace_all=True)[0] == b"b\n" * 500
    assert edit("aaaa", "aa", "b", replace_all=True)[0] == b"bb"
    assert edit("a\r\nb\r\n", "\r", "x", replace_all=True)[0] == b"a\r\nb\r\n"


def test_file_that_is_written_anew_keeps_its_line_ends_unless_it_is_given_its_own(monkeypatch):
    assert rewritten("a\nb\n", "a\r\nc\r\n") == "a\r\nc\r\n"
    assert rewritten("a\r\nb\nc\n", "a\nb\nd\n") == "a\r\nb\nd\n"
    monkeypatch.setattr("executor.agents.tools.editing.MAX_COMPARED_LINES", 2)
    assert rewritten("a\r\nb\nc\n", "a\nb\nd\n") == "a\nb\nd\n"


def test_answers_show_lines_with_their_numbers(edit):
    content = "".join(f"value_{n} = compute({n})\n" for n in range(1, 101)) + "value_7 = compute(7)\n"

    def numbers(*change):
        return [int(number) for number in re.findall(r"(?m)^(\d+)\| ", edit(content, *change)[1])]

    assert numbers("value_50 = compute(50)", "a\nb") == [48, 49, 50, 51, 52, 53]
    assert numbers("value_7 = compute(7)", "a") == [5, 6, 7, 8, 9, 99, 100, 101]
    assert numbers("value_30 = compute(30)\nvalue_31 = other(31)", "a = b") == [28, 29, 30, 31, 32, 33]
    assert numbers("value_60 = compute( 60 )", "a = b") == [58, 59, 60, 61, 62]
    assert "already" in edit(content, "value_20 = 0", "value_20 = compute(20)")[1]
    assert "already" not in edit(content, "value_20 = 0", "compute")[1]
    assert "Nothing in it is similar" in edit(content, "@@@@", "####")[1]


def random_case(chance):
    """A file's lines as indent, words, trailing space and end; and where an edit is meant."""
    ends = chance.choice([["\n"], ["\r\n"], ["\r"], ["\n", "\r\n"]])
    lines = [["", "begin", "", chance.choice(ends)]]
    for _ in range(chance.randint(1, 14)):
        words = chance.choice(WORDS)
        indent = chance.choice(["", "    ", "    ", "        ", "\t"]) * bool(words)
        lines.append([indent, words, chance.choice(["", "", " ", "\t "]), chance.choice(ends)])
    lines.append(["", "end", "", chance.choice([*ends, ""])])
    first = chance.randrange(len(lines))
    return lines, first, chance.randint(first, min(first + 3, len(lines) - 1))


def as_copied(chance, lines):
    """As a model might give them, without their ends."""
    margin = os.path.commonprefix([indent for indent, words, _, _ in lines if words])  # noqa: RUF071
    shift = chance.choice([lambda text: text] * 2 + [lambda text: f"  {text}", lambda text: text.removeprefix(margin)])
    space = chance.choice([lambda own: own, lambda own: "", lambda own: " "])
    return [shift(indent + words) * bool(words) + space(trailing) for indent, words, trailing, _ in lines]


def test_an_edit_changes_one_place_or_all_that_were_asked_for_or_nothing_and_no_other_byte(edit):
    seen = {"refused": 0, "exact": 0, "forgiven": 0, "several": 0}
    for seed in range(SEEDS):
        chance = random.Random(seed)
        lines, first, last = random_case(chance)
        copied = as_copied(chance, lines[first : last + 1])
        worded = [number for number, line in enumerate(copied) if line.strip()]
        if not worded:
            continue
        marked = chance.choice(worded)
        old = "\n".join(copied) + chance.choice(["", "\n"])
        new = old.split("\n")
        new[marked] = re.sub(r"(?=\S)", "@", new[marked], count=1)
        if chance.random() < 0.1:  # an edit whose old text is nowhere
            old = re.sub(r"(?=\S)", "gone", old, count=1)
        everywhere, encoding = chance.random() < 0.4, chance.choice(ENCODINGS)
        text = "".join(map("".join, lines))
        before = text.encode(encoding)

        after, answer = edit(before, old, "\n".join(new), replace_all=everywhere)

        if answer.startswith("error"):
            seen["refused"] += 1
            assert after == before, seed
            continue
        assert "gone" not in old, seed
        result = after.decode(encoding)
        assert result.encode(encoding) == after, seed
        rows, new_rows = (re.findall(r"[^\r\n]*(?:\r\n|\r|\n|$)", one) for one in (text, result))
        changed = [number for number, (row, now) in enumerate(zip(rows, new_rows, strict=True)) if row != now]
        assert changed and all("@" in new_rows[number] for number in changed), seed
        assert everywhere or result.count("@") == 1, seed
        for number in changed:  # it has gained the mark, and at most its trailing space or its kind of end differs
            assert new_rows[number].replace("@", "").rstrip() == rows[number].rstrip(), seed
            around = "".join(rows[number - marked : number - marked + len(copied)])
            assert "".join(old.split()) in "".join(around.split()), seed
        if len({line[3] for line in lines} - {""}) == 1:
            assert re.findall(r"\r\n|\r|\n", result) == re.findall(r"\r\n|\r|\n", text), seed
        forgiven = "but for white space" in answer
        assert not forgiven or changed == [first + marked], seed
        if everywhere and "\n" not in old:
            assert forgiven or result.count("@") == text.count(old), seed
        seen["several" if len(changed) > 1 else "forgiven" if forgiven else "exact"] += 1
    assert min(seen.values()) > 20, seen
