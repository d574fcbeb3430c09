// Instruments that run inside the page. The release itself carries no measuring code.

/** @typedef {ReturnType<typeof installProbe>} Probe */

/** Sets the page's global `probe`. It is sent as text, so it can use nothing outside itself. */
export function installProbe() {
  const PATIENCE = 30_000;
  const probe = {
    /** @type {WebAssembly.Memory | undefined} */
    memory: undefined,
    writes: 0,
    /** Milliseconds by which `performance.now` is ahead. */
    skipped: 0,

    /** @returns {Promise<number>} The time just after the next frame. */
    afterPaint: () => probe.until(() => true),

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

    hasStarted: () => document.readyState !== "loading" && !document.getElementById("loading"),

    /** @returns {boolean} Whether the board is drawn, ahead of the app. */
    hasPicture: () => Boolean(document.querySelector("#loading .grid-layers svg")),

    /** @returns {boolean} Whether a board has all its cells, and no other is being made. */
    hasBoard() {
      const rows = document.querySelectorAll("[role=row]");
      const cells = document.querySelectorAll("[role=gridcell]");
      const isWhole = rows.length > 0 && rows[0].children.length ** 2 === cells.length;
      return isWhole && probe.hasStarted() && !document.querySelector("[aria-busy=true]");
    },

    /** @type {(name: RegExp) => HTMLElement[]} */
    cells: (name) =>
      [...document.querySelectorAll("div")].filter(
        (cell) => cell.role === "gridcell" && name.test(String(cell.ariaLabel)),
      ),

    /** @type {(element: Element) => { x: number, y: number }} */
    centre(element) {
      const box = element.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },

    /**
     * Goes to `query` as Back would, without loading the page again.
     * @param {string} query
     * @returns {number} When.
     */
    go(query) {
      const start = performance.now();
      history.replaceState(null, "", location.pathname + query);
      dispatchEvent(new PopStateEvent("popstate"));
      return start;
    },

    /**
     * Presses a control from here, where Playwright's search by role would be a long task.
     * @param {string} name
     * @returns {void}
     */
    press(name) {
      const control = [...document.querySelectorAll("a, button, label, summary")].find(
        (control) => control.textContent?.trim() === name,
      );
      if (!(control instanceof HTMLElement)) throw new Error(`There is no ${name}.`);
      control.click();
    },

    /**
     * @param {() => unknown} ask Asks for a board other than the one that shows.
     * @returns {Promise<number>} How long it took until that board's cells were in the document.
     */
    async nextBoard(ask) {
      const names = () =>
        probe
          .cells(/./)
          .map((cell) => cell.ariaLabel)
          .join();
      const before = names();
      /** @type {Promise<number>} */
      const arrived = new Promise((resolve, reject) => {
        const timer = setTimeout(() => reject(new Error(`No board came of ${ask}`)), PATIENCE);
        const observer = new MutationObserver(() => {
          const now = performance.now();
          if (!probe.hasBoard() || names() === before) return;
          observer.disconnect();
          clearTimeout(timer);
          resolve(now);
        });
        observer.observe(document.body, { attributes: true, childList: true, subtree: true });
      });
      const start = performance.now();
      ask();
      const time = (await arrived) - start;
      await probe.afterPaint();
      return time;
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

  // The app draws its seeds from here, so each run is offered the same boards.
  let seed = 1;
  Math.random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const now = performance.now.bind(performance);
  performance.now = () => now() + probe.skipped;
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    probe.writes += 1;
    setItem.call(this, key, value);
  };
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(instantiate, self, parameters) {
      const result = await Reflect.apply(instantiate, self, parameters);
      probe.memory ??= (result.instance ?? result).exports.memory;
      return result;
    },
  });
  Object.assign(globalThis, { probe });
  return probe;
}
