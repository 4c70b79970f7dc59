/** In capitals, with Latin letters for the Cyrillic ones that look like a block's name. @param {string} typed */
export const latin = (typed) =>
  typed.toUpperCase().replace(/[АВСЕН]/g, (twin) => "ABCEH"["АВСЕН".indexOf(twin)]);
