// The verbs that answer no question: pause, resume, block, cancel, and a word to the agent.

import { h } from "../lib/dom.js";
import { redraw } from "../lib/feed.js";
import { sentence } from "../lib/text.js";
import { send } from "./decisions.js";
import { draftOf, dropDraft } from "./drafts.js";
import { action, field, form } from "./forms.js";

const ENDED = ["succeeded", "failed", "cancelled"];
const isAtWork = (step) => ["ready", "running"].includes(step.status);

export class Controls {
  #refresh;
  #refusal = null;
  #wasTold = false;
  #isBusy = false;

  constructor(refresh) {
    this.#refresh = refresh;
  }

  async #act(task, verb, body = {}) {
    if (this.#isBusy) return false;
    this.#isBusy = true;
    this.#refusal = await send(task.id, verb, body);
    this.#isBusy = false;
    this.#wasTold = verb === "tell" && !this.#refusal;
    this.#refresh();
    redraw();
    return !this.#refusal;
  }

  buttons(task) {
    const verb = (label, name) => action(label, () => this.#act(task, name));
    const cancel = () => confirm("Cancel this task? That is final.") && this.#act(task, "cancel");
    return h("div.row.controls", { tabindex: -1 },
      !ENDED.includes(task.status) && [
        task.paused ? verb("Resume", "resume") : verb("Pause", "pause"),
        task.steps.some(isAtWork) && verb("Block", "block"),
        action("Cancel", cancel, { class: "danger" }),
      ]);
  }

  refusal() {
    return this.#refusal && h("p.refusal", { role: "alert" }, sentence(this.#refusal));
  }

  // The form stays while it holds text, so that an agent which finishes first does not take that away.
  tell(task) {
    const listeners = task.steps.filter((step) => step.kind === "agent" && isAtWork(step));
    const draft = `${task.id} tell`;
    if (listeners.length !== 1 && !draftOf(draft).message) return null;
    const submit = async (fields, element) => {
      if (!(await this.#act(task, "tell", fields))) return;
      element.reset();
      dropDraft(draft);
    };
    return h("div.tell", { "data-draft": draft },
      form("Tell", submit, field("message", "Say something to the agent", { required: true }), {}),
      h("p.quiet", { role: "status" }, this.#wasTold && "The agent gets it at its next turn."));
  }
}
