"""Rungs, findings, causes and outcomes, as the rules read them from a task."""

from dataclasses import replace

import pytest

from executor.core import commands, costs, explain_cause, needs, rungs, tickets
from executor.core.costs import SpentBudget
from executor.core.explain_commands import Remedies
from executor.core.findings import History
from executor.core.forge import PullStatus
from executor.core.landing import Landing, LandingStatus
from executor.core.log import Usage
from executor.core.needs import Case
from executor.core.rules import verbs
from executor.core.rungs import Try
from executor.core.spec import Target
from executor.core.state import Reason
from executor.core.text import Masker
from tests.core.test_landing import REPAIR as SEND_BACK
from tests.core.test_landing import TAKE, landed_later, submitted
from tests.core.test_pull_requests import REPAIR, finished, opened, work
from tests.rig.git_play import GitPlay
from tests.rig.play import AGENT, Play

STRONG = Target("a/strong")


def played(*moves, **policy):
    """A move is a verb, or how an attempt ends."""
    play = Play(**{"escalate": STRONG, "retry_on": "any", "retries": 1} | policy)
    for move in moves:
        if isinstance(move, str):
            play.attempt(move, progressed=True)
        else:
            play.do(move)
    return play


def tries(play):
    """Each attempt has used one token."""
    types = rungs.event_types(play.task)
    events = {seq: event for seq, event in enumerate(play.events) if event.type in types}
    shares = {("main", attempt.number): Usage(1) for attempt in play["main"].attempts}
    (ladder,) = rungs.ladders(play.task, events, shares)
    return [(one.rung, one.usage.input_tokens, one.succeeded) for one in ladder]


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        (["throttled", "lost", "succeeded"], [("first try", 3, True)]),
        (["blocked"], [("first try", 1, None)]),
        (["blocked", verbs.Unblock(message="80"), "succeeded"], [("first try", 2, True)]),
        (["failed", "shutdown", "succeeded"], [("first try", 1, False), ("retry 1", 2, True)]),
        (["timed_out", "failed", "succeeded"], [("first try", 1, False), ("rerun", 1, False), ("retry 1", 1, True)]),
        (["failed", "timed_out", "succeeded"], [("first try", 1, False), ("retry 1", 1, False), ("rerun", 1, True)]),
        (["failed", verbs.Block(), verbs.Unblock(), "succeeded"], [("first try", 1, False), ("retry 1", 1, True)]),
        (["blocked", verbs.Unblock(model="a/b"), "succeeded"], [("first try", 1, None), ("your retry", 1, True)]),
        (
            [verbs.Block(), verbs.Unblock(model="a/b"), "failed", "failed"],
            [("first try", 1, False), ("retry 1", 1, False)],
        ),
        (
            ["killed", "killed", verbs.Unblock(), "succeeded"],
            [("first try", 1, False), ("rerun", 1, False), ("your retry", 1, True)],
        ),
        (
            ["failed", "failed", "failed", verbs.Retry(), "failed", "succeeded"],
            [(rung, 1, False) for rung in ("first try", "retry 1", "escalation", "your retry")]
            + [("your retry", 1, True)],
        ),
    ],
)
def test_each_attempt_stands_on_the_rung_that_led_to_it(moves, expected):
    assert tries(played(*moves)) == expected


def test_work_that_goes_back_is_a_repair_unless_a_person_sent_it():
    play = finished()
    play.do(commands.ReworkPush("head"))
    work(play, "main", "second")
    assert tries(play) == [("first try", 1, True), ("pull request repair", 1, True)]
    play.do(commands.FailPush("second", "No."))
    play.do(verbs.Retry(message="Again."))
    work(play, "main", "third")
    assert [tries(play)[0], tries(play)[-1]] == [("first try", 1, False), ("your retry", 1, True)]


