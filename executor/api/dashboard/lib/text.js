// Text from users and agents, made safe to read: nothing in it can hide or reorder what stands beside it.

import { h } from "./dom.js";

const ESCAPES = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]*[0-~])/g;
const CONTROLS = /([\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069])/;
const INVISIBLE = /((?![\n\t])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}])/u;
const FIRST_LINES = 4;
const LAST_LINES = 10;
const LINE = /[^\n]{1,200}\n?|\n/gu; // a long one counts as several

function spelled(character) {
  if (character === "\r") return h("span.unseen.faint", { title: "Carriage return" }, "␍");
  const code = character.codePointAt(0).toString(16).toUpperCase().padStart(4, "0");
  return h("span.unseen", { title: "A character that cannot be seen" }, `U+${code}`);
}

// Splitting on a pattern with one group puts what it matched at the odd places.
const marked = (text, pattern, mark, otherwise = (part) => part) =>
  text.split(pattern).map((part, index) => (index % 2 ? mark(part) : otherwise(part)));

// For what a person approves. Nothing is left out, and each character that has no shape is spelled.
export const exact = (text) => marked(text, INVISIBLE, spelled);

const withoutEscapes = (text) => text.replace(ESCAPES, "").replace(/\r+\n?/g, "\n");

// For titles, output and errors: without a terminal's escapes, and with `words` highlighted.
export function plain(text, words = []) {
  if (!text) return null;
  const spell = (part) => marked(part, CONTROLS, spelled);
  if (!words.length) return spell(withoutEscapes(text));
  const literals = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const found = new RegExp(`(${literals.join("|")})`, "i");
  return marked(withoutEscapes(text), found, (part) => h("mark", null, spell(part)), spell);
}

// A long text shows its start and its end, where an error has its cause. The middle folds.
export function long(text, words = []) {
  const lines = withoutEscapes(text).trimEnd().match(LINE) ?? [];
  const block = (part) => h("pre", null, plain(part.join(""), words));
  if (lines.length <= FIRST_LINES + LAST_LINES + 4) return h("div.long", null, block(lines));
  const middle = lines.slice(FIRST_LINES, -LAST_LINES);
  const hidden = middle.join("").toLowerCase();
  return h("div.long", null,
    block(lines.slice(0, FIRST_LINES)),
    h("details", { open: words.some((word) => hidden.includes(word)) },
      h("summary", null, `${middle.length.toLocaleString()} more lines`),
      block(middle)),
    block(lines.slice(-LAST_LINES)));
}

// A sentence of the executor's own, in which commands stand between backticks.
export const sentence = (text) => text && marked(text, /`([^`\n]+)`/, (part) => h("code", null, plain(part)), plain);
