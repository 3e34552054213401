import { isSolo } from "../domain/seats";
import { activeGames } from "../sync/derived";
import { refresh } from "../sync/games";
import { gamesInPlay } from "../sync/status";

const FIRST_POLL = 500;
const LAST_POLL = 60_000;

const isComputerToMove = () =>
  activeGames.value?.some((it) => isSolo(it) && !it.your_turn && !it.sending && !it.offline);

/** With its table closed no stream brings the computer's reply, so the list is asked for it. */
export function watchComputerTurns(): void {
  let timer: ReturnType<typeof setTimeout>;
  function poll(delay: number) {
    clearTimeout(timer);
    if (gamesInPlay.value || !isComputerToMove()) return;
    timer = setTimeout(() => {
      poll(Math.min(delay * 2, LAST_POLL));
      if (!document.hidden) refresh();
    }, delay);
  }
  for (const source of [activeGames, gamesInPlay]) source.subscribe(() => poll(FIRST_POLL));
  poll(FIRST_POLL);
}
