// A task's change, file by file. It stays the change of one commit until its reader asks for a newer one.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { Feed, redraw } from "../lib/feed.js";
import { count } from "../lib/format.js";
import { badge, button, lineCounts, loaded, quiet } from "../lib/parts.js";
import { exact } from "../lib/text.js";
import { Patch } from "./patch.js";

const LINES_AT_A_TIME = 1000; // so that the page answers while a long change is drawn
const LONG_FILE = 1000;
const MOST_UNFOLDED = 5000;
const LONG_INDEX = 15;
const ROLES = { test: "test", check: "check file" };

// Long files start folded, and so do all after the first few thousand lines. Tests and check files never do, since
// a change to them is what can pass bad work off as good.
function filesOf({ files }) {
  let unfolded = 0;
  return files.map(({ file, patch: text }, index) => {
    const patch = text === null ? null : new Patch(text);
    const length = patch?.length ?? 0;
    const isOpen = Boolean(file.role) || (length <= LONG_FILE && unfolded + length <= MOST_UNFOLDED);
    if (isOpen) unfolded += length;
    return { ...file, index, patch, isOpen };
  });
}

const name = ({ old_path, path }) => h("span.path", null, old_path && [exact(old_path), " → "], exact(path).map(oneLine));
const oneLine = (part) => (typeof part === "string" ? part.replaceAll("\n", "␊") : part);

const marks = (file) => [
  file.role && badge(file.role, ROLES[file.role]),
  file.status !== "modified" && h("span.quiet", null, file.status),
  file.added !== null && lineCounts(file),
];

export class Changes {
  #files = [];
  #drawn = null; // the list's description, kept since a change may have thousands of files
  #isWanted = false;

  constructor(id) {
    const take = (found) => this.#show(filesOf(found));
    this.feed = new Feed((options) => get(`/page/tasks/${id}/changes`, {}, options), { take });
  }

  get head() {
    return this.feed.data?.head;
  }

  // When it is first looked at. While there is nothing to read, nothing is lost by following the task either.
  want(head) {
    const isEmptyAndOld = this.feed.data && !this.#files.length && this.head !== head;
    if (!this.#isWanted || isEmptyAndOld) this.reload();
  }

  reload() {
    this.#isWanted = true;
    this.feed.data = null;
    this.feed.refresh();
  }

  #show(files) {
    this.#files = files;
    this.#drawn = null;
  }

  #fold(files, isOpen) {
    for (const file of files) file.isOpen = isOpen;
    this.#drawn = null;
    redraw();
  }

  draw() {
    return loaded(this.feed, () => (this.#files.length ? this.#list() : quiet("No changes yet.")));
  }

  #list() {
    if (this.#drawn) return this.#drawn;
    const isDone = this.#drawSomeLines();
    const list = h("div.files", { key: this.head, "aria-busy": String(!isDone) }, this.#index(), this.#files.map((file) => this.#file(file)));
    if (isDone) this.#drawn = list;
    else requestAnimationFrame(redraw);
    return list;
  }

  #drawSomeLines() {
    let lines = 0;
    for (const { patch } of this.#files.filter((file) => file.isOpen && file.patch)) {
      while (!patch.isDrawn) {
        if (lines >= LINES_AT_A_TIME) return false;
        lines += patch.drawMore();
      }
    }
    return true;
  }

  #index() {
    const files = this.#files;
    const folded = files.filter((file) => !file.isOpen).length;
    const goTo = (file) => {
      this.#fold([file], true);
      const summary = document.querySelectorAll(".file > summary")[file.index];
      summary.parentElement.scrollIntoView();
      summary.focus({ preventScroll: true });
    };
    const entry = (file) => h("li", null, h("button.link", { type: "button", onclick: () => goTo(file) }, name(file)), marks(file));
    return [
      h("div.toolbar", null,
        h("h2", null, `${count(files.length, "file")} changed`),
        folded > 0 && h("span.quiet", null, `${folded} folded`),
        button("Unfold all", () => this.#fold(files, true)),
        button("Fold all", () => this.#fold(files, false))),
      files.length > 1 && h("details.index", { open: files.length <= LONG_INDEX }, h("summary", null, "List of files"), h("ul", null, files.map(entry))),
    ];
  }

  #file(file) {
    const ontoggle = (event) => event.target.open !== file.isOpen && this.#fold([file], event.target.open);
    const tooLarge = quiet("This file's change is too large to show. Read it with git, on the task's branch.");
    return h("details.file", { key: file.index, open: file.isOpen, ontoggle },
      h("summary", null, name(file), marks(file), !file.patch && badge("blocked", "not shown")),
      h("div.patch", null, file.patch?.chunks ?? tooLarge));
  }
}
