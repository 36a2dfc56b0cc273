"""What a model is told of its edit: the lines that changed, or what it needs in order to get the next one right."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from difflib import get_close_matches

from executor.agents.text_files import line_end_of, with_line_feeds
from executor.agents.tools.editing import Ambiguous, Edited
from executor.agents.tools.masks import STANDS_FOR_A_SECRET
from executor.agents.tools.matching import ENOUGH, Place, places
from executor.core.text import MASK, Masker, if_any

MAX_PLACES = 10
MAX_LINES = 40  # of one place
MAX_LINE_LENGTH = 300
MAX_SEARCHED_LINES = 20_000  # for one that is only similar
CONTEXT = 2


def of_success(path: str, edited: Edited, masker: Masker) -> str:
    count = len(edited.places)
    heading = f"Edited {path}{if_any(' in {} places', count > 1 and count)}."
    if not edited.places[0].exact:
        heading += " `old` matched but for white space, and `new` was fitted to the file."
    return f"{heading}\n{_at_places(edited.text, edited.places, masker)}".rstrip()


def of_ambiguity(path: str, text: str, error: Ambiguous, masker: Masker) -> str:
    count = f"{len(error.places)}{' or more' * (len(error.places) == ENOUGH)}"
    problem = f"`old` occurs more than once in {path}: in {count} places"
    cure = "Include more of the text around it, or set `replace_all`."
    if not error.places[0].exact:
        problem += ", but for white space"
        cure = "Copy the one that you mean exactly, with the text around it."
    return f"{problem}. Nothing was changed. {cure}\n{_at_places(text, error.places, masker)}"


def of_no_match(path: str, text: str, old: str, new: str, masker: Masker) -> str:
    text = with_line_feeds(text)
    parts = [f"`old` does not occur in {path}, so nothing was changed."]
    if MASK in old:
        parts.append(STANDS_FOR_A_SECRET)
    present = places(text, new) if new.strip() else []
    if len(present) == 1:
        parts.append(f"`new` is there, so the edit may already have been made:\n{_at_places(text, present, masker)}")
    rows = text.split("\n")
    lines = old.strip().split("\n")
    first = _nearest(rows, lines)
    if first is not None:
        nearest = _numbered(rows, range(first - CONTEXT, first + len(lines) + CONTEXT), masker)
        parts.append(f"These lines are the nearest. Copy from them exactly, without the numbers:\n{nearest}")
    elif not present:
        parts.append("Nothing in it is similar. Read the file, and copy the text exactly.")
    return "\n".join(parts)


def _nearest(rows: list[str], lines: list[str]) -> int | None:
    """The row at which most of the lines agree, or else where the longest has its closest match."""
    positions = defaultdict(list)
    for number, row in enumerate(rows):
        positions[row.strip()].append(number)
    bare = [line.strip() for line in lines]
    votes = Counter[int]()
    for offset, line in enumerate(bare):
        for number in positions.get(line, [])[:ENOUGH]:
            votes[number - offset] += len(line)  # a lone bracket says little
    longest = max(bare, key=len)
    if votes and max(votes.values()) * 4 >= len(longest):
        return votes.most_common(1)[0][0]
    known = [row for row in positions if len(row) <= MAX_LINE_LENGTH][:MAX_SEARCHED_LINES]
    close = get_close_matches(longest[:MAX_LINE_LENGTH], known, n=1, cutoff=0.4)
    return positions[close[0]][0] - bare.index(longest) if close else None


def _at_places(text: str, found: list[Place], masker: Masker) -> str:
    end = line_end_of(text)[-1]
    rows = text.split(end)
    blocks: list[range] = []
    for place in found[:MAX_PLACES]:
        first = text.count(end, 0, place.start) - CONTEXT
        last = text.count(end, 0, max(place.start, place.end - 1)) + CONTEXT
        if blocks and first <= blocks[-1].stop:
            first = blocks.pop().start
        blocks.append(range(first, last + 1))
    shown = "\n…\n".join(_numbered(rows, block, masker) for block in blocks)
    return shown + if_any("\n[… and {} more places]", max(0, len(found) - MAX_PLACES))


def _numbered(rows: list[str], numbers: Iterable[int], masker: Masker) -> str:
    count = len(rows) - (not rows[-1])
    lines = [f"{n + 1}| {_clipped(masker.remove(rows[n]))}" for n in numbers if 0 <= n < count]
    if len(lines) > MAX_LINES:
        lines[MAX_LINES // 2 : -MAX_LINES // 2] = ["…"]
    return "\n".join(lines)


def _clipped(row: str) -> str:
    return row[:MAX_LINE_LENGTH].removesuffix("\r") + "…" * (len(row) > MAX_LINE_LENGTH)
