"""From rows of cells to records, whichever format held the rows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from executor.formats.lists.headings import roles_of
from executor.formats.lists.records import Listing, Record, as_text, is_blank, refusal

HEADER_WITHIN = 50  # lines or rows that are not empty
MAX_COLUMNS = 20_000
_TOTALS = {"total", "totals", "subtotal", "grand total", "sum"}
NO_HEADER = "no row names the columns. Add one with title or summary, or with body, description or prompt."


@dataclass(frozen=True)
class Row:
    line: int
    cells: Sequence[object]
    delimiter: str = ""

    @property
    def headings(self) -> tuple[str, ...]:
        return tuple(" ".join(as_text(cell).split()) for cell in self.cells[:MAX_COLUMNS])

    @property
    def filled(self) -> int:
        return sum(not is_blank(cell) for cell in self.cells)

    @property
    def known_columns(self) -> int:
        """If it were the header."""
        return roles_of(self.headings).count


def find_header(rows: Iterable[Row]) -> Row | None:
    """The first row with two names that we know, or else the widest with one, since a caption may be `Summary`."""
    candidates = []
    for row in rows:
        if row.known_columns > 1:
            return row
        if row.known_columns:
            candidates.append(row)
    return max(candidates, key=lambda row: row.filled, default=None)


def add_rows(listing: Listing, header: Row, rows: Iterable[Row]) -> None:
    """Raises Invalid."""
    width = len(header.cells)
    if width > MAX_COLUMNS:
        raise refusal(f"{listing.name}:{header.line}", f"the table is over the limit of {MAX_COLUMNS:,} columns.")
    headings = header.headings
    totals = []
    for row in rows:
        first = next((as_text(cell) for cell in row.cells if not is_blank(cell)), "")
        is_repeated_header = row.cells == header.cells  # of two exports that were joined
        if not first or is_repeated_header or (first == "```" and row.filled == 1):
            continue
        if _is_totals(row, first):
            totals.append(row.line)
            continue
        place = f"{listing.name}:{row.line}"
        if not all(map(is_blank, row.cells[width:])):
            problem = f"this row has {len(row.cells)} cells, but the header on line {header.line} has {width}."
            raise refusal(place, f"{problem} {_how_to_keep_whole(header.delimiter)}")
        if len(row.cells) == 1 < width:
            problem = "this line has one cell, and may be a task, a remark or the rest of the row above."
            raise refusal(place, f"{problem} Give it all {width} cells, remove it, or put that row's text in quotes.")
        listing.add(Record(place, headings, row.cells))
    listing.pass_over(totals, "a row of totals")


def _is_totals(row: Row, first: str) -> bool:
    if first.lower().rstrip(":") not in _TOTALS:
        return False
    others = "".join(map(as_text, row.cells)).removeprefix(first)
    return not any(character.isalpha() for character in others)


def _how_to_keep_whole(delimiter: str) -> str:
    if not delimiter:
        return 'Write a "|" in a cell as "\\|".'
    shown = "a tab" if delimiter == "\t" else f'"{delimiter}"'
    return f"Put a cell that holds {shown} in double quotes."
