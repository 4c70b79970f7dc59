// Filling the slots in pieces of HTML, as ttt/assign/slots.py does.

/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&#34;", "'": "&#39;" };
const entity = (/** @type {string} */ letter) => ENTITIES[letter];

/**
 * The piece with HTML in each of its slots. An author's comment that looks like one stays.
 * @param {string} piece @param {Record<string, string>} values
 */
export const filled = (piece, values) =>
  piece.replace(/<!--slot:(\w+)-->/g, (comment, name) =>
    Object.keys(values).includes(name) ? values[name] : comment,
  );

/** Text as HTML or XML, also inside an attribute. @param {string} text */
export const escaped = (text) => text.replace(/[&<>"']/g, entity);

/** JSON for a widget's `data-props`, which is in single quotes. @param {string} json */
export const quotedProps = (json) => json.replace(/[&<>']/g, entity);
