import { beforeEach, expect, test, vi } from "vitest";
import { Problem, unreachable } from "../../api/problem";

const { request, stored } = vi.hoisted(() => ({ request: vi.fn(), stored: new Set<string>() }));
vi.mock("../../sync/request", () => ({ request }));
vi.mock("../../sync/backgroundSync", () => ({ backgroundSync: async () => {} }));
vi.mock("../friends/turns/push", () => ({ pushOn: { set() {} } }));
vi.mock("../../sync/outbox", () => ({ flushAll() {} }));
vi.mock("../../sync/games", () => ({
  me: {},
  refresh() {},
  savedSummaries: async () => [{ carried: true, undelivered: true }],
}));
vi.mock("../../sync/db", () => ({
  keys: async (store: string) => (stored.has(store) ? [""] : []),
  change: async (store: string) => stored.delete(store),
}));

const replace = vi.fn();
const SIGNED_OUT = new Problem("unknown_token", "", 401);
const THIS_DEVICE = {
  ...{ id: "d", label: "", linked_at: "", this: true },
  ...{ labelled: false, ends_recovery_key: false },
};

beforeEach(() => {
  vi.resetModules();
  vi.resetAllMocks();
  vi.stubGlobal("location", { replace });
  stored.add("identity").add("games");
});

test("a signed-out device doesn't claim to have erased its player", async () => {
  request.mockRejectedValue(SIGNED_OUT);

  await expect((await import("./leave")).forgetMe()).rejects.toBe(SIGNED_OUT);

  expect([stored.size, replace.mock.calls]).toEqual([2, []]);
});

test("an erasure whose answer was lost is completed by trying again", async () => {
  const { forgetMe } = await import("./leave");
  request.mockRejectedValueOnce(unreachable()).mockRejectedValueOnce(SIGNED_OUT);

  await expect(forgetMe()).rejects.toThrow();
  expect(stored.size).toBe(2);
  await forgetMe();

  expect([stored.size, replace.mock.calls]).toEqual([0, [["/privacy?erased"]]]);
});

test("signing out clears the device only once the server has dropped its token", async () => {
  const { signOutHere } = await import("./leave");
  request.mockRejectedValueOnce(unreachable()).mockRejectedValueOnce(SIGNED_OUT);

  await expect(signOutHere(THIS_DEVICE)).rejects.toThrow();
  expect(stored.size).toBe(2);
  await signOutHere(THIS_DEVICE);

  expect([stored.size, replace.mock.calls]).toEqual([0, [["/"]]]);
});

test("signing out warns of a carried game's moves that the server lacks", async () => {
  request.mockResolvedValue({ devices: [THIS_DEVICE] });

  const losses = await (await import("./leave")).lossesOfSigningOut();

  expect(losses).toMatchObject({ games: 0, moves: true });
});
