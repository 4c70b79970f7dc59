/** A xorshift generator. The same seed always gives the same numbers. */
export class Random {
  /** @param {number} seed any whole number */
  constructor(seed) {
    // Neighbouring seeds must not start alike, and a state of 0 would stay 0.
    const mixed = Math.imul(seed ^ (seed >>> 15) ^ 0x2545f491, 0x9e3779b1);
    // The state is in a typed array, because JavaScript may store a field that needs all 32 bits as
    // a slow, boxed number.
    this.state = Int32Array.of(Math.imul(mixed ^ (mixed >>> 13), 0x85ebca6b) || 1);
  }

  /**
   * A whole number from 0 up to, but not including, `limit`.
   * @param {number} limit at most 128
   */
  below(limit) {
    let bits = this.state[0];
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    this.state[0] = bits;
    return Math.imul(bits >>> 8, limit) >>> 24;
  }

  /** A number from -1 to 1. */
  aroundZero() {
    return this.below(128) / 63.5 - 1;
  }
}
