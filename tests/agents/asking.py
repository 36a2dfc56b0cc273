from contextlib import aclosing

from executor.agents.conversation import Conversation
from executor.agents.providers.connections import Connections
from executor.agents.providers.model import Model
from executor.settings import Provider


async def ask(server, reply, api="openai-chat", **settings):
    """What the real provider code makes of one response."""
    server.script("m", reply)
    conversation = Conversation()
    conversation.items.append("Hello.")
    provider = Provider(api=api, base_url=server.root if api == "anthropic" else server.url, **settings)
    async with aclosing(Connections()) as connections:
        return await Model(provider, "m", "KEY", connections, {})(conversation)
