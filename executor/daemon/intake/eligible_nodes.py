"""The nodes that could take a new task, and what their settings say about it."""

from executor.agents.prices import is_priced
from executor.core.errors import Invalid
from executor.core.spec import Workflow
from executor.core.state import Notice
from executor.daemon.services import Services
from executor.engine.submissions import Submission
from executor.formats.requests import TaskRequest
from executor.settings.providers import canonical
from executor.store.leases import KnownNode, Profile


class EligibleNodes:
    """With `foreground`, this process takes the task itself."""

    def __init__(self, services: Services, nodes: list[KnownNode], *, foreground: bool = False) -> None:
        self._services = services
        self._foreground = foreground
        self._known = [node.profile for node in nodes if not node.profile.foreground]
        self._alive = [node.profile for node in nodes if node.alive and not node.profile.foreground]

    def start_here(self, node: str | None) -> bool:
        """Whether a task for this node, or for any, will start on this host."""
        if self._services.single_host or self._foreground:
            return True
        return any(one.host == self._services.host and _takes(one, node) for one in self._known)

    def check(self, submission: Submission) -> list[Notice]:
        """Refuses a task that no known node could run; warns if none is alive to say."""
        name = submission.options.node
        eligible = [one for one in self._alive if not one.draining and _takes(one, name)]
        if eligible or self._foreground:
            self._check_models(submission, eligible)
            return []
        warnings = []
        try:
            self._check_models(submission, eligible)
        except Invalid as error:
            warnings.append(Notice(error.code, error.message))
        start = f"`EXECUTOR_NODE={name} executor serve`" if name else "`executor serve`"
        which = f'Node "{name}" is not running' if name else "No node is running to take the task"
        return [*warnings, Notice("no_live_node", f"{which}, so it stays queued. Start one with {start}.")]

    def _check_models(self, submission: Submission, eligible: list[Profile]) -> None:
        options = submission.options
        agents = submission.workflow.agent_steps()
        named = (
            one for spec in agents for one in (spec.model, spec.escalate.model, options.model, options.escalate.model)
        )
        for model in filter(None, dict.fromkeys(named)):
            self.check_model(model)
        ours = self._foreground or not eligible
        has_default = self._services.config.settings.model if ours else any(one.policy.model for one in eligible)
        if not (options.model or has_default or all(spec.model or spec.node for spec in agents)):
            hint = "Pass --model PROVIDER/NAME, or set EXECUTOR_MODEL for the node; the submitting shell's is not used."
            raise Invalid("no_model", f"The task names no model, and the node has no default. {hint}")

    def check_model(self, model: str) -> None:
        """Raises Invalid unless this process or another node knows the model's provider."""
        provider = canonical(model.partition("/")[0])
        if provider in self._services.config.providers or not any(provider in one.providers for one in self._known):
            self._services.config.provider(model)

    async def unpriced(self, request: TaskRequest, workflow: Workflow) -> list[Notice]:
        """A warning, if a cap in dollars applies and cannot see what one of the task's models costs."""
        services = self._services
        policies = [one.policy for one in self._alive if not self._foreground] or [services.engine.policy]
        caps = [request.max_cost, request.group_max_cost]
        caps += (cap for policy in policies for cap in (policy.max_cost, policy.daily_max_cost))
        if request.group and request.group_max_cost is None:
            caps.append((await services.store.spend.group_caps(request.group)).dollars)
        if all(cap is None for cap in caps):
            return []
        agents = workflow.agent_steps()
        models = {spec.model or request.model or one.model for spec in agents for one in policies}
        models |= {spec.escalate.model or request.escalate or one.escalate.model for spec in agents for one in policies}
        names = ", ".join(sorted(model for model in models if model and not is_priced(services.config, model)))
        hint = "so no cap in dollars can stop it. Give its price in EXECUTOR_PRICES, or cap its tokens."
        return [Notice("unpriced_model", f"No price is known for {names}, {hint}")] if names else []


def _takes(profile: Profile, node: str | None) -> bool:
    return profile.name == node if node else profile.claim == "all"
