import { useState } from "preact/hooks";
import type { GameSettings } from "../../../api/types";
import type { View } from "../../../domain/types";
import { prefs, setPrefs } from "../../../lib/prefs";
import { navigate } from "../../../lib/router";
import { Button } from "../../../ui/Button";
import { t as shell } from "../../../ui/strings";
import { CarrySwitch } from "../../setup/CarrySwitch";
import { lastSetup } from "../../setup/lastSetup";
import { OfflineButton } from "../../setup/OfflineButton";
import { rememberStalled } from "./CallBack";
import { t } from "./strings";

interface Props {
  view: View;
  carriable: boolean;
  noSearch: boolean;
}

/** The same game, with the computer in every other seat. */
function likeThis({ game, options, seats, you }: View): GameSettings {
  const { level } = seats.find((seat) => seat.kind === "bot") ?? lastSetup(game);
  return {
    game,
    options,
    seats: seats.map((_, at) => (at === you ? "me" : (`bot:${level}` as const))),
  };
}

/** For a table that can't go on: another game meanwhile, and the choice that prevents it. */
export function Stalled({ view, carriable, noSearch }: Props) {
  const [open, setOpen] = useState(true);
  const [offersCarry] = useState(carriable && !noSearch && prefs.value.carry !== false);
  function close() {
    if (offersCarry) setPrefs({ carry: !!prefs.value.carry });
    setOpen(false);
  }
  function leaveFor(id: string) {
    close();
    if (!view.offline) rememberStalled(view.id);
    navigate(`/g/${id}`);
  }
  if (!open) return null;
  return (
    <div class="signal-offer stalled">
      <OfflineButton
        settings={likeThis(view)}
        label={t.meanwhile}
        noSearch={noSearch}
        onStarted={leaveFor}
      />
      {!view.offline && <p class="hint">{t.callYou}</p>}
      {offersCarry && <CarrySwitch stalled />}
      <Button kind="quiet" onClick={close}>
        {shell.close}
      </Button>
    </div>
  );
}
