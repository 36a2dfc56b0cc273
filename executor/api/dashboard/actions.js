// The operator verbs that fit a task's state.

import { h } from "./dom.js";

const ENDED = ["succeeded", "failed", "cancelled"];
const ENDED_STEP = [...ENDED, "skipped", "undone"];

// All that the buttons depend on, so that a half-typed message survives other changes to the task.
export const actionable = ({ status, paused, steps, landing, push, workspace }) => ({
  ended: ENDED.includes(status),
  paused,
  retryable: status !== "cancelled" && (["held", "failed"].includes((landing ?? push)?.status) || steps.some((step) => ["failed", "undone"].includes(step.status) || step.reason === "breaker")),
  heldWork: (landing ?? push)?.status === "held" && steps.every((step) => ENDED_STEP.includes(step.status)) && { reason: (landing ?? push).reason, head: workspace.head },
  blockable: steps.some((step) => ["ready", "running"].includes(step.status)),
  held: steps.filter((step) => ["waiting", "blocked", "recovery_required"].includes(step.status)),
});

export function actions({ ended, paused, retryable, blockable, held, heldWork }, act) {
  const button = (label, verb, body = {}, kind = "plain") => h(`button.${kind}`, { type: "button", onclick: () => act(verb, body) }, label);
  const input = (name, label, more) => h("label", null, label, h("input", { name, "aria-label": label, autocomplete: "off", ...more }));
  const form = (label, verb, body, ...fields) =>
    h("form.verb", {
      onsubmit(event) {
        event.preventDefault();
        act(verb, { ...body, ...Object.fromEntries([...new FormData(event.target)].filter(([, value]) => value)) });
      },
    }, fields, h("button.primary", null, label));

  function gate({ id: step, gate: { kind, text, choices, digest, command, env, undo, tree } }) {
    if (kind === "question") {
      const answers = choices.map((value) => button(value, "answer", { step, value }, "primary"));
      return [h("h3", null, text), answers.length ? h("div.row", null, answers) : form("Answer", "answer", { step }, input("value", "Your answer", { required: true }))];
    }
    const grants = [["Step", step], ["Runs", command], ...Object.entries(env).map(([name, value]) => [`$${name}`, value]), ["Undo", undo], ["Git tree", tree]];
    return [
      h("h3", null, text),
      h("dl", null, grants.filter(([, value]) => value != null).map(([name, value]) => [h("dt", null, name), h("dd", null, h("code", null, value))])),
      h("div.row", null, button("Approve", "approve", { step, digest }, "primary"), button("Reject", "reject", { step })),
    ];
  }

  function hold(step) {
    const body = { step: step.id };
    if (step.gate) return gate(step);
    const heading = h("h3", null, `${step.id}: ${step.message}`);
    if (step.status === "recovery_required") {
      return [heading, h("div.row", null,
        button("It took effect", "reconcile", { ...body, applied: true }), button("It did not; run it again", "reconcile", { ...body, applied: false }))];
    }
    const [name, label] = {
      cost_budget: ["max_cost", "New budget, in dollars"],
      token_budget: ["max_total_tokens", "New budget, in tokens"],
      group_budget: ["group_max_cost", "New budget for the group, in dollars"],
    }[step.reason] ?? ["message", "Message for the agent"];
    return [heading, form("Unblock", "unblock", body, input(name, label))];
  }

  const cancel = () => confirm("Cancel this task? That is final.") && act("cancel", {});
  return [
    held.map((step) => h("div.hold", null, hold(step))),
    heldWork && h("div.hold", null, h("h3", null, heldWork.reason),
      h("div.row", null, button("Approve", "approve", { digest: heldWork.head }, "primary"), button("Reject", "reject"))),
    retryable && form("Retry", "retry", {}, input("model", "Another model", { placeholder: "optional" }), input("message", "Advice for the agent", { placeholder: "optional" })),
    !ended && h("div.row", null,
      paused ? button("Resume", "resume", {}, "primary") : button("Pause", "pause"),
      blockable && button("Block", "block"),
      h("button.danger", { type: "button", onclick: cancel }, "Cancel")),
  ];
}
