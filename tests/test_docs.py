"""The manual's examples and references hold."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from executor.formats.workflow.files import check_file
from executor.settings import load
from tests.rig.box import ROOT, until
from tests.rig.model import sh

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def shell(box, script):
    env = box.environment({"PATH": f"{Path(sys.executable).parent}:{box.env['PATH']}"})
    return subprocess.run(
        ["sh", "-ec", script], cwd=box.work, env=env, check=True, capture_output=True, text=True
    ).stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere_and_named_tests_exist(page):
    tests = "".join(path.read_text() for path in (ROOT / "tests").rglob("test_*.py"))
    assert [name for name in re.findall(r"`(test_\w+)`", page.read_text()) if f"def {name}(" not in tests] == []
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or re.search(rf"(?im)^#+ {anchor.replace('-', '[ -]')}$", target.read_text()), anchor


def test_workflows_and_settings_are_valid(tmp_path):
    for text in blocks("workflows.md", "yaml"):
        assert check_file(tmp_path / "w.yaml", {}, all_inputs_needed=False, text=text).problems == []
    for text in blocks("providers.md", "ini") + blocks("nodes.md", "ini"):
        (tmp_path / "e.env").write_text(text)
        assert load(tmp_path / "e.env", {"HOME": str(tmp_path)}).warnings == ()


def test_nights_tickets(box, model):
    """The weak model fails one ticket, the strong one too, and the external agent gets it in the morning."""

    box.write("../home/.gitconfig", "[user]\nname = A\nemail = a@example.org\n")
    box.repository()
    box.write("tickets.jsonl", blocks("commands.md", "json")[0])
    box.write("../bin/make", "#!/bin/sh\nls *.done\n").chmod(0o755)
    box.write(
        "../bin/claude", """#!/bin/sh\ntouch late.done; echo '{"type": "result", "subtype": "success"}'\n"""
    ).chmod(0o755)
    model.script("qwen3", lambda request: sh("touch quiet.done") if "--quiet" in request.prompt else "Done.", "Done.")
    model.script("claude-sonnet-5-5", "Done.")
    box.set(providers__ollama__base_url=model.url, providers__anthropic__base_url=model.root)
    box.set(PATH=f"{box.folder / 'bin'}:{box.env['PATH']}")
    box.serve()
    shown, client = shell(box, blocks("commands.md", "sh")[0]), box.client()
    assert ("2 tasks: 1 succeeded, 1 failed" in shown, (box.work / "quiet.done").exists()) == (True, True)
    assert until(lambda: all(task.success for task in client.tasks()))


def test_schedule_and_python_examples(box, model):
    box.repository()
    box.write("../bin/make", "#!/bin/sh\n").chmod(0o755)
    box.set(model=model.script("m", "All fixed."), PATH=f"{box.folder / 'bin'}:{box.env['PATH']}")
    box.serve()
    assert "Europe/Berlin" in shell(box, blocks("operations.md", "sh")[0])
    box.write("example.py", blocks("api.md", "python")[0].replace("/srv/executor/shop", str(box.work)))
    assert shell(box, f"{sys.executable} example.py") == "succeeded All fixed.\n"
