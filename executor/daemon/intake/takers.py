"""The nodes that could take a new task, and what their settings say about it."""

from executor.agents.prices import is_priced
from executor.core.errors import Invalid
from executor.core.spec import Kind, Workflow
from executor.core.state import Notice
from executor.daemon.site import Site
from executor.engine.submissions import Submission
from executor.formats.requests import TaskRequest
from executor.settings.providers import canonical
from executor.store.leases import KnownNode, Profile


class Takers:
    """With `foreground`, this process takes the task itself."""

    def __init__(self, site: Site, nodes: list[KnownNode], *, foreground: bool = False) -> None:
        self._site, self._foreground = site, foreground
        self._known = [node.profile for node in nodes if not node.profile.foreground]
        self._alive = [node.profile for node in nodes if node.alive and not node.profile.foreground]

    def start_here(self, node: str | None) -> bool:
        """Whether a task for this node, or for any, will start on this host."""
        if self._site.is_only_host or self._foreground:
            return True
        return any(one.host == self._site.host and _takes(one, node) for one in self._known)

    def check(self, submission: Submission) -> list[Notice]:
        """Refuses a task that no known node could run; warns if none is alive to say."""
        name = submission.options.node
        takers = [one for one in self._alive if not one.draining and _takes(one, name)]
        if takers or self._foreground:
            self._check_models(submission, takers)
            return []
        warnings = []
        try:
            self._check_models(submission, takers)
        except Invalid as error:
            warnings.append(Notice(error.code, error.message))
        start = f"`EXECUTOR_NODE={name} executor serve`" if name else "`executor serve`"
        which = f'Node "{name}" is not running' if name else "No node is running to take the task"
        return [*warnings, Notice("no_live_node", f"{which}, so it stays queued. Start one with {start}.")]

    def _check_models(self, submission: Submission, takers: list[Profile]) -> None:
        options = submission.options
        agents = [spec for spec in submission.workflow.walk() if spec.kind is Kind.AGENT]
        named = (
            one for spec in agents for one in (spec.model, spec.escalate.model, options.model, options.escalate.model)
        )
        for model in filter(None, dict.fromkeys(named)):
            self.check_model(model)
        ours = self._foreground or not takers
        has_default = self._site.config.settings.model if ours else any(one.policy.model for one in takers)
        if not (options.model or has_default or all(spec.model or spec.node for spec in agents)):
            cure = "Pass --model PROVIDER/NAME, or set EXECUTOR_MODEL for the node; the submitting shell's is not used."
            raise Invalid("no_model", f"The task names no model, and the node has no default. {cure}")

    def check_model(self, model: str) -> None:
        """Raises Invalid unless this process or another node knows the model's provider."""
        provider = canonical(model.partition("/")[0])
        if provider in self._site.config.providers or not any(provider in one.providers for one in self._known):
            self._site.config.provider(model)

    async def unpriced(self, request: TaskRequest, workflow: Workflow) -> list[Notice]:
        """A warning, if a cap in dollars applies and cannot see what one of the task's models costs."""
        site = self._site
        policies = [one.policy for one in self._alive if not self._foreground] or [site.engine.policy]
        caps = [request.max_cost, request.group_max_cost]
        caps += (cap for policy in policies for cap in (policy.max_cost, policy.daily_max_cost))
        if request.group and request.group_max_cost is None:
            caps.append((await site.store.spend.group_caps(request.group))[0])
        if all(cap is None for cap in caps):
            return []
        agents = [spec for spec in workflow.walk() if spec.kind is Kind.AGENT]
        models = {spec.model or request.model or one.model for spec in agents for one in policies}
        models |= {spec.escalate.model or request.escalate or one.escalate.model for spec in agents for one in policies}
        names = ", ".join(sorted(model for model in models if model and not is_priced(site.config, model)))
        cure = "so no cap in dollars can stop it. Give its price in EXECUTOR_PRICES, or cap its tokens."
        return [Notice("unpriced_model", f"No price is known for {names}, {cure}")] if names else []


def _takes(profile: Profile, node: str | None) -> bool:
    return profile.name == node if node else profile.claim == "all"
