/** Blocking. The server holds the blocks, and knows a person by a game and a seat. */

import { gamePath } from "../api/paths";
import type { Shape } from "../api/shapes";
import { observable } from "../lib/observable";
import { request } from "./request";

export type Block = Shape<"Block">;
export type BlockedSeat = Shape<"BlockedSeat">;

/** Counts the changes made on this page. */
export const blockChanges = observable(0);

let latest: { game: string; seats: Promise<BlockedSeat[]> } | undefined;

export const fetchBlocks = async (): Promise<Block[]> =>
  (await request<{ blocks: Block[] }>("GET", "/me/blocks")).blocks;

/** The answer for one game is kept until a block changes here, or `fresh` asks again. */
export function blockedSeats(game: string, { fresh = false } = {}): Promise<BlockedSeat[]> {
  if (fresh || latest?.game !== game) {
    const answer = request<{ blocks: BlockedSeat[] }>("GET", gamePath(game, "/blocks"));
    latest = { game, seats: answer.then((it) => it.blocks) };
    latest.seats.catch(forget);
  }
  return latest.seats;
}

export const block = (game: string, seat: number): Promise<Block> =>
  request<Block>("POST", "/me/blocks", { body: { game, seat }, enrols: false }).finally(changed);

export const unblock = (id: string): Promise<unknown> =>
  request("DELETE", `/me/blocks/${id}`, { enrols: false }).finally(changed);

function changed(): void {
  forget();
  blockChanges.set(blockChanges.value + 1);
}

function forget(): void {
  latest = undefined;
}
