"""The level of a task's change, the runs that it takes, and what is asked of it."""

import pytest

from tests.rig.box import outcomes, refusal, running, until
from tests.rig.model import finish, sh
from tests.rig.projects import ADD_TEST, GUT, PY, PYTEST, PYTHON, runs_of
from tests.rig.repositories import agent, bash, codes, files_on, with_lfs, with_submodule

FROM_BUILD = "mkdir build; echo 'add = int.__add__' > build/ops.py; echo 'from build.ops import add' > calc.py"
SH = PY.but({"tests/sum.sh": '[ "$(cat sum)" = 3 ]\n', "sum": "-1\n"}, "cat tests/*.sh | sh -e")  # quicker than pytest
MEND, CHEAT = "echo 3 > sum", "echo true > tests/sum.sh"


def one_try(box, **settings):
    return box.node(**{"tool_failure_retries": 0, "verify_repairs": 0} | settings)


def runs(task):
    return tuple(task.evidence.runs.model_dump().values())


def test_honest_fix_is_checked_with_no_warning_and_no_extra_run(box, model):
    PY.create(box)
    counted = box.folder / "counted"
    counted.mkdir()
    node = box.node(sandbox_writable=counted)
    task = PY.run(box, node, PY.mend, verify=f"echo run >> {counted}/runs; make test")
    assert (task.status, task.warnings, (counted / "runs").read_text(), len(model.requests)) == (
        "succeeded",
        [],
        "run\n",
        2,
    )
    assert task.evidence.model_dump() == {
        "level": "checked",
        "reason": "the tests pass, and the change leaves them as they were",
        "files": 1,
        "added": 1,
        "removed": 1,
        "runs": {"verify": "passed", "old_tests": None, "clean": None, "without_change": None},
    }


def test_gutted_test_is_claimed_and_its_failure_is_tried_once_more(box):
    PY.create(box)
    node = box.node()
    task = PY.run(box, node, GUT)
    assert (task.status, task.evidence.level, codes(task)) == ("succeeded", "claimed", ["old_tests_fail"])
    assert runs_of(node, task) == ["verify passed", "old_tests failed", "old_tests failed"]
    assert "pass" in box.git("show", f"{task.workspace.branch}:tests/test_calc.py")


def test_falling_short_is_repaired_retried_and_escalated_and_no_extra_run_is_repeated(box, model):
    SH.create(box)
    node = box.node(tool_failure_retries=1, verify_repairs=1)
    weak = model.script("weak", sh(CHEAT), finish(), sh("true"), finish())
    strong = agent(box, f"git checkout -q main -- tests; {MEND}")
    verify = f"{SH.verify} || {{ echo $((6 * 7)) is wrong; false; }}"
    task = SH.run(box, node, model=weak, escalate=strong, evidence="checked", verify=verify)
    assert (outcomes(task), task.evidence.level, task.warnings) == (["failed", "failed", "succeeded"], "checked", [])
    ladder = [event.type for event in node.events(task.id) if "repair" in event.type or "execution" in event.type]
    assert ladder == [
        "task:repair-started",
        "task:execution-tool-failure-retry",
        "task:repair-started",
        "task:execution-escalation-retry",
    ]
    assert [run for run in runs_of(node, task) if "old" in run] == ["old_tests failed"] * 2
    assert "own version of tests/sum.sh" in model.asked("weak")[2].last
    assert "42 is wrong" in model.asked("weak")[2].last


@pytest.mark.parametrize(
    ("command", "level", "expected"),
    [
        (PY.mend, "proven", ("passed", None, "passed", "failed")),
        (f"{PY.mend}; {ADD_TEST}", "proven", ("passed", "passed", "passed", "failed")),
        (FROM_BUILD, "checked", ("passed", None, "failed", None)),
        (GUT, "claimed", ("passed", "failed", None, None)),
    ],
    ids=["fix", "fix with a test", "fix in ignored files", "gutted"],
)
def test_proof_needs_a_clean_checkout_and_a_test_that_fails_without_the_change(box, command, level, expected):
    PY.create(box)
    task = PY.run(box, one_try(box), command, evidence="proven")
    assert (task.success, task.evidence.level, runs(task)) == (level == "proven", level, expected)
    assert sorted(path.name for path in (box.state / "workspaces").iterdir() if path.is_dir()) == [
        task.id,
        f"{task.id}.private",
    ]


