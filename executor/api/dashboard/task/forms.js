// The fields and buttons of the verbs. Fields are named as the API's are.

import { h } from "../lib/dom.js";

export const field = (name, label, more) =>
  h("label", { key: name }, label, h("input", { name, autocomplete: "off", spellcheck: "false", ...more }));

export const message = (label, more) => h("label", { key: "message" }, label, h("textarea", { name: "message", rows: 2, ...more }));

export const action = (label, onclick, more) => h("button.deliberate", { type: "button", key: String(label), onclick, ...more }, label);

// `submit` is given the fields that are filled in, and the form.
export function form(label, submit, fields, more = { class: "primary" }) {
  const onsubmit = (event) => {
    event.preventDefault();
    const filled = [...new FormData(event.target)].filter(([, value]) => value.trim());
    submit(Object.fromEntries(filled), event.target);
  };
  return h("form.verb", { key: label, onsubmit }, fields, h("button.deliberate", more, label));
}
