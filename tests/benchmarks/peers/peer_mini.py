"""mini-swe-agent as its manual has people run it: the command `mini`, once for each ticket."""

import shlex
import sys
from pathlib import Path

import night


def work(url, prompt, folder):
    settings = [f"model.model_kwargs.api_base={url}", "model.model_kwargs.api_key=none"]
    settings += ["model.cost_tracking=ignore_errors"]
    command = ["env", "MSWEA_CONFIGURED=1", str(Path(sys.executable).with_name("mini")), "--yolo", "--exit-immediately"]
    command += ["--model", "openai/bash-only", "--task", prompt, "--output", f"{folder}.json", "--config", "mini.yaml"]
    command += (f"--config={setting}" for setting in settings)
    night.sh(shlex.join(command), folder)


if __name__ == "__main__":
    night.main(work)
