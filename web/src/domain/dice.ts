/** The computer's randomness, roll for roll the same as the server's. */

const STEP = 0x9e3779b9;

const mix = (bits: number) => Math.imul(bits ^ (bits >>> 16), 0x45d9f3b);

export class Dice {
  private state: number;

  constructor([a, b, c, d]: Uint8Array) {
    this.state = (a << 24) | (b << 16) | (c << 8) | d;
  }

  below(limit: number): number {
    this.state = (this.state + STEP) | 0;
    const bits = mix(mix(this.state));
    return ((bits ^ (bits >>> 16)) >>> 0) % limit;
  }

  /** The item worth most. Every item is valued in order, then one roll settles any tie. */
  best<T>(items: T[], worth: (item: T) => number): T {
    const worths = items.map((item) => worth(item));
    const most = Math.max(...worths);
    const tied = items.filter((_, at) => worths[at] === most);
    return tied[this.below(tied.length)];
  }
}
