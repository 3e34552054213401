import { useLayoutEffect, useState } from "preact/hooks";
import type { Watched } from "./watched";

export function useWatched<T>(source: Watched<T>): T {
  const [, redraw] = useState({});
  useLayoutEffect(() => source.subscribe(() => redraw({})), [source]);
  return source.value;
}
