import "./offer-card.css";
import { gameOf } from "../../games/registry";
import { duration } from "../../lib/i18n/duration";
import { isolate } from "../../lib/i18n/isolate";
import type { Summary } from "../../sync/games";
import { Button } from "../../ui/Button";
import { useTask } from "../../ui/useTask";
import { nameIn } from "./names";
import { accept, decline } from "./offers";
import { t } from "./strings";

/** Both languages put the name first. */
function nameAndVerb(game: Summary): [string, string] {
  const { by = 0, rematch = false } = game.progress?.offer ?? {};
  return [isolate(nameIn(game, by)), rematch ? t.wantsRematch : t.invites];
}

export const offerText = (game: Summary): string => nameAndVerb(game).join(" ");

/** An offer and its two answers. Its words lead to the whole table, which accepts nothing. */
export function OfferCard({ game }: { game: Summary }) {
  const { title, matchLength } = gameOf(game.game);
  const clock = game.progress?.clock;
  const terms = [title, matchLength?.(game.options), clock && duration(clock)];
  const [name, verb] = nameAndVerb(game);
  const refuse = useTask(() => decline(game.id));
  return (
    <div class="offer-card">
      <a href={`/g/${game.id}`}>
        <b translate={false}>{name}</b> <span>{verb}</span>{" "}
        <small>{terms.filter(Boolean).join(" · ")}</small>
      </a>
      <Button onClick={refuse}>{t.decline}</Button>
      <Button kind="primary" onClick={() => accept(game.id)}>
        {t.accept}
      </Button>
    </div>
  );
}
