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
const NEVER_FOLDED = ["approval", "question", "reconcile"];
const MOST_UNFOLDED = 15;
const AT_A_TIME = 50;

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

export class NeedsList {
  #limit = AT_A_TIME; // of each kind
  #startsOpen = new Map(); // decided once, so that a growing list does not fold under its reader
  #unfolded = new Set(NEVER_FOLDED); // now or earlier. Of the other kinds, only the count is asked for
  #refresh;

  constructor(refresh) {
    this.#refresh = refresh;
  }

  get query() {
    return { limit: this.#limit, fold_above: MOST_UNFOLDED, unfolded: [...this.#unfolded].join() };
  }

  draw({ needs, counts }) {
    const kinds = Object.keys(counts).filter((kind) => counts[kind]);
    if (!kinds.length) return quiet("Nothing needs you.");
    return kinds.map((kind) => this.#kind(kind, needs.filter((need) => need.kind === kind), counts[kind]));
  }

  #kind(kind, listed, all) {
    if (!this.#startsOpen.has(kind)) this.#startsOpen.set(kind, NEVER_FOLDED.includes(kind) || all <= MOST_UNFOLDED);
    if (this.#startsOpen.get(kind)) this.#unfolded.add(kind);
    const unfold = () => {
      if (this.#unfolded.has(kind)) return;
      this.#unfolded.add(kind);
      this.#refresh();
    };
    const showMore = () => {
      this.#limit += 2 * AT_A_TIME;
      this.#refresh();
    };
    return h("details.needs", { key: kind, class: kind, open: this.#startsOpen.get(kind), ontoggle: unfold },
      h("summary", null, h("h3", null, KINDS[kind] ?? kind), h("span.tally", null, number(all))),
      h("ul", { tabindex: -1 },
        listed.map(row),
        listed.length > 0 && all > listed.length && h("li.more", null, button("Show more", showMore), " ", h("span.quiet", null, `${number(all - listed.length)} are older.`))));
  }
}
