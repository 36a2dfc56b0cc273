// The nodes, and what makes tasks by itself: schedules and trackers.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { Feed } from "../lib/feed.js";
import { number, when } from "../lib/format.js";
import { badge, loaded, quiet, section, table, taskAddress, warning } from "../lib/parts.js";
import { plain, sentence } from "../lib/text.js";

const NODES = {
  Name: (node) => plain(node.name),
  Status: (node) => badge(node.status),
  Host: (node) => plain(node.host),
  "Slots in use": (node) => `${node.running} of ${node.concurrency}`,
  Claims: (node) => node.claim,
  Model: (node) => plain(node.model),
  Seen: (node) => when(node.seen_at),
};
const SCHEDULES = {
  Name: (one) => plain(one.name),
  When: (one) => plain(`${one.cron} (${one.tz})`),
  Next: (one) => when(one.next_at),
  "Last task": (one) => one.last_task && h("a", { href: taskAddress(one.last_task) }, badge(one.last_status)),
  Problem: (one) => sentence(one.problem),
};
const TRACKERS = {
  Name: (one) => plain(one.name),
  Repository: (one) => plain(one.repository),
  Label: (one) => plain(one.label),
  Issues: (one) => number(one.issues),
  Polled: (one) => one.polled_at && when(one.polled_at),
  Problem: (one) => sentence(one.problem),
};

const listing = (title, rows, columns) => section(title, rows.length ? table(rows, (row) => row.name, columns) : quiet("None."));

async function load(options) {
  const answers = await Promise.all(["nodes", "schedules", "trackers"].map((name) => get(`/v1/${name}`, {}, options)));
  return Object.assign({}, ...answers);
}

export class NodesView {
  title = "Nodes";
  found = new Feed(load, { every: 2000 });
  feeds = [this.found];

  draw() {
    return h("div.nodes", null,
      h("h1", null, "Nodes"),
      loaded(this.found, ({ nodes, warnings, schedules, trackers }) => [
        warnings.map((notice) => warning(notice.message)),
        table(nodes, (node) => node.name, NODES),
        listing("Schedules", schedules, SCHEDULES),
        listing("Trackers", trackers, TRACKERS),
      ]));
  }
}