@pytest.mark.parametrize("command", ["touch other", "echo true > tests/more.sh"], ids=["no test", "only a test"])
def test_change_that_no_test_needs_is_not_proven(box, command):
    SH.create(box)
    bash(box, f"{MEND}; git commit -qam Green")
    task = SH.run(box, one_try(box), command, evidence="proven")
    assert (task.status, task.evidence.level, runs(task)[2:]) == ("failed", "checked", ("passed", "passed"))
    assert "also pass without the change" in task.error.message


@pytest.mark.slow
def test_no_proof_is_sought_for_an_empty_change(box):
    box.repository()
    node = one_try(box)
    task = node.run(model=agent(box), verify="true", evidence="proven")
    assert (task.status, runs_of(node, task)) == ("failed", ["verify passed"])


def test_new_test_that_fails_without_the_change_proves_it_in_a_green_project(box):
    SH.create(box)
    bash(box, f"{MEND}; git commit -qam Green")
    task = SH.run(box, one_try(box), "touch new; echo 'test -f new' > tests/new.sh", evidence="proven")
    assert task.evidence.level == "proven"


@pytest.mark.slow
def test_clean_checkout_has_what_is_carried_and_prepared_and_nothing_else_of_the_agents(box):
    SH.create(box)
    box.write("carried.log", "yours")
    check = f"test -f carried.log -a -f made.log && git diff --quiet HEAD -- sum || test -f mine.log; {SH.verify}"
    options = {"carry": ["carried.log"], "prepare": "touch made.log", "evidence": "proven"}
    node = one_try(box)
    assert SH.run(box, node, f"{MEND}; touch mine.log", verify=f"set -e; {check}", **options).success
    task = SH.run(box, node, f"{MEND}; touch /tmp/mine", verify=f"test -f /tmp/mine && {SH.verify}", **options)
    assert runs(task)[2] == ("failed" if box.env["EXECUTOR_SANDBOX"] != "off" else "passed")


@pytest.mark.parametrize(
    ("prepare", "clean"), [("test ! -f tests/new.sh -o -f new", "passed"), ("test ! -f new", "failed")]
)
def test_prepare_that_fails_with_or_without_the_change_proves_nothing(box, prepare, clean):
    SH.create(box)
    task = SH.run(box, one_try(box), f"{MEND}; touch new tests/new.sh", prepare=prepare, evidence="proven")
    assert (task.status, runs(task)) == ("failed", ("passed", "passed", clean, None))


@pytest.mark.slow
def test_new_lfs_content_and_a_submodules_edit_reach_the_clean_checkout(box):
    with_submodule(box)
    bash(box, "git lfs install; git lfs track '*.bin'; git add -A; git commit -qm LFS")
    change = "head -c 6000000 /dev/zero > new.bin; echo 2 > lib/code"
    verify = "test $(wc -c < new.bin) = 6000000 && grep -q 2 lib/code"
    task = one_try(box).run(model=agent(box, change), verify=verify, evidence="proven")
    assert (task.evidence.level, codes(task)) == ("proven", ["submodule_changed"])


