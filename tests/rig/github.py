"""What people do on the stand-in for GitHub, and what can go wrong there."""

import secrets
import time
from functools import wraps

from tests.rig.forge_driver import BOT, MAINTAINER, OWNER, Driver, SeenComment, SeenPull, make_bare
from tests.rig.github_api import Answer
from tests.rig.github_model import Repository
from tests.rig.github_server import HOURLY_LIMIT, GitHubServer

_STATES = {"REQUEST_CHANGES": "CHANGES_REQUESTED", "APPROVE": "APPROVED", "COMMENT": "COMMENTED", "PENDING": "PENDING"}


def _between_requests(cls):
    """No method of the class runs while a request is being answered."""

    def locked(method):
        @wraps(method)
        def call(self, *args, **kwargs):
            with self.server.lock:
                return method(self, *args, **kwargs)

        return call

    for name, method in list(vars(cls).items()):
        if callable(method) and not name.startswith("_"):
            setattr(cls, name, locked(method))
    return cls


@_between_requests
class GitHubDriver(Driver):
    """The methods down to `merge` are those of GiteaDriver, which describes them."""

    api = "github"

    def __init__(self, stack, folder, files):
        make_bare(folder / "shop.git", files)
        self.repo = Repository(f"{OWNER}/shop", folder / "shop.git")
        self.server = GitHubServer(self.repo, stack)
        self.direct, self.requests = self.server.direct, self.server.requests
        super().__init__(self.server.front, self.repo.full_name, self.repo.folder, folder / "clone.git")
        self.token = self.new_token()

    def new_token(self, login=BOT):
        """It has no well-known shape, so only a masker that was told of it finds it."""
        token = secrets.token_hex(20)
        self.server.tokens[token] = login
        return token

    def password_of(self, login):
        return self.new_token(login)

    def revoke_token(self):
        del self.server.tokens[self.token]

    def permit(self, login, role):
        self.repo.roles[login] = role

    def delete_repository(self):
        self.repo.is_deleted = True

    def archive(self):
        self.repo.is_archived = True

    def rename(self, name):
        self.repo.former_names.append(self.repo.full_name)
        self.full_name = self.repo.full_name = name if "/" in name else f"{OWNER}/{name}"

    def next_second(self):
        self.repo.skipped_s += 1

    def define_label(self, name):
        if name not in self.repo.labels:
            self.repo.labels.append(name)

    def issue(self, title, body="", *, by=MAINTAINER, labels=()):
        number = self.repo.add(title, body, by).number
        for name in labels:
            self.label(number, name)
        return number

    def label(self, number, name, by=MAINTAINER):
        self.define_label(name)
        item = self.repo.items[number]
        if name not in item.labels:
            item.labels.append(name)
            self.repo.note(item, "labeled", by, label={"name": name})

    def unlabel(self, number, name, by=MAINTAINER):
        self.repo.items[number].labels.remove(name)
        self.repo.note(self.repo.items[number], "unlabeled", by, label={"name": name})

    def edit(self, number, *, by=MAINTAINER, **title_or_body):
        self.repo.edit(self.repo.items[number], by, **title_or_body)

    def close(self, number, by=MAINTAINER):
        self.repo.set_open(self.repo.items[number], False, by)

    def reopen(self, number, by=MAINTAINER):
        self.repo.set_open(self.repo.items[number], True, by)

    def lock(self, number):
        self.repo.items[number].is_locked = True

    def delete_issue(self, number):
        del self.repo.items[number]
        self.repo.removed[number] = "deleted"

    def is_open(self, number):
        return self.repo.items[number].is_open

    def comment(self, number, body, by=MAINTAINER):
        return self.repo.comment(self.repo.items[number], body, by)["id"]

    def delete_comment(self, comment_id):
        item, comment = self.repo.find_comment(comment_id)
        item.comments.remove(comment)

    def comments(self, number):
        return [SeenComment(one["id"], one["by"], one["body"]) for one in self.repo.items[number].comments]

    def notified(self, login):
        return login.lower() in self.repo.mentioned

    def open_pull(self, branch, title="A change", body="", *, by=MAINTAINER, target="main"):
        return self.repo.add(title, body, by, branch=branch, target=target, head=self.head(branch)).number

    def open_pull_from_fork(self, branch):
        number = self.open_pull(branch, by=self.outsider)
        self.repo.items[number].is_from_fork = True
        return number

    def pulls(self):
        return [_seen(item) for item in self.repo.items.values() if item.branch]

    def status(self, commit, state, name="ci", description=""):
        status = {"id": next(self.repo.ids), "state": state, "context": name, "description": description or None}
        self.repo.statuses.append((commit, status | {"target_url": f"https://ci.example.org/{name}"}))

    def review(self, number, body, *, by=MAINTAINER, event="REQUEST_CHANGES", lines=()):
        return self.repo.review(self.repo.items[number], body, by, _STATES[event], lines)["id"]

    def dismiss(self, number, review_id):
        item = self.repo.items[number]
        next(one for one in item.reviews if one["id"] == review_id)["state"] = "DISMISSED"
        self.repo.note(item, "review_dismissed", OWNER)

    def merge(self, number, style="merge"):
        item = self.repo.items[number]
        assert item.is_open and not item.is_draft
        self.repo.merge(item, style, MAINTAINER)

    def check_run(self, commit, conclusion, name="build", *, annotations=(), suite=1, **output):
        """`output` may have `title`, `summary` and `text`, and `log` for a job of Actions. With None, it still runs."""
        run = {"id": next(self.repo.ids), "commit": commit, "name": name, "conclusion": conclusion, "suite": suite}
        self.repo.check_runs.append(run | {"annotations": annotations, "at": self.repo.now()} | output)

    def transfer_issue(self, number):
        del self.repo.items[number]
        self.repo.removed[number] = "transferred"

    def app_token(self):
        """Of an app's installation, which is no account."""
        self.permit("executor[bot]", "write")
        return self.new_token("executor[bot]")

    def withhold(self, *permissions):
        """Those that tokens now lack, of contents, issues, pull_requests, statuses, checks and actions."""
        self.server.withheld = set(permissions)

    def refuse_drafts(self):
        self.repo.allows_drafts = False

    def exhaust(self, seconds, resource="core"):
        """The hourly limit is spent, and resets after that long."""
        self.server.used[resource] = HOURLY_LIMIT
        self.server.reset_at = time.time() + seconds

    def throttle(self, seconds, *, says_retry_after=True):
        """The secondary limit."""
        self.server.throttled_until = time.time() + seconds
        self.server.says_retry_after = says_retry_after

    def fail(self, status=502, body=b"<html>Bad gateway</html>", headers=(), *, times=1):
        """The answer to the next requests to the API."""
        self.server.faults += [Answer(status, body, dict(headers))] * times

    def counted(self):
        """How many requests have counted against the hourly limit."""
        return sum(request.counted for request in self.requests)


def _seen(item):
    state = "merged" if item.merged_at else "open" if item.is_open else "closed"
    return SeenPull(item.number, item.title, item.body, item.is_draft, state, item.branch, item.head, item.target)
