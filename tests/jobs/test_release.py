"""Implement and review, approve, deploy, and undo the deploy when its check fails."""

import re

from tests.rig.manual import shell
from tests.rig.model import call

WORKFLOW = """\
workspace: {git: .}
inputs: {live: {}}
defaults:
  env: {LIVE: "{{ inputs.live }}"}
steps:
  polish:
    loop:
      max: 3
      until: steps.review.output == "accept"
      steps:
        write: {agent: "Write the page. {{ previous.review.text }}", model: test/writer}
        review: {agent: Review the page., model: test/reviewer, needs: [write], choices: [accept, revise]}
  deploy:
    run: cp "$LIVE/page" "$LIVE/previous" && cp page "$LIVE/page"
    needs: [polish]
    approval: Publish it?
    undo: mv "$LIVE/previous" "$LIVE/page"
    verify: cat "$LIVE/page" && grep -q healthy "$LIVE/page"
"""


def test_reviewed_and_approved_deploy_is_undone_when_its_check_fails_and_can_be_mended(box, model):
    def write(request):
        return call("write_file", path="page", content="second" if "Add a title." in request.prompt else "first")

    model.script("writer", write, "Written.")
    model.sequence("reviewer", "Add a title.\nrevise", "accept")
    live = box.write("../live/page", "healthy")
    box.write("release.yaml", WORKFLOW)
    box.repository()

    said = box.cli("run", "-f", "release.yaml", "--input", f"live={live.parent}", status=3).stdout
    task_id = re.search(r"executor approve (\w+) --foreground", said)[1]
    assert ('undo: mv "$LIVE/previous"' in said, live.read_text()) == (True, "healthy")
    assert "+second" in shell(box, f"executor diff {task_id}")

    task = box.json("approve", task_id, "--foreground", status=1)
    assert (task["error"]["step"], task["steps"][-1]["status"]) == ("deploy", "undone")
    assert ("second" in task["error"]["message"], live.read_text()) == (True, "healthy")
    assert 'Step "deploy" was undone.' in box.cli("why", task_id).stdout

    box.git("switch", "-q", f"executor/{task_id}")
    box.write("page", "mended and healthy")
    box.git("commit", "-qam", "Mend the page")
    box.cli("retry", task_id, status=0)
    assert "the files had changed" in box.cli("approve", task_id, "--foreground", status=3).stdout
    assert live.read_text() == "healthy"
    task = box.json("approve", task_id, "--foreground")
    assert (live.read_text(), task["workspace"]["head"]) == ("mended and healthy", box.git("rev-parse", "HEAD"))
    assert {warning["code"] for warning in task["warnings"]} <= {"unsandboxed"}
