import "../setup/join.css";
import { useState } from "preact/hooks";
import type { View } from "../../../domain/types";
import { gameOf } from "../../../games/registry";
import { navigate } from "../../../lib/router";
import { useObservable } from "../../../lib/useObservable";
import { activeGames } from "../../../sync/games";
import type { Session } from "../../../sync/session";
import { Button } from "../../../ui/Button";
import { Page } from "../../../ui/Page";
import { useTask } from "../../../ui/useTask";
import { isolatedName } from "../names";
import { roleForPlayer, Seating } from "../Seating";
import { t } from "../strings";
import { Terms } from "../Terms";

interface Props {
  session: Session;
  view: View;
  onAccept: () => void;
}

/** A rematch or invitation that the player has yet to answer. Looking at it accepts nothing. */
export function Offered({ session, view, onAccept }: Props) {
  const { seats, host, game, status } = view;
  const you = view.you as number;
  const name = isolatedName(seats[host], seats);
  const listed = useObservable(activeGames)?.find((it) => it.id === view.id);
  const [declining, setDeclining] = useState(false);
  const decline = useTask(async () => {
    setDeclining(true);
    await session.send({ type: status === "waiting" ? "leave" : "call_off" });
    navigate("/", { replace: true });
  });
  return (
    <Page
      title={t.invitation}
      footer={
        <div class="buttons">
          <Button onClick={decline}>{t.decline}</Button>
          <Button kind="primary" disabled={declining} onClick={onAccept}>
            {t.accept}
          </Button>
        </div>
      }
    >
      <h2 class="invited">
        {listed?.progress?.offer?.rematch
          ? t.wantsRematch(name)
          : t.invites(name, gameOf(game).title)}
      </h2>
      <Seating
        places={seats.map((seat, at) => ({ seat, role: roleForPlayer(at, you) }))}
        from={you}
      >
        <Terms {...view} />
      </Seating>
    </Page>
  );
}
