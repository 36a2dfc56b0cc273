// Filters live in the address, so that Back and bookmarks work.

import { get, queryString } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { Feed } from "../lib/feed.js";
import { quiet } from "../lib/parts.js";
import { plain } from "../lib/text.js";

const TYPING_MS = 300;
export const PERIODS = [["12h", "Last 12 hours"], ["24h", "Last 24 hours"], ["7d", "Last 7 days"], ["30d", "Last 30 days"], ["365d", "Last year"]];

export const address = (view, query) => `#/${view}?${queryString(query)}`;

let typing;

export class Filters {
  #view;
  #query;
  #feeds;
  #wantsGroups;

  // A view loads nothing until it is known which group is meant. Then `feeds` start.
  constructor(view, query, feeds) {
    this.#view = view;
    this.#query = query;
    this.#feeds = feeds;
    this.#wantsGroups = Boolean(query.group) || document.activeElement?.name === "group";
    const take = () => query.group && this.group && feeds.forEach((feed) => feed.refresh());
    this.groups = new Feed((options) => get("/page/groups", { search: query.group }, options), { take });
  }

  get feeds() {
    return [...(this.#wantsGroups ? [this.groups] : []), ...(this.isSettled ? this.#feeds : [])];
  }

  // Any part of a name will do, in any letter case, as long as it fits one group.
  get group() {
    const typed = this.#query.group?.trim().toLowerCase();
    const names = (typed && this.groups.data?.groups) || [];
    return names.length === 1 ? names[0] : names.find((name) => name.toLowerCase() === typed);
  }

  get isSettled() {
    return !this.#query.group || Boolean(this.group);
  }

  select(name, label, options) {
    const value = this.#query[name] ?? options[0][0];
    const known = options.some(([one]) => one === value) ? options : [...options, [value, value]];
    return h("label", { key: name }, label, h("select", { name, value }, known.map(([value, text]) => h("option", { value }, text))));
  }

  text(name, label, more) {
    return h("label.wide", { key: name }, label, h("input", { name, type: "search", value: this.#query[name], autocomplete: "off", maxlength: 200, ...more }));
  }

  draw(...fields) {
    const names = this.groups.data?.groups ?? [];
    return [
      h("form.filters", { role: "search", oninput: (event) => this.#changed(event), onsubmit: (event) => this.#changed(event) },
        fields,
        this.text("group", "Group", { list: "groups", placeholder: "Any", onfocus: () => this.#offerGroups() }),
        h("datalist", { id: "groups" }, names.map((name) => h("option", { key: name, value: name })))),
      this.#query.group && this.groups.data && this.#hint(names),
    ];
  }

  // There may be thousands, so they are not looked for until the reader turns to the field.
  #offerGroups() {
    if (!this.#wantsGroups) this.groups.refresh();
    this.#wantsGroups = true;
  }

  #hint(names) {
    if (this.group) return this.group !== this.#query.group && quiet("In the group ", h("strong", null, plain(this.group)), ".");
    if (!names.length) return quiet("No group has such a name.");
    const link = (group) => h("a.chip", { key: group, href: address(this.#view, { ...this.#query, group }) }, plain(group));
    return h("p.chips", null, "Which group?", names.map(link));
  }

  #changed(event) {
    event.preventDefault();
    const form = event.currentTarget;
    const go = () => form.isConnected && location.replace(address(this.#view, Object.fromEntries(new FormData(form))));
    clearTimeout(typing);
    if (event.target.matches("input")) typing = setTimeout(go, TYPING_MS);
    else go();
  }
}
