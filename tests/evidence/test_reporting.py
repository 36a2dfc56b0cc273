"""Wherever a status is shown, so is the level with its reason."""

from tests.evidence.test_levels import CHEAT, MEND, SH
from tests.rig.box import until
from tests.rig.repositories import agent

CHECKED = "checked: the tests pass, also as they were before the change"
CLAIMED = "claimed: the tests pass only with the change's own version of them"


def test_commands_webhooks_and_the_audit_give_the_level_and_its_reason(box, receiver):
    SH.create(box)
    box.set(webhook_events="succeeded")
    honest = ["--model", agent(box, f"{MEND}; touch tests/new.sh"), "--verify", SH.verify]
    assert CHECKED in box.cli("run", "Mend it.", "--evidence", "checked", "--protect", "README", *honest).stdout
    cheat = box.json("run", "Mend it.", "--worktree", "--model", agent(box, CHEAT), "--verify", SH.verify)
    assert f"{cheat['evidence']['level']}: {cheat['evidence']['reason']}" == CLAIMED
    for command in ("show", "why", "wait"):
        assert CLAIMED in box.cli(command, cheat["id"]).stdout
    for command in ("list", "report"):
        printed = box.cli(command).stdout
        assert (CHECKED in printed, cheat["id"] in next(line for line in printed.split("\n") if CLAIMED in line)) == (
            True,
            True,
        )
    assert [(one["level"], one["tasks"], one["warned"]) for one in box.json("report")["evidence"]] == [
        ("claimed", 1, 1),
        ("checked", 1, 0),
    ]
    node = box.node()
    (hook,) = until(lambda: [one for one in receiver.got.values() if one["data"]["task_id"] == cheat["id"]])
    assert (CLAIMED in hook["text"], hook["data"]["evidence"]["level"], hook["data"]["warnings"]) == (
        True,
        "claimed",
        ["old_tests_fail"],
    )
    (judged,) = {(e.metadata["level"], e.metadata["old_tests"]) for e in node.events(cheat["id"], "evidence-judged")}
    assert (judged, node.events(cheat["id"], "succeeded")[0].metadata["evidence"]) == (("claimed", "failed"), "claimed")
    assert node.verify_audit().ok
