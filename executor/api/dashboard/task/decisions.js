// What a person is asked to decide. A card keeps what it showed until they ask for what is newer, and its verb
// carries the digest of that, so the node refuses it if anything has changed meanwhile.

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/feed.js";
import { button } from "../lib/parts.js";
import { plain, sentence } from "../lib/text.js";
import { contentOf } from "./cards.js";
import { draftOf, dropDraft } from "./drafts.js";

const MOST_CLOSED = 3;
const DONE = { approve: "approved", reject: "rejected", answer: "answered", unblock: "unblocked", reconcile: "settled", retry: "to be tried again", land: "queued to land" };

export async function send(id, verb, body, headers) {
  try {
    await post(`/v1/tasks/${id}/${verb}`, body, headers);
    return null;
  } catch (error) {
    const isUnknown = error.isOutage && error.code !== "unauthorized";
    return isUnknown ? `${error.message} It may have been done all the same: look before you try again.` : error.message;
  }
}

class Card {
  newer = null; // what has taken the place of what it shows
  closing = null; // how it ended
  unsent = null; // what had been typed into it by then
  refusal = null;
  isBusy = false;

  constructor(key, decision, snapshot) {
    Object.assign(this, { key, decision, snapshot });
  }

  get subject() {
    return this.decision.step ? `Step “${this.decision.step}”` : "The task's work";
  }

  get draft() {
    return `${this.snapshot.task.id} decision ${this.decision.step ?? ""}`;
  }

  // Its verbs let work in, so it stands beside the change.
  get isReview() {
    return !this.decision.step && this.decision.verbs.some((verb) => ["approve", "land"].includes(verb));
  }

  follow(snapshot) {
    const decision = snapshot.decisions.find((one) => one.step === this.decision.step);
    if (!decision) {
      this.closing = "this no longer waits for you. It has gone on, or somebody else has decided";
      this.unsent = Object.values(draftOf(this.draft)).join(" ").trim();
      dropDraft(this.draft);
    } else if (decision.digest !== this.decision.digest) {
      this.newer = { decision, snapshot };
    } else {
      Object.assign(this, { decision, snapshot, newer: null });
    }
  }

  showNewer() {
    Object.assign(this, this.newer, { newer: null, refusal: null });
  }
}

export class Decisions {
  #cards = [];
  #made = 0;
  #refresh;

  constructor(refresh) {
    this.#refresh = refresh;
  }

  // The open card about the work, if it stands beside the change.
  get review() {
    return this.#cards.find((card) => card.isReview && !card.closing);
  }

  follow(snapshot) {
    const open = () => this.#cards.filter((card) => !card.closing);
    for (const card of open()) {
      if (!card.isBusy) card.follow(snapshot);
    }
    const shown = new Set(open().map((card) => card.decision.step));
    for (const decision of snapshot.decisions) {
      if (!shown.has(decision.step)) this.#cards.push(new Card(this.#made++, decision, snapshot));
    }
    const old = this.#cards.filter((card) => card.closing).slice(0, -MOST_CLOSED);
    this.#cards = this.#cards.filter((card) => !old.includes(card));
  }

  async #act(card, verb, body) {
    if (card.isBusy || card.newer || card.closing) return;
    const { step, digest } = card.decision;
    card.isBusy = true;
    redraw();
    card.refusal = await send(card.snapshot.task.id, verb, step ? { step, ...body } : body, { "executor-shown": digest });
    card.isBusy = false;
    if (!card.refusal) {
      card.closing = DONE[verb];
      dropDraft(card.draft);
    }
    this.#refresh();
    redraw();
  }

  // `shownHead` is that of the change on the screen. `onNewer` is told when a person asks for what is newer.
  draw({ reviews, shownHead, onNewer }) {
    return this.#cards.filter((card) => card.isReview === reviews).map((card) => {
      const attributes = { key: card.key, tabindex: -1, role: "group", "aria-label": card.subject };
      if (card.closing) return h("div.card", { ...attributes, class: "closed" }, closed(card));
      const showNewer = () => {
        card.showNewer();
        onNewer?.();
        redraw();
      };
      const act = (verb, body = {}) => this.#act(card, verb, body);
      return h("div.card", { ...attributes, class: card.newer && "outdated", "data-draft": card.draft },
        card.newer && h("div.changed", { role: "alert" },
          h("p", null, "This has changed since it was shown. What you see is the old version, and cannot be decided."),
          button("Show what it is now", showNewer, { class: "deliberate" })),
        h("fieldset", { disabled: card.isBusy || Boolean(card.newer) }, contentOf(card, act, shownHead)),
        card.isBusy && h("p.quiet", { role: "status" }, "Waiting for the node's answer…"),
        card.refusal && h("p.refusal", { role: "alert" }, sentence(card.refusal)));
    });
  }
}

const closed = ({ subject, closing, refusal, unsent }) =>
  h("div", { role: "status" },
    h("p", null, `${subject}: ${closing}.`),
    refusal && h("p.refusal", null, sentence(refusal)),
    unsent && h("p.quiet", null, "You had typed: ", plain(unsent)));
