import { get } from "./api.js";
import { ago, badge, cost, empty, h, region, section, table, taskLink } from "./dom.js";
import { PERIODS, address, filters } from "./filters.js";

const NEEDS_PERSON = ["recovery_required", "waiting", "blocked", "paused"];
const STATUSES = ["queued", "running", ...NEEDS_PERSON, "succeeded", "failed", "cancelled"];
const SUMMARY_EVERY_MS = 5000;

const card = (task) =>
  h("li", null, badge(task.status), taskLink(task),
    h("p", null, task.reason ?? need(task)));

function need({ error, steps, landing, push, held_up_by }) {
  if (held_up_by.length) return `It comes after ${held_up_by.map(({ id, status }) => `task ${id} (${status})`).join(", ")}.`;
  return error?.message ?? steps.find((step) => step.gate)?.gate.text ?? (landing ?? push)?.reason ?? "It goes on when you resume it.";
}

const figure = (value, label, href) => h("a", { href }, h("strong", null, value), label);

export function tasksView(query) {
  const needs = region(({ tasks, more }) =>
    tasks.length ? [h("ul.needs", null, tasks.map(card)), more && empty("There are more; filter the tasks below by status.")] : empty("Nothing needs you."));
  const summary = region(({ outcomes, ...report }) => [
    ["succeeded", "failed", "running", "queued"].map((status) => figure(String(outcomes[status]), status, address("", { status, since: "24h" }))),
    figure(cost(report), "spent", "#/spend"),
  ], "div.figures");
  const list = region(({ rows, next }) => [
    rows.length
      ? table(["Task", "Status", "Group", "Cost", "Submitted"], rows.map(([task, age]) => [taskLink(task), [badge(task.status), task.evidence && h("span.quiet", { title: task.evidence.reason }, ` ${task.evidence.level}`)], task.group, cost(task.usage), age]))
      : empty("No tasks match."),
    h("p.pages", null,
      query.cursor && h("a", { href: address("", { ...query, cursor: "" }) }, "← Newest"),
      next && h("a", { href: address("", { ...query, cursor: next }) }, "Older →")),
  ]);
  const choices = { status: [["", "Any"], ...STATUSES.map((status) => [status, status.replace("_", " ")])], since: [["", "Any time"], ...PERIODS], group: null };
  let summedAt = 0;
  let stalled = []; // tasks whose status does not say that they need a person

  async function refresh() {
    const [waiting, page] = await Promise.all([get("/tasks", { status: NEEDS_PERSON, limit: 10 }), get("/tasks", { ...query, limit: 25 })]);
    list.show({ rows: page.tasks.map((task) => [task, ago(task.created_at)]), next: page.next });
    const tasks = await Promise.all(waiting.tasks.map((task) => (task.status === "waiting" ? get(`/tasks/${task.id}`) : task)));
    const showNeeds = () => {
      const all = [...tasks, ...stalled.slice(0, 10)];
      needs.show({ tasks: all, more: Boolean(waiting.next) || stalled.length > 10 });
      document.title = all.length ? `(${all.length}) executor` : "executor";
    };
    showNeeds();
    if (Date.now() > summedAt) {
      const asked = Date.now();
      const [report, queued] = await Promise.all([get("/report", { since: "24h" }), get("/tasks", { status: "queued", limit: 200 })]);
      stalled = [...report.waiting.filter((task) => task.status === "succeeded"), ...queued.tasks.filter((task) => task.held_up_by.length)];
      summary.show(report);
      showNeeds();
      summedAt = Date.now() + Math.max(SUMMARY_EVERY_MS, 20 * (Date.now() - asked)); // a large report is asked for less often
    }
  }

  const node = h("div", null, section("Needs you", needs), section("Last 24 hours", summary), section("Tasks", filters("", query, choices), list));
  return { node, refresh };
}
