/** Holds back what a new game can do without until a card can be played, to keep the deal quick. */

/** A deal that hangs must not hold anything back for good. */
const MAX_WAIT = 10_000;

let waiting: Promise<void> | undefined;
let release: (() => void) | undefined;

/** Resolves at once unless a deal is under way. */
export const afterFirstCard = async (): Promise<void> => waiting;

export function expectFirstCard(): void {
  waiting ??= new Promise((resolve) => {
    release = resolve;
    setTimeout(resolve, MAX_WAIT);
  });
}

/** For when a card can be played, or the deal is given up. The browser gets to paint first. */
export function stopWaiting(): void {
  waiting = undefined;
  if (release) setTimeout(release);
}
