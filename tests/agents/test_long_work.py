"""Work that outgrows the model's window."""

import json
from itertools import pairwise

import pytest

from executor.agents.prices import listed_window
from executor.agents.providers.errors import classify
from executor.settings import load
from tests.rig.box import outcomes
from tests.rig.model import Held, Say, call, error, finish, sh
from tests.rig.strict import PLAN, LongJob, asks_for_summary, extends, tokens

APIS = ["anthropic", "openai-responses", "openai-chat"]
OVERFLOW = error(400, "This model's maximum context length is 4096 tokens")


def use(box, api, **settings):
    url = box.model.root if api == "anthropic" else box.model.url
    box.set(providers__test__api=api, providers__test__base_url=url, max_turns=300, **settings)


def text(request):
    return json.dumps(request.messages)


@pytest.mark.slow
@pytest.mark.parametrize("api", APIS)
def test_three_hundred_turns_keep_the_plan_and_the_cache_and_a_kill_changes_no_request(box, model, api):
    use(box, api, providers__test__context=32768)
    job = LongJob(300, 32768)
    node = box.node()
    task = node.run(model=model.script("m", job))
    node.stop()
    calm = list(model.requests)
    assert (outcomes(task), job.faults, job.overflows) == (["succeeded"], [], 0)
    assert box.lines("steps") == [f"step-{number}" for number in range(1, 300)]
    assert all(PLAN in text(request) and "Do the job." in request.prompt for request in calm[1:])
    breaks = [number for number, pair in enumerate(pairwise(calm), 1) if not extends(*reversed(pair))]
    summaries = [number for number, request in enumerate(calm) if asks_for_summary(request)]
    print(f"{api}: {len(calm)} requests, {len(breaks)} do not extend the one before, {len(summaries)} summaries")
    assert summaries and breaks[0] < summaries[0]
    assert len(breaks) <= (len(calm) - 1) / 10

    moments = sorted({7, breaks[0] - 1, breaks[0], summaries[0], summaries[0] + 1, summaries[0] + 5})
    held = {moment + kills: Held(job) for kills, moment in enumerate(moments)}
    model.requests.clear()
    model.script("m", lambda request: held.get(len(model.requests) - 1, job))
    client = box.client()
    task_id = client.start(model="test/m", failure_limit=10)
    for reply in held.values():
        daemon = box.serve()
        assert reply.asked.wait(120)
        daemon.crash()
        reply.release()
    assert (outcomes(box.node().settled(task_id)), job.faults) == (["lost"] * len(held) + ["succeeded"], [])
    repeated = [request for number, request in enumerate(calm) for _ in range(1 + (number in moments))]
    assert [request.body for request in model.requests] == [request.body for request in repeated]


@pytest.mark.parametrize("api", APIS)
def test_stubs_come_first_and_many_at_a_time_and_the_log_keeps_all(box, model, api):
    use(box, api, providers__test__context=16000)
    job = LongJob(16, 16000, words=7)
    node = box.node()
    task = node.run(model=model.script("m", job))
    assert (task.success, job.faults, job.overflows, any(map(asks_for_summary, model.requests))) == (True, [], 0, False)
    first = next(request for request in model.requests if "left out" in text(request))
    before = model.requests[model.requests.index(first) - 1]
    newest = first.turn
    assert text(first).count("Old output") >= 5
    assert (f"line 60 of the output of call {newest}" in text(first), PLAN in text(first)) == (True, True)
    assert (tokens(first) < tokens(before) / 2, tokens(before) > 16000 * 0.7) == (True, True)
    assert not [one for one in node.texts(task.id, "tool_result") if "left out" in one]


@pytest.mark.parametrize("names_window", [True, False])
def test_unknown_window_is_learnt_from_the_first_overflow_and_outlasts_a_restart(box, model, names_window):
    job = LongJob(30, 12000, names_window=names_window, words=7)
    name = model.script("m", lambda request: error(503) if len(model.requests) == 15 else job)
    task = box.node().run(model=name)
    assert (outcomes(task), job.overflows, job.faults) == (["throttled", "succeeded"], 1, [])
    assert PLAN in text(model.requests[-1])


@pytest.mark.parametrize("summary", [True, False])
def test_summary_keeps_the_plan_and_an_operators_words_is_charged_and_runs_nothing(box, model, summary):
    use(box, "anthropic", providers__test__context=6000)
    job, node = LongJob(30, 6000, lines=2, words=140, summary=summary), box.node()
    held = Held(job)
    task_id = node.start(model=model.script("m", lambda _: held if len(model.requests) == 2 else job), max_turns=30)
    held.asked.wait(30)
    node.tell(task_id, "Leave the printer alone.")
    held.release()
    task = node.settled(task_id)
    assert (task.success, job.faults, job.overflows, (box.work / "ran-for-a-summary").exists()) == (True, [], 0, False)
    last = model.requests[-1]
    assert (last.turn < 15, sum(map(asks_for_summary, model.requests)) > 1) == (True, True)
    assert all(words in last.prompt for words in ("Do the job.", PLAN, "Leave the printer alone."))
    assert ("I have come as far as" if summary else "Your last calls") in last.prompt
    assert task.usage.input_tokens == sum(map(tokens, model.requests))


