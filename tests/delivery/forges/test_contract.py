"""What each kind of forge does alike, behind the interface."""

import pytest

from executor.core.forge import Account, FailedCheck, LineComment, PullStatus
from executor.delivery.forges import paging
from tests.rig.box import refusal


@pytest.fixture
def client(connect, forge):
    return connect(forge)


def numbers(things):
    return [one.number for one in things]


def test_only_open_issues_that_have_the_label_are_listed(forge, client):
    first = forge.issue("Første", "Line\n\nmore", by=forge.outsider, labels=["Agent", "a"])
    odd = forge.issue("Odd", labels=["a, b & c"])
    forge.close(closed := forge.issue("Closed", labels=["Agent"]))
    last = forge.issue("Last", labels=["Agent"])
    forge.commit("work", {"a": "1\n"})
    forge.label(forge.open_pull("work"), "Agent")

    issue, _ = found = client.labelled_issues("agent")
    assert numbers(found) == [first, last]
    assert (issue.title, issue.body, issue.author) == ("Første", "Line\n\nmore", Account("outsider"))
    assert issue.url == f"{forge.url}/issues/{first}"
    assert client.issue(first) == issue
    assert numbers(client.labelled_issues("a, b & c")) == [odd]
    assert client.labelled_issues("no such label") == []
    assert sorted(client.labels()) == ["Agent", "a", "a, b & c"]
    assert not client.issue(closed).is_open
    client.close_issue(last)
    assert not forge.is_open(last)


def test_lists_are_whole_across_pages(forge, client, monkeypatch):
    monkeypatch.setattr(paging, "GITEA_PAGE_SIZE", 3)  # each thing takes a real Gitea a while to make
    count = {"github": 101, "gitea": 7}[forge.api]
    issues = [forge.issue("One of many", labels=["agent"]) for _ in range(count)]
    comments = [forge.comment(issues[0], "Hm.") for _ in range(count)]
    forge.unlabel(issues[0], "agent")
    forge.label(issues[0], "agent", by=forge.owner)
    head = forge.head()
    for number in range(count):
        forge.status(head, "failure", f"job {number}")

    assert numbers(client.labelled_issues("agent")) == issues
    assert [one.id for one in client.comments(issues[0])] == comments
    assert client.labelling(issues[0], "AGENT").by == Account(forge.owner)
    assert len(client.failed_checks(head)) == count


def test_edit_after_labelling_is_seen_and_one_before_it_is_not(forge, client):
    def may_have_changed(number):
        labelling = client.labelling(number, "agent")
        return client.may_have_changed(client.issue(number), labelling)

    before, body, title, discussed = issues = [forge.issue("Title", "Body", by=forge.outsider) for _ in range(4)]
    forge.edit(before, by=forge.outsider, title="Better", body="Better")
    assert client.labelling(before, "agent") is None
    forge.next_second()
    for number in issues:
        forge.label(number, "agent")
    forge.edit(title, by=forge.outsider, title="At once")
    forge.next_second()
    forge.edit(body, by=forge.outsider, body="Worse")
    forge.comment(discussed, "Hm.")
    cannot_tell_a_comment_from_an_edit = forge.api == "gitea"
    assert list(map(may_have_changed, issues)) == [False, True, True, cannot_tell_a_comment_from_an_edit]

    old = client.labelling(body, "agent")
    forge.next_second()
    forge.unlabel(body, "agent")
    forge.label(body, "agent")
    assert client.labelling(body, "agent").id != old.id
    assert not may_have_changed(body)


def test_writers_are_told_from_others_with_a_mere_writers_token(forge, client):
    logins = [forge.owner, forge.maintainer, forge.bot, forge.outsider, "nobody", "", "../..", "x/../maintainer"]
    assert [login for login in logins if client.can_write(Account(login))] == logins[:3]
    forge.permit(forge.maintainer, "read")
    assert not client.can_write(Account(forge.maintainer))
    with forge.unreachable():
        assert refusal(client.can_write, Account(forge.owner)).code == "forge_unavailable"


def test_comment_is_posted_once_edited_and_found_deleted(forge, client):
    number = forge.issue("Title")
    comment_id = client.post_comment(number, "Queued \0\ud800")
    assert [(one.id, one.author.login, one.body) for one in client.comments(number)] == [
        (comment_id, "bot", "Queued ��")
    ]
    assert client.edit_comment(comment_id, "Done")
    assert forge.comments(number)[0].body == "Done"
    forge.delete_comment(comment_id)
    assert not client.edit_comment(comment_id, "Again")

    forge.lose_reply("POST", "/comments")
    assert refusal(client.post_comment, number, "Once").code == "forge_unavailable"
    assert [one.body for one in forge.comments(number)] == ["Once"]

    forge.lock(number)
    forge.permit(forge.bot, "read")
    assert refusal(client.post_comment, number, "Locked").code == "forge_refused"