@pytest.mark.parametrize(
    ("play", "expected"),
    [
        (GitPlay().work(judged=False).work(), [("first try", 2, True)]),
        (GitPlay().work(judged=False).work(ending="failed").work(), [("first try", 2, False), ("retry 1", 1, True)]),
        (GitPlay(repair=REPAIR).work(), [("pull request repair", 1, True)]),
        (submitted("repair failed"), [("first try", 1, True), ("landing repair", 1, False)]),
        (landed_later("repair failed"), [("first try", 1, True), ("landing repair", 1, False)]),
        (
            submitted("repair failed").then(verbs.Retry()).work().then(TAKE, SEND_BACK).work(),
            [
                ("first try", 1, False),
                ("landing repair", 1, False),
                ("your retry", 1, True),
                ("landing repair", 1, True),
            ],
        ),
        (
            GitPlay(retry_on="any").work(judged=False).then("lost", "lost", verbs.Retry(), "failed"),
            [("first try", 3, None), ("your retry", 1, False)],
        ),
        (Play({"main": {"run": "x"}}).then("killed", verbs.Reconcile(True)), [("first try", 1, True)]),
        (
            Play({"main": {"run": "x"}}).then("killed", verbs.Reconcile(True)).put(landing=Landing("night", 0)),
            [("first try", 1, True)],
        ),
        (Play({"main": {"run": "x", "reconcile": "y"}}).then("killed", "failed"), [("first try", 2, False)]),
        (Play({"main": {"run": "x", "reconcile": "y"}}).then("lost", "failed"), [("first try", 2, None)]),
    ],
)
def test_attempts_that_judge_repair_or_reconcile_are_no_retries(play, expected):
    assert tries(play) == expected


def test_only_the_events_that_are_needed_are_read():
    assert rungs.event_types(played("succeeded").task) == ()
    assert "task:attempt-started" not in rungs.event_types(played("failed", "succeeded").task)
    assert rungs.ladders(played().task, {}, {}) == []


def test_task_is_shown_by_the_highest_rung_that_is_no_repair():
    found = [ladder("first try", "escalation", "landing repair"), ladder("retry 2"), ladder("pull request repair")]
    assert rungs.highest(found).rung == "escalation"


def ladder(*rungs_climbed, cheap=0.05, strong=0.10, succeeded=True):
    found = []
    for rung in rungs_climbed:
        model, cost = ("strong", strong) if rung == "escalation" else ("cheap", cheap)
        usage = Usage(10, cost_usd=cost, unpriced_tokens=10 * (cost is None))
        found.append(Try(rung, model, usage, succeeded and rung == rungs_climbed[-1]))
    return found


def findings(*ladders):
    history = History()
    for one in ladders:
        history.add(one, is_settled=True)
    return history.findings()


def test_a_rung_is_judged_only_on_enough_tries_that_have_ended():
    useless = ladder("first try", "retry 1", "retry 2", succeeded=False)
    running = [*useless[:2], replace(useless[2], succeeded=None)]
    assert findings(*[useless] * 19) == []
    assert findings(*[useless] * 19, running) == [
        "With cheap, the first retry rescued 0 of 20, for $1.00. EXECUTOR_TOOL_FAILURE_RETRIES=0 leaves it out."
    ]
    assert findings(*[useless] * 20, ladder("first try", "retry 1")) == [
        "With cheap, the first retry rescued 1 of 21, for $1.05: $1.05 a rescue.",
        "With cheap, the second retry rescued 0 of 20, for $1.00. EXECUTOR_TOOL_FAILURE_RETRIES=1 leaves it out.",
    ]


@pytest.mark.parametrize(
    ("easy", "hard", "given", "advice"),
    [
        (3, 27, {}, "$1.50 to finish 3 of 30, which strong would have done for about $0.3000. Start on strong."),
        (3, 27, {"cheap": 0.01, "retry": True}, None),  # a loss, but within chance
        (30, 270, {"cheap": 0.009, "retry": True}, "Its retries make the difference, so allow fewer."),
        (13, 17, {}, None),  # likewise
        (20, 10, {}, None),
        (1, 18, {}, None),
        (11, 9, {"cheap": 5}, None),
        (3, 27, {"succeeded": False}, None),
        (3, 27, {"cheap": None}, None),
        (3, 27, {"strong": None}, None),
    ],
)
def test_a_cheap_first_rung_is_called_a_loss_only_where_the_history_shows_it(easy, hard, given, advice):
    given = dict(given)
    climbed = ["first try", *["retry 1"] * given.pop("retry", 0), "escalation"]
    easy_one = ladder("first try", cheap=given.get("cheap", 0.05))
    found = findings(*[easy_one] * easy, *[ladder(*climbed, **given)] * hard)
    assert [one[-len(advice or "") :] for one in found if "more than it saved" in one] == ([advice] if advice else [])


FAILED = Try("first try", "cheap", Usage(cost_usd=0.05), False)
RESCUED = Try("escalation", "strong", Usage(cost_usd=0.1), True)
RERUN = replace(FAILED, rung="rerun", succeeded=True)


