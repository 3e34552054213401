import { afterEach, expect, test, vi } from "vitest";
import { fetchApi } from "./http";
import { retry } from "./retry";

afterEach(() => void vi.useRealTimers());

test("a request gets round hung connections in a second, while the table is live", async () => {
  vi.useFakeTimers();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("removeEventListener", () => {});
  let hung = true;
  const sent = [];
  vi.stubGlobal("fetch", (_, { credentials, signal }) => {
    sent.push(credentials);
    if (credentials === "omit" || !hung)
      return Promise.resolve(new Response(null, { status: 204 }));
    return new Promise((_, reject) => signal.addEventListener("abort", reject));
  });
  const post = (signal?) => fetchApi("POST", "/games/1/commands", { signal }, "token");
  const done = vi.fn();

  retry(post).then(done);
  await vi.advanceTimersByTimeAsync(1010);
  expect(done).toHaveBeenCalled();

  hung = false;
  for (let left = 6; left; left--) await post();
  expect(sent.slice(-3)).toEqual(["same-origin", "same-origin", "same-origin"]);
});
