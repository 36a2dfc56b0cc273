// Views describe the page with `h`, and `render` changes what differs from the last description, and nothing else.
// So typed text, focus, scroll and open folds outlast an update. No markup is ever parsed: text stays text.

const SVG = new Set(["svg", "g", "path", "rect", "text", "title"]);
const described = new WeakMap(); // for each node, the description that it was last drawn from

// `selector` is a tag with its fixed classes. Among siblings, it and `key` say which node is meant.
// A child that is false, null or empty is left out.
export function h(selector, attributes, ...children) {
  const { key, ...rest } = attributes ?? {};
  return { selector, key, attributes: rest, children: present(children) };
}

const present = (children) => children.flat(Infinity).filter((child) => child != null && child !== false && child !== "");

export function render(root, ...children) {
  const focused = document.activeElement;
  const around = focusableAround(focused);
  patchChildren(root, present(children));
  if (document.activeElement !== focused || focused.disabled) {
    // If what had the focus is gone, it goes to what was around that, and never to another control.
    around.find((node) => node.isConnected && !node.disabled)?.focus({ preventScroll: true });
  }
}

function focusableAround(node) {
  const found = [];
  for (let next = node; next; next = next.parentElement?.closest("[tabindex]")) found.push(next);
  return found;
}

function identities(descriptions) {
  const seen = new Map();
  return descriptions.map(({ selector = "#text", key = "" }) => {
    const name = `${selector} ${key}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${name} ${seen.get(name)}`;
  });
}

function patchChildren(parent, children) {
  const nodes = [...parent.childNodes];
  const names = identities(nodes.map((node) => described.get(node) ?? {}));
  const old = new Map(names.map((name, index) => [name, nodes[index]]));
  const wanted = identities(children);
  const kept = new Set(wanted);
  for (const [name, node] of old) {
    if (!kept.has(name)) node.remove();
  }
  let next = parent.firstChild;
  children.forEach((child, index) => {
    const node = old.get(wanted[index]) ?? create(child);
    patch(node, child);
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  });
}

function create({ selector }) {
  if (!selector) return document.createTextNode("");
  const [tag] = selector.split(".");
  return SVG.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
}

function patch(node, description) {
  const last = described.get(node);
  if (last === description) return; // a view keeps the descriptions of what is long and does not change
  described.set(node, description);
  if (!description.selector) {
    node.data = description;
    return;
  }
  patchChildren(node, description.children); // first, since a select's value needs its options
  const before = last ? attributesOf(last) : {};
  const now = attributesOf(description);
  for (const name of Object.keys({ ...before, ...now })) {
    if (before[name] !== now[name]) setAttribute(node, name, now[name]);
  }
}

function attributesOf({ selector, attributes }) {
  const classes = [...selector.split(".").slice(1), attributes.class].filter(Boolean);
  return { ...attributes, class: classes.join(" ") || undefined };
}

function setAttribute(node, name, value) {
  if (name.startsWith("on")) {
    node[name] = value;
  } else if (name === "value") {
    if (node !== document.activeElement) node.value = value ?? "";
  } else if (value === false || value == null) {
    node.removeAttribute(name);
  } else {
    node.setAttribute(name, value === true ? "" : value);
  }
}
