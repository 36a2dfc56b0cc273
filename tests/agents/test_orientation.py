"""What an agent is told of its project, and of the attempts before its own."""

import json
import platform

import pytest

from tests.end_to_end.test_upgrade import released_command, released_daemon
from tests.rig.box import outcomes, refusal, until
from tests.rig.model import Held, Say, call, error, failing, finish, sh
from tests.rig.release import unpack_release
from tests.rig.repositories import bash
from tests.rig.strict import tokens

KEY = "ghp_" + "a" * 36


def system(request):
    return request.messages[0]["content"]


def project(box):
    box.repository()
    box.write("AGENTS.md", "Root rule.")
    box.write("CLAUDE.md", "Shadowed rule.")
    box.write("app/CLAUDE.md", "App rule.")
    box.write("app/web/AGENTS.md", "Web rule.")
    box.write("app/web/deeper/AGENTS.md", "Deeper rule.")
    box.write("other/AGENTS.md", "Other rule.")
    box.write("app/.executor.yaml", "verify: test -d web\nprotect: [CLAUDE.md]\ninstructions: Spell it colour.\n")
    box.write("../AGENTS.md", "Outside rule.")
    bash(box, "git add -A; git commit -qm Rules")


@pytest.mark.parametrize("worktree", [True, False])
def test_built_in_agent_is_told_its_check_place_instructions_and_the_files_from_the_root_down(box, model, worktree):
    project(box)
    node = box.node()
    task = node.run(
        model=model.script("m", sh("touch new"), finish()), workspace=box.work / "app/web", worktree=worktree
    )
    told = system(model.requests[0])
    assert [line for line in told.split("\n") if line.endswith("rule.")] == ["Root rule.", "App rule.", "Web rule."]
    folder = f"{task.workspace.path}/app" if worktree else box.work / "app"
    assert all(words in told for words in ("test -d web", "Spell it colour.", f"is {folder}.", platform.system()))
    assert ("protected paths" in told, "/app/**/CLAUDE.md" in told) == (worktree, worktree)
    assert "The agent is given ../AGENTS.md, CLAUDE.md, web/AGENTS.md." in node.texts(task.id, "note")


def test_external_agent_is_told_the_rest(box):
    project(box)
    name = box.agent("tool", "cat > prompt")
    task = box.node().run(model=name, workspace=box.work / "app", worktree=True)
    told = box.git("show", f"{task.workspace.branch}:app/prompt")
    assert all(words in told for words in ("test -d web", "Spell it colour.", "CLAUDE.md", platform.system()))
    assert (told.startswith("Do the job."), "rule." in told) == (True, False)


def test_workflows_instructions_add_to_the_projects_and_hold_under_its_own_system_prompt(box, model):
    box.write(".executor.yaml", f"instructions:\n  - Be brief.\n  - Use the token {KEY}.\n")
    flow = {"instructions": "Be kind.", "steps": {"a": {"agent": "Go.", "system": "You review.", "verify": f": {KEY}"}}}
    node = box.node()
    task = node.run(flow, model=model.script("m", finish()))
    told = system(model.requests[0])
    assert (task.workspace.kind, told.startswith("You review."), "careful" in told) == ("folder", True, False)
    assert "- Be brief.\n- Use the token [masked].\n\nBe kind." in told
    assert KEY not in told + str(node.sql("SELECT state FROM tasks") + node.sql("SELECT payload FROM log"))


@pytest.mark.parametrize("value", ["[{Note: be brief}]", "x" * 20_001])
def test_instructions_that_are_no_text_or_too_long_are_refused_with_their_line(box, value):
    box.write(".executor.yaml", f"verify: 'true'\ninstructions: {value}\n")
    assert ".executor.yaml:2:" in refusal(box.client().start, model="test/m").message


