// Ways for a page's workers to go wrong. Each runs in the page before its own script.
export const BROKEN_WORKERS = {
  forbidden: () => {
    window.Worker = class {
      constructor() {
        throw new DOMException("workers are forbidden", "SecurityError");
      }
    };
  },
  // As when the browser ends a worker for want of memory: no event tells the page.
  vanishing: () => {
    // This shortens the page's wait for a message from the worker. tests/unit/jobs.test.js checks the full wait.
    const wait = setTimeout;
    window.setTimeout = (action, ms) => wait(action, Math.min(ms, 200));
    const Real = Worker;
    window.Worker = class extends Real {
      postMessage() {
        this.terminate();
      }
    };
  },
  failing: () => {
    const Real = Worker;
    window.Worker = class extends Real {
      constructor() {
        super(URL.createObjectURL(new Blob(["onmessage = () => { throw new Error('out of memory') }"])));
      }
    };
  },
};

/** Keeps `window.workersAlive` up to date, and sets the number of cores that the page sees. */
export function watchWorkers(cores) {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: cores });
  const Real = Worker;
  window.workersAlive = new Set();
  window.Worker = class extends Real {
    postMessage(message) {
      this.job = message.name;
      window.workersAlive.add(this);
      super.postMessage(message);
    }
    terminate() {
      window.workersAlive.delete(this);
      super.terminate();
    }
  };
}

export const workersOn = (page, job) =>
  page.evaluate((job) => [...window.workersAlive].filter((worker) => worker.job === job).length, job);
