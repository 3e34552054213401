import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { t } from "./strings";

/** Ends a paged list, and loads the next page as it nears the viewport. */
export function More({ onReach }: { onReach: () => void }) {
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((it) => it.isIntersecting) && onReach(),
      { rootMargin: "600px" },
    );
    if (end.current) observer.observe(end.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={end} class="buttons">
      <Button onClick={onReach}>{t.more}</Button>
    </div>
  );
}
