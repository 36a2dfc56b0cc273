"""What people do on a real Gitea."""

import itertools
import time

from tests.rig.box import until
from tests.rig.forge_driver import BOT, MAINTAINER, OWNER, ROLES, Driver, SeenComment, SeenPull, make_bare
from tests.rig.gitea_server import PASSWORD

SCOPES = ("write:repository", "write:issue", "read:organization", "read:user")
_EVENTS = {"APPROVE": "APPROVED"}


class GiteaDriver(Driver):
    api = "gitea"

    def __init__(self, server, scratch, files, organisation=False):
        self.server, self.direct = server, server.direct
        self._name = f"shop{next(server.numbers)}"
        self.organisation = f"org-{self._name}" if organisation else None
        if organisation:
            server.call("POST", "/orgs", username=self.organisation)
        full_name = f"{self.organisation or OWNER}/{self._name}"
        super().__init__(server.front, full_name, server.folder / "repositories" / f"{full_name}.git", scratch)
        self.front.lose_reply_to = lambda _: False
        make_bare(self.folder, files)
        server.adopt(full_name, self.folder)
        for login, role in ROLES.items():
            self.permit(login, role)
        self._labels = {}
        self._tokens = []
        self.token = self.new_token()

    def call(self, method, path, /, by=OWNER, **body):
        return self.server.call(method, f"/repos/{self.full_name}{path}", by, **body)

    def password_of(self, login):
        return PASSWORD

    def new_token(self, scopes=SCOPES):
        self._tokens.append(name := f"{self._name}-{len(self._tokens)}")
        return self.server.call("POST", f"/users/{BOT}/tokens", BOT, name=name, scopes=scopes)["sha1"]

    def revoke_token(self):
        self.server.call("DELETE", f"/users/{BOT}/tokens/{self._tokens[0]}", BOT)

    def permit(self, login, role):
        """`admin`, `write`, `read`, or None for no access."""
        if role:
            self.call("PUT", f"/collaborators/{login}", permission=role)
        else:
            self.call("DELETE", f"/collaborators/{login}")

    def team(self, name, code, *members):
        """Of the organisation. It may `read` or `write` the code, the issues and the pull requests."""
        units = dict.fromkeys(("repo.code", "repo.issues", "repo.pulls"), code)
        path = f"/orgs/{self.organisation}/teams"
        team = self.server.call("POST", path, name=name, units_map=units, includes_all_repositories=True)["id"]
        for login in members:
            self.join(team, login)
        return team

    def join(self, team, login):
        self.server.call("PUT", f"/teams/{team}/members/{login}")

    def delete_repository(self):
        self.call("DELETE", "")

    def archive(self):
        self.call("PATCH", "", archived=True)

    def rename(self, name):
        """`url` stays the old one."""
        name = f"{self._name}-{name}"
        self.full_name = self.call("PATCH", "", name=name)["full_name"]
        self.folder = self.folder.with_name(f"{name}.git")

    def next_second(self):
        """A forge's times are whole seconds."""
        time.sleep(1.02 - time.time() % 1)

    def define_label(self, name):
        if name not in self._labels:
            self._labels[name] = self.call("POST", "/labels", name=name, color="#00aabb")["id"]
        return self._labels[name]

    def issue(self, title, body="", *, by=MAINTAINER, labels=()):
        """The maintainer puts the labels on, whoever wrote it."""
        number = self.call("POST", "/issues", by, title=title, body=body)["number"]
        for name in labels:
            self.label(number, name)
        return number

    def label(self, number, name, by=MAINTAINER):
        self.call("POST", f"/issues/{number}/labels", by, labels=[self.define_label(name)])

    def unlabel(self, number, name, by=MAINTAINER):
        self.call("DELETE", f"/issues/{number}/labels/{self._labels[name]}", by)

    def edit(self, number, *, by=MAINTAINER, **title_or_body):
        self.call("PATCH", f"/issues/{number}", by, **title_or_body)

    def close(self, number, by=MAINTAINER):
        self.call("PATCH", f"/issues/{number}", by, state="closed")

    def reopen(self, number, by=MAINTAINER):
        self.call("PATCH", f"/issues/{number}", by, state="open")

    def lock(self, number):
        self.call("PUT", f"/issues/{number}/lock", lock_reason="Spam")

    def delete_issue(self, number):
        self.call("DELETE", f"/issues/{number}")

    def is_open(self, number):
        return self.call("GET", f"/issues/{number}")["state"] == "open"

    def comment(self, number, body, by=MAINTAINER):
        return self.call("POST", f"/issues/{number}/comments", by, body=body)["id"]

    def delete_comment(self, comment_id):
        self.call("DELETE", f"/issues/comments/{comment_id}")

    def comments(self, number):
        found = self.call("GET", f"/issues/{number}/comments")
        return [SeenComment(one["id"], one["user"]["login"], one["body"]) for one in found]

    def notified(self, login):
        """Whether the account has been mentioned."""
        return bool(self.call("GET", f"/issues?state=all&mentioned_by={login}"))

    def open_pull(self, branch, title="A change", body="", *, by=MAINTAINER, target="main"):
        return self.call("POST", "/pulls", by, head=branch, base=target, title=title, body=body)["number"]

    def open_pull_from_fork(self, branch):
        """The outsider's, from their copy of a branch that is here."""
        self.call("POST", "/forks", self.outsider, name=self._name)
        return self.open_pull(f"{self.outsider}:{branch}", by=self.outsider)

    def pulls(self):
        """In any state, oldest first."""
        pages = (self.call("GET", f"/pulls?state=all&limit=50&page={page}") for page in itertools.count(1))
        found = {one["number"]: _seen(one) for page in itertools.takewhile(bool, pages) for one in page}
        return [found[number] for number in sorted(found)]

    def pull(self, number):
        return _seen(self.call("GET", f"/pulls/{number}"))

    def status(self, commit, state, name="ci", description=""):
        link = f"https://ci.example.org/{name}"
        self.call("POST", f"/statuses/{commit}", state=state, context=name, description=description, target_url=link)

    def review(self, number, body, *, by=MAINTAINER, event="REQUEST_CHANGES", lines=()):
        """`event` may also be APPROVE, COMMENT or PENDING. Each of `lines` is a path, a line's number and a text."""
        comments = [{"path": path, "new_position": line, "body": text} for path, line, text in lines]
        event = _EVENTS.get(event, event)
        return self.call("POST", f"/pulls/{number}/reviews", by, body=body, event=event, comments=comments)["id"]

    def dismiss(self, number, review_id):
        self.call("POST", f"/pulls/{number}/reviews/{review_id}/dismissals", message="No longer")

    def merge(self, number, style="merge"):
        """`merge`, `squash` or `rebase`. Gitea refuses until it has looked for conflicts."""
        path = f"/repos/{self.full_name}/pulls/{number}/merge"
        until(lambda: self.server.request("POST", path, MAINTAINER, Do=style).is_success, every=0.2)


def _seen(pull):
    state = "merged" if pull["merged"] else pull["state"]
    branch, head, target = pull["head"]["label"], pull["head"]["sha"], pull["base"]["ref"]
    return SeenPull(pull["number"], pull["title"], pull["body"], pull["draft"], state, branch, head, target)
