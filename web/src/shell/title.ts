import { useEffect } from "preact/hooks";

/** Names the tab. `<Page>` does so by itself. */
export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Deste` : "Deste";
  }, [title]);
}
