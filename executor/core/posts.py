"""Making text safe to post on a forge, where it could mention people, close issues or command bots."""

import re
import textwrap

from executor.core.text import clean, one_line, printable, shorten

MARK = "<!-- executor"  # begins the hidden lines by which the executor knows its own text
WIDTH = 100
_BREAK = "\u200b"
# A break goes after each of these.
_ACTIVE = re.compile(
    r"""(?imx) @(?=\S)  # a mention
    | [#!](?=\d) | GH-(?=\d) | /(?:issues|pulls?)/(?=\d)  # a reference, which a word before it can close
    | ^[ \t]*/(?=[a-z])  # a command to a bot
    | \[(?=(?:skip|no|ci|actions)[ -](?:ci|skip|actions)\])  # a word to CI
    | ^(?:skip-checks|[\w-]+-by|executor-\w+)(?=:)  # a trailer
    | <!(?=--)  # a hidden line such as our own
    """
)


def inert(text: str) -> str:
    """It reads the same. Forges act on commit messages and titles too, so code quotes alone would not do."""
    return _ACTIVE.sub(rf"\g<0>{_BREAK}", printable(clean(text)))


def title(text: str) -> str:
    return inert(one_line(text, 120))


def quoted(text: str, limit: int = 6000) -> str:
    """As a block of code, in which Markdown makes no link, image or tag. Such a block does not wrap by itself."""
    lines = printable(shorten(text.strip(), limit)).split("\n")
    wrapped = (textwrap.fill(line, WIDTH, break_long_words=False, break_on_hyphens=False) for line in lines)
    body = inert("\n".join(wrapped))
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", body))])
    return f"{fence}text\n{body}\n{fence}"


def without_hidden(text: str) -> str:
    """Without what a forge's page does not show, and so the person who put the label on has not read."""
    text = re.sub("[\U000e0000-\U000e007f]", "", text)
    return re.sub(r"(?s)<!--.*?(-->|\Z)", "", text)
