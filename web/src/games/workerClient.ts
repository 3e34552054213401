import { choose } from "../domain/engines";
import type { Move } from "../domain/types";

let worker: Worker | undefined;
let broken = false;

/**
 * `choose`, in a worker. Where there is no service worker and the network has gone, the worker's
 * script can't be fetched, so the page chooses the same move itself.
 */
export function chooseInWorker(...args: Parameters<typeof choose>): Promise<Move> {
  if (broken) return Promise.resolve(choose(...args));
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    const giveUp = () => {
      broken = true;
      resolve(choose(...args));
    };
    const timer = setTimeout(giveUp, 3000);
    worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = giveUp;
    port1.onmessage = ({ data }) => {
      clearTimeout(timer);
      port1.close();
      resolve(data);
    };
    worker.postMessage(args, [port2]);
  });
}
