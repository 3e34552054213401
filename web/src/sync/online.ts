/** Follows a game that the server holds: the device's copy at once, and then its live events. */

import { gamePath, withQuery } from "../api/paths";
import { retry } from "../api/retry";
import { keepsPosition } from "../domain/moves";
import type { PublicEvent, View } from "../domain/types";
import { applyEvents } from "../domain/view";
import { steadyNow } from "../lib/clock";
import { afterFirstCard } from "../lib/firstCard";
import { catchUp, isPrefix, type Position, resumeAfter } from "./catchUp";
import { keepConnected } from "./connection";
import { holdsCut, needsConsent } from "./consent";
import { cut } from "./cut";
import { peek } from "./db";
import { justCreated, refresh } from "./games";
import { flush } from "./outbox";
import { trackPending } from "./pending";
import { setUncounted } from "./profile";
import { request } from "./request";
import { loadSaved, saveEvents, saveSeat } from "./savedGames";
import type { Driver, SessionContext } from "./session";
import { type Frame, openStream, readStream } from "./stream";
import { type Watchdog, watchdog } from "./watchdog";

/** Heartbeats come each second, and slow down to one in 25 while nothing happens. */
const LIVE = { beat: 1, idle: 25, company: true };

export async function driveOnline(context: SessionContext): Promise<Driver> {
  const { id, key, state, setState } = context;
  const commands = trackPending(context);
  let you: number | null = null;
  let cutting = false;
  let present: number[] = [];
  let needsResync = false;
  let silence: Watchdog | undefined;

  const path = (rest: string, query = {}) => withQuery(gamePath(id, rest), { key, ...query });
  const away = () => setState({ connection: "away" });
  const get = <T>(rest: string, until: AbortSignal) =>
    retry((signal) => request<T>("GET", path(rest), { signal }), until, away);

  function cutIfDue(view: View) {
    if (cutting || view.result || you === null || !view.uncut.includes(you)) return;
    if (needsConsent(view, state().events) || holdsCut(view, state().events, present)) return;
    cutting = true;
    cut(view, view.clock ? context.closed : undefined);
  }

  function onPresence({ seats }: { seats: number[] }) {
    const { view } = state();
    present = seats;
    if (view) cutIfDue(view);
  }

  function publish({ view, events }: Position, replace = false) {
    if (!view) return;
    const ends = view.result && !state().view?.result;
    const newTurn = events
      .slice(state().events.length)
      .some((it) => !keepsPosition(it) || (it.type === "player_returned" && it.seat === view.turn));
    const timed = view.clock && view.turn !== null;
    const deadline = newTurn ? steadyNow() + (view.clock ?? 0) * 1000 : state().deadline;
    setState({ view, events, deadline: timed ? deadline : null, ...commands.shown(events) });
    if (key) return;
    cutIfDue(view);
    // An end that is seen as it happens is later than any statistics that the device has.
    if (ends && state().connection === "live" && !peek("summaries", id)?.result) setUncounted(id);
    saveEvents(view, events, replace).then(() => (ends ? refresh() : undefined));
  }

  function onFrames(frames: Frame[], connection: AbortController) {
    const next = catchUp(state(), frames, you);
    if (next.events !== state().events) publish(next);
    needsResync ||= next.diverged;
    if (next.gap || needsResync) connection.abort();
    else if (state().connection !== "live" && frames.length) {
      setState({ connection: "live", problem: null });
      if (!key) flush(id);
    }
    for (const { name, data } of frames) {
      const clock = data as { left_ms: number };
      if (name === "clock") setState({ deadline: steadyNow() + clock.left_ms });
      if (name === "presence") onPresence(data as { seats: number[] });
      if (name === "heartbeat") commands.onHeartbeat();
      if (name) context.emit(name, data);
    }
  }

  async function findSeat(signal: AbortSignal) {
    const view = justCreated.get(id) ?? (await get<View>("", signal));
    justCreated.delete(id);
    you = view.you;
    present = [];
    saveSeat(view);
    cutIfDue(view);
  }

  /** The server's log replaces the device's. */
  async function resync(signal: AbortSignal) {
    const { events } = await get<{ events: PublicEvent[] }>("/events", signal);
    needsResync = cutting = false;
    publish({ view: applyEvents(events, you), events }, !isPrefix(state().events, events));
  }

  /** This may come after the stream's events, which then check it. */
  function restore(saved: Position) {
    if (!saved.view || saved.events.length <= state().events.length) return;
    // An unfinished offline game is not the server's to follow.
    if (saved.view.offline && !saved.view.result) return;
    you ??= saved.view.you;
    setState({ ...saved, ...commands.shown(saved.events) });
  }

  /** On the event stream, and then on a socket if the network carries one. */
  async function listen(connection: AbortController) {
    const { signal } = connection;
    const live = (rest: string) => () =>
      path(rest, { after: resumeAfter(state().events), ...LIVE });
    const { reader, roundTrip } = await openStream(live("/events"), signal, away);
    let onSocket: Promise<unknown> | undefined;
    silence = watchdog(connection, roundTrip);
    function receive(frames: Frame[]) {
      silence?.heard(frames);
      try {
        onFrames(frames, connection);
      } catch (error) {
        connection.abort();
        reportError(error);
      }
    }
    function endStream() {
      onSocket = new Promise((resolve) => signal.addEventListener("abort", resolve));
      reader.cancel().catch(() => {});
    }
    afterFirstCard()
      .then(() => import("./socket"))
      .then(
        ({ upgrade }) => upgrade(id, live("/socket"), connection, receive, endStream),
        () => {},
      );
    await readStream(reader, signal, receive);
    await onSocket;
    connection.abort();
  }

  const restored = key || justCreated.has(id) ? null : loadSaved(id).then(restore);
  keepConnected(context, async (connection) => {
    const { signal } = connection;
    // Until the deal a player may leave a seat and take another.
    if (!key && !state().view?.table) {
      const found = findSeat(signal);
      await Promise.race([
        found,
        restored?.then(() => (state().view?.table ? undefined : found)) ?? found,
      ]);
    }
    if (needsResync) await resync(signal);
    await listen(connection);
  });
  return (command) => {
    silence?.expect();
    return commands.send(command);
  };
}
