"""A stand-in for GitHub Enterprise Server on loopback: tokens, limits, ETags and redirects, and real git."""

import base64
import hashlib
import json
import re
import subprocess
import threading
import time
from dataclasses import dataclass
from urllib.parse import parse_qsl, unquote

from tests.rig.forge_driver import GIT_ENV, Front
from tests.rig.github_api import ROUTES, Answer, Call, refusal
from tests.rig.registries import Quiet, serving

HOURLY_LIMIT = 5000


@dataclass(frozen=True)
class Request:
    method: str
    path: str  # with its query
    status: int
    counted: bool  # against the hourly limit


class GitHubServer:
    def __init__(self, repo, stack):
        self.repo = repo
        self.lock = threading.RLock()
        self.tokens = {}  # and whose they are
        self.withheld = set()  # fine-grained permissions that tokens lack
        self.requests = []  # to the API
        self.faults = []  # answers that take the place of the next ones
        self.used = {"core": 0, "graphql": 0}
        self.reset_at = time.time() + 3600
        self.throttled_until, self.says_retry_after = 0, True
        port = stack.enter_context(serving(type("Handler", (_Handler,), {"github": self}))).port
        self.storage = stack.enter_context(serving(type("Storage", (_Storage,), {"github": self})))
        self.front = Front(port)
        stack.callback(self.front.close)
        self.direct = f"http://127.0.0.1:{port}"
        self.site = self.link_site = self.front.url

    def login_of(self, authorization):
        scheme, _, token = (authorization or "").partition(" ")
        if scheme == "Basic":
            token = base64.b64decode(token).decode().partition(":")[2]
        return self.tokens.get(token)

    def answer(self, method, target, headers, body):
        counted = False
        if self.faults:
            answer = self.faults.pop(0)
        elif not headers["user-agent"]:
            answer = Answer(403, b"Request forbidden by administrative rules.")
        elif login := self.login_of(headers["authorization"]):
            answer, counted = self._within_limits(login, method, target, headers, body)
        else:
            answer = refusal(401, "Bad credentials")
        self.requests.append(Request(method, target, answer.status, counted))
        return answer

    def _within_limits(self, login, method, target, headers, body):
        now = time.time()
        if now >= self.reset_at:
            self.used, self.reset_at = dict.fromkeys(self.used, 0), now + 3600
        resource = "graphql" if target == "/api/graphql" else "core"
        counted = False
        if now < self.throttled_until:
            answer = refusal(403, "You have exceeded a secondary rate limit. Please wait a few minutes.")
            if self.says_retry_after:
                answer.headers["Retry-After"] = int(self.throttled_until - now) + 1
        elif self.used[resource] >= HOURLY_LIMIT:
            answer = refusal(403, "API rate limit exceeded for user ID 1.")
            if resource == "graphql":
                answer = Answer(200, {"errors": [{"type": "RATE_LIMITED", "message": "API rate limit exceeded"}]})
        else:
            try:
                answer = self._routed(login, method, target, json.loads(body or "{}"))
            except Answer as early:
                answer = early
            if method == "GET" and answer.status == 200:
                etag = f'W/"{hashlib.sha256(json.dumps(answer.body).encode()).hexdigest()}"'
                answer = Answer(304) if headers["if-none-match"] == etag else answer
                answer.headers["ETag"] = etag
            counted = answer.status != 304
            self.used[resource] += counted
        used = self.used[resource]
        limits = {
            "limit": HOURLY_LIMIT,
            "remaining": HOURLY_LIMIT - used,
            "used": used,
            "reset": int(self.reset_at) + 1,
        }
        answer.headers |= {f"x-ratelimit-{name}": value for name, value in (limits | {"resource": resource}).items()}
        return answer, counted

    def _routed(self, login, method, target, body):
        repo = self.repo
        path, _, query = target.partition("?")
        if path == "/api/graphql":
            return Call(self, login, "", {}, body).graphql()
        found = re.fullmatch(rf"/api/v3/(?:repos/([^/]+/[^/]+)|repositories/{repo.id})(.*)", path)
        if not found or repo.is_deleted or not repo.roles.get(login):
            return refusal(404, "Not Found")
        name, rest = (found[1] or repo.full_name).lower(), unquote(found[2])
        if name in repo.former_names:
            location = f"{self.link_site}/api/v3/repositories/{repo.id}{target[found.start(2) :]}"
            return Answer(301 if method == "GET" else 307, {"message": "Moved Permanently"}, {"Location": location})
        if name == "owner/elsewhere":  # where issues are transferred to
            return self._transferred(rest)
        for verb, pattern, permission, function in ROUTES:
            if name == repo.full_name and verb == method and (match := pattern.fullmatch(rest)):
                if permission in self.withheld:
                    answer = refusal(403, "Resource not accessible by personal access token")
                    level = "read" if method == "GET" else "write"
                    answer.headers["X-Accepted-GitHub-Permissions"] = f"{permission}={level}"
                    return answer
                if method != "GET" and repo.is_archived:
                    return refusal(403, "Repository was archived so is read-only.")
                return function(Call(self, login, rest, dict(parse_qsl(query)), body), *match.groups())
        return refusal(404, "Not Found")

    def _transferred(self, rest):
        if rest.endswith(("comments", "events")):
            return Answer(200, [])
        issue = {"id": 1, "number": int(rest.split("/")[2]), "title": "Moved", "state": "open", "user": None}
        issue |= {"html_url": f"{self.site}/owner/elsewhere{rest}", "labels": [], "updated_at": "2020-01-01T00:00:00Z"}
        return Answer(200, issue | {"repository_url": f"{self.site}/api/v3/repos/owner/elsewhere"})


