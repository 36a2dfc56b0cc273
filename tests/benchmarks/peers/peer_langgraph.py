"""LangGraph: a model node and a tool node over AsyncSqliteSaver, durability="sync"."""

import asyncio
import operator
import os
import time
from typing import Annotated, TypedDict

os.environ["LANGSMITH_TRACING"] = os.environ["LANGSMITH_TRACING_V2"] = "false"

import workload
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    messages: Annotated[list, operator.add]  # plain dicts: cheaper than LangChain's message classes


async def model(state: State):
    return {"messages": [await workload.call_model(state["messages"])]}


async def tool(state: State):
    return {"messages": [await workload.call_tool(state["messages"][-1]["tool_calls"][0])]}


async def route(state: State):
    return "tool" if state["messages"][-1].get("tool_calls") else END


async def probe(state: State):
    workload.started[state["messages"][0]] = time.perf_counter()


async def main():
    args = workload.parse()
    async with AsyncSqliteSaver.from_conn_string(str(args.dir / "langgraph.sqlite")) as saver:
        await saver.setup()
        builder = StateGraph(State).add_node(model).add_node(tool)
        builder.add_edge(START, "model").add_conditional_edges("model", route).add_edge("tool", "model")
        agent = builder.compile(checkpointer=saver)
        prober = StateGraph(State).add_node(probe).add_edge(START, "probe").compile(checkpointer=saver)

        async def invoke(graph, number, messages):
            config = {"configurable": {"thread_id": str(number)}}
            return len((await graph.ainvoke({"messages": messages}, config, durability="sync"))["messages"])

        settings = [(await saver.conn.execute_fetchall(f"PRAGMA {p}"))[0][0] for p in ("journal_mode", "synchronous")]
        # The library has no queue: its "submit" is a direct call.
        await workload.report(
            "langgraph",
            lambda n: invoke(agent, n, workload.PROMPT),
            lambda n: invoke(prober, n, [n]),
            settings=settings,
        )


if __name__ == "__main__":
    asyncio.run(main())
