// Picks the view that the address names, and keeps it fresh. A view is { node, refresh }.

import { nodesView, spendView } from "./overview.js";
import { taskView } from "./task.js";
import { tasksView } from "./tasks.js";

const main = document.querySelector("main");
const problem = document.querySelector("#problem");
let current;

async function keepFresh(view) {
  while (view === current) {
    try {
      if (!document.hidden) await view.refresh();
      problem.hidden = true;
    } catch (error) {
      problem.textContent = error instanceof TypeError ? "The node does not answer. Trying again…" : error.message;
      problem.hidden = view !== current;
    }
    await new Promise((resolve) => setTimeout(resolve, view.interval ?? 1000));
  }
}

function route() {
  const [path, query] = location.hash.slice(2).split("?");
  const [name, id] = path.split("/");
  const views = { task: () => taskView(encodeURIComponent(id)), spend: spendView, nodes: nodesView };
  const held = document.activeElement.name;
  document.title = "executor";
  current = (Object.hasOwn(views, name) ? views[name] : tasksView)(Object.fromEntries(new URLSearchParams(query)));
  main.replaceChildren(current.node);
  ([...main.querySelectorAll("[name]")].find((field) => field.name === held) ?? main).focus({ preventScroll: true });
  for (const link of document.querySelectorAll("nav a")) {
    link.setAttribute("aria-current", link.hash === `#/${name === "task" ? "" : name}` ? "page" : "false");
  }
  keepFresh(current);
}

addEventListener("hashchange", route);
route();
