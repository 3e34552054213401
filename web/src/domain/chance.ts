/** All chance in a game follows from the secret and the cuts. `crypto.subtle` needs HTTPS. */

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { DECK } from "./cards";
import type { Card } from "./types";

/** The public commitment to a secret given in hex. */
export const commit = (secret: string): string => bytesToHex(sha256(hexToBytes(secret)));

export class Chance {
  constructor(
    private readonly secret: string,
    private readonly cuts: string[],
  ) {}

  private get key(): Uint8Array {
    return hmac(sha256, hexToBytes(this.secret), utf8ToBytes(this.cuts.join(",")));
  }

  order<T>(label: string, items: T[]): T[] {
    const keyed = hmac.create(sha256, this.key);
    const place = (item: T) =>
      bytesToHex(
        keyed
          .clone()
          .update(utf8ToBytes(`${label}:${item}`))
          .digest(),
      );
    return items
      .map((item) => ({ item, place: place(item) }))
      .sort((a, b) => (a.place < b.place ? -1 : 1))
      .map(({ item }) => item);
  }

  deck(deal: number): Card[] {
    return this.order(`deal:${deal}`, DECK);
  }

  dealer(seats: number): number {
    return this.order("dealer", [...Array(seats).keys()])[0];
  }

  forfeit(turn: number, hand: Card[]): Card {
    return this.order(`skip:${turn}`, hand)[0];
  }

  /** `move` counts the plays and skips of all seats, from 1. */
  botSeed(move: number): Uint8Array {
    return hmac(sha256, this.key, utf8ToBytes(`bot:${move}`));
  }
}
