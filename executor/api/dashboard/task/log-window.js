// The part of a log that the page holds. It can be moved anywhere, and at the end it follows what is written.

import { get } from "../lib/api.js";
import { Feed } from "../lib/feed.js";

const MOST_ENTRIES = 1000;

export class LogWindow {
  entries = [];
  hasEarlier = false;
  hasLater = false;
  #path;
  #filter = {};
  #move = null; // the one that is asked for, and has yet to be answered

  // `onMoved` is given the name of each move that is done, before the page is drawn.
  constructor(id, onMoved) {
    this.#path = `/page/tasks/${id}/log`;
    const take = ({ entries, hasEarlier, hasLater, name }) => {
      Object.assign(this, { entries, hasEarlier, hasLater });
      this.#move = null;
      onMoved(name);
    };
    this.feed = new Feed(async (options) => ({ name: this.#move.name, ...(await this.#move.load(options)) }), { take });
  }

  get isMoving() {
    return Boolean(this.#move);
  }

  get isFull() {
    return this.entries.length >= MOST_ENTRIES;
  }

  #ask(name, load) {
    this.#move = { name, load };
    this.feed.refresh();
  }

  #page(from, backwards, options) {
    return get(this.#path, { ...this.#filter, from_step: from?.step, from_seq: from?.seq, backwards }, options);
  }

  start(filter = this.#filter) {
    this.#filter = filter;
    this.#ask("start", async (options) => {
      const { entries, more } = await this.#page(null, false, options);
      return { entries, hasEarlier: false, hasLater: more };
    });
  }

  end(filter = this.#filter) {
    this.#filter = filter;
    this.#ask("end", async (options) => {
      const { entries, more } = await this.#page(null, true, options);
      return { entries, hasEarlier: more, hasLater: false };
    });
  }

  around(entry) {
    this.#filter = { step: entry.step };
    this.#ask("around", async (options) => {
      const [before, after] = await Promise.all([this.#page(entry, true, options), this.#page(entry, false, options)]);
      return { entries: [...before.entries, entry, ...after.entries], hasEarlier: before.more, hasLater: after.more };
    });
  }

  earlier() {
    this.#ask("earlier", async (options) => {
      const { entries, more } = await this.#page(this.entries[0], true, options);
      const all = [...entries, ...this.entries];
      return { entries: all.slice(0, MOST_ENTRIES), hasEarlier: more, hasLater: this.hasLater || all.length > MOST_ENTRIES };
    });
  }

  // `name` is "follow" if nobody has asked for it.
  later(name = "later") {
    this.#ask(name, async (options) => {
      const { entries, more } = await this.#page(this.entries.at(-1), false, options);
      const all = [...this.entries, ...entries];
      return { entries: all.slice(-MOST_ENTRIES), hasEarlier: this.hasEarlier || all.length > MOST_ENTRIES, hasLater: more };
    });
  }
}