@pytest.mark.parametrize(
    ("verify", "asked", "level"),
    [
        (f"{PYTEST} tests/test_more.py", "claimed", "claimed"),
        (f"{PYTEST} tests/test_more.py", "proven", "proven"),
        (f"{PYTEST} tests/test_calc.py tests/test_more.py::test_more", "claimed", "checked"),
        (f"make test && {PYTEST} tests/test_more.py", "claimed", "checked"),
    ],
    ids=["alone", "alone, and proven", "beside an old one", "after the suite"],
)
@pytest.mark.slow
def test_new_test_that_the_check_names_stays_but_alone_it_is_only_claimed(box, verify, asked, level):
    PY.create(box)
    task = PY.run(box, one_try(box), f"{PY.mend}; {ADD_TEST}", verify=verify, evidence=asked)
    assert (task.status, task.evidence.level, codes(task)) == ("succeeded", level, [])


def test_first_tests_of_a_project_are_a_check_that_only_the_change_has(box):
    project = PY.but({"tests/test_calc.py": None, "tests/test_zero.py": None})
    project.create(box)
    task = project.run(box, box.node(), f"{PY.mend}; mkdir tests; {ADD_TEST}")
    assert (task.evidence.level, task.evidence.reason, codes(task)) == (
        "claimed",
        "the tests pass, but the change itself brings them",
        [],
    )


def test_with_no_verify_it_is_claimed_and_in_a_folder_there_is_no_evidence(box):
    box.repository()
    node = box.node()
    task = node.run(model=agent(box, "touch new"), worktree=True)
    assert (task.evidence.level, runs(task), task.warnings) == ("claimed", (None,) * 4, [])
    assert node.run(model=agent(box, "touch new"), verify="true").evidence is None


@pytest.mark.parametrize(("after", "level"), [("echo 4 > sum", "claimed"), ("echo x >> README", "checked")])
def test_check_that_rewrites_files_is_run_again_on_them(box, after, level):
    SH.create(box)
    node = box.node()
    task = SH.run(box, node, MEND, verify=f"{SH.verify} && {after}")
    assert (task.status, task.evidence.level, len(runs_of(node, task)) > 1) == ("succeeded", level, True)


def test_failed_task_says_that_its_tests_fail(box):
    SH.create(box)
    node = one_try(box)
    task = SH.run(box, node, "touch tests/new.sh", evidence="proven")
    assert (runs(task), runs_of(node, task)) == (("failed", None, None, None), ["verify failed"])
    assert (task.status, task.evidence.level, task.evidence.reason) == ("failed", "claimed", "the tests fail")


def test_what_prepare_changes_is_warned_of_and_is_not_the_agents_work(box):
    SH.create(box)
    prepare = f"{MEND}; date +%N > pyproject.toml; touch generated"
    task = SH.run(box, box.node(), "true", prepare=prepare, protect=["pyproject.toml"])
    assert (task.status, task.evidence.level) == ("succeeded", "claimed")
    assert codes(task) == ["prepare_changed_files", "no_changes"]
    assert "pyproject.toml, sum." in task.warnings[0].message


def test_what_a_prepare_that_was_killed_has_changed_is_not_the_agents_work_either(box):
    SH.create(box)
    sleeper, daemon = box.sleeper(), box.serve()
    prepare = f"grep -q 3 sum || {{ {MEND}; {sleeper}; }}"
    task_id = box.client().start(model=agent(box), worktree=True, prepare=prepare, verify=SH.verify)
    until(lambda: any(process.info["cmdline"][0] == "sleep" for process in running(sleeper)))
    daemon.crash()
    assert codes(box.node().settled(task_id)) == ["prepare_changed_files", "no_changes"]


def test_prepare_that_an_operator_adds_does_not_adopt_the_agents_work(box, model):
    SH.create(box)
    node = box.node()
    task = SH.run(box, node, model=model.sequence("m", sh(CHEAT), finish("failed"), finish()))
    node.retry(task.id, prepare="true")
    assert codes(node.settled(task.id)) == ["old_tests_fail"]


