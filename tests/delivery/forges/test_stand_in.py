"""Other tests show that something does not happen on a forge. These show that on each of them it can."""

from tests.rig.box import until


def test_merging_closes_what_is_named_and_mentions_count_outside_code(forge):
    named, in_commit, other = (forge.issue(title) for title in ("Named", "In a commit", "Other"))
    forge.commit("work", {"a": "1\n"})
    head = forge.commit("work", {"b": "2\n", "README": None}, message=f"Fixes #{in_commit}", force=True)
    number = forge.open_pull("work", "Work", f"Closes #{named}\n\n```\n@outsider closes #{other}\n```\n", by=forge.bot)
    assert [(one.number, one.state, one.branch, one.head) for one in forge.pulls()] == [(number, "open", "work", head)]
    assert not forge.notified("outsider")
    forge.comment(number, "Look, @outsider.")
    until(lambda: forge.notified("outsider"))

    forge.merge(number)
    until(lambda: not forge.is_open(named) and not forge.is_open(in_commit), every=0.1)
    assert forge.is_open(other)
    assert forge.pull(number).state == "merged"
    assert forge.files() == {"b": "2\n"}
    assert f"Fixes #{in_commit}" in forge.log()
