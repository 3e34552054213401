/** Games of the server's whose secret the device holds too, so that they go on without signal. */

import { gamePath } from "../api/paths";
import { Problem } from "../api/problem";
import { retry } from "../api/retry";
import { commit } from "../domain/chance";
import type { LocalGame } from "../domain/localGame";
import { loadRules } from "../domain/rules";
import type { View } from "../domain/types";
import { follow, followed } from "./carriedLog";
import { rebuild } from "./carriedMerge";
import { requireEngines } from "./computer";
import { change, peek, read } from "./db";
import type { DbSchema } from "./dbSchema";
import { deliver } from "./delivery";
import { driveLocal } from "./local";
import { driveOnline } from "./online";
import { setUncounted } from "./profile";
import { request } from "./request";
import { summarise } from "./savedGames";
import type { Driver, Session, SessionContext, SessionState } from "./session";
import { justCarried } from "./status";
import { loadSearch } from "./workerClient";

/** How long the server has for a reply. At normal speed the table would pause for longer. */
const SERVERS_TURN = 350;

/** Takes an open game's secret, as soon as the server can be reached. Throws a Problem. */
export async function carry(session: Session, signal: AbortSignal): Promise<void> {
  const { id, game, seats, commitment } = session.state.view as View;
  if (await read("offline", id)) return;
  await loadRules();
  await requireEngines(game, seats);
  const path = gamePath(id, "/carry");
  const { secret } = await retry(
    (signal) => request<{ secret: string }>("POST", path, { signal, enrols: false }),
    signal,
  );
  await new Promise<void>((resolve) => {
    const check = () => {
      if (!session.state.view?.carried) return;
      unsubscribe();
      resolve();
    };
    const unsubscribe = session.subscribe(check);
    check();
  });
  // From here nothing is awaited, so that no tap falls between the two drivers.
  const { view, events, pending, queued } = session.state;
  if (signal.aborted || view?.result || queued.some(({ type }) => type === "resign")) return;
  const table = commit(secret) === commitment && rebuild(events, secret);
  if (!table) throw new Problem("cannot_carry", "The secret doesn't fit the game.", 422);
  if (pending) table.do(table.game.host, pending);
  change("offline", id, (was) => was ?? { entries: table.entries }, "strict");
  justCarried.set({ id });
}

/** Shows the device's log, while the server's stream confirms or corrects it. */
export function driveCarried(context: SessionContext, own: DbSchema["offline"]): Driver {
  const { id, closed, state, setState } = context;
  let server: SessionState = state();
  let wake = () => {};
  /** False once the device's log has been given up, and only the server's is left to show. */
  let carrying = true;

  const serverIsLevel = () =>
    server.connection === "live" && server.events.length === state().events.length;
  const serverIsDue = () =>
    server.connection === "live" && server.events.length >= lastOwnChoice(state()) - 1;

  const local = driveLocal({ ...context, setState: (it) => carrying && setState(it) }, own, {
    serverIsLevel,
    onSaved: () => deliver(id),
    onSettled: list,
    awaitServer: () =>
      new Promise((resolve) => {
        wake = resolve;
        const overtaken = (peek("offline", id)?.entries.length ?? 0) > state().events.length;
        setTimeout(resolve, serverIsDue() && !overtaken ? SERVERS_TURN : 0);
      }),
  });

  async function list(table: LocalGame) {
    const { view, events } = table.visibleTo(table.game.host);
    // A game that is opened again is listed already, and the server may have counted it since.
    const listed = (await read("summaries", id))?.version ?? 0;
    if (!carrying || Math.max(listed, server.events.length) >= view.version) return;
    const summary = { ...summarise(view, events), undelivered: true };
    if (view.result) setUncounted(id);
    await change("summaries", id, (was) => (was && was.version >= view.version ? was : summary));
  }

  const unsubscribe = followed.subscribe((update) => {
    if (update?.id !== id) return;
    carrying = !!peek("offline", id);
    if (!carrying) return setState(server);
    wake();
    local.reload();
  });
  closed.addEventListener("abort", unsubscribe);

  setState({ connection: "local", pending: null, queued: [] });
  const online = driveOnline({
    ...context,
    state: () => server,
    setState(changes) {
      server = { ...server, ...changes };
      if (!carrying) return setState(changes);
      if (changes.connection)
        setState({ connection: changes.connection === "live" ? "live" : "local" });
      if (changes.problem || changes.connection === "live") setState({ problem: server.problem });
      if (changes.events) follow(id, changes.events);
      if (changes.connection === "live") deliver(id);
    },
  });
  deliver(id);
  // Even at Easy, a hint needs the search.
  if (own.entries[0].type === "game_created") loadSearch(own.entries[0].game);
  return async (command) => (carrying ? local.send(command) : (await online)(command));
}

/** The server is keeping up if it lacks nothing before this event. */
const lastOwnChoice = ({ view, events }: SessionState): number =>
  events.findLast((it) => "card" in it && "seat" in it && it.seat === view?.you)?.seq ?? 0;
