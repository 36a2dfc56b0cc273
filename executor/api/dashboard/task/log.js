// A task's log, a step at a time. A search, or errors only, looks through all of its steps.

import { h } from "../lib/dom.js";
import { number, when } from "../lib/format.js";
import { button, loaded, quiet } from "../lib/parts.js";
import { long, plain } from "../lib/text.js";
import { LogWindow } from "./log-window.js";

const TYPING_MS = 250;
const NEAR_END_PX = 40;

const scroller = () => document.querySelector(".log");
const keyOf = (entry) => `${entry.step}:${entry.seq}`;

// A call's arguments, with their line breaks as line breaks.
function textOf({ type, text }) {
  if (type !== "tool" || !text.startsWith("{")) return text;
  try {
    const pairs = Object.entries(JSON.parse(text));
    const value = (one) => (typeof one === "string" ? one : JSON.stringify(one));
    return pairs.map(([name, one]) => (pairs.length === 1 ? value(one) : `${name}: ${value(one)}`)).join("\n");
  } catch {
    return text;
  }
}

function mostTelling(steps) {
  const withStatus = (...statuses) => steps.find((step) => statuses.includes(step.status));
  return (withStatus("running") ?? withStatus("failed", "blocked", "recovery_required") ?? steps.at(-1))?.id;
}

export class Log {
  #id;
  #window;
  #steps = [];
  #step = null;
  #isChosen = false; // the step, by the reader
  #search = "";
  #errorsOnly = false;
  #ends = {}; // as they were when the window was last asked for
  #found = null; // the entry that is shown in its context
  #rows = new WeakMap();
  #scroll = null; // what to do once the page is drawn
  #typing;

  constructor(id) {
    this.#id = id;
    this.#window = new LogWindow(id, (move) => this.#moved(move));
    this.feed = this.#window.feed;
  }

  get #isFiltered() {
    return Boolean(this.#search || this.#errorsOnly);
  }