@pytest.mark.parametrize(
    ("ladders", "is_settled", "is_loss"),
    [
        ([[FAILED, RESCUED]], True, True),
        ([[FAILED, RESCUED]], False, False),
        ([[FAILED, RESCUED, replace(RERUN, rung="your retry")]], True, True),
        ([[FAILED, RESCUED], [replace(RERUN, rung="pull request repair")]], True, True),
        (
            [[FAILED, RESCUED], [FAILED, replace(RESCUED, succeeded=None)], [FAILED, replace(RESCUED, succeeded=None)]],
            True,
            True,
        ),
        ([[FAILED, RESCUED], [replace(FAILED, usage=Usage())]], True, True),
        ([[FAILED, RESCUED], [replace(FAILED, usage=Usage(unpriced_tokens=1))]], True, False),
        ([[replace(FAILED, succeeded=None), RESCUED]], True, False),
        ([[replace(FAILED, model=None), RESCUED]], True, False),
        ([[FAILED, replace(RESCUED, model=None)]], True, False),
        ([[FAILED, replace(RESCUED, rung="your retry")]], True, False),
        ([[FAILED, replace(RESCUED, model="cheap", usage=Usage(cost_usd=0.001))]], True, False),
        ([[FAILED, replace(RESCUED, usage=Usage())]], True, False),
    ],
)
def test_loss_is_reckoned_from_the_ladders_own_tries_that_have_ended_and_have_a_price(ladders, is_settled, is_loss):
    history = History()
    for one in ladders * 20:
        history.add(one, is_settled=is_settled)
    assert any("more than it saved" in one for one in history.findings()) is is_loss
    assert all(model for model, _ in history.records())


@pytest.mark.parametrize(
    ("first_tries", "own", "escalation", "saved"),
    [(10, 0.2, 0.1, "$0.2000"), (9, 0.2, 0.1, "$0.1000"), (10, None, 0.1, "$0.1000"), (10, 0.2, None, None)],
)
def test_strong_model_is_priced_by_its_own_first_tries_if_there_are_enough(first_tries, own, escalation, saved):
    hard = [FAILED, replace(RESCUED, usage=Usage(cost_usd=escalation))]
    strong = [Try("first try", "strong", Usage(cost_usd=own), True)]
    found = findings(ladder("first try"), *[hard] * 40, *[strong] * first_tries)
    assert [one.partition("about ")[2][:7] for one in found if "more than it saved" in one] == [saved] * bool(saved)


@pytest.mark.parametrize(
    ("usage", "cost"),
    [
        (Usage(), ""),
        (Usage(cost_usd=0.0), ", for $0.00"),
        (Usage(unpriced_tokens=1), ", for 20 unpriced tokens"),
        (Usage(cost_usd=1, unpriced_tokens=1), ", for $20.00 and 20 unpriced tokens"),
    ],
)
def test_rescue_has_a_price_only_if_all_of_its_rung_has(usage, cost):
    assert findings(*[[FAILED, replace(RERUN, usage=usage)]] * 20) == [f"With cheap, the rerun rescued 20 of 20{cost}."]


def test_repair_rescues_nothing():
    history = History()
    history.add([replace(RERUN, rung="landing repair")], is_settled=True)
    assert [(one.tries, one.rescues) for one in history.records().values()] == [(0, 0)]


def check(output):
    return f"`verify` failed (exit code 1): {output}"


def tool(error):
    return f"5 tool errors in a row. The last tool error: {error}"


def failed_with(*errors):
    play = played(retries=len(errors) - 1, escalate=Target())
    for error in errors:
        play.attempt("failed", message=error)
    return explain_cause.of_task(play.task, Masker(["hunter2-secret"]).mask)


