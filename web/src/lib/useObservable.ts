import { useLayoutEffect, useState } from "preact/hooks";
import type { Observable } from "./observable";

export function useObservable<T>(source: Omit<Observable<T>, "set">): T {
  const [, redraw] = useState({});
  useLayoutEffect(() => source.subscribe(() => redraw({})), [source]);
  return source.value;
}
