import "../friends/absence/absence.css";
import { useEffect } from "preact/hooks";
import { scoreLine } from "../../domain/scores";
import { useObservable } from "../../lib/useObservable";
import { storeVersion } from "../../sync/changes";
import { peek } from "../../sync/db";
import type { Summary } from "../../sync/games";
import { markEndSeen, unseenEnds } from "../../sync/unseenEnds";
import { Button } from "../../ui/Button";
import { CLOSE } from "../../ui/icons";
import { toast } from "../../ui/toast";
import { t } from "../friends/absence/strings";
import { titleOf } from "../friends/absence/titleOf";
import { HomeSection } from "./HomeSection";

const announced = new Set<string>();

/** On Home: each game that ended while you were not at its table, until you open or dismiss it. */
export default function EndedWithoutYou() {
  useObservable(storeVersion);
  const games = useObservable(unseenEnds).flatMap((id) => peek("summaries", id) ?? []);
  // The section lies below the Play cards, where a phone doesn't show it.
  useEffect(() => {
    const [latest] = games.filter((game) => !announced.has(game.id));
    for (const game of games) announced.add(game.id);
    if (latest) toast(`${titleOf(latest)}: ${ending(latest)}`);
  });
  if (!games.length) return null;
  return (
    <HomeSection title={t.endedWithoutYou} class="ended-without-you">
      {games.map((game) => (
        <div key={game.id} class="ended">
          <a href={`/g/${game.id}`}>
            <b>{titleOf(game)}</b> <span>{ending(game)}</span>
          </a>
          <Button
            kind="quiet"
            icon={CLOSE}
            label={t.dismiss(titleOf(game))}
            onClick={() => markEndSeen(game.id)}
          />
        </div>
      ))}
    </HomeSection>
  );
}

function ending({ result, outcome, you, away, played_for }: Summary): string {
  if (!result || result.reason === "called_off") return t.calledOff;
  const score = scoreLine(result.scores, you);
  return [
    `${outcome ? t.outcomes[outcome] : t.noOutcome} (${score}).`,
    result.reason === "resigned" && t.resigned,
    result.reason === "idle" && t.idle,
    result.reason === "claimed" && (away?.includes(you) ? t.claimedFromYou : t.claimed),
    played_for?.[you] && t.turnsForYou(played_for[you]),
  ]
    .filter(Boolean)
    .join(" ");
}
