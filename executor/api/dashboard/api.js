async function call(path, options) {
  const response = await fetch(path, options);
  if (response.status === 401) location.assign("/signin");
  const body = await response.json();
  if (!response.ok) throw new Error(body.error.message);
  return body;
}

export function get(path, query = {}) {
  const pairs = Object.entries(query).flatMap(([key, values]) => [values].flat().filter(Boolean).map((value) => [key, value]));
  return call(`/v1${path}?${new URLSearchParams(pairs)}`);
}

export const post = (path, body) =>
  call(`/v1${path}`, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
