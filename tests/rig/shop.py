"""A small project on a forge, with agents for its issues and for the repairs of their pull requests."""

import itertools
import json
import re

import anyio

from executor.delivery.pull_requests.repairs import OPENING
from tests.rig.box import until
from tests.rig.model import finish, sh

FILES = {"test.sh": "grep -q yes sound\n", "sound": "yes\n", "greeting": "hello\n"}
VERIFY = "sh test.sh"
LABEL = "agent"


def own_file(request):
    """Each issue's work is a file with its number."""
    number = re.search(r"Issue (\d+):", request.prompt)[1]
    return sh(f"echo done > issue-{number}")


def soon(condition, seconds=60):
    """For a condition that asks the forge, which costs it some work."""
    return until(condition, seconds, every=0.2)


def before_next(monkeypatch, owner, name, act):
    """A person acts just before the next call of this method."""
    method = getattr(owner, name)

    async def later(*args, **kwargs):
        monkeypatch.setattr(owner, name, method)
        await anyio.to_thread.run_sync(act)
        return await method(*args, **kwargs)

    monkeypatch.setattr(owner, name, later)


class Shop:
    def __init__(self, box, forge):
        self.box, self.forge = box, forge
        self._names = itertools.count()
        box.set(**forge.settings, forge_poll="1s")

    def agent(self, first, *repairs, summary="finished"):
        """A command or a reply for the job, and one for each conversation about a repair; the last repeats."""
        left = list(repairs) or ["true"]

        def act(request):
            reply = first
            if OPENING in request.prompt:
                reply = left.pop(0) if len(left) > 1 else left[0]
            return sh(reply) if isinstance(reply, str) else reply

        return self.box.model.script(f"shop{next(self._names)}", act, finish(summary=summary))

    def start(self, node, /, first, *repairs, summary="finished", prompt="Do the job.", **options):
        model = self.agent(first, *repairs, summary=summary)
        given = {"repository": self.forge.url, "pull_request": "main", "verify": VERIFY, "model": model}
        return node.submit(prompt, **{name: value for name, value in (given | options).items() if value}).id

    def run(self, node, /, *work, **options):
        return node.settled(self.start(node, *work, **options))

    def opened(self, node, /, *work, **options):
        """The task, and its pull request as people see it."""
        task = self.run(node, *work, **options)
        assert task.status == "succeeded", node.why(task.id).text
        return task, self.forge.pull(task.pull_request.number)

    def track(self, node, /, first=own_file, *repairs, summary="finished", name="shop", label=LABEL, **options):
        self.forge.define_label(label)
        given = {"repository": self.forge.url, "verify": VERIFY, "model": self.agent(first, *repairs, summary=summary)}
        return node.add_tracker(name, label, **given | options)

    def task_of(self, node, number, nth=""):
        """Once a tracker has made it."""
        return soon(lambda: next((task for task in node.tasks() if task.key.endswith(f"#{number}{nth}")), None))

    def repairs(self, node, task):
        return [one for one in reversed(node.tasks()) if (one.key or "").startswith(f"pull:{task.id}:")]

    def repair(self, node, task, nth):
        """Once it has ended, or needs a person."""
        return node.settled(soon(lambda: self.repairs(node, task)[nth - 1 :])[0].id)

    def said(self, number, words):
        """The executor's one comment there, once it has these words."""

        def own():
            return [one.body for one in self.forge.comments(number) if one.by == self.forge.bot]

        soon(lambda: any(words in body for body in own()))
        (body,) = own()
        return body

    def polls(self, node, count=2):
        """Lets this many polls of a tracker end."""
        for _ in range(count):
            last = node.trackers()[0].polled_at
            soon(lambda last=last: node.trackers()[0].polled_at != last)

    @property
    def repair_prompts(self):
        return [one.prompt for one in self.box.model.requests if OPENING in one.prompt and not one.turn]

    @property
    def heard(self):
        """All that the model has been sent."""
        return "\n".join(json.dumps(request.body) for request in self.box.model.requests)
