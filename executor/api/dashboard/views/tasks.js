// All tasks, newest first, a page at a time.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { Feed } from "../lib/feed.js";
import { cost, when, words } from "../lib/format.js";
import { badge, level, loaded, quiet, size, table, taskLink, warning } from "../lib/parts.js";
import { plain } from "../lib/text.js";
import { Filters, PERIODS, address } from "./filters.js";

const PAGE = 50;
const STATUSES = ["queued", "running", "recovery_required", "waiting", "blocked", "paused", "succeeded", "failed", "cancelled"];

// "Succeeded" alone would not say that a step has failed, or the landing has.
export const standing = ({ status, success, coverage, landing, pull_request }) => [
  badge(status),
  success && coverage === "partial" && [" ", badge("partial")],
  landing && [" ", badge(landing.status, landing.status === "landed" ? "landed" : `landing ${landing.status}`)],
  pull_request && [" ", badge(pull_request.status, `pull request ${pull_request.status}`)],
];

export class TasksView {
  title = "Tasks";

  constructor(query) {
    this.query = query;
    const load = (options) => get("/v1/tasks", { ...query, group: this.filters.group, limit: PAGE }, options);
    this.page = new Feed(load, { every: 1500, rest: 10 });
    this.filters = new Filters("tasks", query, [this.page]);
  }

  get feeds() {
    return this.filters.feeds;
  }

  draw() {
    const { filters } = this;
    return h("div.tasks", null,
      h("h1", null, "Tasks"),
      filters.draw(
        filters.text("search", "Search", { placeholder: "Key, title or prompt" }),
        filters.select("status", "Status", [["", "Any"], ...STATUSES.map((status) => [status, words(status)])]),
        filters.select("since", "Submitted", [["", "Any time"], ...PERIODS])),
      filters.isSettled && loaded(this.page, (page) => [
        page.warnings.map((notice) => warning(notice.message)),
        page.tasks.length ? taskTable(page.tasks) : quiet("No tasks match."),
        this.#pages(page),
      ]));
  }

  #pages({ previous, next }) {
    const link = (label, cursor) => h("a", { key: label, href: address("tasks", { ...this.query, cursor }) }, label);
    return h("nav.pages", { "aria-label": "Pages" },
      this.query.cursor && link("Newest"),
      previous && link("← Newer", previous),
      next && link("Older →", next));
  }
}

const taskTable = (tasks) =>
  table(tasks, (task) => task.id, {
    Task: (task) => taskLink(task),
    Status: standing,
    Evidence: (task) => level(task.evidence),
    Change: (task) => size(task.evidence),
    Group: (task) => plain(task.group),
    Cost: (task) => cost(task.usage),
    Submitted: (task) => when(task.created_at),
  });
