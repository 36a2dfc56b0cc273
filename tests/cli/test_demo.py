import json
import re
import shutil
from collections import Counter
from pathlib import Path

from tests.rig.repositories import bash


def test_demo_needs_nothing_and_touches_nothing(box):
    shown = box.cli("demo").stdout
    assert all(
        words in shown for words in ("Only the model's replies are scripted", "Retry 2 of 2", "Escalating", "intact")
    )
    assert not box.state.exists()


def test_the_night_demo_lands_seven_tickets_holds_the_cheat_and_leaves_the_repository(box):
    done = box.cli("demo", "--night", "--json", TMPDIR=box.folder)
    report = json.loads(done.stdout)
    told = ("replies are scripted", "Its check fails", "It escalates", "It conflicts", "Merged with night", "is held")
    assert [words for words in told if words not in done.stderr] == []
    assert Counter(report["landings"][0]["outcomes"]) == Counter(held=1, landed=7)
    assert [one["title"] for one in report["waiting"]] == ["Never show negative stock"]

    shop = Path(re.search(r"git -C (\S+) log", done.stderr)[1])
    assert len(box.git("rev-list", "main..night", cwd=shop).split()) == 7
    assert box.git("diff", "main", "night", "--", "lib/stock.sh", "tests/stock.sh", cwd=shop) == ""
    for tip in box.git("reflog", "--format=%H", "night", cwd=shop).split():
        bash(box, f"git checkout -q {tip}; sh test.sh", shop)
    assert not box.state.exists()

    program = re.search(r"(?m)^  EXECUTOR_STATE_DIR=\S+ (\S+) dashboard$", done.stderr)[1]
    assert shutil.which(program, path=box.env["PATH"])


def test_the_night_demo_says_that_it_needs_git(box):
    done = box.cli("demo", "--night", PATH=box.folder, status=2)
    assert "needs git" in done.stderr
