import type { ComponentChildren } from "preact";
import type { Outcome } from "../../api/types";
import { castOf, type Seated } from "../../domain/cast";
import { scoreLine } from "../../domain/scores";
import type { GameName, Options, Result, Seat } from "../../domain/types";
import { gameOf } from "../../games/registry";
import { list } from "../../lib/i18n/format";
import { isolate } from "../../lib/i18n/isolate";
import { fullName } from "../../table/regulars/names";
import { Card } from "../../ui/cards/Card";
import { seatName } from "../../ui/shownName";
import { t as shared } from "../../ui/strings";
import { t } from "./strings";

type EarlyEnd = Exclude<Result["reason"], "played" | "called_off">;

interface Listed {
  id: string;
  game: GameName;
  options: Options;
  seats: Seat[];
  result: Result | null;
  unchecked?: boolean;
  rated?: boolean;
  outcome?: Outcome | null;
}

interface GameRowProps {
  game: Listed;
  /** Null for somebody else's game. */
  you: number | null;
  href: string;
  when: string;
  /** In place of the outcome, while there is none. */
  status?: ComponentChildren;
  badge?: string | false;
}

export function GameRow({
  game: { id, game, options, seats, result, unchecked, rated, outcome: counted },
  you,
  href,
  when,
  status,
  badge,
}: GameRowProps) {
  const ours = (you ?? 0) % 2;
  const counts = result && result.reason !== "called_off";
  const outcome = counts && !unchecked && you !== null ? counted : null;
  const how = counts && result.reason !== "played" && t[result.reason as EarlyEnd];
  const title = [
    gameOf(game).title,
    gameOf(game).seatCounts.length > 1 && seats.length === 4 && t.inPairs,
    gameOf(game).matchLength?.(options),
  ];
  const names = (team: number) => namesOf({ id, seats }, team);
  const opponents = names(1 - ours);
  const against = you === null ? `${names(0)} – ${opponents}` : opponents && t.against(opponents);
  return (
    <a class="row game-row" href={href}>
      <span class="emblem">
        {gameOf(game).emblem.map((card) => (
          <Card key={card} card={card} />
        ))}
      </span>
      <span class="grow">
        <b>{title.filter(Boolean).join(" · ")}</b> <span class="hint">{against}</span>{" "}
        <span class="hint">{[when, rated && t.rated, how, badge].filter(Boolean).join(" · ")}</span>
      </span>{" "}
      <span class={`outcome ${outcome ?? ""}`}>
        {counts && <strong>{scoreLine(result.scores, ours)}</strong>}{" "}
        {outcome ? (
          <span class="badge">{t.outcomes[outcome]}</span>
        ) : result ? (
          !counts && <span class="badge">{t.calledOff}</span>
        ) : (
          status
        )}
      </span>
    </a>
  );
}

function namesOf(game: Seated, team: number): string {
  const inTeam = (_: unknown, at: number) => at % 2 === team;
  const seats = game.seats.filter(inTeam);
  const regulars = castOf(game)
    .filter(inTeam)
    .flatMap((it) => (it ? fullName(it) : []));
  const people = seats.flatMap((it) =>
    it.kind === "human" ? isolate(seatName(it) || t.player) : [],
  );
  const levels = new Set(seats.flatMap((it) => (it.kind === "bot" ? shared.levels[it.level] : [])));
  const names = list([...people, ...regulars]);
  return levels.size ? `${names} · ${t.computer([...levels].join(", "))}` : names;
}
