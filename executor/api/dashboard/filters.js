// Filters live in the address, so that Back and bookmarks work.

import { h } from "./dom.js";

export const PERIODS = [["24h", "Last 24 hours"], ["7d", "Last 7 days"], ["30d", "Last 30 days"]];

export const address = (path, query) => `#/${path}?${new URLSearchParams(Object.entries(query).filter(([, value]) => value))}`;

// `fields` maps a name to its options, or to null for free text.
export function filters(path, query, fields) {
  const field = ([name, options]) =>
    h("label", null, name[0].toUpperCase() + name.slice(1),
      options
        ? h("select", { name }, options.map(([value, text]) => h("option", { value, selected: value === (query[name] ?? options[0][0]) }, text)))
        : h("input", { name, value: query[name], placeholder: "Any" }));
  const apply = (event) => {
    event.preventDefault();
    location.hash = address(path, Object.fromEntries(new FormData(event.currentTarget)));
  };
  return h("form.filters", { onchange: apply, onsubmit: apply }, Object.entries(fields).map(field));
}
