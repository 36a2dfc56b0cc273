"""Stores tasks in every status, kills the daemon, and prints the database as SQL. Run it once for each new format:

    python -m tests.promises.make_sample /srv/sample > tests/promises/format_N.sql

The folder must not exist. Its path and the host's name are stored, so choose ones that say nothing about your machine.
"""

import shutil
import sqlite3
import sys
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import psutil

from tests.rig.box import Box, running, until
from tests.rig.github import GitHubDriver
from tests.rig.model import Held, ScriptedModel, call, error, failing, finish, sh
from tests.rig.repositories import bash
from tests.rig.shop import FILES, LABEL, Shop

SECRET_KEY = "a key that seals only this sample's secrets"
APIS = ("openai-chat", "openai-responses", "anthropic")
NOTE = call("write_file", path="note", content="The first turn.")


def configure(box, model):
    box.set(secret_key_file=box.write("../secret.key", SECRET_KEY), concurrency=8, tool_failure_cutoff=1)
    for number, api in enumerate(APIS):
        url = model.root if api == "anthropic" else model.url
        box.set(**{f"providers__p{number}__api": api, f"providers__p{number}__base_url": url})


def store_pull_requests(box):
    """Their forge is gone afterwards, so these can only be read."""
    with ExitStack() as stack:
        shop = Shop(box, GitHubDriver(stack, box.folder / "forge", FILES))
        daemon, client = box.serve(), box.client()
        number = shop.forge.issue("Greet", labels=[LABEL])
        shop.track(client, "echo hi > greeting", "mkdir .ci; touch .ci/run", group="forge")
        task = client.settled(shop.task_of(client, number).id)
        shop.forge.review(task.pull_request.number, "Add CI.")
        shop.repair(client, task, 1)
        shop.said(task.pull_request.number, "It changes CI")
        daemon.stop()
    box.env = {name: value for name, value in box.env.items() if "FORGE" not in name}


def store_tasks(box, model):
    box.set(webhook_url=f"{model.root}/refuses", prices='{"test/strong": {"input": 3, "output": 15}}')
    daemon, client, sleeper = box.serve(), box.client(), box.sleeper()

    def start(key, work="Do the job.", **options):
        return client.start(work, **{"key": key, "group": "sample", "workspace": None} | options)

    def settled(key, work="Do the job.", **options):
        return client.settled(start(key, work, **options)).id

    box.repository()
    weak, strong = model.script("weak", failing), model.script("strong", NOTE, "Done.")
    box.write(".git/info/exclude", ".env")
    box.write(".env", "")
    box.write("app/.executor.yaml", "verify: test -f note\ninstructions: Be brief.\nreset_on_escalation: true")
    in_git = {"workspace": box.work / "app", "branch": "fix/{key}", "carry": ["../.env"]}
    settled("succeeded", model=weak, escalate=strong, **in_git, group_max_cost=20)
    untidy = model.script("untidy", sh("touch note note.orig"), "Done.", "It is needed.")
    settled("succeeded with a warning", model=untidy, workspace=box.work / "app", evidence="proven", protect=["README"])
    bash(box, "git switch -qc night; echo conflicts > app/note; git add app/note; git commit -qm Note; git switch -q -")
    settled("succeeded landed", model=strong, workspace=box.work / "app", base="main", land="night")
    unchecked = settled("succeeded held", model=strong, workspace=box.work, worktree=True)
    client.land(unchecked, "night")
    settled("failed", model=weak)
    asking = settled("blocked", model=model.script("asking", finish("blocked", "Which one?")))
    client.tell(asking, f"Use the token ghp_{'0' * 36}.")
    unusable = settled("succeeded with another check", model=model.script("quick", "Done."), verify="pytezt")
    client.unblock(unusable, prepare="true", verify="true")
    client.settled(unusable)
    again = 'test "$EXECUTOR_ATTEMPT" != 1'
    settled(
        "failed undone",
        {"a": {"run": "true", "undo": "true"}, "b": {"run": again, "needs": "a"}, "c": {"run": "true", "needs": "b"}},
    )
    settled("recovery_required", {"deploy": {"run": "sleep 9", "timeout": "100ms"}})
    loop = {
        "max": 2,
        "until": 'steps.say.output == "yes"',
        "steps": {"say": {"ask": "Enough?", "choices": ["yes", "no"]}},
    }
    client.answer(settled("waiting question", {"polish": {"loop": loop}}), "no")
    ship = {"run": "echo ${#TOKEN}", "env": {"TOKEN": "{{ inputs.token }}"}, "approval": "Ship it?"}
    flow = {"name": "ship", "version": "1", "inputs": {"token": {"secret": True}}, "steps": {"ship": ship}}
    waiting = settled("waiting approval", flow, inputs={"token": "eleven-long"})
    client.cancel(start("cancelled", model=strong, at="1h"))
    client.pause(start("paused", model=strong, at="1h"))
    start("queued later", model=strong, at="1h", priority=5)
    start("queued after", model=strong, after=[waiting])
    client.add_schedule("nightly", "30 2 * * *", "Do the job.", model=strong)
    for number, api in enumerate(APIS):
        model.script(api, NOTE, held := Held("Done."))
        start(f"running {api}", model=f"p{number}/{api}", lock=api)
        assert held.asked.wait(30)
    overflow = error(400, "This model's maximum context length is 3000 tokens")
    model.sequence("long", sh("seq 1500"), NOTE, overflow, sh("true"), overflow, "The summary.", held := Held("Done."))
    start("running long", model="test/long")
    assert held.asked.wait(30)
    start("queued locked", model=strong, lock=APIS[0])
    start("running call", model=model.script("sleeping", sh(sleeper)))
    left = until(lambda: running(sleeper))
    daemon.crash()
    for process in left:
        with suppress(psutil.NoSuchProcess):  # a sandbox ends with its daemon
            process.kill()


if __name__ == "__main__":
    folder, model = Path(sys.argv[1]), ScriptedModel()
    folder.mkdir()
    box = Box(folder, model)
    with box.stack:
        configure(box, model)
        store_pull_requests(box)
        store_tasks(box, model)
    with closing(sqlite3.connect(box.state / "executor.db")) as db:
        print("\n".join(db.iterdump()))
    shutil.rmtree(folder)
