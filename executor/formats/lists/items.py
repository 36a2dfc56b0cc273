"""From records to items of work."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from executor.core.text import clean, one_line
from executor.formats.lists.cells import says_nothing
from executor.formats.lists.headings import is_export, roles_of
from executor.formats.lists.keys import bare_number, key_problem
from executor.formats.lists.lookalikes import Surroundings
from executor.formats.lists.notes import column_notes, column_warnings, missing_limits
from executor.formats.lists.options import Column, Judge
from executor.formats.lists.records import Listing, Record, as_text, is_blank, refuse_if_any
from executor.formats.requests import TaskRequest


@dataclass
class Item:
    place: str
    key: str  # as the list has it, but a bare number in its plain form; empty if it has none
    title: str
    body: str
    options: dict[str, object] = field(default_factory=dict)

    @property
    def prompt(self) -> str:
        return "\n\n".join(filter(None, (self.title, self.body)))


@dataclass(frozen=True)
class Reading:
    items: list[Item]
    notes: list[str]  # on what became of each column
    warnings: list[str]


def read_items(listing: Listing, around: Surroundings, given: Collection[str] = ()) -> Reading:
    """`given` names the options of the command. Raises Invalid."""
    items, columns = _items_and_columns(listing.records)
    headers = list(dict.fromkeys(record.headings for record in listing.records))
    judge = Judge(
        around,
        keys={item.key for item in items},
        given=given,
        is_export=any(map(is_export, headers)),
        is_requests=listing.is_json and all(map(_is_request, headers)),
    )
    verdicts = [judge.verdict(column) for column in columns]
    mistakes = sorted(mistake for verdict in verdicts for mistake in verdict.problems.items())
    refuse_if_any(f"{items[position].place}: {problem}" for position, problem in mistakes)
    for verdict in verdicts:
        for position, value in verdict.values.items():
            items[position].options[verdict.column.option] = value
    notes = column_notes(listing.name, headers, verdicts) if items and listing.has_columns else []
    warnings = listing.warnings + column_warnings(listing.name, verdicts)
    warnings += missing_limits([item.place for item in items], verdicts, given)
    return Reading(items, notes, warnings)


def _items_and_columns(records: Sequence[Record]) -> tuple[list[Item], list[Column]]:
    items = []
    columns: dict[str, Column] = {}
    problems = []
    for position, record in enumerate(records):
        try:
            items.append(_item(record))
        except ValueError as error:
            problems.append(f"{record.place}: {error}")
        for option, indexes in roles_of(record.headings).options.items():
            column = columns.setdefault(option, Column(option, record.headings[indexes[0]]))
            if cells := [cell for cell in record.at(indexes) if not says_nothing(cell)]:
                column.cells[position] = cells[0]
                if any(cell != cells[0] for cell in cells[1:]):
                    column.clashes.add(position)
    refuse_if_any(problems)
    return items, list(columns.values())


def _item(record: Record) -> Item:
    """Without its options. Raises ValueError."""
    roles = roles_of(record.headings)
    key = _text(record, roles.key).strip("`*")
    if says_nothing(key) or key.lower() == "nan":  # as pandas writes a gap
        key = ""
    if problem := key_problem(key):
        raise ValueError(problem)
    title = " ".join(_text(record, roles.title).split())
    item = Item(record.place, bare_number(key) or key, title, _text(record, roles.body))
    has_workflow = any(isinstance(cell, dict) for cell in record.at(roles.options.get("workflow", ())))
    if not (item.prompt or has_workflow):
        names = [record.headings[indexes[0]] for indexes in (roles.title, roles.body) if indexes] or ["title", "body"]
        missing = " or ".join(f'"{name}"' for name in names)
        raise ValueError(f"there is no {missing} here, so it cannot be a task. Fill that in, or remove the item.")
    return item


def _text(record: Record, indexes: Sequence[int]) -> str:
    """Of the columns that have one name. Raises ValueError."""
    cells = [cell for cell in record.at(indexes) if not is_blank(cell)]
    if not cells:
        return ""
    heading = one_line(record.headings[indexes[0]])
    if any(isinstance(cell, list | dict) for cell in cells):
        raise ValueError(f'"{heading}" should be text, and not a list or an object.')
    if len(set(map(as_text, cells))) > 1:
        raise ValueError(f'several columns are named "{heading}", and they differ here. Rename all but one.')
    return clean(as_text(cells[0]))


def _is_request(headings: Sequence[str]) -> bool:
    return ("prompt" in headings or "workflow" in headings) and all(one in TaskRequest.model_fields for one in headings)
