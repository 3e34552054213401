import { useEffect, useState } from "preact/hooks";
import { explain } from "./explain";

/** The words for a problem's code, once they have loaded. */
export function useExplanation(code?: string): string | null {
  const [found, setFound] = useState<[string, string] | null>(null);
  useEffect(() => {
    if (code) explain(code).then((text) => setFound([code, text]));
  }, [code]);
  return found && found[0] === code ? found[1] : null;
}
