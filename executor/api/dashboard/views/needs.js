// What needs a person, by kind. Approvals come first, so that no number of failures can hide one.

import { h } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { button, quiet, taskAddress, taskLink } from "../lib/parts.js";
import { plain, sentence } from "../lib/text.js";

const KINDS = {
  approval: "Waiting for your approval",
  question: "Questions",
  reconcile: "Actions whose outcome is unknown",
  held: "Held before landing or pushing",
  blocked: "Blocked",
  paused: "Paused",
  pull_request: "Pull requests",
  failed: "Failed",
  stuck: "Stuck behind other tasks",
};

export const total = (counts) => Object.values(counts).reduce((sum, one) => sum + one, 0);

function row(need) {
  const tab = need.kind === "held" ? "changes" : null;
  const [command] = need.commands;
  return h("li", { key: need.id },
    taskLink(need, tab),
    tab && h("a.aside", { href: taskAddress(need.id, tab), tabindex: -1, "aria-hidden": "true" }, "Review →"),
    h("p", null, sentence(need.reason)),
    command && h("code.command", null, plain(command)));
}

export function needsList({ needs, counts }, showMore) {
  if (!needs.length) return quiet("Nothing needs you.");
  const left = total(counts) - needs.length;
  const group = ([kind, listed]) =>
    h("details.needs", { key: kind, class: kind, open: true },
      h("summary", null, h("h3", null, KINDS[kind] ?? kind), h("span.tally", null, number(counts[kind]))),
      h("ul", null, listed.map(row)));
  return [
    [...Map.groupBy(needs, (need) => need.kind)].map(group),
    left > 0 && h("p.row", null, button("Show more", showMore), h("span.quiet", null, `${number(left)} more need you.`)),
  ];
}