@pytest.mark.parametrize(
    ("errors", "line"),
    [
        ([check("1 failed")], "The check failed (exit code 1): 1 failed"),
        ([check(f"1 failed in {n}s") for n in range(4)], "The check failed on all 4 attempts: 1 failed in 3s"),
        ([check("no a"), check("no b")], "The check failed on both attempts, the last time with: no b"),
        ([tool("x"), check("no"), check("no")], "The check failed on 2 of 3 attempts: no"),
        ([tool("no match")] * 3, "The same tool error ended all 3 attempts: no match"),
        ([tool("no match"), tool("denied")], "Tool errors ended both attempts, the last being: denied"),
        ([check("no"), "I cannot.", "I cannot."], "The last of 3 failed attempts: I cannot."),
        (["I cannot."] * 2, "Both attempts ended the same way: I cannot."),
        (["I cannot.", "Nor now."], "The last of 2 failed attempts: Nor now."),
        ([check("noise " * 90 + "the cause")], f"The check failed (exit code 1): … {'noise ' * 25}the cause"),
        ([check("hunter2-secret" + "x" * 152)], f"The check failed (exit code 1): [masked]{'x' * 152}"),
    ],
)
def test_the_cause_is_read_from_all_attempts(errors, line):
    assert failed_with(*errors).line == line


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("==== 9 failed in 0.5s ====", "===== 10 failed in 12.25s =====", True),
        ("no /state/work/3f9c0a1b7d42/a.py", "no /state/work/77e0b1c2d3aa/a.py", True),
        ("no /tmp/pytest-a/x/a.py", "no /tmp/tmpq_z/a.py", True),
        ("no a.py", "no b.py", False),
        ("KeyError", "ValueError", False),
    ],
)
def test_failures_that_differ_only_in_numbers_ids_and_folders_have_one_cause(one, other, alike):
    assert (failed_with(check(one)).key == failed_with(check(other), check(other)).key) is alike


def test_the_cause_of_a_workflow_names_the_step_inside_its_loop():
    loop = {"loop": {"steps": {"fix": AGENT}, "until": "steps.fix.output == 'ok'", "max": 2}}
    play = Play({"all": loop})
    play.attempt("failed", "all.1.fix", message="I cannot.")
    assert explain_cause.of_task(play.task, str).line == 'Step "all.1.fix": I cannot.'


def outcome(task, **others):
    case = Case(task, **others)
    return tickets.outcome_of(case, needs.kind_of(case)), tickets.why(case, None, str)


@pytest.mark.parametrize("status", LandingStatus)
def test_only_what_has_landed_is_called_landed(status):
    task = replace(played("succeeded").task, landing=Landing("night", 0, status=status, reason="Why."))
    assert outcome(task)[0] == (status if status in ("held", "landed", "failed") else "unfinished")


def test_a_pull_request_is_one_ticket_with_its_repairs():
    task = opened().task
    failed = played("failed", retry_on="streak").task
    repair = replace(failed, id="r", options=replace(failed.options, repair=REPAIR))
    assert outcome(task)[0] == "pull_request"
    assert outcome(task, repairs=[repair]) == ("held", "Its repair, task r, needs you. its own error")
    merged, closed = (
        replace(task, pull_request=replace(task.pull_request, status=status))
        for status in (PullStatus.MERGED, PullStatus.CLOSED)
    )
    assert (outcome(merged, repairs=[repair])[0], needs.kind_of(Case(repair, opener=merged))) == ("merged", None)
    assert (outcome(closed)[0], "closed without being merged" in outcome(closed)[1]) == ("succeeded", True)


@pytest.mark.parametrize(
    ("reason", "spent", "expected"),
    [
        (Reason.COST_BUDGET, ["max_cost", "max_total_tokens"], ["unblock t --max-cost 6.00 --max-total-tokens 6"]),
        (
            Reason.TOKEN_BUDGET,
            ["max_total_tokens", "group_max_cost"],
            ["unblock t --max-total-tokens 6 --group-max-cost 6.00"],
        ),
        (Reason.GROUP_BUDGET, ["group_max_tokens", None], ["unblock t --group-max-tokens 6"]),
        (Reason.GROUP_BUDGET, [], ["unblock t"]),
        (Reason.COST_BUDGET, [], ["unblock t --max-cost DOLLARS"]),
        (Reason.DAILY_BUDGET, [None], []),
    ],
)
def test_the_command_raises_exactly_the_budgets_that_are_spent(reason, spent, expected):
    play = played()
    play.attempt("blocked", reason=reason)
    budgets = [SpentBudget(option, 2, 3) for option in spent]
    found = Remedies(replace(play.task, group="my night"), play.policy, {}, budgets, to_paste=True).commands()
    assert found == [f"executor {line}" for line in expected]


@pytest.mark.parametrize(
    ("figures", "words"),
    [
        ((0.0, None, 0), "$0.00"),
        ((None, None, 1200), "1,200 unpriced tokens"),
        ((2, None, 5), "$2.00 and 5 unpriced tokens"),
        ((2, 3, 5), "$2.00 and 5 unpriced tokens ($3.00 estimated)"),
    ],
)
def test_usage_with_no_price_never_reads_as_free(figures, words):
    assert costs.in_words(*figures) == words
