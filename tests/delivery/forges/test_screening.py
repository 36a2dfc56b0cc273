"""Which issues are taken, and with whose words, when they change between the listing and the screening."""

import pytest

from executor.core import posts
from executor.core.forge import ForgeRefused
from executor.daemon.trackers.screening import Refusal, Ticket, screen
from executor.delivery.pull_requests.writers import Writers

LABEL = "agent"


@pytest.fixture
def screened(github, connect):
    client = connect(github, forges__test__token=github.app_token())
    forge = client.forges.of(github.url)
    github.define_label(LABEL)

    def run(number, known=None):
        return client.portal.call(screen, forge, Writers(forge), number, LABEL, known)

    run.forge = forge
    return run


def test_issue_is_taken_once_for_each_labelling_and_only_while_it_is_open_and_labelled(github, screened):
    taken, closed, unlabelled = (github.issue(" ", labels=[LABEL]) for _ in range(3))
    github.close(closed)
    github.unlabel(unlabelled, LABEL)
    ticket = screened(taken)
    assert (type(ticket), ticket.title) == (Ticket, f"Issue {taken}")
    assert [screened(taken, ticket.labelling), screened(closed), screened(unlabelled)] == [None] * 3
    never_labelled = github.issue("Plain")
    assert (type(screened(never_labelled)), screened(never_labelled, "")) == (Refusal, None)


def test_only_people_who_can_write_are_heard_and_an_outsiders_issue_is_marked(github, screened):
    own = github.issue("Own", labels=[LABEL])
    github.comment(own, "A hint.")
    github.comment(own, "A bot's words.", by="executor[bot]")
    github.comment(own, "A stranger's words.", by=github.outsider)
    github.comment(own, f"{posts.MARK} status -->\nThe executor's words.")  # under a person's token
    github.next_second()
    github.edit(own, body="Edited.")
    text = screened(own).text
    assert [words in text for words in ("Edited.", "A hint.", "words.", "outsider")] == [True, True, False, False]
    theirs = screened(github.issue("Theirs", by=github.outsider, labels=[LABEL]))
    assert (theirs.title, theirs.text.startswith("An outsider")) == ("Theirs", True)


def test_label_of_someone_about_whom_the_forge_will_not_say_is_neither_taken_nor_refused(github, screened, monkeypatch):
    async def will_not_say(account):
        raise ForgeRefused("It is not shown.")

    monkeypatch.setattr(screened.forge, "can_write", will_not_say)
    with pytest.raises(ForgeRefused):
        screened(github.issue("Title", labels=[LABEL]))


def test_issue_that_is_deleted_while_it_is_screened_is_passed_over(github, screened, monkeypatch):
    number, issue = github.issue("Title", labels=[LABEL]), screened.forge.issue

    async def too_late(*args):
        github.delete_issue(number)
        return await issue(*args)

    monkeypatch.setattr(screened.forge, "issue", too_late)
    assert screened(number) is None
