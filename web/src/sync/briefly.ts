/** Longer than a healthy store takes, and too short to notice. */
const GRACE = 200;

let overdue = 0;

/**
 * How online play uses the store: it takes the answer if that comes promptly, and otherwise goes on
 * without it. While any answer is overdue, it doesn't wait at all.
 */
export function briefly<T>(stored: Promise<T>, limit = GRACE): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(
      async () => {
        resolve(undefined);
        overdue++;
        await stored;
        overdue--;
      },
      overdue ? 0 : limit,
    );
    stored.then((answer) => {
      clearTimeout(timer);
      resolve(answer);
    });
  });
}
