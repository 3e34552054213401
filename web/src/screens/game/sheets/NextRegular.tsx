import type { GameSettings } from "../../../api/types";
import { useObservable } from "../../../lib/useObservable";
import { me, uncountedGames } from "../../../sync/derived";
import { fullName } from "../../../table/regulars/names";
import { Portrait } from "../../../table/regulars/Portrait";
import { justEarned, standings } from "../../../table/regulars/standings";
import { Button } from "../../../ui/Button";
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
      class="next-regular"
      onClick={() => startWith({ ...again, seats, regular: next.regular })}
    >
      <Portrait of={next.regular} />
      {t.nextRegular(fullName(next.regular))}
    </Button>
  );
}
