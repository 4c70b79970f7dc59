// Turning a file's bytes into text.

/** @type {Record<string, string>} */
const BYTE_ORDER_MARKS = { "255,254": "utf-16le", "254,255": "utf-16be" };

/**
 * The text in UTF-8 or, if its byte-order mark says so, in UTF-16.
 * @param {Uint8Array} bytes
 * @param {TextDecoderOptions} [options] with `fatal`, any other encoding throws
 */
export function decode(bytes, options) {
  const encoding = BYTE_ORDER_MARKS[bytes.subarray(0, 2).join()] ?? "utf-8";
  return new TextDecoder(encoding, options).decode(bytes);
}
