// The fields and buttons of the verbs. Fields are named as the API's are.

import { h } from "../lib/dom.js";

export const field = (name, label, more) =>
  h("label", { key: name }, label, h("input", { name, autocomplete: "off", spellcheck: "false", ...more }));

export const message = (label, more) => h("label", { key: "message" }, label, h("textarea", { name: "message", rows: 2, ...more }));

export const action = (label, onclick, more) => h("button.deliberate", { type: "button", key: String(label), onclick, ...more }, label);

export const filledIn = (element) => Object.fromEntries([...new FormData(element)].filter(([, value]) => value.trim()));

// `submit` is given the fields that are filled in, and the form.
export function form(label, submit, fields, more = { class: "primary" }) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(filledIn(event.target), event.target);
  };
  return h("form.verb", { key: label, onsubmit }, fields, h("button.deliberate", more, label));
}
