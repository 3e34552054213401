/** A refusal by the server, or `unreachable` with status 0 when it gave no answer of its own. */
export class Problem extends Error {
  constructor(
    readonly code: string,
    readonly detail: string,
    readonly status = 0,
    /** Further members: `seq` of a refused record, and `retryAfter` in seconds. */
    readonly more: { seq?: number; retryAfter?: number } = {},
  ) {
    super(detail);
  }

  /** The same request may yet succeed. */
  get retryable(): boolean {
    const { status, code } = this;
    return !status || status === 429 || (status >= 500 && code !== "game_damaged");
  }
}

/** The server won't hear this player for now, so it has not judged what they sent. */
export const refusesPlayer = ({ status, code }: Problem): boolean =>
  status === 401 || code === "player_banned";

export const unreachable = (): Problem =>
  new Problem("unreachable", "The server can't be reached. Check your connection.");
