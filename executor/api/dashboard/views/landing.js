// Each landing queue in its order, the pull requests that are open or on their way, and what has arrived lately.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { Feed } from "../lib/feed.js";
import { commit, number } from "../lib/format.js";
import { badge, forgeLink, level, loaded, quiet, section, size, table, taskLink } from "../lib/parts.js";
import { plain, sentence } from "../lib/text.js";

const byId = (task) => task.id;
const ticket = (task, why) => [taskLink(task, "changes"), why && h("p.quiet", null, sentence(why))];
const evidence = { Evidence: (task) => level(task.evidence), Change: (task) => size(task.evidence) };
const pullLink = ({ url, number }) => forgeLink(url, `#${number}`);

function queues(tasks) {
  const byTarget = Map.groupBy(tasks, (task) => `${task.landing.target} in ${task.workspace.repository}`);
  return [...byTarget].map(([name, queue]) =>
    h("div", { key: name },
      h("h3", null, "Onto ", plain(name)),
      table(queue, byId, { Task: (task) => ticket(task, task.landing.reason), Landing: (task) => badge(task.landing.status), ...evidence })));
}

function pullStatus({ pull_request, push }) {
  if (push && push.status !== "pushed") return badge(push.status, `push ${push.status}`);
  return push?.draft ? badge("draft") : badge(pull_request.status);
}

const pullRequests = (tasks, stopped) =>
  table(tasks, byId, {
    Task: (task) => ticket(task, stopped[task.id] ?? task.push?.reason ?? task.push?.draft),
    "Pull request": (task) => task.pull_request && pullLink(task.pull_request),
    Status: pullStatus,
    Against: (task) => plain(task.push?.target),
    ...evidence,
  });

const arrivals = (tasks) =>
  table(tasks, byId, {
    Task: (task) => ticket(task),
    Outcome: (task) => badge((task.pull_request ?? task.landing).status),
    Branch: (task) => plain((task.landing ?? task.push)?.target),
    As: (task) => (task.pull_request ? pullLink(task.pull_request) : commit(task.landing.commit)),
    ...evidence,
  });

export class LandingView {
  title = "Landing";
  deliveries = new Feed((options) => get("/page/deliveries", {}, options), { every: 2000, rest: 10 });
  feeds = [this.deliveries];

  draw() {
    return h("div.landing", null,
      h("h1", null, "Landing"),
      loaded(this.deliveries, ({ queue, pull_requests, stopped, arrived, left_out }) => [
        left_out > 0 && quiet(`${number(left_out)} more are on their way than this page lists.`),
        section("Queue", queue.length ? queues(queue) : quiet("Nothing waits to land.")),
        section("Pull requests", pull_requests.length ? pullRequests(pull_requests, stopped) : quiet("None is open.")),
        arrived.length > 0 && section("Lately", arrivals(arrived)),
      ]));
  }
}
