/** A path with those of `values` that are set as its query. */
export function withQuery(path: string, values: Record<string, unknown>): string {
  const set = Object.entries(values).filter(([, value]) => value != null);
  return set.length ? `${path}?${new URLSearchParams(set as string[][])}` : path;
}

export const gamePath = (id: string, rest = ""): string =>
  `/games/${encodeURIComponent(id)}${rest}`;
