// What each kind of decision shows, and the form that fits it.

import { h } from "../lib/dom.js";
import { commit, dollars, number, when, words } from "../lib/format.js";
import { facts, quiet, taskAddress } from "../lib/parts.js";
import { exact, long, plain, sentence } from "../lib/text.js";
import { action, field, filledIn, form, message } from "./forms.js";

const OPTIONAL = { placeholder: "optional" };
const BLOCKED_BY = { agent: " by its agent, who needs you", operator: " by an operator", breaker: " by its breaker" };
const BUDGETS = {
  max_cost: ["New budget, in dollars", dollars],
  max_total_tokens: ["New budget, in tokens", number],
  group_max_cost: ["New budget for the group, in dollars", dollars],
  group_max_tokens: ["New budget for the group, in tokens", number],
};

const heading = (...text) => h("h2", null, text);
const nameOf = (task, step) => (task.steps.length > 1 ? `Step “${step.id}”` : "The task");
const model = () => field("model", "Another model", { placeholder: "optional: PROVIDER/NAME" });

export function contentOf({ decision, snapshot }, act, shownHead) {
  const { task, why } = snapshot;
  const step = task.steps.find((one) => one.id === decision.step);
  if (!step) return task.landing || task.push || decision.verbs.includes("land") ? work(task, decision.verbs, act, shownHead) : failure(task, act);
  if (decision.verbs.includes("approve")) return approval(task, step, act, shownHead);
  if (decision.verbs.includes("answer")) return question(step, act);
  if (decision.verbs.includes("reconcile")) return unknownOutcome(step, snapshot.unsettled[step.id], act);
  return block(task, step, why.budgets, act);
}

function approval(task, { id, gate }, act, shownHead) {
  const { base, head } = task.workspace;
  const unseen = Boolean(gate.tree) && (shownHead ?? base) !== head;
  const variables = Object.entries(gate.env).map(([name, value]) => [`$${name}`, value]);
  const grants = [["Step", id], ["Runs", gate.command], ...variables, ["Undo", gate.undo], ["Git tree", gate.tree]];
  return [
    heading(exact(gate.text)),
    facts(grants.map(([name, value]) => [exact(name), value != null && h("code.exact", null, exact(value))])),
    unseen && h("p", null, "It also covers the task's files, so ", h("a", { href: taskAddress(task.id, "changes") }, "read their change"), " first."),
    h("div.row", null,
      action("Approve", () => act("approve", { digest: gate.digest }), { class: "primary", disabled: unseen }),
      action("Reject", () => act("reject"))),
  ];
}

function question({ gate }, act) {
  const choice = (value) => action(exact(value), () => act("answer", { value }), { key: value, class: "primary" });
  return [
    heading(exact(gate.text)),
    gate.choices.length
      ? h("div.row", null, gate.choices.map(choice))
      : form("Answer", (fields) => act("answer", fields), message("Your answer", { name: "value", required: true })),
  ];
}

function unknownOutcome(step, { attempt, is_undo, command }, act) {
  const last = step.attempts[attempt - 1];
  return [
    heading(`Did ${is_undo ? "the undo" : `attempt ${attempt}`} of “${step.id}” take effect?`),
    last && quiet(`Attempt ${attempt} began on `, plain(last.node), " at ", when(last.started_at), ". Look for yourself, and then say."),
    command && facts([["Command", h("code.exact", null, exact(command))]]),
    step.message && long(step.message),
    h("div.row", null,
      action("It took effect", () => act("reconcile", { applied: true })),
      action("It did not; run it again", () => act("reconcile", { applied: false }))),
  ];
}

function block(task, step, budgets, act) {
  const goesOnByItself = step.reason === "daily_budget";
  return [
    heading(`${nameOf(task, step)} is blocked${BLOCKED_BY[step.reason] ?? `: ${words(step.reason)}`}`),
    step.message && long(step.message),
    !goesOnByItself && form("Unblock", (fields) => act("unblock", fields), cures(step, budgets)),
  ];
}

