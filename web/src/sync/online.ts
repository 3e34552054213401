/** Follows a game that the server holds: the device's copy at once, and then the live stream. */

import { gamePath, withQuery } from "../api/paths";
import type { Problem } from "../api/problem";
import { retry } from "../api/retry";
import type { PublicEvent, View } from "../domain/types";
import { applyEvent, applyEvents } from "../domain/view";
import { cut } from "./cut";
import { change, read } from "./db";
import { justCreated, refresh } from "./games";
import { flush } from "./outbox";
import { trackPending } from "./pending";
import { request } from "./request";
import { saveEvents, saveSeat } from "./savedGames";
import type { Driver, SessionContext } from "./session";
import { storageError } from "./status";
import { type Frame, readStream } from "./stream";

/** The least time between two connections, so that a stream that ends at once can't spin. */
const MIN_RECONNECT_GAP = 500;

export async function driveOnline(context: SessionContext): Promise<Driver> {
  const { id, key, closed, state, setState } = context;
  const path = (rest: string, query = {}) => withQuery(gamePath(id, rest), { key, ...query });
  const saved = key ? undefined : await read("games", id);
  const commands = await trackPending(context);
  let you = saved?.you ?? null;
  let stream: AbortController | undefined;
  let cutting = false;
  let needsResync = false;

  const away = () => setState({ connection: "away" });
  const get = <T>(rest: string, until: AbortSignal) =>
    retry((signal) => request<T>("GET", path(rest), { signal }), until, away);

  function cutIfDue(view: View) {
    if (cutting || view.result || you === null || !view.uncut.includes(you)) return;
    cutting = true;
    cut(view);
  }

  function publish(view: View | null, events: PublicEvent[], replace = false) {
    if (!view) return;
    const ends = view.result && !state().view?.result;
    const newTurn = events.slice(state().events.length).some((it) => it.type !== "hint_given");
    const timed = view.clock && view.turn !== null;
    const deadline = newTurn ? Date.now() + (view.clock ?? 0) * 1000 : state().deadline;
    setState({ view, events, deadline: timed ? deadline : null, ...commands.shown(events) });
    if (key) return;
    cutIfDue(view);
    saveEvents(view, events, replace).then(() => (ends ? refresh() : undefined));
  }

  function handleFrames(frames: Frame[]) {
    let { view, events } = state();
    let inSequence = true;
    for (const { name, data } of frames) {
      const event = data as PublicEvent;
      if (name === "heartbeat") {
        const { version } = data as { version: number };
        needsResync ||= version < events.length;
        inSequence &&= version <= events.length;
      } else if (name) continue;
      else if (event.seq <= events.length) needsResync ||= event.at !== events[event.seq - 1].at;
      else if (event.seq > events.length + 1 || needsResync) inSequence = false;
      else [view, events] = [applyEvent(view, event, you), [...events, event]];
    }
    if (events !== state().events) publish(view, events);
    if (!inSequence || needsResync) stream?.abort();
    else if (state().connection !== "live" && frames.length) {
      setState({ connection: "live", problem: null });
      if (!key) flush(id);
    }
    for (const { name, data } of frames) {
      const clock = data as { version: number; left_ms: number };
      if (name === "clock") setState({ deadline: Date.now() + clock.left_ms });
      if (name === "heartbeat") commands.onHeartbeat();
      if (name) context.emit(name, data);
    }
  }

  /** A server restored from a backup may have less than the device, or something else. */
  async function resync(signal: AbortSignal) {
    const { events } = await get<{ events: PublicEvent[] }>("/events", signal);
    const same = state().events.every((event, at) => event.at === events[at]?.at);
    needsResync = cutting = false;
    publish(applyEvents(events, you), events, !same);
  }

  async function connect(signal: AbortSignal) {
    // Until the deal a player may get up and sit down elsewhere.
    if (!key && !state().view?.table) {
      const view = justCreated.get(id) ?? (await get<View>("", signal));
      justCreated.delete(id);
      you = view.you;
      await saveSeat(view);
      cutIfDue(view);
    }
    if (needsResync) await resync(signal);
    // The last event is asked for again, to see that the server still tells the same story.
    const after = () => Math.max(state().events.length - 1, 0);
    await readStream(
      () => path("/events", { after: after(), beat: 1, company: true }),
      signal,
      handleFrames,
      away,
    );
  }

  let reconnectTimer: ReturnType<typeof setTimeout>;
  function reconnect() {
    clearTimeout(reconnectTimer);
    stream?.abort();
    stream = undefined;
    // HTTP/1.1 allows six connections to an origin, so a hidden tab lets go of its own.
    if (closed.aborted || document.hidden) return setState({ connection: "connecting" });
    const own = new AbortController();
    const began = performance.now();
    stream = own;
    connect(own.signal).then(again, (problem: Problem) => {
      if (own.signal.aborted || !problem.status) again();
      else setState({ problem, connection: "away" });
    });
    function again() {
      if (stream !== own) return;
      if (state().connection === "live") setState({ connection: "connecting" });
      reconnectTimer = setTimeout(reconnect, began + MIN_RECONNECT_GAP - performance.now());
    }
  }

  try {
    const events = saved?.events ?? [];
    setState({ view: applyEvents(events, you), events, ...commands.shown(events) });
  } catch {
    storageError.set("damaged");
    await change("games", id, (was) => was && { ...was, events: [] });
  }
  document.addEventListener("visibilitychange", reconnect, { signal: closed });
  addEventListener("online", reconnect, { signal: closed });
  addEventListener("offline", reconnect, { signal: closed });
  closed.addEventListener("abort", reconnect);
  reconnect();
  return commands.send;
}
