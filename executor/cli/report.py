"""The report as text."""

from executor.cli import output
from executor.cli.render import cost, has_cost, tally
from executor.core.costs import dollars
from executor.core.text import if_any, listed, one_line
from executor.formats.report import ModelRecord, Report, Waiting

_VERDICTS = ("FIRST TRY", "BY RETRY", "BY ESCALATION", "BY YOU", "FAILED")


def show_report(found: Report) -> None:
    total = "No tasks."
    if found.tasks:
        total = f"{found.tasks} task{'s' * (found.tasks != 1)}: {tally(found.outcomes)}."
    if has_cost(found):
        total += f" They cost {cost(found)}."
    output.say(total, "bold")
    for queue in found.landings:
        output.say(f"Onto {queue.target} in {queue.repository}: {tally(queue.outcomes)}.")
    sections: list[tuple[list[str], list[list[object]]]] = [
        _listed("WAITING FOR YOU", found.waiting),
        _listed("NOT LANDED", found.not_landed),
        (
            ["SUCCEEDED", "WARNED", "EVIDENCE", "TASKS"],
            [[one.tasks, one.warned, f"{one.level}: {one.reason}", listed(one.ids, 3)] for one in found.evidence],
        ),
        (["STARTING MODEL", "TASKS", *_VERDICTS, "COST PER SUCCESS"], [_record(one) for one in found.models]),
        (
            ["MODEL", "TOKENS IN", "TOKENS OUT", "COST"],
            [[s.model, f"{s.input_tokens:,}", f"{s.output_tokens:,}", cost(s)] for s in found.spend],
        ),
        (
            ["TIMES", "TOOL", "ERROR"],
            [[error.count, error.tool, one_line(error.text, 100)] for error in found.tool_errors],
        ),
    ]
    for header, rows in sections:
        if rows:
            output.say("")
            output.table(header, rows)


def _listed(heading: str, tasks: list[Waiting]) -> tuple[list[str], list[list[object]]]:
    header = [heading, "STATUS", "TITLE", "WHY"]
    return header, [[one.id, one.status, _title(one), one_line(one.reason, 200)] for one in tasks]


def _title(task: Waiting) -> str:
    return if_any("{}: ", one_line(task.key or "", 40)) + one_line(task.title, 40)


def _record(one: ModelRecord) -> list[object]:
    rescued = (one.rescued_by_retry, one.rescued_by_escalation, one.rescued_by_operator)
    shares = (f"{count} ({count / one.tasks:.0%})" for count in (one.first_try, *rescued, one.tasks - one.succeeded))
    return [one.model, one.tasks, *shares, dollars(one.cost_per_success_usd)]
