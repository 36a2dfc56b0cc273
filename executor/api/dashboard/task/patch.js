// One file's patch as numbered lines, drawn a chunk at a time.

import { h } from "../lib/dom.js";
import { exact } from "../lib/text.js";

const CHUNK = 100; // lines; the style sheet gives a chunk that is out of sight the height of so many
const HUNK = /^@@ -(\d+)(?:,\d+)? \+(\d+)/;
const NOISE = /^(index |--- |\+\+\+ |(dis)?similarity index |rename (from|to) |(new|deleted) file mode 100644)/;

export class Patch {
  chunks = [];
  #lines;
  #old = null; // the numbers of the next line, once a hunk has begun
  #new = null;

  constructor(text) {
    this.#lines = text.split("\n");
    if (!this.#lines.at(-1)) this.#lines.pop();
  }

  get length() {
    return this.#lines.length;
  }

  get isDrawn() {
    return this.chunks.length * CHUNK >= this.length;
  }

  // Returns how many lines that were.
  drawMore() {
    const start = this.chunks.length * CHUNK;
    const lines = this.#lines.slice(start, start + CHUNK);
    this.chunks.push(h("div.chunk", { class: lines.length === CHUNK && "full" }, lines.map((line) => this.#line(line))));
    return lines.length;
  }

  #line(text) {
    const hunk = HUNK.exec(text);
    if (hunk) {
      this.#old = Number(hunk[1]);
      this.#new = Number(hunk[2]);
      return line("hunk", text);
    }
    if (this.#old === null) return !NOISE.test(text) && line("hunk", text);
    switch (text[0]) {
      case "+":
        return line("added", text, { "data-new": this.#new++ });
      case "-":
        return line("removed", text, { "data-old": this.#old++ });
      case " ":
        return line("same", text, { "data-old": this.#old++, "data-new": this.#new++ });
      default:
        return line("hunk", text);
    }
  }
}

const line = (kind, text, numbers) => h(`div.line.${kind}`, numbers, exact(text));
