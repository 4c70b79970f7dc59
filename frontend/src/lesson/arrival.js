// Whether a commit arrived. Moodle's player says so even of a request that failed.

const PATIENCE_MS = 20_000;

/** @param {Window & typeof globalThis} player the window that makes the system's requests */
export function witness(player) {
  // The page has only just come from its server, so one that is silent now cannot be asked at all.
  const canAsk = serverAnswers();
  const isThere = async () => ((await canAsk) ? serverAnswers() : navigator.onLine);

  /**
   * The player must say yes, the server must still be there, and the browser, where it tells, must
   * have seen none of the player's requests fail.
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
