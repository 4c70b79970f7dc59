/**
 * The text in capitals, with each Cyrillic letter that looks like a block's name replaced by the
 * Latin one.
 * @param {string} typed
 */
export const latin = (typed) =>
  typed.toUpperCase().replace(/[АВСЕН]/g, (twin) => "ABCEH"["АВСЕН".indexOf(twin)]);
