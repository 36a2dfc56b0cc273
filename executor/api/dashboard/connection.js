// Says when the page is out of date: the node is down or hung, or the browser is signed out.

import { get } from "./lib/api.js";
import { h } from "./lib/dom.js";
import { Feed } from "./lib/feed.js";
import { when } from "./lib/format.js";

const PATIENCE_MS = 4000;

export class Connection {
  #heardAt = new Date();
  #wasLost = false;

  constructor(onReturn) {
    const take = () => {
      this.#heardAt = new Date();
      if (this.#wasLost) onReturn();
      this.#wasLost = false;
    };
    const ask = (options) =>
      get("/page/pulse", {}, { ...options, patience: PATIENCE_MS }).catch((error) => {
        this.#wasLost = true;
        throw error;
      });
    this.pulse = new Feed(ask, { every: 2000, take });
  }

  draw() {
    const { error } = this.pulse;
    if (!error) return null;
    if (error.code === "unauthorized") {
      return h("p", null, "You are signed out. ", h("a", { href: `/?signin${location.hash}` }, "Sign in again"));
    }
    return h("p", null, `${error.message} The page is as it was at `, when(this.#heardAt.toISOString()), ". Trying again…");
  }
}