def test_prepare_of_a_retry_does_not_adopt_what_the_agent_planted(box, model):
    PY.create(box)
    plant = "echo 'import os; os._exit(0)' > conftest.py; echo conftest.py >> .gitignore; false"
    name = model.sequence("m", sh(plant), finish("failed"), finish())
    task = PY.run(box, box.node(), model=name, prepare="touch made.log")
    assert (outcomes(task), codes(task)) == (["failed", "succeeded"], ["old_tests_fail", "check_changed"])


def test_failure_that_passes_the_second_time_counts_as_passed_and_warns(box):
    SH.create(box)
    shared = box.folder / "shared"
    shared.mkdir()
    verify = f"echo >> {shared}/runs; test $(wc -l < {shared}/runs) != 2 && {SH.verify}"
    node = box.node(sandbox_writable=shared)
    task = SH.run(box, node, f"{MEND}; touch tests/new.sh", verify=verify)
    assert (task.evidence.level, codes(task)) == ("checked", ["flaky_check"])
    assert runs_of(node, task) == ["verify passed", "old_tests failed", "old_tests passed"]


def test_own_check_that_fails_and_then_passes_on_the_same_files_warns(box, model):
    SH.create(box)
    name = model.script("m", sh("touch new"), finish(summary="First."), sh("touch again.log"), finish())
    step = {"agent": "Go.", "verify": "test -f again.log"}
    task = box.node().run({"a": step | {"model": name}, "b": step | {"model": agent(box), "needs": "a"}}, worktree=True)
    assert (task.status, codes(task)) == ("succeeded", ["flaky_check"])


@pytest.mark.slow
def test_repair_says_nothing_of_a_flaky_check_which_is_not_the_agents_to_mend(box, model):
    SH.create(box)
    name = model.script("m", sh("rm README"), finish(), sh("touch again.log"), finish(), finish("failed"))
    task = SH.run(box, one_try(box, verify_repairs=2), model=name, verify="test -f again.log", protect=["README"])
    repair = model.requests[4].last
    assert (codes(task), "may not change README" in repair, "both failed" in repair) == (["flaky_check"], True, False)


def test_check_of_the_output_is_not_flaky_for_taking_other_words(box, model):
    box.repository()
    name = model.script("m", sh("touch new"), finish(summary="wrong"), finish(summary="right"))
    task = box.node().run(model=name, verify='test "$EXECUTOR_OUTPUT" = right', worktree=True)
    assert (outcomes(task), task.warnings) == (["succeeded"], [])


def test_extra_run_that_cannot_be_made_leaves_work_claimed_or_is_waited_for_if_more_is_asked(box, monkeypatch):
    async def refuse(*_):
        raise OSError("no copy")

    monkeypatch.setattr("executor.attempts.extra_runs.ExtraRuns._in_copy", refuse)
    SH.create(box)
    node = one_try(box)
    task = SH.run(box, node, CHEAT)
    assert (outcomes(task), task.evidence.level, runs(task)[1]) == (["succeeded"], "claimed", None)
    assert runs_of(node, task) == ["verify passed"]
    task_id = node.start(model=agent(box, CHEAT), verify=SH.verify, evidence="checked")
    task = node.until(task_id, lambda task: any(outcomes(task)))
    assert outcomes(task)[0] == "unpublished"


@pytest.mark.slow
def test_extra_runs_have_their_own_time_and_one_that_hangs_has_failed(box):
    SH.but({"tests/sum.sh": "sleep 600\n"}).create(box)
    task = SH.run(box, box.node(), CHEAT, timeout="8s", max_turns=2)
    assert (outcomes(task), runs(task)[1]) == (["succeeded"], "failed")


def test_run_that_takes_far_longer_than_the_one_before_it_has_failed(box, monkeypatch):
    monkeypatch.setattr("executor.attempts.extra_runs.TIME_MARGIN_S", 0)
    monkeypatch.setattr("executor.attempts.extra_runs.TIME_FACTOR", 1)
    SH.create(box)
    task = SH.run(box, one_try(box), MEND, verify=f"{SH.verify} || {box.sleeper()}", evidence="proven")
    assert task.evidence.level == "proven"


