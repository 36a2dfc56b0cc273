"""GitHub's JSON, as its OpenAPI description gives it. Fields that no client of ours could want are left out."""

import time

from tests.rig.forge_driver import OUTSIDER


def stamp(seconds):
    return seconds and time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))


def user(login):
    return login and {"login": login, "type": "Bot" if login.endswith("[bot]") else "User"}


def repository(repo, login):
    """The permissions are an account's, whatever its token may do. An app has none."""
    role = None if login.endswith("[bot]") else repo.roles[login]
    return {
        "id": repo.id,
        "full_name": repo.full_name,
        "owner": user(repo.full_name.split("/")[0]),
        "private": True,
        "archived": repo.is_archived,
        "default_branch": "main",
        "permissions": {"admin": role == "admin", "push": role in ("admin", "write"), "pull": bool(role)},
    }


def _item(item, url):
    return {
        "id": 9000 + item.number,
        "number": item.number,
        "html_url": url,
        "title": item.title,
        "body": item.body or None,
        "user": user(item.by),
        "labels": [{"name": name} for name in item.labels],
        "state": "open" if item.is_open else "closed",
        "locked": item.is_locked,
        "created_at": stamp(item.created_at),
        "updated_at": stamp(item.updated_at),
    }


def issue(repo, item, site):
    url = f"{site}/{repo.full_name}/{'pull' if item.branch else 'issues'}/{item.number}"
    shown = _item(item, url) | {"comments": len(item.comments)}
    shown["repository_url"] = f"{site}/api/v3/repos/{repo.full_name}"
    if item.branch:
        shown["pull_request"] = {"html_url": url, "merged_at": stamp(item.merged_at)}
    return shown


def pull(repo, item, site):
    here = {"id": repo.id, "full_name": repo.full_name}
    source = {"id": repo.id + 1, "full_name": f"{OUTSIDER}/fork"} if item.is_from_fork else here
    label = f"{source['full_name'].split('/')[0]}:{item.branch}"
    return _item(item, f"{site}/{repo.full_name}/pull/{item.number}") | {
        "node_id": f"PR_{item.number}",
        "draft": item.is_draft,
        "merged_at": stamp(item.merged_at),
        "head": {"label": label, "ref": item.branch, "sha": item.head, "repo": source},
        "base": {"ref": item.target, "repo": here},
    }


def event(one):
    details = {key: one[key] for key in ("id", "event", "label", "rename") if key in one}
    return details | {"actor": user(one["by"]), "created_at": stamp(one["at"])}


def comment(one):
    return {"id": one["id"], "user": user(one["by"]), "body": one["body"]}


def review(one):
    return comment(one) | {"state": one["state"]}


def line_comments(review):
    """`position` counts the lines of the diff, not those of the file."""
    shared = {"pull_request_review_id": review["id"], "user": user(review["by"]), "position": 99}
    return [
        shared | {"id": review["id"] * 1000 + index, "path": path, "line": line, "original_line": line, "body": text}
        for index, (path, line, text) in enumerate(review["lines"])
    ]


def job(run, site):
    return {
        "id": run["id"],
        "name": run["name"],
        "head_sha": run["commit"],
        "status": "completed" if run["conclusion"] else "in_progress",
        "conclusion": run["conclusion"],
        "html_url": f"{site}/runs/{run['id']}",
        "started_at": stamp(run["at"]),
        "completed_at": run["conclusion"] and stamp(run["at"]),
    }


def check_run(run, site):
    output = {key: run.get(key) for key in ("title", "summary", "text")}
    return job(run, site) | {
        "check_suite": {"id": run["suite"]},
        "app": {"slug": "github-actions" if "log" in run else "another-ci"},
        "output": output | {"annotations_count": len(run["annotations"])},
    }


def annotation(path, line, message):
    return {"path": path, "start_line": line, "annotation_level": "failure", "title": None, "message": message}
