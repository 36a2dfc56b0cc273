"""What import-linter cannot see of the layout."""

import ast
import re

from tests.rig.box import ROOT

SOURCE = {str(path.relative_to(ROOT / "executor")): path for path in (ROOT / "executor").rglob("*.py")}
KINDS = {"StepKind", "WorkspaceKind"}
NAMES = {"agent", "run", "ask", "loop", "folder", "scratch", "git"}


def compares_a_kind(node):
    if not isinstance(node, ast.Compare | ast.MatchValue):
        return False
    parts = list(ast.walk(node))
    member = any(isinstance(part, ast.Attribute) and getattr(part.value, "id", "") in KINDS for part in parts)
    kind = any(getattr(part, "attr", getattr(part, "id", "")) == "kind" for part in parts)
    return member or (kind and any(isinstance(part, ast.Constant) and part.value in NAMES for part in parts))


def test_kinds_are_tested_by_name_only_where_they_are_built():
    trees = {name: ast.parse(path.read_text()) for name, path in SOURCE.items()}
    found = {name for name, tree in trees.items() if any(map(compares_a_kind, ast.walk(tree)))}
    assert found == {"core/kinds.py", "attempts/runner.py", "workspaces/factory.py"}


def test_files_that_the_architecture_page_names_exist():
    named = re.findall(r"`([\w/]+\.py)`", (ROOT / "docs" / "architecture.md").read_text())
    files = [f"/{name}" for name in SOURCE] + ["/make_sample.py"]
    assert len(named) > 40
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []
