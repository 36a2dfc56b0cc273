// A click must mean the button that its sender saw. So one that has just come under the pointer, because it is new or
// the page has moved, takes no click for a moment, and nor does any button take the second half of a double click.

const SETTLING_MS = 700;
const settlesAt = new WeakMap();

const places = () => new Map([...document.querySelectorAll(".deliberate")].map((node) => [node, placeOf(node)]));

function placeOf(node) {
  const { x, y } = node.getBoundingClientRect();
  return `${Math.round(x)} ${Math.round(y)}`;
}

export function steadily(draw) {
  const before = places();
  draw();
  for (const [node, place] of places()) {
    if (before.get(node) === place) continue;
    settlesAt.set(node, performance.now() + SETTLING_MS);
    node.animate({ opacity: [0.4, 0.6], pointerEvents: ["none", "none"] }, SETTLING_MS);
  }
}

function refuse(event) {
  event.preventDefault();
  event.stopPropagation();
}

// A key's press has no `detail`, and needs no such care: an update never gives the focus to another button.
addEventListener("click", (event) => {
  const node = event.target.closest(".deliberate");
  if (node && event.detail && (event.detail > 1 || performance.now() < settlesAt.get(node))) refuse(event);
}, { capture: true });

addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && event.target.closest(".deliberate")) refuse(event);
}, { capture: true });
