import json

import jsonschema
import pytest
from ruamel.yaml import YAML

from executor.core.errors import Invalid
from executor.formats.workflow.files import MAX_FILE_BYTES, check_file
from executor.formats.workflow.parser import parse_workflow
from executor.settings.values import read_text
from tests.rig.box import ROOT

BROKEN = """\
name: ship
inputs:
  bug: {}
  key: {secret: true}
steps:
  notes:
    agent: "{{ inputs.bugs }} {{ steps.ship.output }} {{ inputs.key }}"
    modle: ollama/qwen3
  ship:
    run: ./ship {{ inputs.bug }}
    needs: [nots]
    timeout: soon
  a: {run: x, needs: b}
  b: {run: x, needs: a, model: a/b}
  notes: {run: again}
  idle: {}
  inner:
    loop: {max: 2, until: steps.x.outptu, steps: {x: {run: y, needs: a}}}
"""
PLAIN = """\
version: "1.10"
name: ship
steps:
  ask: {ask: Ship 😀?, choices: ["yes", "no", "01"]}
  go:
    run: "true"
    needs: [ask]
    env: {N: "3"}
    on_failure: continue
"""


def checked(tmp_path, text, **inputs):
    path = tmp_path / "ship.yaml"
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    return check_file(path, inputs, all_inputs_needed=True, text=read_text(path, MAX_FILE_BYTES))


def test_every_problem_is_reported_at_once_with_its_line_and_a_suggestion(tmp_path):
    found = [(problem.line, problem.message) for problem in checked(tmp_path, BROKEN, key="k").problems]
    expected = [
        (3, "--input bug=VALUE"),
        (7, 'Did you mean "bug"'),
        (7, "does not depend on it"),
        (7, "`env` alone"),
        (8, 'Did you mean "model"'),
        (10, "through `env`"),
        (11, 'step "ship" needs "nots", which does not exist. Did you mean "notes"?'),
        (12, "not a duration"),
        (13, "wait for each other"),
        (14, "does not apply"),
        (15, "already on line 6"),
        (16, "does nothing"),
        (18, "outside its loop"),
        (18, "steps.x.output"),
    ]
    assert [pair for pair in expected if not any(pair[0] == line and pair[1] in text for line, text in found)] == []
    assert len(found) == len(expected)


def test_refused_file_stores_nothing(box):
    path = box.write("ship.yaml", BROKEN)
    assert "ship.yaml:11:" in box.cli("submit", "-f", path, status=2).stderr
    assert (box.json("validate", path, status=2)["valid"], box.client().tasks()) == (False, [])


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.replace('"', ""),
        PLAIN.replace("[ask]", "ask").replace("continue", "Continue  # may fail"),
        ("---\n" + PLAIN.replace("\n", "\r\n\r\n")).encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.replace('    env: {N: "3"}', "    <<: {env: {N: 3}}"),
        json.dumps(YAML(typ="safe").load(PLAIN), indent="\t"),
    ],
    ids=range(6),
)
def test_file_as_people_save_it_means_the_same(tmp_path, text):
    assert (
        parse_workflow(checked(tmp_path, text).require_valid()).workflow
        == parse_workflow(checked(tmp_path, PLAIN).data).workflow
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "should be a mapping"),
        ("```yaml\nsteps: {a: {run: x}}\n```", "Remove the ```"),
        ("steps:\n  a:\n    run:\xa0x", "3: this line has a no-break space"),
        ("steps:\n  a:\n    run:\xa0x\n    once: true", "Line 3 has a no-break space"),
        ("steps: []", "should be a mapping"),
        ("steps:\n\ta: {run: x}", "not tabs"),
        ("steps:\n  a:\n    agent: {{ inputs.x }}", "in quotes"),
        ("steps:\n  a:\n    run: ! grep x f", "in quotes"),
        ("steps: {a: {run: x}}\n---\nsteps: {}", "second document"),
        ("steps: {a: {agent: '{{ unclosed'}}", "template"),
        ("steps: {a.b: {run: x}}", "not a step name"),
        ("steps: {a: {loop: {steps: {b: {run: x}}}}}", '"max" is missing'),
        ("steps: {a: {run: é}}".encode("latin-1"), "UTF-8"),
    ],
)
def test_bad_file_names_the_cause(tmp_path, text, words):
    with pytest.raises(Invalid, match=words):
        checked(tmp_path, text).require_valid()


def test_defaults_go_where_they_apply_and_retries_on_a_once_step_warn(tmp_path):
    text = "defaults: {model: a/b, retries: 1}\n"
    text += "steps: {a: {agent: x}, b: {run: x, retries: 3}, c: {agent: x, retries: -1}}"
    file = checked(tmp_path, text)
    steps = parse_workflow(file.data).workflow.steps
    assert [(spec.model, spec.retries) for spec in steps.values()] == [("a/b", 1), (None, 3), ("a/b", None)]
    assert [warning.code for warning in file.warnings] == ["retries_on_once", "default_used"]


def test_relative_workspace_starts_from_the_files_folder(tmp_path):
    assert checked(tmp_path, "workspace: {git: ./repo}\nsteps: {a: {run: x}}").data["workspace"] == {
        "git": str(tmp_path / "repo")
    }


def test_schema_accepts_the_examples_and_refuses_an_unknown_key(box):
    schema = box.json("schema")
    for path in (ROOT / "config" / "workflows").iterdir():
        jsonschema.validate(YAML(typ="safe").load(path), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"steps": {"a": {"runs": "x"}}}, schema)
