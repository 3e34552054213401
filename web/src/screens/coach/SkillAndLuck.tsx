import { percent } from "../../lib/i18n/format";
import { signedPercent } from "./format";
import { t } from "./strings";
import type { Reviewed } from "./useReview";
import "./skill-and-luck.css";

/** From an even start to the result: how much was your moves, and how much was luck. */
export function SkillAndLuck({ review }: { review: Reviewed }) {
  // Rounded first, so that the four figures add up as shown.
  const [cost, end] = [review.cost, review.end].map((share) => Math.round(100 * share) / 100);
  const luck = end - 0.5 + cost;
  const reach = Math.max(cost, Math.abs(luck), 0.5);
  const resigned = review.view.result?.reason === "resigned";
  const swing = (name: string, share: number) => (
    <div class={share < 0 ? "down" : "up"} style={{ "--size": Math.abs(share) / reach }}>
      <dt>{name}</dt>
      <dd>{signedPercent(share)}</dd>
    </div>
  );
  return (
    <section class="panel">
      <h2>{t.skillAndLuck}</h2>
      <dl class="ledger">
        <div>
          <dt>{t.evenStart}</dt>
          <dd>{percent(0.5)}</dd>
        </div>
        {swing(t.yourMoves, -cost)}
        {swing(t.luck, luck)}
        <div>
          <dt>{resigned ? t.whenResigned : t.result}</dt>
          <dd>{percent(end)}</dd>
        </div>
      </dl>
      <p class="hint">{t.luckIs}</p>
    </section>
  );
}

export function summary({ view, cost, luck, end }: Reviewed): string {
  if (view.result?.reason === "resigned") return t.stories.resigned;
  if (end === 0.5) return t.stories.draw;
  if (end) return cost ? t.stories.luckyWin : t.stories.cleanWin;
  if (!cost) return t.stories.cleanLoss;
  if (luck > 0.005) return t.stories.wastedLuck;
  return -luck > cost ? t.stories.unluckyLoss : t.stories.earnedLoss;
}
