import { choose } from "../domain/engines";
import { rulesOf } from "../domain/rules";
import type { GameName, Move } from "../domain/types";

const workers: Partial<Record<GameName, Worker>> = {};
let broken = false;

/**
 * `choose`, in a worker. Where there is no service worker and the network has gone, the worker's
 * script can't be fetched, so the page chooses the same move itself.
 */
export function chooseInWorker(...args: Parameters<typeof choose>): Promise<Move> {
  if (broken) return Promise.resolve(choose(...args));
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    const fallBack = () => {
      broken = true;
      resolve(choose(...args));
    };
    const timer = setTimeout(fallBack, 3000);
    const [, { game }] = args;
    workers[game] ??= rulesOf(game).startWorker();
    const worker = workers[game];
    worker.onerror = fallBack;
    port1.onmessage = ({ data }) => {
      clearTimeout(timer);
      port1.close();
      resolve(data);
    };
    worker.postMessage(args, [port2]);
  });
}
