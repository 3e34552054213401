import { opponentsIn } from "../../../domain/cast";
import { givesChallenge } from "../../../domain/challenge";
import { repeatsDeal } from "../../../domain/terms";
import type { View } from "../../../domain/types";
import { useObservable } from "../../../lib/useObservable";
import { storeVersion } from "../../../sync/changes";
import { peek } from "../../../sync/db";
import { type GameSettings, me } from "../../../sync/games";
import { Breakdown } from "../../../table/Breakdown";
import { LastWord } from "../../../table/regulars/talk/LastWord";
import { teamsOf } from "../../../table/seating";
import { useWords } from "../../../table/words";
import { Button } from "../../../ui/Button";
import { AGAIN, PEOPLE } from "../../../ui/icons";
import { lazy } from "../../../ui/lazy";
import { Sheet } from "../../../ui/Sheet";
import { t as shell } from "../../../ui/strings";
import { BlockButton } from "../../blocks/BlockButton";
import { comparisonOf } from "../../daily/afterGame";
import { ResultNotes } from "../../friends/absence/ResultNotes";
import { HeadToHead } from "../../friends/multiplayer/HeadToHead";
import { Rematch, RematchOffer } from "../../friends/multiplayer/Rematch";
import { AgainButton as QuickAgain } from "../../quick/AgainButton";
import { wasAskedRated } from "../../rating/asked";
import { Change as RatingChange } from "../../rating/Change";
import { startWith } from "../../setup/start";
import { t as game } from "../strings";
import { NextRegular } from "./NextRegular";
import type { SheetProps } from "./Sheets";
import { t } from "./strings";

/** The verifier is large, so it comes later, into a space that is kept for it. */
const Check = lazy(() => import("../../history/Check"), { quiet: true });

/** The same game again, if everyone else at the table was the computer. */
function sameAgain({ id, game, options, seats, you, rated }: View): GameSettings | null {
  if (you === null || seats.some((seat, at) => at !== you && seat.kind !== "bot")) return null;
  return {
    game,
    options,
    rated,
    regular: opponentsIn({ id, seats })[0],
    seats: seats.map((seat) => (seat.kind === "bot" ? (`bot:${seat.level}` as const) : "me")),
  };
}

export function Result({ session, view, events, spectatorKey, open }: SheetProps) {
  const words = useWords(view);
  const { result, you, id } = view;
  useObservable(storeVersion);
  const profile = useObservable(me);
  // Until the store has this result, the streak is the previous one.
  const stats = you !== null && peek("summaries", id)?.result && profile?.stats[view.game];
  if (!result) return null;

  const again = sameAgain(view);
  const comparison = comparisonOf(view);
  const challenge = givesChallenge(view) && `/g/${id}/challenge`;
  const won = you !== null && result.winner === you % 2;
  const resignation = events.find(
    ({ type }) => type === "player_resigned" || type === "game_claimed",
  );
  const summary = you !== null && view.table ? peek("summaries", id) : undefined;
  const uncounted = !!summary?.result && !summary.outcome && !summary.unchecked;
  const shared = spectatorKey ? `?key=${encodeURIComponent(spectatorKey)}` : "";
  return (
    <Sheet
      title={uncounted ? t.uncounted : words.outcome(result)}
      onClose={() => open(null)}
      class={`result ${won ? "won" : ""}`}
    >
      {view.table && (
        <div class="final felt">
          <p class="final-score">
            <span class="sr-only">{words.scores(result.scores)}</span>
            <span aria-hidden="true">
              {teamsOf(view)
                .map((team) => result.scores[team])
                .join(" – ")}
            </span>
          </p>
          <p>
            {resignation && `${words.event(resignation)} `}
            {stats && (
              <span class="streak">
                {repeatsDeal(view) ? t.outsideStreak : t.streak(stats.streak, stats.best)}
              </span>
            )}
          </p>
          {challenge && <Button icon={PEOPLE} label={t.challenge} href={challenge} />}
        </div>
      )}
      {you !== null && view.table && wasAskedRated(events) && <RatingChange view={view} />}
      <LastWord view={view} />
      {(view.clock || !again) && <ResultNotes view={view} events={events} uncounted={uncounted} />}
      {you !== null && !again && (
        <div class="together">
          <HeadToHead view={view} />
          <RematchOffer session={session} view={view} />
          <BlockButton view={view} round />
        </div>
      )}
      {view.table && (
        <div class="check-space">
          <Check id={id} shareKey={spectatorKey} />
        </div>
      )}
      <Breakdown view={view} />
      {view.table && (
        <div class="buttons">
          <Button onClick={() => open("moves")}>{game.moves}</Button>
          <Button href={`/g/${id}/replay${shared}`}>{t.replay}</Button>
          {you !== null && <Button href={`/g/${id}/review`}>{t.review}</Button>}
          {challenge && (
            <Button class="challenge" icon={PEOPLE} href={challenge}>
              {t.challenge}
            </Button>
          )}
        </div>
      )}
      <div class="buttons onward">
        <Button href="/">{shell.home}</Button>
        {you !== null && view.public && <QuickAgain game={view.game} />}
        {you !== null && !again && <Rematch session={session} view={view} />}
        {comparison && (
          <Button kind="primary" href={comparison}>
            {view.preset?.source ? t.sideBySide : t.againstPar}
          </Button>
        )}
        {again && !comparison && won && !view.public && <NextRegular again={again} />}
        {again && !comparison && (
          <Button kind="primary" icon={AGAIN} onClick={() => startWith(again)}>
            {t.again}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
