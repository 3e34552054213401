import { expect, test, vi } from "vitest";

vi.mock("../sync/request", () => ({}));

const ORIGIN = "https://deste.example";

/** A worker as on iOS: tags replace nothing, and the app opens at its start page. */
async function onIos({ returnsWindow = true } = {}) {
  const listeners = new Map<string, (event: unknown) => void>();
  const shown = new Set<{ tag: string }>();
  const app = { url: `${ORIGIN}/`, visibilityState: "visible", navigate: vi.fn() };
  const windows: unknown[] = [];
  vi.stubGlobal("self", {
    addEventListener: listeners.set.bind(listeners),
    location: { origin: ORIGIN },
    navigator: {},
    registration: {
      getNotifications: async ({ tag }: { tag: string }) =>
        [...shown].filter((it) => it.tag === tag),
      async showNotification(_: string, { tag }: { tag: string }) {
        const notification = { tag, close: (): boolean => shown.delete(notification) };
        shown.add(notification);
      },
    },
    clients: {
      matchAll: async () => windows,
      async openWindow() {
        windows.push(app);
        return returnsWindow ? app : null;
      },
    },
  });
  vi.resetModules();
  await import("./push");
  const fire = (type: string, event: object) =>
    new Promise((waitUntil) => listeners.get(type)?.({ ...event, waitUntil }));
  return { fire, shown, app };
}

test("each game has one notification", async () => {
  const { fire, shown } = await onIos();
  for (const id of ["a", "b", "a"]) {
    const message = { type: "your_turn", id, game: "pisti", others: ["Ayşe"], language: "en" };
    await fire("push", { data: { json: () => message } });
  }
  expect([...shown].map(({ tag }) => tag)).toEqual(["b", "a"]);
});

test.each([true, false])("a tap ends at the table (window given: %s)", async (returnsWindow) => {
  const { fire, app } = await onIos({ returnsWindow });
  await fire("notificationclick", { notification: { tag: "a", close() {} } });
  expect(app.navigate).toHaveBeenCalledWith(`${ORIGIN}/g/a`);
});
