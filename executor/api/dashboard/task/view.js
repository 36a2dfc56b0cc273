// One task: what it asks of a person, why it stands as it does, its attempts and log, its change, and its audit.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { Feed } from "../lib/feed.js";
import { commit, cost, count, when, words } from "../lib/format.js";
import { forgeLink, level, loaded, section, size, taskAddress } from "../lib/parts.js";
import { long, plain, sentence } from "../lib/text.js";
import { address } from "../views/filters.js";
import { standing } from "../views/tasks.js";
import { timeline } from "./attempts.js";
import { Audit } from "./audit.js";
import { Changes } from "./changes.js";
import { Controls } from "./controls.js";
import { Decisions } from "./decisions.js";
import { restoreDrafts } from "./drafts.js";
import { graph } from "./graph.js";
import { Log } from "./log.js";
import { notice, promptOf, review } from "./review.js";

const TABS = [["", "Run"], ["changes", "Changes"], ["audit", "Audit"]];

export class TaskView {
  #tab;

  constructor(id, tab) {
    const load = async (options) => {
      const [snapshot, why] = await Promise.all([get(`/page/tasks/${id}`, {}, options), get(`/v1/tasks/${id}/why`, {}, options)]);
      return { ...snapshot, why };
    };
    const refresh = () => this.snapshot.refresh();
    this.id = id;
    this.snapshot = new Feed(load, { every: 700, rest: 3, take: (snapshot) => this.#follow(snapshot) });
    this.decisions = new Decisions(refresh);
    this.controls = new Controls(refresh);
    this.log = new Log(id);
    this.changes = new Changes(id);
    this.audit = new Audit(id);
    this.feeds = [this.snapshot, this.audit.feed];
    this.showTab(tab);
  }

  get title() {
    const task = this.snapshot.data?.task;
    return task ? `${words(task.status)}: ${task.title}` : "Task";
  }

  leave() {
    this.log.feed.stop();
    this.changes.feed.stop();
  }

  showTab(tab) {
    this.#tab = TABS.some(([name]) => name === tab) ? tab : "";
    if (this.snapshot.data) this.#fillTab(this.snapshot.data.task);
  }

  #fillTab({ workspace }) {
    if (this.#tab !== "changes") return;
    if (workspace.branch) this.changes.want(workspace.head);
    else this.#tab = "";
  }

  #follow(snapshot) {
    this.#fillTab(snapshot.task);
    this.decisions.follow(snapshot);
    this.log.follow(snapshot);
  }

  drawn() {
    this.log.drawn();
    restoreDrafts();
  }

  draw() {
    return h("div.task-view", { key: this.id }, loaded(this.snapshot, (snapshot) => this.#page(snapshot)));
  }

  // The tabs that are not shown stay in the page, with what was typed and unfolded in them.
  #page(snapshot) {
    const { task } = snapshot;
    const panel = (tab, content) => h("div", { key: tab, hidden: tab !== this.#tab }, content);
    return [
      h("div.heading", null,
        h("h1", null, task.key && [h("span.key", null, plain(task.key)), " "], plain(task.title)),
        this.controls.buttons(task)),
      facts(task),
      this.controls.refusal(),
      this.decisions.draw({ reviews: false, shownHead: this.changes.head }),
      this.#tabs(task),
      panel("", this.#run(snapshot)),
      task.workspace.branch && panel("changes", review(snapshot, this.changes, this.decisions)),
      panel("audit", this.#tab === "audit" && this.audit.draw()),
    ];
  }

  #tabs(task) {
    const tab = ([name, label]) =>
      h("a", { href: taskAddress(this.id, name), "aria-current": name === this.#tab ? "page" : "false" },
        label, name === "changes" && task.evidence && [" ", h("span.tally", null, task.evidence.files)]);
    const tabs = TABS.filter(([name]) => name !== "changes" || task.workspace.branch);
    return h("nav.tabs", { "aria-label": "Parts of the task" }, tabs.map(tab));
  }

  #run(snapshot) {
    const { task, why } = snapshot;
    const toReview = this.decisions.review;
    return [
      toReview && h("p.callout", null,
        toReview.decision.verbs.includes("approve") ? "Its work is held for you. " : "Its work has not landed. ",
        h("a", { href: taskAddress(this.id, "changes") }, "Review the change")),
      why.cause && !task.steps.some((step) => step.gate) && h("p.cause", null, sentence(why.cause)),
      task.held_up_by.length > 0 && h("p", null, "See ", task.held_up_by.map(holdup), "."),
      task.warnings.map(notice),
      promptOf(snapshot),
      task.output && section("Output", h("div.output", null, long(task.output))),
      task.steps.length > 1 && section("Steps", graph(task.steps)),
      section("Attempts", timeline(task.steps, this.audit.events)),
      section("Log", this.log.draw(), this.controls.tell(task)),
      section("Why", h("div.why", null, h("pre", null, plain(why.text)), why.commands.map((one) => h("code.command", null, plain(one))))),
    ];
  }
}

const holdup = ({ id, status }, index) => [index > 0 && ", ", h("a", { href: taskAddress(id) }, `task ${id}`), ` (${words(status)})`];

function facts(task) {
  const { usage, evidence, landing, pull_request, workspace } = task;
  const tokens = usage.input_tokens + usage.output_tokens;
  const all = {
    standing: standing(task),
    evidence: evidence && [level(evidence), " ", size(evidence)],
    landed: landing?.commit && ["on ", plain(landing.target), " as ", commit(landing.commit)],
    pull: pull_request && forgeLink(pull_request.url, `Pull request #${pull_request.number}`),
    cost: tokens > 0 && cost(usage),
    tokens: tokens > (usage.unpriced_tokens ?? 0) && count(tokens, "token"),
    group: task.group && h("a", { href: address("tasks", { group: task.group }) }, plain(task.group)),
    submitted: when(task.created_at),
    id: h("code", null, task.id),
    place: h("code", null, plain(workspace.branch ?? workspace.path)),
  };
  return h("p.facts", null, Object.entries(all).map(([name, fact]) => fact && h(`span.fact-${name}`, null, fact)));
}