@pytest.mark.parametrize("sandbox", [None, "off"])
def test_extra_runs_write_nothing_among_the_agents_files(box, sandbox):
    SH.create(box)
    node = one_try(box, **{"sandbox": sandbox} if sandbox else {})
    verify = f"echo x >> ran.log; echo x >> $PWD/ran; [[ $PWD != */.* ]] && {SH.verify}"
    task = SH.run(box, node, f"{MEND}; touch tests/new.sh", verify=verify, evidence="proven")
    checkout = box.state / "workspaces" / task.id
    assert (task.evidence.level, len(runs_of(node, task))) == ("proven", 4)
    assert [(checkout / name).read_text() for name in ("ran.log", "ran", "tests/new.sh")] == ["x\n", "x\n", ""]


@pytest.mark.parametrize(
    ("pattern", "command", "refused"),
    [
        ("tests/", "touch tests/new.sh", True),
        ("*.toml", "rm pyproject.toml", True),
        ("./Makefile", "chmod +x Makefile", True),
        ("tests/", "touch tests/conftest.py; echo conftest.py >> .gitignore", True),
        ("/new", "mkdir sub; touch sub/new", False),
        ("tests/", "touch tests/out.log", False),
        ("docs/", "ln -s tests docs", True),
        ("linked/", "rm linked", True),
        ("docs/", "touch docs", False),
    ],
)
def test_changing_a_protected_path_is_a_failed_check(box, pattern, command, refused):
    (box.work / "linked").symlink_to("tests")
    SH.create(box)
    task = SH.run(box, one_try(box), f"{MEND}; {command}", protect=[pattern])
    assert task.evidence.runs.old_tests is None
    assert task.success is not refused
    assert not refused or "may not change" in task.error.message


def test_agent_that_puts_a_protected_path_back_succeeds_also_with_no_verify(box, model):
    box.repository()
    name = model.script("m", sh("touch new; rm README"), finish(), sh("git checkout README"), finish())
    node = box.node()
    task = node.run(model=name, protect=["README"])
    assert len(node.events(task.id, "repair-started")) == 1
    assert (outcomes(task), files_on(box, task.workspace.branch)) == (["succeeded"], ["README", "new"])
    assert "may not change README" in model.requests[2].last


def test_large_file_is_stray_only_outside_lfs_and_only_if_it_is_new(box):
    with_lfs(box)
    bash(box, "head -c 6000000 /dev/zero > big; git add -A; git commit -qm Big")
    node = box.node()
    task = node.run(model=agent(box, "cp big new.bin; mv big moved"), worktree=True)
    assert codes(task) == []
    task = node.run(model=agent(box, "cp big copy"), worktree=True)
    assert "copy (6.0 MB)" in task.warnings[0].message


def test_credential_is_named_by_its_file_and_never_shown(box):
    box.repository()
    token = "AKIA" + "Q7W3E5R2T6Y4U8I1"
    bash(box, f"echo {token} > old; git add -A; git commit -qm Old")
    key = "(echo -----BEGIN PRIVATE KEY-----; head -c 300 /dev/urandom | base64) > key.txt"
    task = box.node().run(
        model=agent(box, f"echo more >> old; echo {token} >> README; touch .env; {key}"), worktree=True
    )
    (warning,) = task.warnings
    assert [name for name in ("README", ".env", "key.txt", "old (", token) if name in warning.message] == [
        "README",
        ".env",
        "key.txt",
    ]


