import { percent } from "../../lib/i18n/format";
import { signedPercent } from "./format";
import { t } from "./strings";
import type { Reviewed } from "./useReview";
import "./skill-and-luck.css";

const isGivenUp = (reason?: string) => reason === "resigned" || reason === "idle";

/** From an even start to the result: how much was your moves, and how much was luck. */
export function SkillAndLuck({ review }: { review: Reviewed }) {
  const { cost, luck, end } = review;
  const reach = Math.max(cost, Math.abs(luck), 0.5);
  const reason = review.view.result?.reason;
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
          <dt>
            {isGivenUp(reason) ? t.whenResigned : reason === "claimed" ? t.whenClaimed : t.result}
          </dt>
          <dd>{percent(end)}</dd>
        </div>
      </dl>
      <p class="hint">{t.luckIs}</p>
    </section>
  );
}

export function summary({ view, cost, luck, end, giveaways }: Reviewed): string {
  if (isGivenUp(view.result?.reason)) return t.summaries.resigned;
  if (view.result?.reason === "claimed") return t.summaries.claimed;
  if (end === 0.5) return t.summaries.draw;
  if (!cost && giveaways?.length) return end ? t.summaries.looseWin : t.summaries.looseLoss;
  if (end) return cost ? t.summaries.luckyWin : t.summaries.cleanWin;
  if (!cost) return t.summaries.cleanLoss;
  if (luck > 0.005) return t.summaries.wastedLuck;
  return -luck >= cost ? t.summaries.unluckyLoss : t.summaries.earnedLoss;
}
