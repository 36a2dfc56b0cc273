// The review: the change, and beside it the evidence, the agent's own words, and the decision.

import { h } from "../lib/dom.js";
import { redraw } from "../lib/feed.js";
import { badge, button, facts, level, quiet, size, warning } from "../lib/parts.js";
import { long, plain, sentence } from "../lib/text.js";

const SAYS = " The agent says: ";
const RUNS = { verify: "The check", old_tests: "With the old tests", clean: "In a clean checkout", without_change: "Without the change" };

export function notice({ message }) {
  const at = message.indexOf(SAYS);
  if (at < 0) return h("div.warning", null, h("p", null, sentence(message)));
  return h("div.warning", null,
    h("p", null, sentence(message.slice(0, at))),
    h("blockquote", null, h("span.quiet", null, "The agent says: "), plain(message.slice(at + SAYS.length))));
}

// Without the change, it is a failure that speaks for the work.
const run = (name, result) => result && badge((result === "passed") === (name !== "without_change") ? "succeeded" : "failed", result);

function evidenceOf({ evidence }) {
  if (!evidence) return quiet("It is judged when the work is done.");
  return [
    h("p", null, level(evidence), ": ", sentence(evidence.reason), "."),
    facts([["Change", size(evidence)], ...Object.entries(RUNS).map(([name, label]) => [label, run(name, evidence.runs[name])])]),
  ];
}

export function promptOf({ prompts }) {
  const asked = Object.entries(prompts);
  const prompt = ([step, text]) => [asked.length > 1 && h("h3", null, step), h("pre", null, plain(text))];
  return asked.length > 0 && h("details.asked", null, h("summary", null, h("h2", null, "What was asked")), h("div.words", null, asked.map(prompt)));
}

export function review(latest, changes, decisions) {
  const card = decisions.review;
  const { task } = card?.snapshot ?? latest; // the evidence must be that of the work which is decided
  const isOld = changes.head && [task, latest.task].some(({ workspace }) => workspace.head !== changes.head);
  const showNewer = () => {
    if (card?.newer) card.showNewer();
    changes.reload();
    redraw();
  };
  const delivery = task.landing ?? task.push;
  const words = task.output ?? task.steps.findLast((step) => step.kind === "agent" && step.text)?.text;
  return h("div.review", null,
    h("div.verdict", { tabindex: 0, role: "group", "aria-label": "Evidence and decision" },
      promptOf(latest),
      h("h2", null, "Evidence"),
      evidenceOf(task),
      task.warnings.map(notice),
      words && [h("h2", null, "The agent's summary"), h("div.words", null, long(words))],
      !card && delivery?.reason && [h("h2", null, "Where it stands"), warning(delivery.reason)],
      decisions.draw({ reviews: true, shownHead: changes.head, onNewer: () => changes.reload() })),
    h("div.change", { tabindex: -1 },
      isOld && h("div.changed", { role: "alert" },
        h("p", null, "The work has changed since this was shown."),
        button("Show the new change", showNewer)),
      changes.draw()));
}
