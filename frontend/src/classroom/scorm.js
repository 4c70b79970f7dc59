// One visit to a lesson inside a SCORM 1.2 learning system.

const MAX_SUSPEND_DATA = 4096;

/**
 * @typedef {object} Api
 * @property {(nothing: "") => string} LMSInitialize
 * @property {(nothing: "") => string} LMSFinish
 * @property {(nothing: "") => string} LMSCommit
 * @property {(element: string) => string} LMSGetValue
 * @property {(element: string, value: string) => string} LMSSetValue
 *
 * @typedef {{percent: number, complete: boolean, state: string}} Standing
 */

/**
 * Start the visit, or give null where no learning system answers.
 * @param {() => string} whereNow the place to come back to
 */
export function connect(whereNow) {
  const api = findApi(window) ?? findApi(opener());
  if (!api || !succeeded(api.LMSInitialize(""))) return null;

  const started = Date.now();
  const read = (/** @type {string} */ element) => String(api.LMSGetValue(element) ?? "");
  let finished = false;
  let status = read("cmi.core.lesson_status");

  /** @param {Record<string, string>} values */
  const write = (values) => {
    if (finished) return false;
    const results = Object.entries(values).map(([name, value]) => api.LMSSetValue(name, value));
    return [...results, api.LMSCommit("")].every(succeeded);
  };

  if (status === "" || status === "not attempted") status = "incomplete";
  write({ "cmi.core.lesson_status": status, "cmi.core.exit": "suspend" });

  addEventListener("pagehide", () => {
    if (finished) return;
    write({
      "cmi.core.lesson_location": whereNow(),
      "cmi.core.session_time": timespan(Date.now() - started),
    });
    finished = true;
    api.LMSFinish("");
  });

  return {
    learner: read("cmi.core.student_id"),
    isNewAttempt: read("cmi.core.entry") === "ab-initio",
    state: read("cmi.suspend_data"),
    location: read("cmi.core.lesson_location"),

    /**
     * Whether the learning system has taken it.
     * @param {Standing} standing
     */
    report({ percent, complete, state }) {
      if (complete && status === "incomplete") status = "completed";
      return write({
        "cmi.core.score.min": "0",
        "cmi.core.score.max": "100",
        "cmi.core.score.raw": String(percent),
        "cmi.core.lesson_status": status,
        "cmi.core.lesson_location": whereNow(),
        ...(state.length <= MAX_SUSPEND_DATA && { "cmi.suspend_data": state }),
      });
    },
  };
}

/**
 * @param {Window | null} start
 * @returns {Api | null}
 */
function findApi(start) {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const api = /** @type {{API?: Api}} */ (frame).API;
      if (api?.LMSInitialize) return api;
    } catch {
      // A frame from another site cannot be read, but one above it may be.
    }
  }
  return null;
}

/** @returns {Window | null} */
function opener() {
  return window.opener ?? window.top?.opener ?? null;
}

/** Systems answer with "true" or with true. @param {unknown} result */
function succeeded(result) {
  return String(result) === "true";
}

/** @param {number} milliseconds */
function timespan(milliseconds) {
  const seconds = Math.max(0, Math.round(milliseconds / 1000));
  const parts = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
