import type { GameSettings } from "../../../api/types";
import { useObservable } from "../../../lib/useObservable";
import { me, uncountedGames } from "../../../sync/derived";
import { givenName } from "../../../table/regulars/names";
import { Button } from "../../../ui/Button";
import { justEarned, standings } from "../../home/regulars/standings";
import { startWith } from "../../setup/start";
import { t } from "./strings";

/** After the win that earns the next regular: the same game against them. */
export function NextRegular({ again }: { again: GameSettings }) {
  const all = standings(again.game, useObservable(me)?.regulars, uncountedGames());
  const next = again.regular && justEarned(all, again.regular);
  if (!next) return null;
  const seats = again.seats.map((seat) => (seat === "me" ? seat : (`bot:${next.level}` as const)));
  return (
    <Button
      class="new-opponent"
      onClick={() => startWith({ ...again, seats, regular: next.regular })}
    >
      {t.nextRegular(givenName(next.regular))}
    </Button>
  );
}