  get #isAtEnd() {
    const log = scroller();
    return !log || log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_END_PX;
  }

  follow({ task, log_ends }) {
    const window = this.#window;
    this.#steps = task.steps.filter((step) => log_ends[step.id]);
    if (window.isMoving || !this.#steps.length) return;
    const watched = this.#isFiltered ? Object.keys(log_ends) : [this.#step];
    const hasGrown = watched.some((step) => log_ends[step] !== this.#ends[step]);
    const isLeftAlone = !this.#isChosen && !this.#isFiltered && !window.hasLater && this.#isAtEnd;
    this.#ends = log_ends;
    if (!this.#step || (isLeftAlone && this.#step !== mostTelling(this.#steps))) {
      this.#step = mostTelling(this.#steps);
      this.#reload();
    } else if (hasGrown && !window.hasLater) {
      // More would push out what the reader has scrolled back to.
      if (window.isFull && !this.#isAtEnd) window.hasLater = true;
      else window.later("follow");
    }
  }

  #reload() {
    this.#found = null;
    if (this.#isFiltered) this.#window.start({ search: this.#search, errors: this.#errorsOnly });
    else this.#window.end({ step: this.#step });
  }

  #moved(move) {
    const wasFollowing = move === "follow" && this.#isAtEnd && !this.#isFiltered;
    if (wasFollowing && this.#window.hasLater) this.#window.end();
    if (move === "start") this.#scroll = toFirstMatch;
    else if (move === "end" || wasFollowing) this.#scroll = (log) => (log.scrollTop = log.scrollHeight);
    else if (move === "around") this.#scroll = (log) => (log.scrollTop = log.querySelector(".found").offsetTop - log.clientHeight / 3);
    else this.#scroll = keepPlace(move);
  }

  // Out of sight, it has no place to scroll to.
  drawn() {
    const log = scroller();
    if (!log?.checkVisibility()) return;
    this.#scroll?.(log);
    this.#scroll = null;
  }

  #showInContext(entry) {
    document.querySelector(".log-tools").reset();
    this.#search = "";
    this.#errorsOnly = false;
    this.#step = entry.step;
    this.#isChosen = true;
    this.#found = { ...entry };
    this.#window.around(this.#found);
  }

  #changed(event) {
    event.preventDefault();
    const { search, errors, step } = event.currentTarget.elements;
    if (event.target === step) {
      this.#step = step.value;
      this.#isChosen = true;
    }
    const apply = () => {
      this.#search = search.value.trim();
      this.#errorsOnly = errors.checked;
      this.#reload();
    };
    clearTimeout(this.#typing);
    this.#typing = setTimeout(apply, event.target === search ? TYPING_MS : 0);
  }

  draw() {
    if (!this.#step) return quiet("Nothing is logged yet.");
    const window = this.#window;
    const more = (label, move) => h("div.more", { key: label }, button(label, move));
    return [
      this.#tools(),
      loaded(this.feed, () =>
        h("div.log", { tabindex: 0, role: "region", "aria-label": "Log entries", "aria-busy": String(window.isMoving) },
          window.hasEarlier && more("Show earlier entries", () => window.earlier()),
          h("ol", null, window.entries.map((entry) => this.#row(entry))),
          window.hasLater && more("Show later entries", () => window.later()))),
      h("p.quiet.extent", { role: this.#isFiltered ? "status" : null }, this.#extent()),
    ];
  }

  #extent() {
    const { entries, hasEarlier, hasLater } = this.#window;
    if (this.#isFiltered) return entries.length ? `Found: ${number(entries.length)}${hasEarlier || hasLater ? ", and more" : ""}.` : "Nothing is found.";
    if (!entries.length) return null;
    const last = entries.at(-1).seq;
    return `Entries ${number(entries[0].seq)} to ${number(last)} of ${number(Math.max(last, this.#ends[this.#step]))}.`;
  }

  #tools() {
    const changed = (event) => this.#changed(event);
    const options = this.#steps.map(({ id }) => h("option", { key: id, value: id, selected: id === this.#step }, id));
    return h("form.log-tools", { oninput: changed, onsubmit: changed },
      h("input", { name: "search", type: "search", placeholder: "Search the log", "aria-label": "Search the log", autocomplete: "off", maxlength: 200 }),
      options.length > 1 && h("select", { name: "step", "aria-label": "Step", value: this.#step, disabled: this.#isFiltered }, options),
      h("label.check", null, h("input", { name: "errors", type: "checkbox" }), "Errors only"),
      button("Start", () => this.#window.start()),
      button("End", () => this.#window.end()),
      h("a", { href: `/page/tasks/${this.#id}/log.txt`, download: "" }, "Download"));
  }

  // Each answer brings new entries, so a row is drawn once, for the filter that found it.
  #row(entry) {
    if (!this.#rows.has(entry)) this.#rows.set(entry, this.#drawRow(entry));
    return this.#rows.get(entry);
  }

  #drawRow(entry) {
    const words = this.#search.toLowerCase().split(/\s+/).filter(Boolean);
    const kind = entry.type === "tool" ? entry.tool ?? "tool" : entry.type.replace("tool_", "");
    const place = `${this.#isFiltered && this.#steps.length > 1 ? entry.step : ""}#${entry.attempt}`;
    return h("li", { key: keyOf(entry), class: `${entry.type}${entry === this.#found ? " found" : ""}` },
      h("span.quiet", null, when(entry.time), ` ${place}`),
      h("span.kind", null, plain(kind)),
      long(textOf(entry), words),
      this.#isFiltered && button("In context", () => this.#showInContext(entry), { class: "link" }));
  }
}

// It may lie deep inside a long entry.
function toFirstMatch(log) {
  const depth = log.querySelector("mark")?.offsetTop ?? 0;
  log.scrollTop = depth < log.clientHeight - NEAR_END_PX ? 0 : depth - log.clientHeight / 3;
}

// Entries come and go at the ends, and the one beside them stays where it is on the screen.
function keepPlace(move) {
  const rows = scroller()?.querySelector("ol");
  const anchor = move === "earlier" ? rows?.firstElementChild : rows?.lastElementChild;
  const before = anchor?.offsetTop;
  return (log) => anchor?.isConnected && (log.scrollTop += anchor.offsetTop - before);
}
