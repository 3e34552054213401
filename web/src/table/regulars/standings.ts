import type { GameSummary, Me } from "../../api/types";
import { opponentsIn } from "../../domain/cast";
import { REGULARS, type Regular } from "../../domain/regulars";
import { repeatsDeal } from "../../domain/terms";
import type { GameName, Level } from "../../domain/types";

export type Standing = { regular: Regular; level: Level; won: number; drawn: number; lost: number };

/** One win may be luck. */
export const WINS_TO_MOVE_UP = 2;

/** From the weakest regular up: the server's record, and the results that it still lacks. */
export function standings(game: GameName, known: Me["regulars"], since: GameSummary[]): Standing[] {
  return (Object.keys(REGULARS) as Level[]).flatMap((level) =>
    REGULARS[level].map((regular) => {
      const standing = { regular, level, won: 0, drawn: 0, lost: 0, ...known?.[game]?.[regular] };
      for (const it of since.filter((it) => !repeatsDeal(it))) {
        if (it.game === game && it.outcome && opponentsIn(it).includes(regular))
          standing[it.outcome]++;
      }
      return standing;
    }),
  );
}

export const isBeaten = ({ won }: Standing): boolean => won >= WINS_TO_MOVE_UP;

/** The next regular, if the wins against `beaten` have only just earned them. */
export function justEarned(all: Standing[], beaten: Regular): Standing | undefined {
  const at = all.findIndex((it) => it.regular === beaten);
  const next = suggested(all);
  return all[at]?.won === WINS_TO_MOVE_UP && next === all[at + 1] ? next : undefined;
}

/** The one after the strongest who has been beaten, or the last. */
export const suggested = (all: Standing[]): Standing =>
  all[Math.min(all.findLastIndex(isBeaten) + 1, all.length - 1)];