class _Replying(Quiet):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def reply(self, answer):
        body, headers = answer.body or b"", dict(answer.headers)
        if not isinstance(answer.body, bytes | None):
            body = json.dumps(answer.body).encode()
            headers["Content-Type"] = "application/json; charset=utf-8"
        self.send_response(answer.status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)


class _Storage(_Replying):
    """The other host, which has the logs of jobs."""

    def do_GET(self):
        job_id = int(self.path[1:].partition("?")[0])
        log = next(run["log"] for run in self.github.repo.check_runs if run["id"] == job_id)
        self.reply(Answer(200, log.encode()))


class _Handler(_Replying):
    def do_GET(self):
        body = self.body()
        if self.path.startswith("/api/"):
            with self.github.lock:
                answer = self.github.answer(self.command, self.path, self.headers, body)
        else:
            answer = self._git(body)
        self.reply(answer)

    do_POST = do_PATCH = do_GET

    def _git(self, body):
        github, repo = self.github, self.github.repo
        login = github.login_of(self.headers["authorization"])
        if not login or not self.headers["authorization"].startswith("Basic "):
            return Answer(401, b"Invalid username or token.", {"WWW-Authenticate": 'Basic realm="GitHub"'})
        found = re.fullmatch(r"/([^/]+/[^/]+?)(?:\.git)?(/[^?]*)\??(.*)", self.path)
        is_known = found and found[1].lower() in (repo.full_name, *repo.former_names)
        if not is_known or repo.is_deleted or not repo.roles.get(login):
            return Answer(404, b"Repository not found.")
        is_push = "git-receive-pack" in self.path
        if is_push and (repo.roles[login] == "read" or repo.is_archived or "contents" in github.withheld):
            return Answer(403, b"Write access to repository not granted.")
        request = {"GIT_PROJECT_ROOT": str(repo.folder), "GIT_HTTP_EXPORT_ALL": "1", "REMOTE_USER": login}
        request |= {"REQUEST_METHOD": self.command, "PATH_INFO": found[2], "QUERY_STRING": found[3]}
        request |= {"CONTENT_TYPE": self.headers.get("content-type", "")}
        request |= {"HTTP_CONTENT_ENCODING": self.headers.get("content-encoding", "")}
        request |= {"GIT_PROTOCOL": self.headers.get("git-protocol", "")}
        done = subprocess.run(["git", "http-backend"], env=GIT_ENV | request, input=body, capture_output=True)
        if is_push and self.command == "POST":
            with github.lock:
                repo.take_in_push(login)
        head, _, content = done.stdout.partition(b"\r\n\r\n")
        headers = dict(line.split(": ", 1) for line in head.decode().splitlines())
        return Answer(int(headers.pop("Status", "200")[:3]), content, headers)
