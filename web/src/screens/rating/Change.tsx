import "./rating.css";
import type { Shape } from "../../api/shapes";
import type { View } from "../../domain/types";
import { useAnswer } from "../../sync/useAnswer";
import { ratingText } from "../../ui/ratingText";
import { t } from "./strings";

/** What a finished game did to the player's rating. */
export function Change({ view }: { view: View }) {
  const { data, problem } = useAnswer<Shape<"GameRating">>(`/games/${view.id}/rating`, {
    isPending: (it) => it.status === "pending",
  });
  const { status, before, after } = data ?? {};
  if (!before || !after) {
    const words = { repeat: t.repeat, void: t.void, pending: t.pending, unrated: "", counted: "" };
    return <p class="rating-change hint">{status ? words[status] : !!problem && t.notLoaded}</p>;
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
