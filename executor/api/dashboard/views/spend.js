// What was spent, and what each model and rung gave for it.

import { h } from "../lib/dom.js";
import { cost, count, dollars, number } from "../lib/format.js";
import { loaded, quiet, section, table } from "../lib/parts.js";
import { plain, sentence } from "../lib/text.js";
import { Filters, PERIODS } from "./filters.js";
import { reportFeed } from "./overview.js";

const byModel = (row) => row.model;
const model = (row) => plain(row.model);
const share = (part, whole) => `${number(part)} (${Math.round((100 * part) / whole)}%)`;

const spending = ({ usage, models }) =>
  section("Spent in this period",
    models.length
      ? [
        h("p.total", null, cost(usage)),
        table(models, byModel, { Model: model, "Tokens in": (one) => number(one.input_tokens), "Tokens out": (one) => number(one.output_tokens), Cost: cost }),
      ]
      : quiet("No model was called."));

const rungs = (report) =>
  section("What each rung gave",
    quiet(`Of the ${count(report.tasks, "task")} submitted in this period, which cost ${cost(report)}.`),
    report.findings.length > 0 && h("ul.findings", null, report.findings.map((finding) => h("li", null, sentence(finding)))),
    table(report.rungs, (one) => `${one.model} ${one.rung}`, {
      Model: model,
      Rung: (one) => one.rung,
      Tries: (one) => number(one.tries),
      Succeeded: (one) => (one.tries ? share(one.rescues, one.tries) : null),
      Cost: (one) => cost(one.usage),
    }));

const startingModels = ({ models, unpriced_tokens }) =>
  section("Is the starting model worth it?",
    table(models, byModel, {
      "Starting model": model,
      Tasks: (one) => number(one.tasks),
      "First try": (one) => share(one.first_try, one.tasks),
      "By retry": (one) => share(one.rescued_by_retry, one.tasks),
      "By escalation": (one) => share(one.rescued_by_escalation, one.tasks),
      "By you": (one) => share(one.rescued_by_operator, one.tasks),
      Failed: (one) => share(one.tasks - one.succeeded, one.tasks),
      "Cost per success": (one) => dollars(one.cost_per_success_usd),
    }),
    unpriced_tokens > 0 && quiet("The cost per success counts known prices alone."));

const toolErrors = (errors) =>
  section("Commonest tool errors",
    table(errors, (one) => one.text, { Error: (one) => h("code", null, plain(one.text)), Tool: (one) => plain(one.tool), Times: (one) => number(one.count) }));

export class SpendView {
  title = "Spend";

  constructor(query) {
    const chosen = { since: "24h", ...query };
    this.report = reportFeed(() => ({ since: chosen.since, group: this.filters.group }));
    this.filters = new Filters("spend", chosen, [this.report]);
  }

  get feeds() {
    return this.filters.feeds;
  }

  draw() {
    return h("div.spend", null,
      h("div.heading", null, h("h1", null, "Spend"), this.filters.draw(this.filters.select("since", "Period", PERIODS))),
      this.filters.isSettled && loaded(this.report, (report) => [
        spending(report.spent),
        report.rungs.length > 0 && rungs(report),
        report.models.length > 0 && startingModels(report),
        report.tool_errors.length > 0 && toolErrors(report.tool_errors),
      ]));
  }
}
