// Data that is kept fresh, and the redrawing of the page when any of it changes.

const RETRY_MS = 2000;
const LONGEST_REST_MS = 120_000;

export let redraw = () => {};

export function onRedraw(draw) {
  redraw = draw;
}

export class Feed {
  data = null;
  error = null;
  #load;
  #options;
  #request;
  #timer;

  // Without `every` it loads once. `rest` times its last duration passes before it is asked again, so that what is
  // slow is asked for less often. `take` is given each answer that is still wanted, before the page is drawn.
  constructor(load, options = {}) {
    this.#load = load;
    this.#options = { rest: 0, ...options };
  }

  stop() {
    this.#request?.abort();
    clearTimeout(this.#timer);
  }

  // An answer that is still under way is dropped, since it may be from before what made this necessary.
  async refresh() {
    this.stop();
    this.#request = new AbortController();
    const { signal } = this.#request;
    const { every, rest, take } = this.#options;
    const began = performance.now();
    const answer = await this.#load({ signal }).then((data) => ({ data, error: null }), (error) => ({ error }));
    if (signal.aborted) return;
    Object.assign(this, answer);
    if (this.error) this.#again(RETRY_MS);
    else if (every) this.#again(Math.max(every, Math.min(rest * (performance.now() - began), LONGEST_REST_MS)));
    if (!this.error) take?.(this.data);
    redraw();
  }

  #again(ms) {
    this.#timer = setTimeout(() => (document.hidden ? this.#again(ms) : this.refresh()), ms);
  }
}
