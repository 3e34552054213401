/** Asks each game's worker for the computer's moves. */

import { Problem } from "../api/problem";
import { choose } from "../domain/engines";
import { rulesOf } from "../domain/rules";
import type { Search } from "../domain/search/engine";
import type { GameName, Move } from "../domain/types";
import type { Answer, Question } from "../domain/worker";

const HEURISTIC_TIMEOUT = 3000;
const SEARCH_TIMEOUT = 20_000;

const workers = new Map<GameName, Worker>();
let broken = false;

/** Gives `failed` rather than throwing. */
function ask(game: GameName, question: Question, timeout: number): Promise<Answer> {
  return new Promise<Answer>((resolve) => {
    const worker = workers.get(game) ?? rulesOf(game).startWorker();
    workers.set(game, worker);
    const { port1, port2 } = new MessageChannel();
    const timer = setTimeout(fail, timeout);
    function finish(answer: Answer) {
      clearTimeout(timer);
      port1.close();
      worker.removeEventListener("error", fail);
      // A worker never fetches a script again that it once failed to, so the next question gets
      // a new one.
      if (answer.failed && workers.get(game) === worker) workers.delete(game);
      resolve(answer);
    }
    function fail(error?: Event) {
      error?.preventDefault();
      finish({ failed: true });
    }
    worker.addEventListener("error", fail);
    port1.onmessage = ({ data }) => finish(data);
    worker.postMessage(question, [port2]);
  }).catch(() => ({ failed: true }));
}

/**
 * `choose`, in a worker. Where there is no service worker and the network has gone, the worker's
 * script can't be fetched, so the page chooses the same move itself.
 */
export async function chooseInWorker(...heuristic: Parameters<typeof choose>): Promise<Move> {
  const { move } = broken ? {} : await ask(heuristic[1].game, { heuristic }, HEURISTIC_TIMEOUT);
  broken = !move;
  return move ?? choose(...heuristic);
}

export const noSearch = (): Problem =>
  new Problem("no_search", "This device can't run the search of `hard` and `expert`.", 422);

/** Throws `noSearch`. It never runs in the page, which it would freeze. */
export async function searchInWorker(...search: Parameters<Search>): Promise<Move> {
  const { move } = await ask(search[1].game, { search }, SEARCH_TIMEOUT);
  if (!move) throw noSearch();
  return move;
}

/** Fetches a game's search into its worker, and says whether it can run here. */
export const loadSearch = async (game: GameName): Promise<boolean> =>
  !(await ask(game, { search: null }, SEARCH_TIMEOUT)).failed;
