import pytest

from executor.core.forge import Account
from executor.delivery.forges.transport import Transport
from tests.rig.box import refusal
from tests.rig.github_api import Answer


@pytest.fixture
def client(connect, github):
    return connect(github)


def test_polling_what_has_not_changed_counts_for_nothing(github, client):
    def poll():
        pulls = client.open_pulls()
        return pulls, client.labelled_issues("agent"), client.failed_checks(head), client.reviews(pulls[0].number)

    head = github.commit("work", {"a": "1\n"})
    for _ in range(100):
        github.repo.add("Title", "", github.bot, branch="work", head=head)
    github.check_run(head, "failure", annotations=[("a", 1, "No")], log="No")
    first = poll()
    counted = github.counted()
    client.reload(forge_poll="5s")
    assert poll() == first
    assert github.counted() == counted

    number = github.open_pull("work")  # it is alone on its page, so the first is still the same
    assert client.open_pulls()[-1].number == number


def test_edit_in_the_labellings_own_second_counts(github, client):
    number = github.issue("Title", "Body", by=github.outsider, labels=["agent"])
    github.edit(number, by=github.outsider, body="Worse")
    labelling = client.labelling(number, "agent")
    github.repo.items[number].edited_at = labelling.at // 1000
    assert client.may_have_changed(client.issue(number), labelling)


def test_transferred_issue_is_gone_and_is_not_written_to_in_its_new_place(github, client):
    number = github.issue("Title")
    github.transfer_issue(number)
    assert client.issue(number) is None
    assert (
        refusal(client.close_issue, number).code == refusal(client.post_comment, number, "Hm.").code == "forge_refused"
    )
    assert not [one for one in github.requests if "elsewhere" in one.path]


def test_pull_requests_are_found_after_the_repository_has_changed_hands(github, client):
    github.commit("work", {"a": "1\n"})
    number = github.open_pull("work")
    github.rename("acme/shop")
    assert [one.number for one in client.pulls_from("work", 0)] == [number]


def test_where_there_are_no_drafts_the_title_says_so(github, client):
    github.refuse_drafts()
    github.commit("work", {"a": "1\n"})
    pull = client.open_pull("work", "main", "Fix it", "", draft=True)
    assert (pull.title, pull.is_draft, github.pull(pull.number).title) == ("Fix it", True, "WIP: Fix it")
    for draft, title in ((False, "Fix it"), (True, "WIP: Fix it")):
        client.set_draft(pull, draft=draft)
        assert github.pull(pull.number).title == title


def test_app_can_write_and_other_bots_cannot(github, connect):
    client = connect(github, forges__test__token=github.app_token())
    github.permit("other[bot]", "write")
    number = github.issue("Title")
    client.post_comment(number, "Ours")
    github.comment(number, "Theirs", by="other[bot]")
    github.comment(number, "Of a deleted account", by=None)
    authors = [one.author for one in client.comments(number)]
    assert client.check_access() == "main"
    assert authors == [Account("executor[bot]", is_bot=True), Account("other[bot]", is_bot=True), Account("")]
    assert [client.can_write(one) for one in [*authors, Account("maintainer")]] == [True, False, False, True]


def test_token_that_is_revoked_during_the_check_is_not_said_to_lack_a_permission(github, client, monkeypatch):
    push_status = Transport.push_status

    async def overtaken(transport, url):
        github.revoke_token()
        return await push_status(transport, url)

    monkeypatch.setattr(Transport, "push_status", overtaken)
    assert "does not accept the token" in refusal(client.check_access).message


def test_permission_that_the_token_lacks_is_named(github, client):
    github.commit("work", {"a": "1\n"})
    pull = client.pull(github.open_pull("work"))
    github.withhold("contents", "issues")
    assert "cannot push" in refusal(client.check_access).message
    first, second = (refusal(client.post_comment, number, "Hm.") for number in (1, 2))
    assert first.code == "forge_denied" and "it needs issues=write" in first.message == second.message

    github.server.faults = [Answer(200, {"errors": [{"type": "FORBIDDEN", "message": "Not accessible"}]})]
    assert refusal(client.can_write, Account("other[bot]", is_bot=True)).code == "forge_denied"
    assert client.pull(pull.number) == pull


def test_failed_run_comes_with_its_output_annotations_and_log(github, client):
    head = github.head()
    lines = ["noise"] * 50_000 + ["\x1b[31mE assert 1 == 2\x1b[0m", "##[error]Exit code 1.", "Cleaning up"]
    log = "".join(f"2025-01-01T10:00:00.1234567Z {line}\r\n" for line in lines)
    output = {"title": "1 failed", "summary": "In\0 short", "text": "x" * 60_000}
    github.check_run(head, "failure", annotations=[("a.py", 3, "Wrong")], log=log, **output)
    for conclusion in ("success", "cancelled", "skipped", "neutral", "action_required", None):
        github.check_run(head, conclusion, str(conclusion), annotations=[("b.py", 1, "Hm")], log="Hm")
    github.check_run(head, "timed_out", "slow")

    build, slow = client.failed_checks(head)
    assert build.detail.startswith("1 failed\nIn� short\nxxx") and "\na.py:3: Wrong\n" in build.detail
    assert build.detail.endswith("noise\nE assert 1 == 2\n##[error]Exit code 1.") and len(build.detail) < 9000
    assert (slow.name, slow.detail) == ("slow", "It ran out of time.")
    assert [headers["authorization"] for _, headers in github.server.storage.seen] == [None]
    assert len([one for one in github.requests if "annotations" in one.path]) == 1


def test_later_run_replaces_a_failed_one_but_another_workflows_job_of_that_name_does_not(github, client):
    head = github.head()
    github.check_run(head, "success", suite=1)
    github.check_run(head, "failure", suite=2)
    assert len(client.failed_checks(head)) == 1
    github.next_second()
    github.check_run(head, None, suite=3)
    assert client.failed_checks(head) == []


def test_token_that_may_not_read_checks_reads_the_jobs_of_actions(github, client):
    head = github.head()
    github.check_run(head, "failure", log="It broke")
    github.withhold("checks", "actions")
    assert "actions=read" in refusal(client.failed_checks, head).message
    github.withhold("checks")
    assert [one.detail for one in client.failed_checks(head)] == ["The end of its log:\nIt broke"]
    counted = github.counted()
    assert len(client.failed_checks(head)) == 1
    assert github.counted() == counted
