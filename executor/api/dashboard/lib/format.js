// Numbers, money and times, in the words that the command line uses.

import { h } from "./dom.js";

const UNITS = [[86_400_000, "d"], [3_600_000, "h"], [60_000, "m"]];
const DATE = { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit", second: "2-digit", hourCycle: "h23" };
const THIS_YEAR = new Intl.DateTimeFormat([], DATE);
const OTHER_YEAR = new Intl.DateTimeFormat([], { ...DATE, year: "numeric" });

export const number = (value) => value.toLocaleString();
export const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
export const words = (name) => name.replaceAll("_", " ");
export const commit = (id) => h("code", { title: id }, id.slice(0, 10));

export function dollars(amount) {
  if (amount == null) return "–";
  if (amount && amount < 0.00005) return "<$0.0001";
  return `$${amount.toFixed(amount && amount < 1 ? 4 : 2)}`;
}

// What has no price is never passed off as free.
export function unpriced({ unpriced_tokens, estimated_cost_usd }) {
  if (!unpriced_tokens) return null;
  const estimate = estimated_cost_usd ? ` (${dollars(estimated_cost_usd)} estimated)` : "";
  return `${count(unpriced_tokens, "unpriced token")}${estimate}`;
}

export function cost(usage) {
  const parts = [usage.cost_usd != null && dollars(usage.cost_usd), unpriced(usage)];
  return parts.filter(Boolean).join(" and ") || "–";
}

export function when(time) {
  const date = new Date(time);
  const format = date.getFullYear() === new Date().getFullYear() ? THIS_YEAR : OTHER_YEAR;
  return h("time", { datetime: time, title: time }, format.format(date));
}

export function duration(ms) {
  if (ms < 10_000) return `${(Math.max(ms, 0) / 1000).toFixed(1)}s`;
  const [size, unit] = UNITS.find(([size]) => ms >= 2 * size) ?? [1000, "s"];
  return `${Math.floor(ms / size)}${unit}`;
}
