"""mini-swe-agent at its quickest: as a library, in threads of one process, saving each trajectory only at its end."""

import night
from minisweagent.agents.default import DefaultAgent
from minisweagent.config import get_config_from_spec
from minisweagent.environments.local import LocalEnvironment
from minisweagent.models.litellm_model import LitellmModel

CONFIG = get_config_from_spec("mini.yaml")


def work(url, prompt, folder):
    endpoint = {"model_kwargs": {"api_base": url, "api_key": "none"}, "cost_tracking": "ignore_errors"}
    model = LitellmModel(model_name="openai/bash-only", **CONFIG["model"] | endpoint)
    agent = DefaultAgent(model, LocalEnvironment(cwd=str(folder), **CONFIG["environment"]), **CONFIG["agent"])
    assert agent.run(prompt)["exit_status"] == "Submitted"
    agent.save(folder.with_suffix(".json"))


if __name__ == "__main__":
    night.main(work)
