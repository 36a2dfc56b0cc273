"""Branches, patterns, sizes and keys, as people write them."""

import pytest

from executor.core.branches import branch_name, collide, require_target
from executor.core.errors import Invalid
from executor.core.patterns import checked_pattern, from_root
from executor.core.pull_request import issue_key, issue_of
from executor.core.shell_words import split_at_operators
from executor.core.units import format_size, parse_duration, parse_size


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        ("{key}", "the task has no key"),
        ("{title}", "Only {key} and {id}"),
        ("HEAD", "own short name"),
        ("refs/heads/a", "own short name"),
        ("a b", "Use letters"),
    ],
)
def test_bad_branch_says_what_to_write(pattern, words):
    with pytest.raises(Invalid) as caught:
        branch_name(pattern, "id", None)
    assert words in caught.value.message


@pytest.mark.parametrize(("other", "collides"), [("a/b", True), ("a", True), ("a/b/c", True), ("a/bc", False)])
def test_branch_collides_with_itself_and_with_those_above_and_below_it(other, collides):
    assert collide("a/b", other) is collides


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        ("a\nb", "several lines"),
        ("#a", "is a comment"),
        ("src\\lib", "has a backslash"),
        ("*.{js,ts}", "has braces"),
        ("*a" * 7, "more than 6 wildcards"),
        (" ", "is not a pattern"),
    ],
)
def test_pattern_that_would_match_nothing_is_refused(pattern, words):
    with pytest.raises(ValueError, match=words):
        checked_pattern(pattern)


def test_sound_pattern_loses_only_the_space_around_it():
    assert checked_pattern(" \\#*.lock ") == "\\#*.lock"


@pytest.mark.parametrize(
    ("pattern", "at_root"), [("...", "..."), ("..", "/**"), ("../../a", None), ("!a/", "!/app/**/a/"), ("/a", "/app/a")]
)
def test_what_a_pattern_in_a_folder_means_at_the_root(pattern, at_root):
    assert from_root("app", pattern) == at_root


@pytest.mark.parametrize(("written", "size"), [("500MB", 500_000_000), ("4GiB", 4 << 30), ("1.5KB", 1500), ("0KB", 0)])
def test_size_is_shown_as_it_was_written(written, size):
    assert (parse_size(written), format_size(size)) == (size, written)


def test_size_that_no_unit_holds_exactly_is_rounded():
    assert format_size(1_234_567_890) == "1.2GB"


@pytest.mark.parametrize(
    ("parse", "text"),
    [(parse_size, "500"), (parse_duration, ""), (parse_duration, "1h and more"), (parse_duration, "-1")],
)
def test_amount_that_could_mean_anything_is_refused(parse, text):
    with pytest.raises(ValueError, match="write it like"):
        parse(text)


def test_each_task_for_an_issue_has_a_key_of_its_own():
    assert [issue_key("https://host/a/b", 12, nth) for nth in (1, 2)] == ["issue:host/a/b#12", "issue:host/a/b#12:2"]
    assert issue_of("issue:host/a/b#12", None) is None


def test_empty_word_is_no_operator():
    assert split_at_operators("a '' && b") == [("", ["a", ""]), ("&&", ["b"])]


def test_target_is_refused_only_if_it_collides_with_a_branch_that_the_task_has():
    require_target("main", None)
    with pytest.raises(Invalid, match="its own branch"):
        require_target("main", "main/fix")
