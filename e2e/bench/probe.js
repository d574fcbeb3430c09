// Instruments that run inside the page. The release itself carries no measuring code.

/** @typedef {ReturnType<typeof installProbe>} Probe */

/** Sets the page's global `probe`. It is sent as text, so it can use nothing outside itself. */
export function installProbe() {
  const PATIENCE = 60_000;
  const probe = {
    /** @type {WebAssembly.Memory | undefined} */
    memory: undefined,
    /**
     * When each Basin board was ready. The app reads a board's save before it draws anything.
     * @type {Map<string, number>}
     */
    madeAt: new Map(),
    writes: 0,

    /** @returns {Promise<number>} The time just after the next frame. */
    afterPaint: () =>
      new Promise((resolve) =>
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))),
      ),

    /**
     * @param {() => unknown} holds
     * @returns {Promise<number>} The time just after the first frame in which it holds.
     */
    async until(holds) {
      const deadline = performance.now() + PATIENCE;
      do {
        if (performance.now() > deadline) throw new Error(`Timed out waiting for ${holds}`);
        await new Promise(requestAnimationFrame);
      } while (!holds());
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now();
    },

    /**
     * @param {string} selector
     * @param {number} count
     * @returns {Promise<number>}
     */
    drawn: (selector, count) =>
      probe.until(() => document.querySelectorAll(selector).length >= count),

    /**
     * Waits for four frames in which the page does not change. A large board is drawn over many.
     * @returns {Promise<void>}
     */
    async still() {
      let frames = 0;
      const observer = new MutationObserver(() => {
        frames = 0;
      });
      observer.observe(document.body, { attributes: true, childList: true, subtree: true });
      await probe.until(() => frames++ >= 4);
      observer.disconnect();
    },

    /**
     * Enters `code` in the Board code field.
     * @param {string} code
     * @returns {number} When.
     */
    enter(code) {
      const field = /** @type {HTMLInputElement} */ (document.querySelector("input.code"));
      probe.madeAt.delete(code);
      field.value = code;
      const start = performance.now();
      field.dispatchEvent(new Event("input"));
      return start;
    },

    /**
     * Enters `code`, and waits until its board is drawn.
     * @param {{ code: string, size: number }} board
     * @returns {Promise<number>} How long the making took, without the drawing.
     */
    async open({ code, size }) {
      const start = probe.enter(code);
      await probe.until(() => probe.madeAt.has(code));
      if (size > 10) await probe.still();
      const cells = document.querySelectorAll("[role=gridcell]").length;
      if (cells !== size * size) await probe.drawn("[role=gridcell]", size * size);
      return Number(probe.madeAt.get(code)) - start;
    },

    /**
     * @param {PerformanceObserverInit & { durationThreshold?: number }} options
     * @returns {() => PerformanceEntry[]} Stops, and gives what was seen.
     */
    record(options) {
      /** @type {PerformanceEntry[]} */
      const entries = [];
      const observer = new PerformanceObserver((list) => entries.push(...list.getEntries()));
      observer.observe(options);
      return () => {
        entries.push(...observer.takeRecords());
        observer.disconnect();
        return entries;
      };
    },
  };

  const { getItem, setItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    const [, kind, code] = key.split(":");
    if (kind === "basin" && !probe.madeAt.has(code)) probe.madeAt.set(code, performance.now());
    return getItem.call(this, key);
  };
  Storage.prototype.setItem = function (key, value) {
    probe.writes += 1;
    setItem.call(this, key, value);
  };
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(instantiate, self, parameters) {
      const instance = await Reflect.apply(instantiate, self, parameters);
      probe.memory = instance.exports.memory;
      return instance;
    },
  });
  Object.assign(globalThis, { probe });
  return probe;
}