def test_rules_are_read_however_they_were_saved_and_never_through_a_link_that_leads_out(box, model):
    box.repository()
    (box.work / "AGENTS.md").write_bytes("Écris\rbien.".encode("utf-16"))
    (box.work / "a/b").mkdir(parents=True)
    (box.work / "a/AGENTS.md").symlink_to(box.write("../secret", "Of the user."))
    (box.work / "a/b/AGENTS.md").symlink_to(box.write("private", "Outside the workspace."))
    box.node().run(model=model.script("m", finish()), workspace=box.work / "a/b")
    assert system(model.requests[0]).count("says:") == 1
    assert "../../AGENTS.md says:\nÉcris\nbien.\n" in system(model.requests[0])


def test_long_rules_are_cut_and_short_ones_kept_whole(box, model):
    box.repository()
    box.write("AGENTS.md", "A long rule.\n" * 50_000)
    box.write("a/AGENTS.md", "A short rule.")
    box.node().run(model=model.script("m", finish()), workspace=box.work / "a")
    told = system(model.requests[0])
    assert (32_000 < len(told) < 34_000, "read the rest in ../AGENTS.md" in told) == (True, True)
    assert "says:\nA short rule.\n\n" in told


@pytest.mark.parametrize(("settings", "requests"), [({"providers__test__context": 4096}, 1), ({}, 2)])
def test_rules_leave_room_in_a_small_window(box, model, settings, requests):
    box.write("AGENTS.md", "A long rule.\n" * 2000)
    overflow = error(400, "This model's maximum context length is 4096 tokens")
    task = box.node(**settings).run(model=model.script("m", lambda one: overflow if tokens(one) > 4096 else finish()))
    assert (task.success, len(model.requests), "A long rule." in system(model.requests[-1])) == (True, requests, True)


@pytest.mark.parametrize("worktree", [True, False])
def test_handoff_has_the_last_agents_diagnosis_and_the_files_changed_so_far(box, model, worktree):
    box.repository()
    diagnosis = "I tried much. " * 30 + "The cause is the cache's key."
    weak = model.script("weak", sh("mkdir src; touch src/f{1,2}"), Say("It is stale.") + finish("failed", diagnosis))
    options = {"model": weak, "escalate": model.script("strong", finish()), "retry_on": "any", "worktree": worktree}
    box.node(tool_failure_retries=0).run(**options)
    prompt = model.asked("strong")[0].prompt
    assert all(words in prompt for words in (diagnosis, "It is stale.", "Files changed so far: src/f1, src/f2\n"))


def test_handoff_has_the_last_words_of_an_agent_that_was_cut_off(box, model):
    weak = model.script("weak", lambda request: Say(f"Guess {request.turn}.") + failing(request))
    box.node(tool_failure_retries=0).run(model=weak, escalate=model.script("strong", finish()))
    assert "may be wrong: Guess 4.\n" in model.asked("strong")[0].prompt


@pytest.mark.slow
def test_conversation_of_the_first_release_goes_on_with_its_prompt_and_tools(box, model):
    box.write("AGENTS.md", "A rule.")
    box.write("f", "a \nb\n")
    release, held = unpack_release(box.folder / "release"), Held(sh("true"))
    overflow = error(400, "This model's maximum context length is 9000 tokens")
    edit = call("edit_file", path="f", old="a\nb", new="c")
    name = model.sequence("m", sh("echo 1"), overflow, sh("seq 3000"), held, edit, overflow, "A summary.", finish())
    daemon = released_daemon(box, release)
    task_id = released_command(box, release, "submit", "Go.", "--model", name, "--verify", "grep c f")
    held.asked.wait(30)
    daemon.crash()
    until(lambda: daemon.poll() is not None)
    assert outcomes(box.node().settled(task_id)) == ["lost", "succeeded"]
    before, *after = model.requests[3:]
    assert after[0].body == before.body
    assert {(system(one), json.dumps(one.body["tools"])) for one in after} == {
        (system(before), json.dumps(before.body["tools"]))
    }
