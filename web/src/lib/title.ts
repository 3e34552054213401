import { useEffect } from "preact/hooks";

let [name, mark] = ["Deste", ""];

/** Puts this before the tab's name, on every screen. */
export function markTitle(prefix: string): void {
  mark = prefix;
  document.title = mark + name;
}

/** Names the tab. `<Page>` does so by itself. */
export function useTitle(title?: string): void {
  useEffect(() => {
    name = title ? `${title} · Deste` : "Deste";
    markTitle(mark);
  }, [title]);
}
