"""The manual's examples and references hold. Its longer examples run in tests/jobs."""

import re
import sys

import pytest

from executor.formats.workflow.files import check_file
from executor.settings import load
from tests.rig.box import ROOT
from tests.rig.manual import blocks, install, shell

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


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
    pages = ("providers.md", "external-agents.md", "nodes.md", "settings.md", "sandbox.md")
    for text in (text for page in pages for text in blocks(page, "ini")):
        (tmp_path / "e.env").write_text(text)
        assert load(tmp_path / "e.env", {"HOME": str(tmp_path)}).warnings == ()


def test_python_example(box, model):
    install(box, "make", "")
    box.serve(model=model.script("m", "All fixed."))
    box.write("example.py", blocks("api.md", "python")[0].replace("/srv/executor/shop", str(box.work)))
    assert shell(box, f"{sys.executable} example.py") == "succeeded All fixed.\n"
