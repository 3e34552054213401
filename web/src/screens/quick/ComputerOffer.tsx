import { isSolo } from "../../domain/seats";
import type { View } from "../../domain/types";
import { navigate } from "../../lib/router";
import { activeGames } from "../../sync/games";
import { amend } from "../../sync/quickMatch";
import { PLAY } from "../../ui/icons";
import { Row } from "../../ui/Row";
import { Switch } from "../../ui/Switch";
import { toast } from "../../ui/toast";
import { TEA } from "../friends/icons";
import { t } from "./strings";

/** The two ways to play the computer when people are slow to come. */
export function ComputerOffer({ view, agrees }: { view: View; agrees: boolean }) {
  const alone = view.seats.filter((seat) => seat.kind === "human").length === 1;
  function playMeanwhile(): void {
    amend({ attending: false, agrees: false });
    const kept = activeGames.value?.find(
      (it) => it.game === view.game && isSolo(it) && !it.rated && !it.preset && !it.clock,
    );
    navigate(kept ? `/g/${kept.id}` : `/play/${view.game}`, { replace: true });
    toast(t.willCall);
  }
  return (
    <div class="rows quick-offer">
      <Row icon={PLAY} title={t.meanwhile} hint={t.meanwhileHint} onClick={playMeanwhile} />
      {alone ? (
        <Row
          icon={TEA}
          title={t.seatComputer}
          hint={t.seatComputerHint}
          onClick={() => amend({ agrees: true })}
        />
      ) : (
        <Switch
          label={t.agree}
          hint={t.agreeHint}
          checked={agrees}
          onChange={(agrees) => amend({ agrees })}
        />
      )}
    </div>
  );
}
