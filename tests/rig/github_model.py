"""A repository as GitHub keeps it: what changes `updated_at`, what mentions someone, and what closes an issue."""

import itertools
import re
import time
from dataclasses import dataclass, field

from tests.rig.forge_driver import OWNER, ROLES, git

_CODE = re.compile(
    r"(?ms)^ {0,3}(`{3,}|~{3,})[^`\n]*$.*?(?:^ {0,3}\1[`~]* *$|\Z)|(?<!`)(`+)(?!`)(?:(?!\n\n).)+?(?<!`)\2(?!`)"
)
_MENTION = re.compile(r"(?<![A-Za-z0-9_`/])@([A-Za-z0-9][A-Za-z0-9-]*)")
_CLOSING = r"(?i)\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+(?:#|GH-|{name}#|https?://\S+/{name}/issues/)(\d+)\b"


@dataclass
class Item:
    """An issue, or a pull request if it has a branch."""

    number: int
    title: str
    body: str
    by: str | None
    created_at: int
    updated_at: int
    edited_at: int | None = None
    is_open: bool = True
    is_locked: bool = False
    labels: list = field(default_factory=list)
    events: list = field(default_factory=list)
    comments: list = field(default_factory=list)
    branch: str | None = None
    target: str = "main"
    head: str = ""
    is_from_fork: bool = False
    is_draft: bool = False
    merged_at: int | None = None
    reviews: list = field(default_factory=list)


class Repository:
    id = 4242

    def __init__(self, full_name, folder):
        self.full_name, self.folder = full_name, folder
        self.former_names = []
        self.roles = {OWNER: "admin", **ROLES}
        self.is_deleted = self.is_archived = False
        self.allows_drafts = True
        self.labels, self.statuses, self.check_runs = [], [], []
        self.items = {}
        self.removed = {}  # the number of an issue that is gone, and `deleted` or `transferred`
        self.mentioned = set()
        self.skipped_s = 0
        self.ids = itertools.count(5_000_000_001)
        self._numbers = itertools.count(1)
        self._main = self.branches()["main"]

    def now(self):
        return int(time.time()) + self.skipped_s

    def branches(self):
        listing = git(self.folder, "for-each-ref", "--format=%(refname:lstrip=2) %(objectname)", "refs/heads")
        return dict(line.split() for line in listing.splitlines())

    def add(self, title, body, by, **pull):
        item = Item(next(self._numbers), title, body, by, self.now(), self.now(), **pull)
        self.items[item.number] = item
        self._mention(body)
        return item

    def note(self, item, event, by, **details):
        item.updated_at = self.now()
        item.events.append({"id": next(self.ids), "event": event, "by": by, "at": item.updated_at, **details})

    def edit(self, item, by, title=None, body=None):
        if title not in (None, item.title):
            self.note(item, "renamed", by, rename={"from": item.title, "to": title})
            item.title = title
        if body not in (None, item.body):  # leaves no event
            item.body = body
            item.updated_at = item.edited_at = self.now()
            self._mention(body)

    def set_open(self, item, is_open, by):
        if item.is_open != is_open:
            item.is_open = is_open
            self.note(item, "reopened" if is_open else "closed", by)

    def comment(self, item, body, by):
        item.comments.append(comment := {"id": next(self.ids), "by": by})
        self.edit_comment(item, comment, body)
        return comment

    def edit_comment(self, item, comment, body):
        comment["body"] = body
        item.updated_at = self.now()
        self._mention(body)

    def find_comment(self, comment_id):
        found = ((item, one) for item in self.items.values() for one in item.comments if one["id"] == comment_id)
        return next(found, (None, None))

    def review(self, item, body, by, state, lines):
        item.reviews.append(review := {"id": next(self.ids), "by": by, "body": body, "state": state, "lines": lines})
        if state != "PENDING":
            item.updated_at = self.now()
            self._mention(body)
        return review

    def merge(self, item, style, by):
        tip = self.branches()[item.target]
        tree = git(self.folder, "merge-tree", "--write-tree", tip, item.head).split()[0]
        messages = "\n\n".join(self._messages(tip, item.head))
        parents = ["-p", tip]
        if style == "merge":
            parents += ["-p", item.head]
            message = f"Merge pull request #{item.number} from {OWNER}/{item.branch}\n\n{item.title}"
        elif style == "squash":
            message = f"{item.title} (#{item.number})\n\n{messages}"
        else:  # one commit stands for all that a rebase would make
            message = messages
        commit = git(self.folder, "commit-tree", tree, *parents, stdin=message.encode()).strip()
        git(self.folder, "update-ref", f"refs/heads/{item.target}", commit, tip)
        item.merged_at = self.now()
        self.set_open(item, False, by)
        if item.target == "main":
            self._close_named(_CODE.sub(" ", item.body), by)
        self.take_in_push(by)

    def take_in_push(self, by):
        branches = self.branches()
        for item in self.items.values():
            if not item.branch or not item.is_open or item.is_from_fork:
                continue
            if item.branch not in branches:
                self.set_open(item, False, by)
            elif item.head != branches[item.branch]:
                item.head = branches[item.branch]
                item.updated_at = self.now()
        if branches["main"] != self._main:
            for message in self._messages(self._main, branches["main"]):  # which are not Markdown
                self._close_named(message, by)
                self.mentioned.update(name.lower() for name in _MENTION.findall(message))
            self._main = branches["main"]

    def _messages(self, old, new):
        return git(self.folder, "log", "-z", "--reverse", "--format=%B", f"{old}..{new}").split("\0")[:-1]

    def _close_named(self, text, by):
        for number in re.findall(_CLOSING.format(name=re.escape(self.full_name)), text):
            if item := self.items.get(int(number)):
                self.set_open(item, False, by)

    def _mention(self, markdown):
        self.mentioned.update(name.lower() for name in _MENTION.findall(_CODE.sub(" ", markdown)))
