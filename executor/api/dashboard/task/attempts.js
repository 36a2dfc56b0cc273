// Each step's attempts as a timeline, with what each cost and what the ladder did next.

import { h } from "../lib/dom.js";
import { cost, duration, when } from "../lib/format.js";
import { badge, quiet } from "../lib/parts.js";
import { long, plain } from "../lib/text.js";

const MOST_TICKS = 10;

function card(step, attempt) {
  const outcome = attempt.outcome ?? "running";
  const took = new Date(attempt.ended_at ?? Date.now()) - new Date(attempt.started_at);
  const ticks = Array.from({ length: Math.min(attempt.streak, MOST_TICKS) }, () => h("i"));
  const wasCharged = attempt.usage.input_tokens > 0 || attempt.usage.cost_usd != null;
  return h("li.attempt", { key: attempt.number, class: outcome },
    h("div", null, h("strong", null, `#${attempt.number}`), badge(outcome)),
    h("div.model", null, plain(attempt.model) ?? (attempt.job === "action" ? "command" : attempt.job)),
    h("div.quiet", null, when(attempt.started_at)),
    h("div.quiet", null, `${duration(took)} on `, plain(attempt.node)),
    wasCharged && h("div.cost", null, cost(attempt.usage)),
    attempt.streak > 0 && h("div.streak", null, ticks, `streak ${attempt.streak}`),
    attempt.error && h("details.error", null,
      h("summary", { "aria-label": `Error of attempt ${attempt.number} of ${step.id}` }, "Error"),
      long(attempt.error)));
}

// What the audit says came after an attempt.
function sequel(step, attempt, events) {
  const next = step.attempts[attempt.number];
  if (!attempt.outcome || !(next || step.status === "ready")) return null;
  const about = (name) => events.find((event) => event.type === `task:${name}` && event.step === step.id && event.attempt === attempt.number);
  const retry = about("execution-tool-failure-retry");
  const escalation = about("execution-escalation-retry");
  let label = next?.continues ? "continue" : "again";
  if (retry) label = `retry ${retry.metadata.retry}/${retry.metadata.max_retries}`;
  if (escalation) label = "escalate";
  let wait = step.not_before ? `in ${duration(new Date(step.not_before) - Date.now())}` : "queued";
  if (next) wait = duration(new Date(next.started_at) - new Date(attempt.ended_at));
  return h("li.gap", { key: attempt.number, class: escalation && "escalation" }, h("strong", null, `${label} →`), wait);
}

export function timeline(steps, events) {
  const tried = steps.filter((step) => step.attempts.length);
  if (!tried.length) return quiet("None yet.");
  const ladder = events.filter((event) => event.type.startsWith("task:execution-"));
  return tried.map((step) =>
    h("div", { key: step.id },
      steps.length > 1 && h("h3", null, step.id),
      h("ol.timeline", null, step.attempts.map((attempt) => [card(step, attempt), sequel(step, attempt, ladder)]))));
}
