// Node has no IndexedDB, so the store works from memory, as it does where storage is blocked.

import { beforeAll, expect, test, vi } from "vitest";
import { change } from "./db";
import { me, refreshFromDevice } from "./games";
import { fetchPage, gamesSince } from "./pastGames";

const game = (day, outcome, device) => {
  const at = `2026-01-0${day}T12:00:00Z`;
  const times = { created_at: at, ended_at: at };
  return { id: `${day}`, game: "pisti", status: "over", result: {}, outcome, device, ...times };
};
const SERVED = [8, 6, 4, 2].map((day) => game(day, "won"));

function serve(address) {
  const from = Number(new URL(address, "http://deste").searchParams.get("cursor"));
  return Response.json({ games: SERVED.slice(from, from + 2), next: from ? null : "2" });
}

async function pages(query) {
  const all = [];
  let cursor = null;
  do {
    const page = await fetchPage({ ...query, limit: 2, cursor });
    const shown = gamesSince(page.since, { ...query }).map((it) => it.id);
    all.push(shown.slice(all.join("").length).join(""));
    cursor = page.next;
  } while (cursor);
  return all;
}

beforeAll(async () => {
  const own = [game(9, "won", "unsent"), game(7, "drawn", "unsent"), game(5, "lost", "refused")];
  for (const it of [...own, game(1, "won", "unsent")]) await change("summaries", it.id, () => it);
});

test("games that only the device holds take their places among the server's pages", async () => {
  vi.stubGlobal("fetch", serve);

  expect(await pages()).toEqual(["9876", "5421"]);
});

test("with the server away, the device lists and filters what it has seen", async () => {
  vi.stubGlobal("fetch", serve);
  await pages();
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError()));

  expect(await pages({ outcome: "won" })).toEqual(["98", "64", "21"]);
});

test("games yet to be uploaded count in the streak, and a refused one doesn't", async () => {
  const pisti = { played: 4, won: 4, drawn: 0, lost: 0, streak: 4, best: 4 };
  await change("me", "", () => ({ stats: { pisti, piles: pisti } }));

  await refreshFromDevice();

  expect(me.value.stats.pisti).toEqual({
    played: 7,
    won: 6,
    drawn: 1,
    lost: 0,
    streak: 6,
    best: 6,
  });
});
