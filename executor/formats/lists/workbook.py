"""Tables in a workbook: .xlsx, .xlsb, .xls or .ods."""

import io
import zipfile
from collections.abc import Iterator
from datetime import timedelta
from itertools import islice

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, PasswordError, SheetVisibleEnum

from executor.core.text import listed
from executor.formats.lists.records import Listing, refusal
from executor.formats.lists.tables import HEADER_WITHIN, NO_HEADER, Row, add_rows, find_header

MAX_UNPACKED_BYTES = 200_000_000
MAX_CELLS = 10_000_000


def read_workbook(name: str, data: bytes) -> Listing:
    """The one visible sheet that has tasks. Its rows' numbers stand for lines. Raises Invalid."""
    sheets = _visible_sheets(name, data)
    listings = {sheet.name: listing for sheet in sheets if (listing := _read_sheet(name, sheet))}
    if not listings:
        raise refusal(f"{name}:1", NO_HEADER)
    filled = {title: listing for title, listing in listings.items() if listing.records}
    if len(filled) > 1:
        problem = f"several sheets have tasks: {listed(list(filled))}."
        raise refusal(f"{name}:1", f"{problem} Hide the others, or save the one that you mean as CSV.")
    chosen = next(iter(filled or listings))
    if others := [sheet.name for sheet in sheets if sheet.name != chosen and sheet.height]:
        listings[chosen].warnings.append(f"{name}: sheets that are passed over: {listed(others)}.")
    return listings[chosen]


def _visible_sheets(name: str, data: bytes) -> list[CalamineSheet]:
    try:
        if _unpacked_size(data) > MAX_UNPACKED_BYTES:
            raise refusal(name, f"unpacked, it is over the limit of {MAX_UNPACKED_BYTES:,} bytes. Save it as CSV.")
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            visible = [one.name for one in workbook.sheets_metadata if one.visible == SheetVisibleEnum.Visible]
            return [workbook.get_sheet_by_name(title, load_merged_cells=False) for title in visible]
    except PasswordError:
        raise refusal(name, "the workbook has a password. Save a copy without one.") from None
    except (CalamineError, zipfile.BadZipFile, NotImplementedError, OSError, ValueError) as error:
        hint = "Save it again as .xlsx, .ods or CSV, and without a password."
        raise refusal(name, f"it cannot be read as a workbook ({error}). {hint}") from None


def _unpacked_size(data: bytes) -> int:
    if not data.startswith(b"PK"):
        return len(data)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return sum(member.file_size for member in archive.infolist())


def _read_sheet(name: str, sheet: CalamineSheet) -> Listing | None:
    if sheet.height * sheet.width > MAX_CELLS:
        problem = f'the sheet "{sheet.name}" is over the limit of {MAX_CELLS:,} cells.'
        raise refusal(name, f"{problem} Clear what lies far from the table.")
    first_rows = list(islice(_rows(sheet), HEADER_WITHIN))
    header = find_header(first_rows)
    if header is None:
        return None
    listing = Listing(name)
    listing.pass_over([row.line for row in first_rows if row.line < header.line], "what stands above the header")
    add_rows(listing, header, (row for row in _rows(sheet) if row.line > header.line))
    return listing


def _rows(sheet: CalamineSheet) -> Iterator[Row]:
    if not sheet.height:
        return
    for number, cells in enumerate(sheet.iter_rows(), 1):
        if cells.count("") < len(cells):
            yield Row(number, [_plain(cell) for cell in cells])


def _plain(cell: object) -> object:
    """As JSON could hold it."""
    if isinstance(cell, timedelta):
        return f"{cell.total_seconds():g}s"
    if isinstance(cell, str | int | float):
        return cell
    return str(cell)
