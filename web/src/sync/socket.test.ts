import { afterEach, beforeEach, expect, test, vi } from "vitest";

const PLAY = { id: "a", type: "play", card: "7H", version: 5 };
const HELLO = { events: [{ seq: 5 }], heartbeat: { version: 5, next: 1 } };

vi.mock("./db", () => ({ peek: () => ({ token: "t0" }) }));
vi.mock("./outbox", () => ({ sockets: new Map() }));

let made = [];

class FakeSocket {
  sent = [];
  close = vi.fn();
  constructor(url, protocols) {
    made.push(Object.assign(this, { url, protocols }));
  }
  send = (text) => this.sent.push(JSON.parse(text));
  receive = (frame) => this.onmessage?.({ data: JSON.stringify(frame) });
}

beforeEach(() => {
  made = [];
  vi.resetModules();
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", { origin: "https://a.test" });
});
afterEach(() => void vi.useRealTimers());

async function connect() {
  const [{ upgrade }, { sockets }] = [await import("./socket"), await import("./outbox")];
  const [connection, onFrames, endStream] = [new AbortController(), vi.fn(), vi.fn()];
  sockets.clear();
  upgrade("g", () => "/games/g/socket", connection, onFrames, endStream);
  await vi.advanceTimersByTimeAsync(0);
  return { socket: made.at(-1), connection, onFrames, endStream, sockets };
}

test("the socket takes over at its first frame, and keeps the token out of its address", async () => {
  const { socket, endStream, onFrames, sockets } = await connect();
  expect(socket.url).toBe("wss://a.test/api/v1/games/g/socket");
  expect(socket.protocols).toEqual(["deste", "bearer.t0"]);
  expect([endStream.mock.calls.length, sockets.size]).toEqual([0, 0]);

  socket.receive(HELLO);
  socket.receive({ unheard_of: 1, heartbeat: { version: 6 }, events: [{ seq: 6 }] });

  expect(endStream).toHaveBeenCalledOnce();
  expect(onFrames.mock.calls.map(([frames]) => frames.map((it) => it.name))).toEqual([
    [""],
    ["", "unheard_of", "heartbeat"],
  ]);
});

test.each(["is refused", "hangs"])("a socket that %s leaves the stream alone", async (fate) => {
  const { socket, connection, endStream, sockets } = await connect();

  if (fate === "is refused") socket.onclose();
  await vi.advanceTimersByTimeAsync(60_000);

  expect(socket.close).toHaveBeenCalledTimes(fate === "hangs" ? 1 : 0);
  expect([connection.signal.aborted, sockets.size, made.length]).toEqual([false, 0, 1]);
  expect(endStream).not.toHaveBeenCalled();
});

test.each([
  ["answered", (it) => it.receive({ events: [{ seq: 6 }, { seq: 7 }], answer: "a" }), 7, false],
  ["refused", (it) => it.receive({ answer: "a", problem: {} }), undefined, false],
  ["cut off", (it) => it.onclose(), undefined, true],
  ["never answered", () => {}, undefined, true],
])(
  "a command that is %s gives a version, or is left to be posted",
  async (_, fate, version, ends) => {
    const { socket, connection, sockets } = await connect();
    socket.receive(HELLO);

    const answer = sockets.get("g")(PLAY);
    fate(socket);
    await vi.advanceTimersByTimeAsync(1500);

    expect([socket.sent, await answer]).toEqual([[PLAY], version]);
    expect([connection.signal.aborted, sockets.has("g")]).toEqual([ends, !ends]);
  },
);

test("behind a proxy that swallows commands, each new socket waits longer", async () => {
  let { socket, sockets } = await connect();
  for (const pause of [1000, 3000, 7000]) {
    socket.receive(HELLO);
    sockets.get("g")(PLAY);
    socket.receive({ heartbeat: { version: 5 } });
    await vi.advanceTimersByTimeAsync(1400);
    await connect();
    await vi.advanceTimersByTimeAsync(pause - 1);
    expect(made.at(-1)).toBe(socket);
    await vi.advanceTimersByTimeAsync(1);
    expect(made.at(-1)).not.toBe(socket);
    socket = made.at(-1);
  }
});
