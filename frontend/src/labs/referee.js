// In a notebook, the board that the learner's functions referee.

import { connectTable } from "./table.js";

/** @import { Host } from "../core/host.js" */

/** @param {HTMLElement} root @param {object} _props @param {Host} host */
export function mountReferee(root, _props, host) {
  if (!host.notebook) return;
  // The count makes every press a new value, so Python hears repeats too.
  const show = connectTable(root, (what) =>
    host.set("_press", [what, (host.get("_press")[1] ?? 0) + 1]),
  );
  show(host.get("_view"));
  host.watch("_view", show);
}
