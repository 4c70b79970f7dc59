// One visit to a lesson inside a SCORM 1.2 learning system.

const [SCORE, STATUS, STATE] = ["cmi.core.score.raw", "cmi.core.lesson_status", "cmi.suspend_data"];
/**
 * A player may skip a value that has not changed. So a value that is sent again gets one of these
 * endings, which changes its text but not its meaning.
 * @type {Record<string, string>}
 */
const ENDINGS = { [SCORE]: ".0", [STATE]: ":" };

/**
 * @typedef {object} Api
 * @property {(nothing: "") => string} LMSInitialize
 * @property {(nothing: "") => string} LMSFinish
 * @property {(nothing: "") => string} LMSCommit
 * @property {(element: string) => string} LMSGetValue
 * @property {(element: string, value: string) => string} LMSSetValue
 *
 * @typedef {Window & typeof globalThis & {API: Api}} Player
 * @typedef {{percent?: number, isComplete?: boolean, state?: string}} Standing
 * @typedef {NonNullable<ReturnType<typeof connect>>} Visit
 */

/**
 * Start the visit, or give null where no learning system answers.
 * @param {() => string} whereNow the place to come back to
 */
export function connect(whereNow) {
  const player = findPlayer(window) ?? findPlayer(opener());
  if (!player || !succeeds(() => player.API.LMSInitialize(""))) return null;

  const [api, started] = [player.API, Date.now()];
  const read = (/** @type {string} */ element) => String(api.LMSGetValue(element) ?? "");
  const [status, mode] = [read(STATUS), read("cmi.core.lesson_mode")];
  const heldScore = Number(read(SCORE) || -1);
  const wasComplete = ["completed", "passed", "failed"].includes(status);
  const isPreview = mode === "browse";
  const hasCredit = !isPreview && mode !== "review" && read("cmi.core.credit") !== "no-credit";
  /** @type {Record<string, string>} */
  const written = {};
  let finished = false;

  /** @param {Record<string, string>} values */
  const write = (values) => {
    if (finished) return false;
    const results = Object.entries(values).map(([name, value]) => {
      written[name] = written[name] === value ? value + (ENDINGS[name] ?? "") : value;
      return succeeds(() => api.LMSSetValue(name, written[name]));
    });
    return succeeds(() => api.LMSCommit("")) && results.every(Boolean);
  };
  /**
   * The score and the status to send: only those that are better than what the system held.
   * @param {Standing} standing
   */
  const gradeFor = ({ percent = -1, isComplete }) => ({
    ...(percent > heldScore && { [SCORE]: String(percent) }),
    ...(isComplete && !wasComplete && { [STATUS]: "completed" }),
  });
  /** @param {Standing} standing */
  const valuesOf = (standing) => ({
    ...(standing.state && { [STATE]: standing.state }),
    ...gradeFor(standing),
    ...(hasCredit && { "cmi.core.lesson_location": whereNow() }),
  });

  if (hasCredit) {
    write({
      ...(!wasComplete && { [STATUS]: "incomplete" }),
      "cmi.core.exit": "suspend",
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
    });
  } else if (["", "not attempted"].includes(status)) {
    write({ [STATUS]: "browsed" }); // or the system would make it "completed" on leaving
  }

  return {
    player,
    learner: read("cmi.core.student_id"),
    name: read("cmi.core.student_name"),
    state: read(STATE),
    location: read("cmi.core.lesson_location"),
    isPreview,
    hasCredit,
    gradeFor,

    /**
     * Send the standing, and return whether the player says that it was taken.
     * @param {Standing} standing
     */
    report: (standing) => write(valuesOf(standing)),

    /**
     * End the visit. Everything goes in one commit, since requests that are made on leaving can
     * arrive in any order.
     * @param {Standing} standing
     */
    finish(standing) {
      if (finished) return;
      const time = { "cmi.core.session_time": timespan(Date.now() - started) };
      write({ ...valuesOf(standing), ...(hasCredit && time) });
      finished = true;
      succeeds(() => api.LMSFinish(""));
    },
  };
}

/** @param {Window | null} start @returns {Player | null} */
function findPlayer(start) {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const player = /** @type {Player} */ (frame);
      if (typeof player.API?.LMSInitialize === "function") return player;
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
