"""Tells the user what became of each column."""

import difflib
from collections.abc import Collection, Iterator, Sequence

from executor.core.text import if_any, listed, one_line
from executor.formats.lists.headings import OPTIONS, folded, roles_of
from executor.formats.lists.lookalikes import COMMANDS
from executor.formats.lists.options import Verdict

MOST_NAMED = 500


def column_notes(name: str, headers: Sequence[tuple[str, ...]], verdicts: Sequence[Verdict]) -> list[str]:
    """Each column is named once, here or in a warning. The objects of an array can have several headers."""
    taken: dict[str, str] = {}
    for header in headers:
        roles = roles_of(header)
        for role, indexes in {"key": roles.key, "title": roles.title, "body": roles.body}.items():
            taken |= {header[index]: role for index in indexes}
    notes = []
    if taken:
        notes.append(f"{name}: columns read: {_named([_with_role(heading, role) for heading, role in taken.items()])}.")
    if options := [one.column for one in verdicts if one.values and one.column.option not in COMMANDS]:
        notes.append(f"{name}: taken as options: {_named([_with_role(one.heading, one.option) for one in options])}.")
    filled = {one.column.option for one in verdicts if one.column.cells}
    others = {
        heading.casefold(): heading
        for header in headers
        for heading in header
        if heading and heading not in taken and OPTIONS.get(folded(heading)) not in filled
    }
    if others:
        named = [heading + _nearest_option(heading) for heading in list(others.values())[:MOST_NAMED]]
        more = if_any(" and {} more", len(others) - len(named))
        notes.append(f"{name}: passed over: {_named(named)}{more}.")
    return notes


def column_warnings(name: str, verdicts: Sequence[Verdict]) -> list[str]:
    warnings = []
    for verdict in verdicts:
        heading = verdict.column.heading
        if verdict.foreign_because:
            warnings.append(f'{name}: the column "{heading}" is passed over: {verdict.foreign_because}.')
        elif verdict.values and verdict.column.option in COMMANDS:
            commands = list(dict.fromkeys(map(str, verdict.values.values())))
            warnings.append(f'{name}: the column "{heading}" is run as shell commands: {listed(commands)}')
    return warnings


def missing_limits(places: Sequence[str], verdicts: Sequence[Verdict], given: Collection[str]) -> Iterator[str]:
    """A workbook's cell with an error, or with a formula that was never worked out, reads as empty."""
    for verdict in verdicts:
        option = verdict.column.option
        if verdict.values and option.startswith("max_") and option not in given:
            without = [place for position, place in enumerate(places) if position not in verdict.values]
            if without:
                yield f"{listed(without)}: there is no value for {option}, so the default holds."


def _with_role(heading: str, role: str) -> str:
    return heading if folded(heading) == folded(role) else f"{heading} (as {role})"


def _nearest_option(heading: str) -> str:
    """For a misspelt `max_cost`, which would otherwise be one name among many."""
    if folded(heading) in OPTIONS:
        return " (empty)"
    nearest = difflib.get_close_matches(folded(heading), OPTIONS, n=1, cutoff=0.82)
    return "".join(f' (did you mean "{OPTIONS[name]}"?)' for name in nearest)


def _named(headings: Sequence[str]) -> str:
    return ", ".join(one_line(heading, 100) for heading in headings)
