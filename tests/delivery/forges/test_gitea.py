import pytest

from executor.core.forge import Account
from tests.rig.box import refusal
from tests.rig.gitea import GiteaDriver

pytestmark = pytest.mark.slow


@pytest.fixture
def organisation(gitea_server, tmp_path):
    return GiteaDriver(gitea_server, tmp_path / "clone.git", {"README": "A project.\n"}, organisation=True)


def test_member_of_a_team_that_only_reads_never_passes_for_a_writer(organisation, connect):
    def can_write(*logins):
        return [client.can_write(Account(login)) for login in logins]

    gitea, client = organisation, connect(organisation)
    for login in ("developer", "reader"):
        gitea.server.add_account(login)
    developers = gitea.team("developers", "write", "developer")
    assert can_write("owner", "maintainer", "developer", "outsider", "reader") == [True, True, True, False, False]

    readers = gitea.team("readers", "read", "reader")
    for login in ("reader", "developer"):
        error = refusal(client.can_write, Account(login))
        assert error.code == "forge_refused" and "to the teams developers" in error.message
    assert can_write("owner", "outsider") == [True, False]

    gitea.join(developers, gitea.bot)
    assert can_write("developer", "reader") == [True, False]
    assert "to the teams readers" in refusal(client.can_write, Account("maintainer")).message
    gitea.join(readers, gitea.bot)
    assert can_write("owner", "maintainer", "developer", "reader") == [True, True, True, False]

    gitea.join(readers, gitea.outsider)
    assert "an administrator" in refusal(client.can_write, Account("outsider")).message
    gitea.permit(gitea.bot, "admin")
    assert can_write("owner", "maintainer", "developer", "reader", "outsider") == [True, True, True, False, False]


def test_organisations_label_counts_also_beside_the_repositorys_of_that_name(organisation, connect):
    gitea, client = organisation, connect(organisation)
    shared = gitea.server.call("POST", f"/orgs/{gitea.organisation}/labels", name="agent", color="#00aabb")["id"]
    first = gitea.issue("Shared")
    gitea.call("POST", f"/issues/{first}/labels", labels=[shared])
    gitea.issue("Plain")
    assert client.labels() == ["agent"]
    assert [one.number for one in client.labelled_issues("agent")] == [first]
    own = gitea.issue("Own", labels=["agent"])
    assert [one.number for one in client.labelled_issues("agent")] == [first, own]


def test_token_without_a_scope_and_issues_that_are_switched_off_are_named(gitea, connect):
    client = connect(gitea, forges__test__token=gitea.new_token(["read:repository"]))
    assert "cannot push" in refusal(client.check_access).message
    assert "read:issue" in refusal(client.labelled_issues, "agent").message

    client.reload(forges__test__token=gitea.new_token(["write:repository", "write:issue"]))
    number = gitea.issue("Title", labels=["agent"])
    assert client.labels() == ["agent"]
    gitea.call("PATCH", "", has_issues=False, has_pull_requests=False)
    assert "issues switched off" in refusal(client.issue, number).message
    assert "hidden or switched off" in refusal(client.open_pulls).message


def test_cancelled_job_has_not_failed(gitea, connect):
    gitea.status(gitea.head(), "failure", "build", "Has been cancelled")
    assert connect(gitea).failed_checks(gitea.head()) == []
