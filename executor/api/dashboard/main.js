// Shows the view that the address names. A view has a `title`, `feeds` that load its data, and `draw`.

import { Connection } from "./connection.js";
import { render } from "./lib/dom.js";
import { onRedraw } from "./lib/feed.js";
import { steadily } from "./lib/steady.js";
import { TaskView } from "./task/view.js";
import { LandingView } from "./views/landing.js";
import { NodesView } from "./views/nodes.js";
import { OverviewView } from "./views/overview.js";
import { SpendView } from "./views/spend.js";
import { TasksView } from "./views/tasks.js";

const VIEWS = new Map([["", OverviewView], ["tasks", TasksView], ["landing", LandingView], ["spend", SpendView], ["nodes", NodesView]]);
const MOST_REMEMBERED = 20;

const main = document.querySelector("main");
const connection = new Connection(refresh);
const visited = new Map(); // by address: each view that was left, with its data and the reader's place in it
let current = null;

function refresh() {
  for (const feed of current.view.feeds) feed.refresh();
}

function draw() {
  steadily(() => {
    render(document.querySelector("#problem"), connection.draw());
    render(main, current.view.draw());
  });
  document.title = `${current.view.title} · executor`;
  current.view.drawn?.();
}

function parse(address) {
  const [path, search] = address.slice(2).split("?");
  const [name, id, tab] = path.split("/");
  const query = Object.fromEntries(new URLSearchParams(search));
  if (name === "task" && id) return { name, id, tab };
  if (query.status || query.cursor) return { name: "tasks", query };
  return { name: VIEWS.has(name) ? name : "", query };
}

function leave() {
  for (const feed of current.view.feeds) feed.stop();
  if (current.id) return current.view.leave(); // what a task offers to decide is always read afresh
  visited.delete(current.address);
  visited.set(current.address, { view: current.view, scroll: scrollY, link: document.activeElement.getAttribute("href") });
  if (visited.size > MOST_REMEMBERED) visited.delete(visited.keys().next().value);
}

function route() {
  const address = location.hash;
  const { name, id, tab, query } = parse(address);
  const isReturn = history.state?.seen;
  history.replaceState({ seen: true }, "", `/${address}`);
  if (id && id === current?.id) {
    current.view.showTab(tab);
    return draw();
  }
  const before = current;
  const place = isReturn ? visited.get(address) : null;
  if (current) leave();
  if (isReturn) document.activeElement.blur(); // or a field would keep its text
  const view = id ? new TaskView(id, tab) : place?.view ?? new (VIEWS.get(name))(query);
  current = { address, name, id, view };
  markTab(id ? "tasks" : name);
  draw();
  refresh();
  if (place) returnTo(place);
  else if (before) arrive(before.name === name && !id);
}

function returnTo({ scroll, link }) {
  const links = [...main.querySelectorAll("a")];
  (links.find((one) => one.getAttribute("href") === link) ?? main).focus({ preventScroll: true });
  scrollTo(0, scroll);
}

function arrive(isSameView) {
  if (isSameView && document.activeElement.closest(".filters")) return;
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
}

function markTab(name) {
  for (const link of document.querySelectorAll("header nav a")) {
    link.setAttribute("aria-current", link.hash === `#/${name}` ? "page" : "false");
  }
}

history.scrollRestoration = "manual";
onRedraw(draw);
addEventListener("hashchange", route);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
route();
connection.pulse.refresh();
