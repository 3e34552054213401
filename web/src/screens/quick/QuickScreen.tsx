import "./quick.css";
import { useLayoutEffect } from "preact/hooks";
import type { GameName, View } from "../../domain/types";
import { gameOf } from "../../games/registry";
import { minutesAndSeconds } from "../../lib/i18n/duration";
import { back, type ScreenProps } from "../../lib/router";
import { useObservable } from "../../lib/useObservable";
import { attend, ending, type Search, search, stop } from "../../sync/quickMatch";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { t as shared } from "../../ui/strings";
import { useExplanation } from "../../ui/useExplanation";
import { type Place, roleForPlayer, Seating } from "../friends/Seating";
import { Terms } from "../friends/Terms";
import { ComputerOffer } from "./ComputerOffer";
import { watchSearch } from "./MatchFound";
import NameSwitch from "./NameSwitch";
import { t } from "./strings";
import { useSeconds } from "./useSeconds";

const OFFER_SECONDS = 10;

/** Waits for a quick match. Leaving it stops the search, except to play the computer meanwhile. */
export default function QuickScreen({ params }: ScreenProps) {
  const game = params.game as GameName;
  const state = useObservable(search);
  const ended = useObservable(ending);
  const refusal = useExplanation(ended?.why === "refused" ? ended.problem.code : undefined);
  useLayoutEffect(() => {
    watchSearch();
    attend(game);
    return () => void (search.value?.attending && search.value.game === game && stop());
  }, [game]);

  return (
    <Page title={t.title} class="quick">
      {state && <Waiting {...state} />}
      {refusal && (
        <div class="empty">
          <span class="tile" />
          <p role="alert">{refusal}</p>
          <Button kind="primary" onClick={() => attend(game)}>
            {shared.retry}
          </Button>
        </div>
      )}
    </Page>
  );
}

function Waiting(state: Search) {
  const { game, view, queue, since } = state;
  const seconds = useSeconds(since);
  const [you, seats] = [view?.you ?? 0, view?.seats ?? seatsBeforeAnswer(game)];
  const open = seats.filter((seat) => seat.kind === "open").length;
  const places = seats.map((seat, at): Place => {
    const agreed = open > 0 && seat.kind === "human" && queue?.agreed.includes(at);
    return { seat, role: roleForPlayer(at, you), note: agreed ? t.agreed : undefined };
  });
  return (
    <>
      <Seating places={places} from={you}>
        <div class="quick-status" role="status">
          <p>{state.unreachable ? t.reconnecting : open ? t.looking(open) : t.full}</p>
          <p>{open > 0 && !state.unreachable && detail(state)}</p>
        </div>
        {view && <Terms {...view} />}
        <p class="quick-time" role="timer" aria-label={t.waited}>
          {minutesAndSeconds(seconds)}
        </p>
      </Seating>
      {view && open > 0 && (
        <>
          {seconds >= OFFER_SECONDS && <ComputerOffer view={view} agrees={state.agrees} />}
          <section class="panel">
            <NameSwitch />
          </section>
          <Button kind="danger" onClick={() => back()}>
            {t.stop}
          </Button>
          <p class="hint">{t.stay}</p>
        </>
      )}
    </>
  );
}

function detail({ queue, letDown }: Search): string {
  if (!queue) return "";
  if (queue.delay) return t.delay(queue.delay);
  return `${letDown ? `${t.letDown} ` : ""}${t.others(queue.waiting)}`;
}

const seatsBeforeAnswer = (game: GameName): View["seats"] =>
  Array.from({ length: Math.min(...gameOf(game).seatCounts) }, (_, at) =>
    at ? { kind: "open" } : { kind: "human", name: "" },
  );
