// The morning's first page: what needs a person, and then the account that `executor report` gives.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { Feed } from "../lib/feed.js";
import { cost, count, dollars, number, unpriced, words } from "../lib/format.js";
import { badge, forgeLink, level, loaded, quiet, section, size, table, taskAddress, taskLink } from "../lib/parts.js";
import { plain, sentence } from "../lib/text.js";
import { Filters, PERIODS, address } from "./filters.js";
import { NeedsList, total } from "./needs.js";

const ALWAYS_COUNTED = ["landed", "held", "failed"];
const EXAMPLES = 5;

export const reportFeed = (query) => new Feed((options) => get("/v1/report", query(), options), { every: 4000, rest: 20 });

export class OverviewView {
  #list = new NeedsList(() => this.needs.refresh());

  constructor(query) {
    this.query = { since: "24h", ...query };
    const chosen = () => ({ since: this.query.since, group: this.filters.group });
    this.needs = new Feed((options) => get("/page/needs", { ...chosen(), ...this.#list.query }, options), { every: 2000, rest: 10 });
    this.report = reportFeed(chosen);
    this.filters = new Filters("", this.query, [this.needs, this.report]);
  }

  get feeds() {
    return this.filters.feeds;
  }

  get title() {
    const needed = total(this.needs.data?.counts ?? {});
    return needed ? `(${needed}) Overview` : "Overview";
  }

  draw() {
    return h("div.overview", null,
      h("div.heading", null, h("h1", null, "Overview"), this.filters.draw(this.filters.select("since", "Period", PERIODS))),
      this.filters.isSettled && [
        h("div.figures", null, this.report.data && this.#figures(this.report.data)),
        section("Needs you", loaded(this.needs, (found) => this.#list.draw(found))),
        loaded(this.report, (report) => [causes(report), this.#tickets(report)]),
      ]);
  }

  #figures({ ticket_outcomes, spent }) {
    const outcomes = Object.entries(ticket_outcomes).filter(([name, tasks]) => tasks || ALWAYS_COUNTED.includes(name));
    const figure = ([name, tasks]) => h("div.figure", { key: name, class: name }, h("strong", null, number(tasks)), words(name));
    return [
      outcomes.map(figure),
      h("a.figure.spent", { href: address("spend", this.query) }, spending(spent.usage)),
    ];
  }

  #tickets({ tickets, ticket_outcomes }) {
    const left = total(ticket_outcomes) - tickets.length;
    const all = h("a", { href: address("tasks", this.query) }, "See all tasks");
    return section("Tickets",
      tickets.length ? ticketTable(tickets) : quiet("No task was submitted in this period."),
      left > 0 && quiet(`${number(left)} more went no worse than these. `, all, "."));
  }
}

function spending(usage) {
  const unknown = unpriced(usage);
  if (unknown && usage.cost_usd == null) return [h("strong", null, "No known price"), unknown];
  return [h("strong", null, dollars(usage.cost_usd ?? 0)), unknown ? `spent, and ${unknown}` : "spent"];
}

const ticketTable = (tickets) =>
  table(tickets, (ticket) => ticket.id, {
    Ticket: (ticket) => [taskLink(ticket), h("p.quiet", null, sentence(ticket.why))],
    Outcome: ({ outcome, url }) => (url ? forgeLink(url, badge(outcome)) : badge(outcome)),
    Evidence: (ticket) => level(ticket.evidence),
    Change: (ticket) => size(ticket.evidence),
    Rung: ({ rung, model }) => rung && [h("span.whole", null, rung), " ", h("span.model", null, plain(model))],
    Cost: (ticket) => cost(ticket.usage),
  });

function causes(report) {
  const links = ({ ids, tasks }) => [
    ids.slice(0, EXAMPLES).map((id) => [h("a", { href: taskAddress(id) }, h("code.whole", null, id)), " "]),
    tasks > EXAMPLES && h("span.whole", null, `and ${number(tasks - EXAMPLES)} more`),
  ];
  const isNews = report.causes[0]?.tasks > 1; // or each is told with its ticket
  return isNews && section("Failures by cause",
    table(report.causes, (one) => one.cause, { Cause: (one) => sentence(one.cause), Failed: (one) => h("span.whole", null, count(one.tasks, "task")), Tasks: links }));
}
