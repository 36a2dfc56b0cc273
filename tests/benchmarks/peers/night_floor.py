"""No framework, sandbox, evidence or record: it reads each streamed reply, and does what that says."""

import json
import threading

import httpx
import night

local = threading.local()


def ask(url, messages):
    """What the model says, and the arguments of its call."""
    if not hasattr(local, "client"):
        local.client = httpx.Client(trust_env=False, verify=False)
    text = arguments = ""
    with local.client.stream("POST", f"{url}/chat/completions", json={"messages": messages, "stream": True}) as reply:
        for line in reply.iter_lines():
            if line.startswith("data: {") and (choices := json.loads(line[6:])["choices"]):
                delta = choices[0]["delta"]
                text += delta.get("content", "")
                arguments += "".join(call["function"]["arguments"] for call in delta.get("tool_calls", ()))
    return text, arguments


def act(folder, command=None, path=None, old=None, new=None):
    if command:
        return night.sh(command, folder)
    (folder / path).write_text((folder / path).read_text().replace(old, new))
    return "Edited."


def work(url, prompt, folder):
    messages = [{"role": "user", "content": prompt}]
    while True:
        text, arguments = ask(url, messages)
        if "status" in json.loads(arguments):
            return
        messages.append({"role": "assistant", "content": text, "tool_calls": [{"function": {"arguments": arguments}}]})
        messages.append({"role": "tool", "content": act(folder, **json.loads(arguments))})


if __name__ == "__main__":
    night.main(work)
