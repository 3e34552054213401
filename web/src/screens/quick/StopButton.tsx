import { gameOf } from "../../games/registry";
import { useObservable } from "../../lib/useObservable";
import { search, stop } from "../../sync/quickMatch";
import { Button } from "../../ui/Button";
import { PEOPLE } from "../../ui/icons";
import { t } from "./strings";

/** For the menu of a game that is played while waiting. */
export function StopButton() {
  const game = useObservable(search)?.game;
  return game ? (
    <Button icon={PEOPLE} onClick={stop}>
      {t.stillLooking(gameOf(game).title)}
    </Button>
  ) : null;
}
