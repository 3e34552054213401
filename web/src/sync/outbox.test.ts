import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { read } from "./db";
import { acknowledge, enqueue, flushAll, sockets } from "./outbox";

const PLAY = { id: "a", type: "play", card: "7H", version: 5 };
const RESIGN = { id: "b", type: "resign" };
const accepted = () => Response.json({ version: 6 });
const refused = (code, status = 409) => Response.json({ code, detail: "" }, { status });

let game = "";
let sent = [];

/** Answers commands with `answer`, and says that `events` have happened since. */
function serve(answer, events = []) {
  vi.stubGlobal("fetch", async (_, { method, body }) => {
    if (method === "GET") return Response.json({ events });
    sent.push(JSON.parse(body));
    return answer(sent.at(-1));
  });
}

beforeEach(({ task }) => {
  [game, sent] = [task.id, []];
  vi.useFakeTimers();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("removeEventListener", () => {});
});
afterEach(() => void vi.useRealTimers());

test("a socket that opens while requests fail takes the command, and nothing more is posted", async () => {
  serve(() => Promise.reject(new TypeError()));
  enqueue(game, PLAY);
  await vi.advanceTimersByTimeAsync(500);
  const socket = vi.fn(async () => 6);
  sockets.set(game, socket);
  await vi.advanceTimersByTimeAsync(3000);

  expect([sent, socket.mock.calls]).toEqual([[PLAY], [[PLAY]]]);
  expect(await read("outbox", game)).toBeUndefined();
});

test("with no network commands stay queued, and then go in order under the same ids", async () => {
  serve(() => Promise.reject(new TypeError()));
  enqueue(game, PLAY);
  enqueue(game, RESIGN);
  await vi.advanceTimersByTimeAsync(1500);
  expect(await read("outbox", game)).toEqual({ commands: [PLAY, RESIGN] });

  serve(accepted);
  await vi.advanceTimersByTimeAsync(1000);

  expect(sent).toEqual([PLAY, PLAY, PLAY, RESIGN]);
  expect(await read("outbox", game)).toBeUndefined();
});

test("a refusal is kept until the player has seen it", async () => {
  serve(() => refused("not_your_turn", 422));

  await enqueue(game, PLAY);
  expect((await read("outbox", game)).refusal.code).toBe("not_your_turn");

  await acknowledge(game);
  expect(await read("outbox", game)).toBeUndefined();
});

test("a move made stale by a hint alone is sent again at the new version", async () => {
  const answer = ({ version }) => (version === 5 ? refused("stale_version") : accepted());
  serve(answer, [{ type: "hint_given", seq: 6 }]);

  await enqueue(game, PLAY);

  expect(sent).toEqual([PLAY, { ...PLAY, id: "a@6", version: 6 }]);
  expect(await read("outbox", game)).toBeUndefined();
});

test.each([
  ["7H", undefined],
  ["8S", "stale_version"],
])("a move of 7H, after another device played %s, leaves the refusal %s", async (card, code) => {
  serve(() => refused("stale_version"), [{ type: "card_played", card, seq: 6 }]);

  await enqueue(game, PLAY);

  expect(sent).toEqual([PLAY]);
  expect((await read("outbox", game))?.refusal.code).toBe(code);
});

test.each([
  ["unknown_token", 401],
  ["player_banned", 403],
])("a command waits while the server refuses the player with %s", async (code, status) => {
  serve(() => refused(code, status));
  await enqueue(game, PLAY);
  expect(await read("outbox", game)).toEqual({ commands: [PLAY] });

  serve(accepted);
  await flushAll();

  expect(await read("outbox", game)).toBeUndefined();
});

test("a command that is no move is refused as it is when the game is over", async () => {
  const unseat = { id: "c", type: "unseat", seat: 1 };
  serve(() => refused("game_over"), [{ type: "hint_given", seq: 6 }]);

  await enqueue(game, unseat);

  expect(sent).toEqual([unseat]);
  expect((await read("outbox", game)).refusal.code).toBe("game_over");
});
