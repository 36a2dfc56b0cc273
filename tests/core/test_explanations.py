"""What `why` says of a task in each state, and the commands that it and the report offer."""

from dataclasses import replace

import pytest

from executor.core.commands import SendBack
from executor.core.costs import SpentBudget
from executor.core.evidence import Runs
from executor.core.explain import ClusterState, Explanation, ShortNode
from executor.core.explain_commands import Remedies
from executor.core.pull_request import PullRequest
from executor.core.rules.verbs import Approve, Block, Cancel, Pause, Retry, Tell, Unblock
from executor.core.state import Message, Options, Phase, Reason, TaskStatus
from tests.core.test_landing import submitted
from tests.core.test_needs import REPAIR, drafted, with_repairs
from tests.core.test_pushes import pushing
from tests.rig.git_play import GitPlay
from tests.rig.play import AGENT, OPTIONAL, Play, needs

GATE = {"run": "deploy", "approval": "Go?"}
BACK = 'retry t --message "WHAT TO CHANGE"'
NO_NODE = {"lanes": set()}
FULL = ShortNode("one", "It has 1MB left.")
HOUR = 3_600_000


def ended(ending, step=AGENT, **fields):
    play = Play({"main": step}, failure_limit=1)
    play.attempt(ending, **fields)
    return play


def running(play, step="main"):
    play.claim(step)
    return play


def in_repair():
    play = running(Play())
    play.progress("main", Phase.VERIFY)
    return play.then(SendBack("main", 1, failure="1 failed"))


def offered(play, holdups=None, budgets=(), **more):
    found = Remedies(play.task, play.policy, holdups or {}, budgets, **more).commands()
    return "; ".join(line.removeprefix("executor ") for line in found)


@pytest.mark.parametrize(
    ("play", "commands", "to_paste"),
    [
        (Play(), "", ""),
        (Play().then("succeeded"), "", ""),
        (Play().then("blocked", Pause()), 'resume t; unblock t --message "YOUR ANSWER"', "resume t"),
        (
            ended("killed", {"run": "x"}).then(Pause()),
            "resume t; reconcile t --applied; reconcile t --not-applied",
            "resume t; why t; reconcile t --applied --step main --attempt 1; "
            "reconcile t --not-applied --step main --attempt 1",
        ),
        (
            Play({"a": AGENT, "b": AGENT}).then(Block()),
            "unblock t --step a; unblock t --step b",
            "why t; unblock t --step a; unblock t --step b",
        ),
        (ended("out_of_turns"), "unblock t --max-turns 200; unblock t", None),
        (ended("timed_out"), "unblock t --timeout 2h; unblock t", None),
        (ended("killed"), "unblock t", None),
        (Play().then("timed_out", Block()), "unblock t", None),
        (Play({"main": {"ask": "Well?"}}), "answer t VALUE", 'answer t "YOUR ANSWER" --step main'),
        (
            Play({"main": {"ask": "Well?", "choices": ["up", "-1"]}}),
            "answer t VALUE",
            "answer t up --step main; answer t ' -1' --step main",
        ),
        (ended("failed"), "retry t; retry t --model PROVIDER/NAME", "retry t"),
        (ended("failed", {"run": "x"}, message="`prepare` failed"), 'retry t; retry t --prepare "COMMAND"', "retry t"),
        (Play({"main": AGENT, "b": {"run": "x"}}).then("succeeded").then("failed", step="b"), "retry t", None),
        (Play({"main": OPTIONAL, "b": AGENT}).then("failed"), "", ""),
        (Play({"main": OPTIONAL, "b": AGENT}).then("failed", Cancel()), "", ""),
        (submitted("queued"), "", ""),
        (submitted("held"), f"approve t; reject t; {BACK}", "diff t; approve t --digest head; reject t"),
        (submitted("red"), "retry t; reject t", None),
        (submitted("failed"), f"retry t; {BACK}", "retry t"),
        (pushing("denied"), "", ""),
        (pushing("for CI"), f"approve t; reject t; {BACK}", "diff t; approve t --digest head; reject t"),
        (pushing("refused"), f"retry t; reject t; {BACK}", "retry t; reject t"),
        (pushing("failed"), BACK, None),
    ],
)
def test_commands_that_move_a_task(play, commands, to_paste):
    """None stands for the same."""
    assert (offered(play), offered(play, to_paste=True)) == (commands, to_paste or commands)


