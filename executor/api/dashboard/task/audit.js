// A task's audit events, read as they come.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { Feed } from "../lib/feed.js";
import { when } from "../lib/format.js";
import { loaded, table } from "../lib/parts.js";
import { exact, plain } from "../lib/text.js";

const COLUMNS = {
  Event: (event) => h("span.whole", null, `${event.seq}. ${event.type}`),
  Time: (event) => when(event.time),
  Step: (event) => event.step && `${event.step}${event.attempt ? `#${event.attempt}` : ""}`,
  By: (event) => plain(event.actor),
  Details: (event) => details(event.metadata),
};

function details(metadata) {
  const shown = Object.entries(metadata).filter(([name, value]) => value != null && name !== "definition");
  const pairs = shown.map(([name, value]) => `${name}=${typeof value === "object" ? JSON.stringify(value) : value}`);
  return pairs.length > 0 && h("code", null, exact(pairs.join(" ")));
}

export class Audit {
  events = [];
  #table = null;

  constructor(id) {
    const load = (options) => get(`/v1/tasks/${id}/audit`, { cursor: this.events.at(-1)?.seq }, options);
    this.feed = new Feed(load, { every: 1000, take: (page) => this.#add(page.events) });
  }

  #add(events) {
    this.events.push(...events);
    if (events.length) this.#table = null;
  }

  draw() {
    return loaded(this.feed, () => (this.#table ??= table(this.events, (event) => event.seq, COLUMNS)));
  }
}
