// One visit to a lesson inside a SCORM 1.2 learning system.
//
// Moodle's player sends only the values that differ from its last commit, even if that one never
// arrived. So to send a value again, it is committed slightly changed and then as it is.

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
  if (!api || !succeeds(() => api.LMSInitialize(""))) return null;

  const started = Date.now();
  const read = (/** @type {string} */ element) => String(api.LMSGetValue(element) ?? "");
  let finished = false;
  let status = read("cmi.core.lesson_status");

  /** @param {Record<string, string>} values */
  const write = (values) => {
    if (finished) return false;
    const results = Object.entries(values).map(([name, value]) =>
      succeeds(() => api.LMSSetValue(name, value)),
    );
    return succeeds(() => api.LMSCommit("")) && results.every(Boolean) && navigator.onLine;
  };
  /** @param {string} state */
  const suspended = (state) => state.length <= MAX_SUSPEND_DATA && { "cmi.suspend_data": state };

  if (status === "" || status === "not attempted") status = "incomplete";
  const wasIncomplete = status === "incomplete";
  write({
    "cmi.core.lesson_status": status,
    "cmi.core.exit": "suspend",
    "cmi.core.score.min": "0",
    "cmi.core.score.max": "100",
  });

  return {
    learner: read("cmi.core.student_id"),
    name: read("cmi.core.student_name"),
    isNewAttempt: read("cmi.core.entry") === "ab-initio",
    state: read("cmi.suspend_data"),
    location: read("cmi.core.lesson_location"),

    /**
     * Whether the learning system says that it has taken it.
     * @param {Standing} standing
     * @param {"nothing" | "score" | "all"} repeat what to send even if it seems to have been sent
     */
    report({ percent, complete, state }, repeat) {
      if (complete && status === "incomplete") status = "completed";
      if (repeat !== "nothing") {
        write({
          "cmi.core.score.raw": Math.abs(percent - 0.01).toFixed(2),
          ...suspended(`${state}:`),
          ...(repeat === "all" && wasIncomplete && { "cmi.core.lesson_status": "incomplete" }),
        });
      }
      return write({
        "cmi.core.score.raw": String(percent),
        "cmi.core.lesson_status": status,
        "cmi.core.lesson_location": whereNow(),
        ...suspended(state),
      });
    },

    finish() {
      if (finished) return;
      write({
        "cmi.core.lesson_location": whereNow(),
        "cmi.core.session_time": timespan(Date.now() - started),
      });
      finished = true;
      succeeds(() => api.LMSFinish(""));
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

/** Systems answer with "true" or with true, and some throw. @param {() => unknown} call */
function succeeds(call) {
  try {
    return String(call()) === "true";
  } catch {
    return false;
  }
}

/** @param {number} milliseconds */
function timespan(milliseconds) {
  const seconds = Math.max(0, Math.round(milliseconds / 1000));
  const parts = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
