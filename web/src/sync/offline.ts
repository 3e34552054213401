/** Games that this device deals, and uploads once they are over. */

import type { GameSettings } from "../api/types";
import { opponentsIn } from "../domain/cast";
import { commit } from "../domain/chance";
import { create, LocalGame } from "../domain/localGame";
import { loadRules } from "../domain/rules";
import type { Level, Seat, View } from "../domain/types";
import { randomHex } from "../lib/random";
import { backgroundSync } from "./backgroundSync";
import { driveCarried } from "./carried";
import { isCarried } from "./carriedLog";
import { requireEngines } from "./computer";
import { change, read } from "./db";
import type { DbSchema } from "./dbSchema";
import { resumeDelivery } from "./delivery";
import { refreshFromDevice } from "./games";
import { driveLocal, saveLog } from "./local";
import { summarise } from "./savedGames";
import type { Driver, SessionContext } from "./session";

export { carry } from "./carried";
export { loadSearch } from "./workerClient";
export { loadRules };

const idOf = (secret: string): string => `0${commit(secret).slice(0, 19)}`;

/** A secret whose game seats this regular first, if the level is theirs. Half of all secrets do. */
function secretSeating(seats: Seat[], regular: GameSettings["regular"]): string {
  const first = (id: string) => opponentsIn({ id, seats })[0];
  const possible = regular && [first("0"), first("1")].includes(regular);
  for (;;) {
    const secret = randomHex(32);
    if (!possible || first(idOf(secret)) === regular) return secret;
  }
}

export async function createOffline(settings: GameSettings): Promise<View> {
  const { game, seats, options = {}, regular } = settings;
  await loadRules();
  const name = (await read("identity"))?.name ?? "";
  const seated = seats.map(
    (seat): Seat =>
      seat === "me"
        ? { kind: "human", name }
        : { kind: "bot", level: seat.slice("bot:".length) as Level },
  );
  await requireEngines(game, seated);
  const [secret, host] = [secretSeating(seated, regular), seats.indexOf("me")];
  const id = idOf(secret);
  const table = LocalGame.begin(create(id, game, seated, options, secret, { host, offline: true }));
  table.do(host, { type: "cut", entropy: randomHex(16) });
  await saveLog(table, []);
  await saveForLists(table);
  return table.visibleTo(host).view;
}

/** Saves the game in the same stores as an online one, for the lists, replays and checks. */
async function saveForLists(table: LocalGame): Promise<void> {
  const { id, host: you, commitment, cuts, result } = table.game;
  const { view, events } = table.visibleTo(you);
  const saved = { you, events, commitment, cut: cuts[you] as string, cutTaken: true };
  const summary = { ...summarise(view, events), device: "unsent" as const };
  await change("games", id, (was) => (was && was.events.length >= view.version ? was : saved));
  // The record comes first, since a finished summary is what sends it.
  if (result) await change("records", id, (was) => was ?? table.record(), "strict");
  await change("summaries", id, (was) => (was && was.version >= view.version ? was : summary));
  if (result) refreshFromDevice().then(() => backgroundSync());
}

/** The game as its player sees it. */
export async function positionOf(own: DbSchema["offline"]) {
  await loadRules();
  const table = new LocalGame(own.entries);
  return table.visibleTo(table.game.host);
}

/** Takes up what an earlier page left undone. */
export async function relist(own: DbSchema["offline"]): Promise<void> {
  await loadRules();
  const table = new LocalGame(own.entries);
  if (isCarried(own)) resumeDelivery(table.game.id);
  else await saveForLists(table);
}

export function driveOffline(context: SessionContext, own: DbSchema["offline"]): Driver {
  if (isCarried(own)) return driveCarried(context, own);
  context.setState({ connection: "local" });
  return driveLocal(context, own, { onSettled: saveForLists }).send;
}
