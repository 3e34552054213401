import "./rating.css";
import { useEffect, useState } from "preact/hooks";
import type { Shape } from "../../api/shapes";
import type { View } from "../../domain/types";
import { ratingText } from "../../ui/ratingText";
import { t } from "./strings";
import { useAnswer } from "./useAnswer";

const ASK_AGAIN_AFTER = 3000;

/** What a finished game did to the player's rating. */
export function Change({ view }: { view: View }) {
  const [attempt, setAttempt] = useState(0);
  const answer = useAnswer<Shape<"GameRating">>(`/games/${view.id}/rating`, attempt);
  useEffect(() => {
    if (answer?.status !== "pending") return;
    const timer = setTimeout(setAttempt, ASK_AGAIN_AFTER, attempt + 1);
    return () => clearTimeout(timer);
  }, [answer]);

  const { status, before, after } = answer ?? {};
  if (!before || !after) {
    const words = { repeat: t.repeat, void: t.void, pending: t.pending, unrated: "", counted: "" };
    return <p class="rating-change hint">{status && words[status]}</p>;
  }
  const gain = after.value - before.value;
  const [from, to] = [before, after].map(({ value }) => String(value));
  return (
    <p class="rating-change">
      <span class="sr-only">{gain ? t.changed(from, to) : t.unchanged(to)}</span>
      <span aria-hidden="true">
        {t.rating} <b>{ratingText(after)}</b>
        <em class={gain > 0 ? "up" : gain < 0 ? "down" : ""}>
          {gain > 0 ? "+" : gain < 0 ? "−" : "±"}
          {Math.abs(gain)}
        </em>
      </span>
    </p>
  );
}