// The fields that can lift a block of this reason, and no others.
function cures({ kind, reason, attempts }, budgets) {
  const isAgent = kind === "agent";
  const advice = isAgent && message("Message for the agent", OPTIONAL);
  switch (reason) {
    case "cost_budget":
    case "token_budget":
    case "group_budget":
      return budgets.filter((budget) => budget.option).map(budgetField);
    case "agent":
      return message("Your answer to the agent");
    case "operator":
      return advice;
    case "breaker": {
      const { outcome } = attempts.at(-1);
      return [
        outcome === "out_of_turns" && field("max_turns", "New limit on turns", { inputmode: "numeric" }),
        outcome === "timed_out" && field("timeout", "New time limit", { placeholder: "such as 45m" }),
        isAgent && model(),
        advice,
      ];
    }
    case "auth":
    case "quota":
    case "provider_unreachable":
      return model();
    case "check_unusable":
      return [field("verify", "New command to check the work"), field("prepare", "New command to prepare", OPTIONAL)];
    default:
      return null;
  }
}

function budgetField({ option, cap, used }) {
  const [label, format] = BUDGETS[option];
  const above = format === dollars ? { min: Math.floor(used * 100 + 1) / 100, step: "any" } : { min: used + 1 };
  return field(option, `${label} (${format(used)} of ${format(cap)} used)`, { type: "number", required: true, ...above });
}

function failure(task, act) {
  const failed = task.steps.filter((step) => ["failed", "undone"].includes(step.status));
  const hasAgent = failed.some((step) => ["agent", "loop"].includes(step.kind));
  return [
    heading(failed.map((step) => `${nameOf(task, step)} ${step.status === "failed" ? "has failed" : "was undone"}`).join(". ")),
    failed.map((step) => step.message && long(step.message)),
    form("Retry", (fields) => act("retry", fields), hasAgent && [message("Advice for the agent", OPTIONAL), model()]),
  ];
}

function work(task, verbs, act, shownHead) {
  const { landing, push, workspace } = task;
  const delivery = landing ?? push;
  const has = (verb) => verbs.includes(verb);
  const unseen = (has("approve") || has("land")) && shownHead !== workspace.head;
  const letIn = { class: "primary", disabled: unseen };
  const mayBeUnchanged = !has("approve") && !(push?.status === "failed"); // it was held or failed for no fault of its own
  const reject = (event) => act("reject", filledIn(event.target.closest("fieldset").querySelector("form")));
  return [
    heading(workHeading(task)),
    delivery?.reason && h("p", null, sentence(delivery.reason)),
    quiet(unseen ? "It can be let in once its change is shown: " : "This is about commit ", commit(workspace.head), "."),
    (has("approve") || has("reject")) && h("div.row", null,
      has("approve") && action("Approve", () => act("approve", { digest: workspace.head }), letIn),
      has("reject") && action("Reject", reject)),
    has("land") && landingForm(task, act, letIn),
    has("retry") && form(mayBeUnchanged ? "Retry" : "Send back", (fields) => act("retry", fields),
      message(has("reject") ? "What the agent should change, or why you reject it" : "What the agent should change", mayBeUnchanged ? OPTIONAL : { required: true }), {}),
  ];
}

// A missing branch is made, so a name that was not used before may be a slip.
function landingForm({ landing, workspace }, act, attributes) {
  const memory = `target ${workspace.repository}`;
  const usual = landing?.target ?? localStorage.getItem(memory);
  const land = ({ onto }) => {
    if (onto !== usual && !confirm(`Land on “${onto}”? If there is no such branch, it is made.`)) return;
    localStorage.setItem(memory, onto);
    act("land", { onto });
  };
  return form("Land", land, field("onto", "Onto the branch", { required: true, value: usual }), attributes);
}

function workHeading({ landing, push }) {
  if (landing) return [landing.status === "held" ? "Held before it lands on " : "It has not landed on ", plain(landing.target)];
  if (push) return push.status === "held" ? "Held before it is pushed" : "It has not been pushed";
  return "Ready to land";
}
