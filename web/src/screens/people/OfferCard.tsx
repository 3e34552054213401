import "./offer-card.css";
import { gameOf } from "../../games/registry";
import type { Summary } from "../../sync/games";
import { Button } from "../../ui/Button";
import { useTask } from "../../ui/useTask";
import { duration } from "../friends/duration";
import { nameIn } from "./names";
import { accept, decline } from "./offers";
import { t } from "./strings";

export function offerText(game: Summary): string {
  const { by = 0, rematch = false } = game.progress?.offer ?? {};
  return (rematch ? t.wantsRematch : t.invites)(`\u2068${nameIn(game, by)}\u2069`);
}

/** An offer and its two answers. Its words lead to the whole table, which accepts nothing. */
export function OfferCard({ game }: { game: Summary }) {
  const { title, matchLength } = gameOf(game.game);
  const clock = game.progress?.clock;
  const terms = [title, matchLength?.(game.options), clock && duration(clock)];
  const refuse = useTask(() => decline(game.id));
  return (
    <div class="offer-card">
      <a href={`/g/${game.id}`}>
        <b>{offerText(game)}</b> <small>{terms.filter(Boolean).join(" · ")}</small>
      </a>
      <Button onClick={refuse}>{t.decline}</Button>
      <Button kind="primary" onClick={() => accept(game.id)}>
        {t.accept}
      </Button>
    </div>
  );
}