def test_short_message_outlasts_long_ones_that_came_with_it(box, model):
    job, node = LongJob(5, 8000), box.node(providers__test__context=8000)
    held = Held(job)
    task_id = node.start(model=model.script("m", lambda _: held if len(model.requests) == 2 else job))
    held.asked.wait(30)
    for words in ("A pasted log. " * 1100, "Never delete data.db.", "More of it. " * 1300):
        node.tell(task_id, words)
    held.release()
    assert (node.settled(task_id).success, "Never delete data.db." in text(model.requests[-1])) == (True, True)


def test_newest_results_that_do_not_fit_are_cut_and_the_work_goes_on(box, model):
    box.write("big", "a line of a long file\n" * 2000)
    reads = sum((call("read_file", path="big", offset=number) for number in range(1, 9)), Say())
    name = model.script("m", reads, lambda request: OVERFLOW if tokens(request) > 4096 else finish())
    assert (box.node().run(model=name).success, len(model.requests)) == (True, 3)
    assert text(model.requests[-1]).count("ask for less") == 8


def test_results_are_shorter_in_a_small_window(box, model):
    node = box.node(providers__test__context=4096)
    task = node.run(model=model.script("m", sh("seq 9000"), finish()))
    assert 2000 < len(node.texts(task.id, "tool_result")[0]) < 4000


def test_old_outputs_give_way_in_any_window_once_they_cost_much(box, model):
    job = LongJob(18, 10**6, lines=330)
    assert box.node().run(model=model.script("m", job)).success
    assert 90_000 < max(map(tokens, model.requests)) < 105_000
    assert ("Old output" in text(model.requests[-1]), any(map(asks_for_summary, model.requests))) == (True, False)


def test_server_that_always_overflows_ends_the_attempt(box, model):
    task = box.node().run(model=model.sequence("m", sh("echo a"), sh("echo b"), OVERFLOW))
    assert (task.error.code, len(model.requests) < 12) == ("context_overflow", True)


def test_turns_keep_counting_across_summaries(box, model):
    use(box, "openai-chat", providers__test__context=4000)
    task = box.node().run(model=model.script("m", LongJob(99, 4000, lines=2, words=140)), max_turns=14, failure_limit=1)
    assert (outcomes(task), len(box.lines("steps")), len(model.requests) > 14) == (["out_of_turns"], 14, True)


@pytest.mark.parametrize(
    ("body", "window"),
    [
        ({"message": "This model's maximum context length is 8192 tokens. However, you requested 9000 tokens"}, 8192),
        ({"message": "prompt is too long: 215,000 tokens > 200,000 maximum"}, 200_000),
        ({"message": "input length and `max_tokens` exceed context limit: 198000 + 8192 > 200000"}, 200_000),
        ({"type": "exceed_context_size_error", "message": "too long", "n_prompt_tokens": 5000, "n_ctx": 4096}, 4096),
        ({"message": "The input token count (1200) exceeds the maximum number of tokens allowed (1048576)."}, 1048576),
        ({"message": "prompt too long; exceeded max context length by 1500 tokens"}, None),
        ({"code": "context_length_exceeded", "message": "Your input exceeds the context window of this model."}, None),
    ],
)
def test_window_is_read_from_an_overflow_that_names_it(body, window):
    found = classify(400, {"error": body}, {})
    assert (found.kind, found.window) == ("context_overflow", window)


def test_hosted_models_window_is_known_and_a_local_ones_is_not(tmp_path):
    config = load(None, {"HOME": str(tmp_path)})
    assert [listed_window(config, name) for name in ("openai/gpt-4o", "ollama/gpt-4o")] == [128_000, None]


def test_listed_window_is_used(box, model):
    assert box.node().run(model=model.script("gpt-4", LongJob(12, 8192, words=7))).success
    assert max(map(tokens, model.requests)) < 8192


@pytest.mark.parametrize("share", [0.5, 0.7, 0.8])
def test_prompt_that_fills_much_of_the_window_costs_at_most_one_summary_a_turn(box, model, share):
    use(box, "openai-chat", providers__test__context=8000)
    job = LongJob(12, 8000, words=70)
    task = box.node().run("word " * int(8000 * share * 0.72), model=model.script("m", job), max_total_tokens=500_000)
    asked = list(map(asks_for_summary, model.requests))
    assert (task.success, job.faults, (True, True) in pairwise(asked)) == (True, [], False)


def test_window_that_is_set_far_too_small_still_ends(box, model):
    use(box, "openai-chat", providers__test__context=1000)
    task = box.node().run(model=model.script("m", LongJob(6, 32768)), max_total_tokens=100_000)
    assert (task.success, len(model.requests) < 12) == (True, True)
