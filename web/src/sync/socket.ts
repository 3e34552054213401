/**
 * Moves a live table from its event stream to a WebSocket, which carries its commands too.
 *
 * The stream opens sooner, on a connection that the page already has, and goes on until the socket
 * has delivered a frame. So a network that refuses sockets, or lets them hang, delays nothing.
 */

import type { CommandRequest } from "../api/types";
import type { PublicEvent } from "../domain/types";
import { peek } from "./db";
import { sockets } from "./outbox";
import type { Frame } from "./stream";

const HANDSHAKE_TIMEOUT = 10_000;
const MIN_ANSWER_TIMEOUT = 1400;
const MAX_PAUSE = 120_000;

type ServerFrame = { events?: PublicEvent[]; answer?: string; problem?: unknown };

/** Sockets in a row that opened and then did not work, as behind a proxy that half carries them. */
let failures = 0;

/** Once the socket has taken over, `endStream` is called, and the socket's end aborts `connection`. */
export function upgrade(
  game: string,
  path: () => string,
  connection: AbortController,
  onFrames: (frames: Frame[]) => void,
  endStream: () => void,
): void {
  const pause = Math.min((2 ** failures - 1) * 1000, MAX_PAUSE);
  setTimeout(() => connection.signal.aborted || open(), pause);

  function open() {
    const token = peek("identity")?.token;
    const address = `${location.origin.replace("http", "ws")}/api/v1${path()}`;
    const socket = create(address, token ? ["deste", `bearer.${token}`] : []);
    if (!socket) return;
    const began = performance.now();
    let timer = setTimeout(() => socket.close(), HANDSHAKE_TIMEOUT);
    let answerTimeout = MIN_ANSWER_TIMEOUT;
    let received = 0;
    let version = 0;
    let waiting: { id: string; since: number; resolve: (version?: number) => void } | undefined;

    /** While an answer is awaited, a further attempt is posted instead. */
    const send = (command: CommandRequest) =>
      new Promise<number | undefined>((resolve) => {
        if (waiting) return resolve(undefined);
        waiting = { id: command.id, since: received, resolve };
        timer = setTimeout(() => connection.abort(), answerTimeout);
        socket.send(JSON.stringify(command));
      });

    socket.onmessage = ({ data }) => {
      const { events = [], answer, problem, ...signals }: ServerFrame = JSON.parse(data);
      const first = !received++;
      if (first) {
        clearTimeout(timer);
        answerTimeout = Math.max(answerTimeout, performance.now() - began);
        sockets.set(game, send);
        endStream();
      }
      version = events.at(-1)?.seq ?? version;
      const answered = waiting?.id === answer ? waiting : undefined;
      if (answered) {
        clearTimeout(timer);
        waiting = undefined;
        // A refused command is posted too, so that one place deals with every refusal.
        answered.resolve(problem ? undefined : version);
      }
      onFrames([
        ...events.map((data) => ({ name: "", data })),
        // The stream may have got further than the first heartbeat, which would look like a loss.
        ...Object.entries(signals)
          .filter(([name]) => !(first && name === "heartbeat"))
          .map(([name, data]) => ({ name, data })),
      ]);
    };

    socket.onclose = () => (received ? connection.abort() : clearTimeout(timer));

    // On a dead network `onclose` may take minutes, so nothing waits for it.
    connection.signal.addEventListener("abort", () => {
      const ignored = waiting && received > waiting.since;
      const brief = received === 1 && performance.now() - began > 1000;
      if (received) failures = ignored || brief ? failures + 1 : 0;
      clearTimeout(timer);
      if (sockets.get(game) === send) sockets.delete(game);
      waiting?.resolve();
      socket.onmessage = null;
      socket.close();
    });
  }
}

/** Firefox throws if a policy forbids the address. */
function create(address: string, protocols: string[]): WebSocket | undefined {
  try {
    return new WebSocket(address, protocols);
  } catch {
    return undefined;
  }
}
