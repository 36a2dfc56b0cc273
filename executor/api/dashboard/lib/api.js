// Requests to the node. Each failure is a Problem, whose message can be shown as it is.

const PATIENCE_MS = 120_000;

export class Problem extends Error {
  constructor(message, code) {
    super(message);
    this.code = code;
    this.isOutage = ["silent", "proxy", "unauthorized"].includes(code);
  }
}

async function call(url, { signal, patience = PATIENCE_MS, ...options }) {
  const signals = [AbortSignal.timeout(patience), signal].filter(Boolean);
  let response;
  let text;
  try {
    response = await fetch(url, { ...options, signal: AbortSignal.any(signals), cache: "no-store" });
    text = await response.text();
  } catch {
    throw new Problem("The node does not answer.", "silent");
  }
  const body = parsed(text);
  if (response.ok && body) return body;
  if (body?.error?.code) throw new Problem(body.error.message, body.error.code);
  throw new Problem(`The node does not answer: something in front of it sent status ${response.status}.`, "proxy");
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export const queryString = (query) => String(new URLSearchParams(Object.entries(query).filter(([, value]) => value)));

export const get = (path, query = {}, options = {}) => call(`${path}?${queryString(query)}`, options);

export const post = (path, body, headers) =>
  call(path, { method: "POST", headers: { "content-type": "application/json", ...headers }, body: JSON.stringify(body), patience: 30_000 });