def test_one_thing_that_is_gone_is_told_from_a_repository_that_is(forge, client):
    number = forge.issue("Title", labels=["agent"])
    issue, labelling = client.issue(number), client.labelling(number, "agent")
    forge.delete_issue(number)
    assert (client.issue(number), client.pull(number), client.labelling(number, "agent")) == (None, None, None)
    assert client.may_have_changed(issue, labelling)
    assert refusal(client.post_comment, number, "Hm.").code == "forge_refused"
    assert refusal(client.comments, number).code == "forge_refused"

    forge.delete_repository()
    calls = [(client.issue, 1), (client.pull, 2), (client.edit_comment, 3, "Hm."), (client.check_access,)]
    errors = [refusal(*call) for call in [*calls, (client.can_write, Account("owner")), (client.open_pulls,)]]
    assert len({(error.code, error.message) for error in errors}) == 1
    assert errors[0].code == "forge_denied" and "does not exist, or the token cannot see it" in errors[0].message


def test_each_way_to_lose_access_is_named_and_a_reload_mends_it(forge, client):
    def denial():
        error = refusal(client.check_access)
        assert error.code == "forge_denied" and forge.token not in error.message
        return error.message

    assert client.check_access() == "main"
    forge.permit(forge.bot, "read")
    assert "can only read" in denial()
    forge.permit(forge.bot, None)
    assert "cannot see it" in denial()
    forge.permit(forge.bot, "write")
    forge.revoke_token()
    assert "Put a new one in EXECUTOR_FORGES__TEST__TOKEN" in denial()
    client.reload(forges__test__token=forge.new_token())
    assert client.check_access() == "main"
    number = forge.issue("Title")
    forge.archive()
    assert "archived" in denial() == refusal(client.post_comment, number, "Hm.").message


def test_renamed_repository_is_followed(forge, client):
    number = forge.issue("Title", labels=["agent"])
    forge.rename("store")
    client.post_comment(number, "Once")
    assert [one.body for one in forge.comments(number)] == ["Once"]
    assert numbers(client.labelled_issues("agent")) == [number]
    assert client.check_access() == "main"


def test_pull_request_from_draft_to_merged(forge, client):
    branch = "executor/fix#1"
    head = forge.commit(branch, {"a": "1\n"})
    from_fork = forge.open_pull_from_fork(branch)
    assert client.pulls_from(branch, 0) == []
    pull = client.open_pull(branch, "main", "Fix it", "Why", draft=True)
    assert (pull.title, pull.body, pull.is_draft, pull.target, pull.head) == ("Fix it", "Why", True, "main", head)
    assert forge.pull(pull.number).draft
    assert refusal(client.open_pull, branch, "main", "Again", "", draft=False).code == "forge_refused"
    assert refusal(client.open_pull, "nothing", "main", "Again", "", draft=False).code == "forge_refused"
    assert numbers(client.open_pulls()) == [from_fork, pull.number]

    for draft in (False, False, True, True, False):
        client.set_draft(pull, draft=draft)
        assert client.pull(pull.number).is_draft == forge.pull(pull.number).draft == draft
    client.set_body(pull.number, "Because")
    assert (forge.pull(pull.number).title, forge.pull(pull.number).body) == ("Fix it", "Because")

    forge.close_pull(pull.number)
    second = client.open_pull(branch, "main", "WIP: " + "long " * 100, "", draft=False)
    assert not second.is_draft
    forge.merge(second.number, "squash")
    forge.delete_branch(branch)
    found = client.pulls_from(branch, pull.updated_at)
    assert [(one.number, one.status) for one in found] == [(pull.number, "closed"), (second.number, PullStatus.MERGED)]


def test_only_the_latest_result_of_a_status_counts(forge, client):
    head = forge.head()
    assert client.failed_checks(head) == []
    for name, states in {"mended": "failure success", "again": "failure pending", "broken": "success error"}.items():
        for state in states.split():
            forge.status(head, state, name, f"It is {state}")
    assert client.failed_checks(head) == [FailedCheck("broken", "It is error", "https://ci.example.org/broken")]


def test_review_asks_for_changes_until_it_is_dismissed_or_its_author_approves(forge, client):
    def asking():
        return [one.id for one in client.reviews(number) if one.asks_for_changes]

    forge.commit("work", {"a": "1\n2\n"})
    number = forge.open_pull("work", by=forge.bot)
    first = forge.review(number, "No", lines=[("a", 2, "Not two")])
    second = forge.review(number, "Nor I", by=forge.outsider, lines=[("a", 1, "Nor one")])
    forge.review(number, "By the way", event="COMMENT")
    forge.review(number, "Fine by me", by=forge.owner, event="APPROVE")
    forge.review(number, "Unsent", by=forge.bot, event="PENDING")
    reviews = client.reviews(number)
    assert [one.body for one in reviews] == ["No", "Nor I", "By the way", "Fine by me"]
    assert client.line_comments(number, reviews[0]) == [LineComment(Account("maintainer"), "a", 2, "Not two")]
    assert asking() == [first, second]
    forge.dismiss(number, second)
    assert asking() == [first]
    forge.review(number, "Yes", event="APPROVE")
    assert asking() == []
