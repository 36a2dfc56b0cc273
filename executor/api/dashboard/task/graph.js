// A task's steps as a graph.

import { h } from "../lib/dom.js";

const [WIDTH, HEIGHT, ACROSS, DOWN] = [150, 44, 190, 56];
const clip = (text) => (text.length > 19 ? `…${text.slice(-18)}` : text);

// A loop comes after its last pass, and each pass after the one before it.
function edges(steps) {
  const sources = new Map(steps.map((step) => [step.id, [...step.needs.map((id) => [id, "needs"]), ...step.wants.map((id) => [id, "wants"])]]));
  for (const loop of steps.filter((step) => step.kind === "loop")) {
    const passes = Map.groupBy(steps.filter((step) => step.id.replace(/\.\d+\.[^.]+$/, "") === loop.id && step !== loop), (step) => step.id.split(".").at(-2));
    let before = sources.get(loop.id);
    for (const pass of passes.values()) {
      for (const step of pass) if (!step.needs.length && !step.wants.length) sources.set(step.id, before);
      before = pass.filter(({ id }) => !pass.some((other) => [...other.needs, ...other.wants].includes(id))).map(({ id }) => [id, "needs"]);
    }
    sources.set(loop.id, before);
  }
  return sources;
}

export function graph(steps) {
  const sources = edges(steps);
  const places = new Map();
  const filled = []; // how many boxes each column has
  function place(id) {
    if (!places.has(id)) {
      const column = Math.max(-1, ...sources.get(id).map(([source]) => place(source).column)) + 1;
      filled[column] = (filled[column] ?? 0) + 1;
      places.set(id, { column, x: column * ACROSS + 1, y: (filled[column] - 1) * DOWN + 1 });
    }
    return places.get(id);
  }
  const boxes = steps.map(({ id, status, reason }) =>
    h("g", { key: id, class: status, transform: `translate(${place(id).x} ${place(id).y})` },
      h("title", null, `${id}: ${status}${reason ? ` (${reason})` : ""}`),
      h("rect", { width: WIDTH, height: HEIGHT, rx: 7 }),
      h("text", { x: 10, y: 18 }, clip(id)),
      h("text.state", { x: 10, y: 35 }, status.replace("_", " "))));
  const lines = [...sources].flatMap(([id, list]) => list.map(([source, kind]) => {
    const [from, to] = [place(source), place(id)];
    const [x, y, end] = [from.x + WIDTH, from.y + HEIGHT / 2, to.y + HEIGHT / 2];
    const curve = (left, top, right, bottom) => `C${left + 24} ${top} ${right - 24} ${bottom} ${right} ${bottom}`;
    // An edge that skips columns runs between the rows, or it would seem to end at a box that it passes behind.
    const [gutter, gap] = [from.y + (HEIGHT + DOWN) / 2, ACROSS - WIDTH];
    const way = to.column - from.column > 1 ? `${curve(x, y, x + gap, gutter)}H${to.x - gap}${curve(to.x - gap, gutter, to.x, end)}` : curve(x, y, to.x, end);
    return h(`path.${kind}`, { d: `M${x} ${y}${way}` });
  }));
  const size = { width: filled.length * ACROSS - (ACROSS - WIDTH) + 2, height: Math.max(...filled) * DOWN };
  return h("div.graph", { tabindex: 0, role: "img", "aria-label": "The steps and their dependencies" }, h("svg", size, lines, boxes));
}
