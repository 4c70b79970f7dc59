// Finding out whether a SCORM commit reached the server. Moodle's player reports success even when
// its request failed.

const PATIENCE_MS = 20_000;

/** @param {Window & typeof globalThis} player the window that makes the system's requests */
export function arrivalChecks(player) {
  // The page has only just come from its server. If that does not answer now, it never answers such
  // requests, and the browser's own word on being online has to do.
  const canAsk = serverAnswers();
  const isThere = async () => ((await canAsk) ? serverAnswers() : navigator.onLine);

  /**
   * Commit, and say whether it arrived. The player must report success, and the server must still
   * be there. In a browser that shows requests' statuses, none of the player's may have failed.
   * @param {() => boolean} commit
   */
  async function arrives(commit) {
    /** @type {PerformanceEntry[]} */
    const requests = [];
    const observer = new player.PerformanceObserver((seen) => requests.push(...seen.getEntries()));
    observer.observe({ type: "resource" });
    const isAnswered = commit() && (await isThere());
    requests.push(...observer.takeRecords());
    observer.disconnect();
    const isLost = /** @type {PerformanceResourceTiming[]} */ (requests).some(
      ({ name, initiatorType, responseStatus }) =>
        name.startsWith(`${player.origin}/`) &&
        initiatorType === "xmlhttprequest" &&
        responseStatus === 0,
    );
    return isAnswered && !isLost;
  }
  return { isThere, arrives };
}

const serverAnswers = () =>
  fetch(location.href, {
    method: "HEAD",
    cache: "no-store",
    redirect: "manual",
    signal: AbortSignal.timeout?.(PATIENCE_MS),
  }).then(
    ({ status }) => status < 500,
    () => false,
  );
