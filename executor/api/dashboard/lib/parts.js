// The small parts of which views are made.

import { h } from "./dom.js";
import { count, number, words } from "./format.js";
import { plain, sentence } from "./text.js";

export const section = (title, ...body) => h("section", { key: title }, h("h2", null, title), body);
export const badge = (status, label = words(status)) => h("span.badge", { class: status }, label);
export const quiet = (...text) => h("p.quiet", null, text);
export const warning = (text) => h("p.warning", null, sentence(text));
export const button = (label, onclick, more) => h("button", { type: "button", key: label, onclick, ...more }, label);

export const taskAddress = (id, tab) => `#/task/${id}${tab ? `/${tab}` : ""}`;

export const taskLink = (task, tab) =>
  h("a.task", { href: taskAddress(task.id, tab) }, task.key && [h("span.key", null, plain(task.key)), " "], plain(task.title) ?? task.id);

// The address is a forge's word, so it is a link only if it leads to a web page.
export const forgeLink = (url, label) => (/^https?:\/\//i.test(url) ? h("a", { href: url, rel: "noreferrer" }, label) : label);

export const lineCounts = ({ added, removed }) =>
  h("span.counts", null, h("span.added", null, `+${number(added)}`), " ", h("span.removed", null, `−${number(removed)}`));

export function size(evidence) {
  if (!evidence) return null;
  return evidence.files ? [h("span.whole", null, count(evidence.files, "file")), " ", lineCounts(evidence)] : h("span.whole", null, "no change");
}

export const level = (evidence) => evidence && h("span.level", { class: evidence.level, title: evidence.reason }, evidence.level);

// `columns` maps each heading to the function that fills its cell. On a narrow screen each row becomes a card.
export function table(rows, key, columns) {
  const headings = Object.keys(columns);
  const cell = (row, heading) => h("td", { "data-label": heading }, columns[heading](row));
  return h("table", null,
    h("thead", null, h("tr", null, headings.map((heading) => h("th", { scope: "col" }, heading)))),
    h("tbody", null, rows.map((row) => h("tr", { key: key(row) }, headings.map((heading) => cell(row, heading))))));
}

export const facts = (pairs) =>
  h("dl", null, pairs.filter(([, value]) => value != null && value !== false).map(([name, value]) => [h("dt", null, name), h("dd", null, value)]));

// What a feed has, below why it is not fresh. An outage is the banner's to tell.
export function loaded(feed, draw) {
  const refused = feed.error && !feed.error.isOutage;
  return [
    refused && h("p.warning", { role: "alert" }, sentence(feed.error.message)),
    feed.data ? draw(feed.data) : !refused && h("p.quiet.loading", null, "Loading…"),
  ];
}