@pytest.mark.parametrize(("files", "diff"), [(None, ""), (0, ""), (1, "diff t; ")])
def test_approval_to_paste_covers_only_what_is_there_now(files, diff):
    play = GitPlay({"main": AGENT, "b": GATE | {"needs": ["main"]}})
    if files is None:
        play.put_workspace(head="moved").then("succeeded")
    else:
        play.work(files=files)
    assert offered(play) == "approve t; reject t"
    assert (
        offered(play, to_paste=True)
        == f"why t; {diff}approve t --step b --digest {play['b'].gate.digest}; reject t --step b"
    )


@pytest.mark.parametrize(
    ("status", "command"), [("cancelled", "cancel t"), ("failed", "retry o"), ("blocked", "why o")]
)
def test_command_for_a_task_that_another_holds_up(status, command):
    assert offered(Play(), {"o": TaskStatus(status)}) == command


@pytest.mark.parametrize(
    ("reason", "spent", "given", "command"),
    [
        (Reason.GROUP_BUDGET, ["group_max_cost"], {"stand_in": "o"}, "unblock o --group-max-cost DOLLARS"),
        (Reason.GROUP_BUDGET, [], {"stand_in": "o"}, "unblock t"),
        (Reason.TOKEN_BUDGET, ["max_total_tokens"], {"stand_in": "o"}, "unblock t --max-total-tokens TOKENS"),
        (Reason.COST_BUDGET, ["max_cost"], {"to_paste": True}, "unblock t --max-cost 1.00"),
        (Reason.COST_BUDGET, [None], {}, ""),
        (Reason.DAILY_BUDGET, [], {}, ""),
    ],
)
def test_command_for_a_budget(reason, spent, given, command):
    budgets = [SpentBudget(option, 0, 0) for option in spent]
    assert offered(ended("blocked", reason=reason), budgets=budgets, **given) == command


def explained(play, **facts):
    cluster = replace(ClusterState(play.now, play.policy, {"", "host:host"}, {"lease"}), **facts)
    found = Explanation(play.task, cluster)
    return "\n".join([*found.lines[1:], *(f"$ {line}" for line in found.commands)]).replace('Step "main"', "It")


FREE_SLOT = "It is queued, and starts when a node has a free slot."
START_A_NODE = "$ executor serve\n$ executor resume t --foreground"
SOUND = "Its work is checked: the tests pass, and the change leaves them as they were."
DONE = "It, attempt 1 with a/weak on one: succeeded"
QUEUED = TaskStatus.QUEUED
FAILED = TaskStatus.FAILED
CANCELLED = TaskStatus.CANCELLED