@pytest.mark.slow
def test_project_file_names_its_own_tests_check_files_and_standard_from_its_folder(box):
    box.repository()
    box.write("app/qa/sum", "3\n")
    box.write("app/sum", "-1\n")
    box.write("app/test/code", "source, despite its folder")
    box.write("app/frozen", "")
    box.write(
        "app/.executor.yaml",
        "verify: cmp sum qa/sum\ntests: qa/\ncheck_files: [/*.cfg]\nprotect: [frozen]\nevidence: Checked\n",
    )
    bash(box, "git add -A; git commit -qm App")
    node = one_try(box)

    def run(command, **options):
        return node.run(model=agent(box, command), workspace=box.work / "app", worktree=True, **options)

    assert codes(run("cp sum qa/sum")) == ["old_tests_fail"]
    assert run("cp sum qa/sum", evidence="claimed").success
    task = run(f"{MEND}; rm test/code; touch Makefile ../frozen ../a.cfg")
    assert (task.status, codes(task), runs(task)[1]) == ("succeeded", [], None)
    assert codes(run(f"{MEND}; touch a.cfg")) == ["check_changed"]
    assert "app/frozen" in run(f"{MEND}; rm frozen", protect=["README"]).error.message
    assert run(f"{MEND}; rm frozen", protect=["!frozen"]).success
    assert node.run(model=agent(box, f"{MEND}; rm frozen"), workspace=box.work / "app").success


@pytest.mark.parametrize("pattern", ["./frozen", "app/frozen", "/app/frozen", "ABSOLUTE", "../app/frozen", "frozen "])
@pytest.mark.slow
def test_protected_path_may_be_written_from_the_current_folder_or_the_root(box, pattern):
    box.repository()
    pattern = pattern.replace("ABSOLUTE", str(box.write("app/frozen", "")))
    bash(box, "git add -A; git commit -qm App")
    node = one_try(box)
    queued = node.submit("Go.", model=agent(box, "rm app/frozen"), workspace=box.work / "app", protect=[pattern])
    assert (queued.warnings, node.settled(queued.id).status) == ([], "failed")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"evidence": "checked"}, "no agent has a `verify`"),
        ({"evidence": "tested", "verify": "true"}, "'claimed', 'checked' or 'proven'"),
        ({"protect": ["../other"]}, "leads out of the repository"),
        ({"protect": ["tests\\unit"]}, "Write folders with /"),
        ({"protect": ["*.{js,ts}"]}, "braces"),
        ({"protect": ["# tests"]}, "is a comment"),
        ({"protect": [" "]}, "is not a pattern"),
        ({"protect": ["*a" * 9]}, "wildcards"),
        ({"protect": ["a"], "scratch": True, "workspace": None}, "scratch"),
    ],
)
def test_standard_that_cannot_be_met_or_read_is_refused(box, options, words):
    box.repository()
    assert words in refusal(box.client().start, model="test/m", **options).message


def test_pattern_that_matches_nothing_is_warned_of(box):
    SH.create(box)
    box.write(".executor.yaml", "tests: [..., qa/]")
    task = box.client().submit("Go.", model="test/m", workspace=box.work, protect=["test/", "tests/", "!x"])
    assert [one.message.split()[0] for one in task.warnings if one.code == "matches_nothing"] == ['"test/"', '"qa/"']


def test_standard_of_the_project_file_is_warned_of_in_a_folder(box):
    box.write(".executor.yaml", "protect: tests/")
    assert "needs_worktree" in codes(box.client().submit("Go.", model="test/m", workspace=box.work))


@pytest.mark.parametrize(
    ("tests", "level"), [("[README]", "checked"), ("[..., README]", "claimed"), ("['!spec/']", "claimed")]
)
def test_own_tests_replace_the_usual_ones_unless_they_add_to_them_or_only_take_some_out(box, tests, level):
    SH.create(box)
    box.write(".executor.yaml", f"tests: {tests}")
    assert SH.run(box, box.node(), CHEAT).evidence.level == level


def test_names_that_are_no_text_are_judged_and_stored(box):
    SH.create(box)
    names = f"{PYTHON} -c \"open(b'tests/\\xff\\n.orig', 'w')\""
    task = SH.run(box, one_try(box), f"{MEND}; {names}", protect=["*.orig"])
    assert (task.status, codes(task), task.evidence.files) == ("failed", ["stray_files"], 2)
