import { actionable, actions } from "./actions.js";
import { get, post } from "./api.js";
import { graph, timeline } from "./diagrams.js";
import { badge, clock, cost, empty, h, region, section, table } from "./dom.js";

const MOST_LOG_LINES = 3000;

const heading = (task) => [
  h("h1", null, task.title),
  h("p.facts", null, badge(task.status), task.success && task.coverage === "partial" && badge("partial"),
    [task.id, task.group, task.workspace.branch ?? task.workspace.path,
      task.usage.input_tokens > 0 && `${(task.usage.input_tokens + task.usage.output_tokens).toLocaleString()} tokens`,
      (task.usage.cost_usd ?? task.usage.estimated_cost_usd) != null && cost(task.usage)].filter(Boolean).map((fact) => h("span", null, fact))),
  task.evidence && h("p", null, `Its work is ${task.evidence.level}: ${task.evidence.reason}.`),
  task.landing && h("p", null, `Landing on ${task.landing.target}: ${task.landing.status}. ${task.landing.commit ?? task.landing.reason ?? ""}`),
  task.pull_request && h("p", null, `Pull request ${task.pull_request.url}: ${task.pull_request.status}.`),
  task.push && task.push.status !== "pushed" && h("p", null, `Its push is ${task.push.status}. ${task.push.reason ?? ""}`),
  task.warnings.map((warning) => h("p.warning", null, warning.message)),
  task.output && h("pre.output", null, task.output),
];

const logLine = (entry) =>
  h(`li.${entry.type}`, null,
    h("span.quiet", null, `${clock(entry.time)} ${entry.step === "main" ? "" : entry.step}#${entry.attempt}`),
    h("span.kind", null, entry.type === "tool" ? entry.tool ?? "tool" : entry.type.replace("tool_", "")),
    h("pre", null, entry.text));

const diffLine = (line) => h({ "+": "span.added", "-": "span.removed", "@": "span.quiet" }[line[0]] ?? "span", null, `${line}\n`);

const auditRow = (event) => [
  `${event.seq}. ${event.type}`, clock(event.time), event.step && `${event.step}${event.attempt ? `#${event.attempt}` : ""}`, event.actor,
  h("code", null, Object.entries(event.metadata).filter(([key, value]) => value != null && key !== "definition").map(([key, value]) => `${key}=${value}`).join(" ")),
];

function folded(title, body) {
  return h("details", null, h("summary", null, h("h2", null, title)), body);
}

export function taskView(id) {
  const path = `/tasks/${id}`;
  const events = [];
  let cursor = "", head, refreshing = Promise.resolve();
  const refusal = h("p.warning", { role: "alert", hidden: true });

  async function act(verb, body) {
    try {
      await post(`${path}/${verb}`, body);
      refusal.hidden = true;
    } catch (error) {
      refusal.textContent = error.message;
      refusal.hidden = false;
    }
    await refresh();
  }

  const top = region(heading);
  const verbs = region((state) => actions(state, act), "div.actions");
  const steps = region((list) => list.length > 1 && section("Steps", graph(list)));
  const attempts = region((data) => (data.steps.some((step) => step.attempts.length) ? timeline(data) : empty("None yet.")));
  const why = region((text) => h("pre.why", null, text));
  const log = h("ol.log", { tabindex: 0, "aria-label": "Log" });
  const diff = region((text) => (text ? h("pre.diff", { tabindex: 0 }, text.split("\n", 5000).map(diffLine)) : empty("No changes yet.")));
  const diffSection = section("Diff", diff);
  const audit = region(() => table(["Event", "Time", "Step", "By", "Details"], events.map(auditRow)));
  diffSection.hidden = true;

  async function followLog() {
    for (let page; (page = await post(`${path}/logs`, { cursor })).entries.length; cursor = page.cursor) {
      const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
      log.append(...page.entries.map(logLine));
      while (log.childElementCount > MOST_LOG_LINES) log.firstChild.remove();
      if (atEnd) log.scrollTop = log.scrollHeight;
    }
  }

  async function load() {
    const task = await get(path);
    events.push(...(await get(`${path}/audit`, { cursor: events.at(-1)?.seq })).events);
    document.title = `${task.status}: ${task.title}`;
    top.show(task);
    verbs.show(actionable(task));
    steps.show(task.steps.map(({ id, kind, status, reason, needs, wants }) => ({ id, kind, status, reason, needs, wants })));
    const moving = ["queued", "running"].includes(task.status);
    attempts.show({ steps: task.steps, events: events.filter((event) => event.type.includes("execution")), now: moving ? Date.now() : task.ended_at ?? Date.now() });
    audit.show(events.length);
    await followLog();
    why.show((await get(`${path}/why`)).text);
    if (task.workspace.branch && task.workspace.head !== head) {
      head = task.workspace.head;
      diffSection.hidden = false;
      diff.show(await get(`${path}/diff`).then((found) => found.diff, (error) => error.message));
    }
  }

  // One at a time, or a click's refresh and the timer's would append the same lines twice.
  const refresh = () => (refreshing = refreshing.catch(() => {}).then(load));
  const node = h("div", null, top, verbs, refusal, steps, section("Attempts", attempts), section("Why", why), section("Log", log), diffSection, folded("Audit", audit));
  return { node, refresh, interval: 500 };
}