@pytest.mark.parametrize(
    ("play", "facts", "text"),
    [
        (Play(), {}, FREE_SLOT),
        (Play().then(Tell(Message("Hello."))), {}, f"It has yet to give its agent: Hello.\n{FREE_SLOT}"),
        (Play().then(Tell(Message("Hello.")), Cancel()), {}, ""),
        (Play().then(Pause()), {}, "It will go on when the task is resumed.\n$ executor resume t"),
        (Play(), NO_NODE, f"It waits for a node, and none is running to take it.\n{START_A_NODE}"),
        (
            Play(),
            {"unmet": {"o": QUEUED}},
            "It comes after task o (queued), which must succeed first.\n$ executor why o",
        ),
        (
            Play(),
            {"unmet": {"o": QUEUED}, "holdups": {"p": FAILED}},
            "It comes after task o (queued), and so after task p (failed), which must succeed first.\n"
            "$ executor retry p",
        ),
        (
            Play(),
            {"unmet": {"o": CANCELLED}, "holdups": {"o": CANCELLED}},
            "It comes after task o (cancelled), and so can never start. Cancel it, and submit it again as a new task.\n"
            "$ executor cancel t",
        ),
        (
            Play(),
            {"lock_holders": {"name:db": "o"}},
            "It waits its turn: task o holds the lock db (`executor pause o` frees it).\n$ executor why o",
        ),
        (Play().put(holds_locks=True), {"lock_holders": {"name:db": "o"}}, FREE_SLOT),
        (
            Play(options=Options(at=1_000_000 + HOUR)),
            NO_NODE,
            "It waits for its time until 1970-01-01T01:16:40.000Z (in 1h). "
            f"It also waits for a node, and none is running to take it.\n{START_A_NODE}",
        ),
        (
            Play(options=Options(node="gpu")),
            {},
            'It waits for node "gpu", which is offline, for up to 1h.\n$ EXECUTOR_NODE=gpu executor serve',
        ),
        (running(Play()), {}, "It has been running with a/weak on one for 0ms (attempt 1)."),
        (in_repair(), {}, "It has been running repair 1 with a/weak on one for 0ms (attempt 1)."),
        (
            Play({"main": AGENT, "b": needs("main"), "c": needs("b")}).then("succeeded"),
            {},
            FREE_SLOT.replace("It", 'Step "b"'),
        ),
        (Play().then("succeeded"), {}, DONE),
        (GitPlay(land="night"), {}, f"{FREE_SLOT}\nWhen its work is done, that is to land on night."),
        (
            GitPlay(pull_request="main"),
            {"lanes": {""}},
            f"{FREE_SLOT}\nWhen its work is done, it opens a pull request against main.",
        ),
        (GitPlay(pull_request="main").then(Cancel()), {}, ""),
        (
            GitPlay(pull_request="main", repair=REPAIR).put(pull_request=PullRequest(7, "url")),
            {},
            f"{FREE_SLOT}\nIt repairs the pull request of task t, because a check failed.\n"
            "Its pull request, url, is open.",
        ),
        (submitted("queued"), {}, f"{DONE}\nIts work is queued to land on night.\n{SOUND}"),
        (submitted("landed"), NO_NODE, f"{DONE}\nIt has landed on night as commit.\n{SOUND}"),
        (pushing("queued"), {}, f"{DONE}\nIts work is queued to be pushed.\n{SOUND}"),
        (pushing("open"), NO_NODE, f"{DONE}\nIts pull request, url, is open.\n{SOUND}"),
        (pushing("failed"), {}, f"{DONE}\nIts work has not been pushed. No.\n{SOUND}\n$ executor {BACK}"),
    ],
)
def test_all_that_is_said(play, facts, text):
    assert explained(play, **facts) == text


def many(count):
    return Play({f"s{number}": AGENT for number in range(count)})


def on_host():
    return Play().then("shutdown")


SHORT = {"short_of_disk": {"": FULL}}
SHORT_AT_HOME = {"short_of_disk": {"host:home": FULL}}


def failed_on_target(**workspace):
    return GitPlay(land="night").work(ending="failed", judged=False).put_workspace(**workspace)


