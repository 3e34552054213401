import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { t } from "./strings";

/** The end of a list that goes on. It asks by itself as it nears the screen. */
export function More({ onReach }: { onReach: () => void }) {
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const watcher = new IntersectionObserver(
      (seen) => seen.some((it) => it.isIntersecting) && onReach(),
      { rootMargin: "600px" },
    );
    if (end.current) watcher.observe(end.current);
    return () => watcher.disconnect();
  }, []);
  return (
    <div ref={end} class="buttons">
      <Button onClick={onReach}>{t.more}</Button>
    </div>
  );
}
