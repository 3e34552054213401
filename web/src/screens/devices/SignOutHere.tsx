import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { useTask } from "../../ui/useTask";
import { Confirm } from "./Confirm";
import { type Losses, lossesOfSigningOut, signOutHere } from "./leave";
import { t } from "./strings";

export function SignOutHere() {
  const [losses, setLosses] = useState<Losses>();
  const ask = useTask(async () => setLosses(await lossesOfSigningOut()));
  return (
    <>
      <Button class="sign-out-here" onClick={ask}>
        {t.signOutHere}
      </Button>
      {losses && (
        <Confirm
          title={t.askSignOutHere}
          action={losses.player || losses.games || losses.moves ? t.signOutAnyway : t.signOut}
          onConfirm={() => signOutHere(losses.device)}
          onClose={() => setLosses(undefined)}
        >
          {losses.player && <p class="warning">{t.losesPlayer}</p>}
          {losses.games > 0 && <p class="warning">{t.losesGames(losses.games)}</p>}
          {losses.moves && <p class="warning">{t.losesMoves}</p>}
          <p>
            {t.signOutHereText} {losses.device && !losses.player && t.wayBack}
          </p>
        </Confirm>
      )}
    </>
  );
}
