"""The stand-in's answers to the REST and GraphQL operations that the executor uses."""

import re
from dataclasses import dataclass, field
from urllib.parse import urlencode

from tests.rig import github_shapes as shapes
from tests.rig.forge_driver import git

MAX_BODY = 65536
ROUTES = []


@dataclass
class Answer(Exception):
    status: int
    body: object = None
    headers: dict = field(default_factory=dict)


def refusal(status, message, *details):
    errors = {"errors": [{"code": "custom", "message": one} for one in details]} if details else {}
    return Answer(status, {"message": message, **errors})


def route(method, pattern, permission):
    """`permission` is the one that a fine-grained token needs."""

    def register(function):
        ROUTES.append((method, re.compile(pattern), permission, function))
        return function

    return register


class Call:
    """One request about the repository. `path` is what follows its name."""

    def __init__(self, server, login, path, query, body):
        self.server, self.repo, self.site = server, server.repo, server.site
        self.login, self.path, self.query, self.body = login, path, query, body

    def item(self, number, *, is_pull=False):
        fate = self.repo.removed.get(int(number))
        if fate == "deleted" and not is_pull:
            raise refusal(410, "This issue was deleted")
        if fate == "transferred" and not is_pull:
            raise Answer(
                301, {"message": "Moved"}, {"Location": f"{self.site}/api/v3/repos/owner/elsewhere{self.path}"}
            )
        item = self.repo.items.get(int(number))
        if not item or (is_pull and not item.branch):
            raise refusal(404, "Not Found")
        return item

    def page(self, items, key=None):
        size = min(int(self.query.get("per_page", 30)), 100)
        number = int(self.query.get("page", 1))
        last = max(1, -(-len(items) // size))
        near = {"prev": number - 1} if number > 1 else {}
        near |= {"next": number + 1, "last": last} if number < last else {}
        base = f"{self.server.link_site}/api/v3/repositories/{self.repo.id}{self.path}"
        links = [f'<{base}?{urlencode(self.query | {"page": page})}>; rel="{name}"' for name, page in near.items()]
        shown = items[(number - 1) * size : number * size]
        body = {"total_count": len(items), key: shown} if key else shown
        return Answer(200, body, {"Link": ", ".join(links)} if links else {})

    def listed(self):
        state = self.query.get("state", "open")
        found = [one for one in self.repo.items.values() if state in ("all", "open" if one.is_open else "closed")]
        return found if self.query.get("direction") == "asc" else found[::-1]

    def text(self):
        if len(self.body.get("body") or "") > MAX_BODY:
            raise refusal(422, "Validation Failed", f"body is too long (maximum is {MAX_BODY} characters)")
        return self.body.get("body")

    def require_writer(self):
        if self.repo.roles[self.login] == "read":
            raise refusal(403, "Must have push access to this repository.")

    @route("GET", "", "metadata")
    def get_repository(self):
        return Answer(200, shapes.repository(self.repo, self.login))

    @route("GET", "/collaborators/([^/]+)/permission", "metadata")
    def get_permission(self, login):
        self.require_writer()
        if login not in self.repo.roles:
            raise refusal(404, f"{login} is not a user")
        role = self.repo.roles[login]
        if not role or login.endswith("[bot]"):  # an app is no collaborator
            role = "none"
        return Answer(200, {"permission": role, "role_name": role, "user": shapes.user(login)})

    @route("GET", "/labels", "issues")
    def list_labels(self):
        return self.page([{"id": number, "name": name} for number, name in enumerate(self.repo.labels, 1)])

    @route("GET", "/issues", "issues")
    def list_issues(self):
        wanted = {name.strip().lower() for name in self.query.get("labels", "").split(",") if name}
        found = [one for one in self.listed() if wanted <= set(map(str.lower, one.labels))]
        return self.page([shapes.issue(self.repo, one, self.site) for one in found])

    @route("GET", r"/issues/(\d+)", "issues")
    def get_issue(self, number):
        return Answer(200, shapes.issue(self.repo, self.item(number), self.site))

    @route("PATCH", r"/issues/(\d+)", "issues")
    def update_issue(self, number):
        self._update(self.item(number))
        return self.get_issue(number)

    def _update(self, item):
        if item.by != self.login:
            self.require_writer()
        self.repo.edit(item, self.login, self.body.get("title"), self.text())
        if "state" in self.body:
            self.repo.set_open(item, self.body["state"] == "open", self.login)

    @route("GET", r"/issues/(\d+)/events", "issues")
    def list_events(self, number):
        return self.page(list(map(shapes.event, self.item(number).events)))

    @route("GET", r"/issues/(\d+)/comments", "issues")
    def list_comments(self, number):
        return self.page(list(map(shapes.comment, self.item(number).comments)))

    @route("POST", r"/issues/(\d+)/comments", "issues")
    def create_comment(self, number):
        item = self.item(number)
        if item.is_locked and self.repo.roles[self.login] == "read":
            raise refusal(403, "Unable to create comment because issue is locked.")
        return Answer(201, shapes.comment(self.repo.comment(item, self.text(), self.login)))

    @route("PATCH", r"/issues/comments/(\d+)", "issues")
    def update_comment(self, comment_id):
        item, comment = self.repo.find_comment(int(comment_id))
        if not comment:
            raise refusal(404, "Not Found")
        self.repo.edit_comment(item, comment, self.text())
        return Answer(200, shapes.comment(comment))

    @route("GET", "/pulls", "pull_requests")
    def list_pulls(self):
        found = [shapes.pull(self.repo, one, self.site) for one in self.listed() if one.branch]
        owner, colon, branch = self.query.get("head", "").partition(":")
        if colon:  # a filter without an owner is passed over
            found = [one for one in found if one["head"]["label"] == f"{owner.lower()}:{branch}"]
        return self.page(found)

    @route("GET", r"/pulls/(\d+)", "pull_requests")
    def get_pull(self, number):
        return Answer(200, shapes.pull(self.repo, self.item(number, is_pull=True), self.site))

    @route("PATCH", r"/pulls/(\d+)", "pull_requests")
    def update_pull(self, number):
        self._update(self.item(number, is_pull=True))
        return self.get_pull(number)

    @route("POST", "/pulls", "pull_requests")
    def create_pull(self):
        branch, target, is_draft = (
            self.body["head"].rpartition(":")[2],
            self.body["base"],
            self.body.get("draft", False),
        )
        branches = self.repo.branches()
        for name, given in (("head", branch), ("base", target)):
            if given not in branches:
                raise Answer(422, {"message": "Validation Failed", "errors": [{"field": name, "code": "invalid"}]})
        if is_draft and not self.repo.allows_drafts:
            raise refusal(422, "Validation Failed", "Draft pull requests are not supported in this repository.")
        others = [one for one in self.repo.items.values() if one.is_open and not one.is_from_fork]
        if any((one.branch, one.target) == (branch, target) for one in others):
            raise refusal(422, "Validation Failed", f"A pull request already exists for owner:{branch}.")
        if not git(self.repo.folder, "rev-list", "-1", f"{branches[target]}..{branches[branch]}"):
            raise refusal(422, "Validation Failed", f"No commits between {target} and {branch}")
        if len(self.body["title"]) > 256:
            raise refusal(422, "Validation Failed", "title is too long (maximum is 256 characters)")
        pull = {"branch": branch, "target": target, "head": branches[branch], "is_draft": is_draft}
        item = self.repo.add(self.body["title"], self.text() or "", self.login, **pull)
        return Answer(201, shapes.pull(self.repo, item, self.site))

    @route("GET", r"/pulls/(\d+)/reviews", "pull_requests")
    def list_reviews(self, number):
        reviews = self.item(number, is_pull=True).reviews
        return self.page(
            [shapes.review(one) for one in reviews if one["state"] != "PENDING" or one["by"] == self.login]
        )

    @route("GET", r"/pulls/(\d+)/comments", "pull_requests")
    def list_line_comments(self, number):
        reviews = [one for one in self.item(number, is_pull=True).reviews if one["state"] != "PENDING"]
        return self.page([comment for one in reviews for comment in shapes.line_comments(one)])

    @route("GET", r"/commits/(\w+)/status", "statuses")
    def get_combined_status(self, commit):
        latest = {status["context"].lower(): status for sha, status in self.repo.statuses if sha == commit}
        return self.page(list(latest.values()), "statuses")

    @route("GET", r"/commits/(\w+)/check-runs", "checks")
    def list_check_runs(self, commit):
        return self.page([shapes.check_run(run, self.site) for run in self._latest_runs(commit=commit)], "check_runs")

    def _latest_runs(self, **wanted):
        latest = {(run["commit"], run["suite"], run["name"]): run for run in self.repo.check_runs}
        return [run for run in reversed(latest.values()) if wanted.items() <= run.items()]

    @route("GET", "/actions/runs", "actions")
    def list_workflow_runs(self):
        suites = {run["suite"] for run in self._latest_runs(commit=self.query["head_sha"]) if "log" in run}
        return self.page([{"id": suite} for suite in suites], "workflow_runs")

    @route("GET", r"/actions/runs/(\d+)/jobs", "actions")
    def list_jobs(self, suite):
        jobs = [shapes.job(run, self.site) for run in self._latest_runs(suite=int(suite)) if "log" in run]
        return self.page(jobs, "jobs")

    @route("GET", r"/check-runs/(\d+)/annotations", "checks")
    def list_annotations(self, run_id):
        run = next(run for run in self.repo.check_runs if run["id"] == int(run_id))
        return self.page([shapes.annotation(*one) for one in run["annotations"]])

    @route("GET", r"/actions/jobs/(\d+)/logs", "actions")
    def download_log(self, job_id):
        return Answer(302, None, {"Location": f"http://127.0.0.1:{self.server.storage.port}/{job_id}?signature=s"})

    def graphql(self):
        """Its errors come with the status 200."""
        query, variables = self.body["query"], self.body["variables"]
        if "viewer" in query:
            return Answer(200, {"data": {"viewer": {"login": self.login}}})
        if self.repo.is_deleted or not self.repo.roles.get(self.login):
            return _graphql_error("NOT_FOUND", "Could not resolve to a Repository.", {"repository": None})
        if "lastEditedAt" in query:
            item = self.repo.items.get(variables["number"])
            if not item or item.branch:
                return _graphql_error("NOT_FOUND", "Could not resolve to an Issue.", {"repository": {"issue": None}})
            renamings = [{"createdAt": shapes.stamp(one["at"])} for one in item.events if one["event"] == "renamed"]
            issue = {"lastEditedAt": shapes.stamp(item.edited_at), "timelineItems": {"nodes": renamings[-1:]}}
            return Answer(200, {"data": {"repository": {"issue": issue}}})
        mutation = re.search("convertPullRequestToDraft|markPullRequestReadyForReview", query)[0]
        item = self.repo.items[int(variables["id"].removeprefix("PR_"))]
        is_draft = mutation.startswith("convert")
        if "pull_requests" in self.server.withheld:
            return _graphql_error("FORBIDDEN", "Resource not accessible by personal access token", {mutation: None})
        if is_draft and not self.repo.allows_drafts:
            return _graphql_error("UNPROCESSABLE", "Draft pull requests are not supported.", {mutation: None})
        item.is_draft = is_draft
        self.repo.note(item, "convert_to_draft" if is_draft else "ready_for_review", self.login)
        return Answer(200, {"data": {mutation: {"clientMutationId": None}}})


def _graphql_error(kind, message, data):
    return Answer(200, {"data": data, "errors": [{"type": kind, "message": message}]})
