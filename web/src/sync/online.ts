/** Follows a game that the server holds: the device's copy at once, and then the live stream. */

import { insist } from "../api/insist";
import { gamePath, type Problem, request, withQuery } from "../api/request";
import { type Frame, listen } from "../api/stream";
import { follow, followAll } from "../rules/follow";
import type { SeenEvent, View } from "../rules/types";
import { cut } from "./cut";
import { justCreated, refresh } from "./games";
import { keepEvents, keepSeat } from "./kept";
import { storageTrouble } from "./notices";
import { trackOrders } from "./orders";
import { deliver } from "./outbox";
import type { Driver, Seam } from "./session";
import { change, read } from "./store";

/** The least time between two connections, so that a stream that ends at once can't spin. */
const BREATH = 500;

export async function driveOnline(seam: Seam): Promise<Driver> {
  const { id, key, closed, state, show } = seam;
  const path = (rest: string, query = {}) => withQuery(gamePath(id, rest), { key, ...query });
  const kept = key ? undefined : await read("games", id);
  const orders = await trackOrders(seam);
  let you = kept?.you ?? null;
  let line: AbortController | undefined;
  let cutting = false;
  let doubted = false;

  const away = () => show({ link: "away" });
  const get = <T>(rest: string, until: AbortSignal) =>
    insist((signal) => request<T>("GET", path(rest), { signal }), until, away);

  function cutIfDue(view: View) {
    if (cutting || view.result || you === null || !view.uncut.includes(you)) return;
    cutting = true;
    cut(view);
  }

  function lay(view: View | null, events: SeenEvent[], retold = false) {
    if (!view) return;
    const ends = view.result && !state().view?.result;
    const newTurn = events.slice(state().events.length).some((it) => it.type !== "hint_given");
    const timed = view.clock && view.turn !== null;
    const deadline = newTurn ? Date.now() + (view.clock ?? 0) * 1000 : state().deadline;
    show({ view, events, deadline: timed ? deadline : null, ...orders.shown(events) });
    if (key) return;
    cutIfDue(view);
    keepEvents(view, events, retold).then(() => (ends ? refresh() : undefined));
  }

  function take(frames: Frame[]) {
    let { view, events } = state();
    let sound = true;
    for (const { name, data } of frames) {
      const event = data as SeenEvent;
      if (name === "heartbeat") {
        const { version } = data as { version: number };
        doubted ||= version < events.length;
        sound &&= version <= events.length;
      } else if (name) continue;
      else if (event.seq <= events.length) doubted ||= event.at !== events[event.seq - 1].at;
      else if (event.seq > events.length + 1 || doubted) sound = false;
      else [view, events] = [follow(view, event, you), [...events, event]];
    }
    if (events !== state().events) lay(view, events);
    if (!sound || doubted) line?.abort();
    else if (state().link !== "live" && frames.length) {
      show({ link: "live", problem: null });
      if (!key) deliver(id);
    }
    for (const { name, data } of frames) {
      const clock = data as { version: number; left_ms: number };
      if (name === "clock") show({ deadline: Date.now() + clock.left_ms });
      if (name === "heartbeat") orders.beat();
      if (name) seam.signal(name, data);
    }
  }

  /** A server restored from a backup may have less than the device, or something else. */
  async function retell(signal: AbortSignal) {
    const { events } = await get<{ events: SeenEvent[] }>("/events", signal);
    const same = state().events.every((event, at) => event.at === events[at]?.at);
    doubted = cutting = false;
    lay(followAll(events, you), events, !same);
  }

  async function connect(signal: AbortSignal) {
    // Until the deal a player may get up and sit down elsewhere.
    if (!key && !state().view?.table) {
      const view = justCreated.get(id) ?? (await get<View>("", signal));
      justCreated.delete(id);
      you = view.you;
      await keepSeat(view);
      cutIfDue(view);
    }
    if (doubted) await retell(signal);
    // The last event is asked for again, to see that the server still tells the same story.
    const after = () => Math.max(state().events.length - 1, 0);
    await listen(
      () => path("/events", { after: after(), beat: 1, company: true }),
      signal,
      take,
      away,
    );
  }

  let waking: ReturnType<typeof setTimeout>;
  function reconnect() {
    clearTimeout(waking);
    line?.abort();
    line = undefined;
    // HTTP/1.1 allows six connections to an origin, so a hidden tab lets go of its own.
    if (closed.aborted || document.hidden) return show({ link: "connecting" });
    const own = new AbortController();
    const began = performance.now();
    line = own;
    connect(own.signal).then(again, (problem: Problem) => {
      if (own.signal.aborted || !problem.status) again();
      else show({ problem, link: "away" });
    });
    function again() {
      if (line !== own) return;
      if (state().link === "live") show({ link: "connecting" });
      waking = setTimeout(reconnect, began + BREATH - performance.now());
    }
  }

  try {
    const events = kept?.events ?? [];
    show({ view: followAll(events, you), events, ...orders.shown(events) });
  } catch {
    storageTrouble.set("damaged");
    await change("games", id, (was) => was && { ...was, events: [] });
  }
  document.addEventListener("visibilitychange", reconnect, { signal: closed });
  addEventListener("online", reconnect, { signal: closed });
  addEventListener("offline", reconnect, { signal: closed });
  closed.addEventListener("abort", reconnect);
  reconnect();
  return orders.send;
}
