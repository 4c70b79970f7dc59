// The worker's whole program. It is bundled as text, and started from a Blob.

import { runner } from "./runner.js";

const run = runner((report) => self.postMessage(report));
self.onmessage = (event) => run(event.data);