@pytest.mark.parametrize(
    ("words", "said", "not_said"),
    [
        ("has 1 more steps", (many(31), {}), [(many(30), {})]),
        ("waits for disk space", (Play(), SHORT), [(Play(), SHORT_AT_HOME)]),
        (
            "It waits for disk space",
            (submitted("queued"), SHORT),
            [(submitted("held"), SHORT), (submitted("paused"), SHORT)],
        ),
        (
            "It waits for disk space",
            (submitted("queued").put_workspace(origin="home"), SHORT_AT_HOME),
            [(submitted("queued").put(owner="l"), SHORT)],
        ),
        ("No node is running to", (submitted("queued"), NO_NODE), [(submitted("paused"), NO_NODE)]),
        ("No node is running beside", (pushing("queued"), NO_NODE), []),
        ("No node is running beside", (pushing("queued").put(owner="l"), {}), []),
        ("No node is running beside", (pushing("queued").put_workspace(origin="home"), {}), []),
        ("waits for the host", (on_host(), {"lanes": {""}}), [(on_host(), NO_NODE), (Play().put(owner="l"), {})]),
        ("unblock t --model", (ended("throttled", retry_after_ms=HOUR), {}), [(ended("throttled"), {})]),
        ("can never start", (Play(), {"unmet": {"o": QUEUED}, "holdups": {"p": CANCELLED}}), []),
        ("on one: succeeded\n", (submitted("repair failed"), {}), []),
        ("has gone silent", (running(Play()), {"leases": set()}), []),
        ("is in pass 1 of at most 2", (Play({"main": {"loop": {"max": 2, "steps": {"a": AGENT}}}}), {}), []),
        ("running its reconcile", (running(ended("killed", {"run": "x", "reconcile": "y"})), {}), []),
        ("attempt 2 (reconcile)", (ended("killed", {"run": "x", "reconcile": "y"}).then("failed"), {}), []),
        ("the checks of the whole change", (running(GitPlay().work(judged=False)), {}), []),
        (
            "It asks again",
            (Play({"main": AGENT | {"approval": "Go?"}}).then(Approve(), "unapproved"), {}),
            [(Play({"main": GATE}), {}), (Play({"main": GATE}).then(Approve(), "failed", Retry()), {})],
        ),
        ("waits for approval: Go?", (Play({"main": GATE}), {}), [(Play({"main": {"ask": "Go?"}}), {})]),
        ("by its breaker", (ended("killed"), {}), [(ended("blocked"), {})]),
        ("shutdown: its own error", (on_host(), {}), []),
        ("failed: its own error", (Play(retry_on="any").then("failed"), {}), [(ended("failed"), {})]),
        ("succeeded", (Play({"main": AGENT, "b": AGENT}).then("shutdown", "succeeded"), {}), []),
        ("--retry-on any", (ended("failed"), {}), [(ended("failed", {"run": "x"}), {})]),
        ("coverage is partial", (ended("failed", OPTIONAL), {}), [(ended("failed"), {})]),
        (
            "had to be complete; these did not succeed: main.",
            (
                Play({"main": OPTIONAL, "b": AGENT}, Options(require_complete=True))
                .then("failed")
                .then("succeeded", step="b"),
                {},
            ),
            [],
        ),
        (
            "goes on from the branch fix",
            (failed_on_target(), {}),
            [(GitPlay().work(), {}), (GitPlay({"main": OPTIONAL, "b": AGENT}).then("failed", Cancel()), {})],
        ),
        ("goes on from the branch", (failed_on_target(), {}), [(ended("failed"), {})]),
        ("It starts on top of the latest", (failed_on_target(follows_target=True), {}), [(failed_on_target(), {})]),
        ("\nIts work is claimed", (GitPlay().work(runs=Runs()), {}), [(GitPlay(land="night").work(runs=Runs()), {})]),
        ("on top of night (repair 1 of 2). It conflicts.", (submitted("repairing"), {}), []),
        ("on top of night. Read it.", (submitted("held").then(Retry()), {}), []),
        ("on top of night (repair 1 of 2).\n", (submitted("repair blocked").then(Unblock()), NO_NODE), []),
        ("has gone back to the agent as task r.", (with_repairs(pushing("open"), "r"), {}), []),
        ("Too many.", (pushing("stopped"), {}), []),
        ("It was pushed as a draft. Read it.", (drafted(), {}), []),
    ],
)
def test_what_is_said_only_where_it_holds(words, said, not_said):
    assert [words in explained(play, **facts) for play, facts in (said, *not_said)] == [True] + [False] * len(not_said)


def test_command_that_serves_several_steps_is_offered_once():
    assert explained(many(2), **NO_NODE).endswith(f"take it.\n{START_A_NODE}")
