import { useEffect, useState } from "preact/hooks";
import type { GameName } from "../../domain/types";
import type { BonusText } from "../../games/definition";
import { gameOf } from "../../games/registry";
import { number } from "../../lib/i18n/format";
import { stringsReady } from "../../lib/i18n/strings";
import { peek, read } from "../../sync/db";
import { type Bonuses, bonusesIn } from "./bonuses";
import type { Played } from "./figures";
import { t } from "./strings";

const KINDS = ["made", "given"] as const;

/** The server's count or, for a game that it has yet to list, that of the events on the device. */
async function countOf({ id }: Played): Promise<Bonuses[]> {
  const summary = peek("summaries", id);
  if (summary?.bonuses) return [summary.bonuses];
  const events = summary && (await read("games", id))?.events;
  return events?.length === summary?.version && summary && events
    ? [bonusesIn(events, summary.you, summary.seats.length)]
    : [];
}

async function textOf(game: GameName): Promise<BonusText | undefined> {
  const { bonusText } = (await gameOf(game).loadPages()).default;
  await stringsReady();
  return bonusText;
}

/** The takes with a bonus that were made and given away, once there has been one. */
export function BonusPanel({ game, games }: { game: GameName; games: Played[] }) {
  const [found, setFound] = useState<{ text?: BonusText; counts: Bonuses[] }>();
  const listed = games.map(({ id }) => `${id}${!peek("summaries", id)?.bonuses}`).join();
  useEffect(() => {
    let current = true;
    Promise.all([textOf(game), Promise.all(games.map(countOf))]).then(
      ([text, counts]) => current && setFound({ text, counts: counts.flat() }),
      () => {},
    );
    return () => {
      current = false;
    };
  }, [listed]);
  if (!found?.text || !found.counts.some((it) => it.made || it.given)) return null;

  const { text, counts } = found;
  const total = (kind: keyof Bonuses) => counts.reduce((sum, it) => sum + it[kind], 0);
  return (
    <section class="panel bonuses">
      <div>
        <h2>{text.title}</h2>
        <p class="hint">{t.among(counts.length)}</p>
      </div>
      <dl class="figures">
        {KINDS.map((kind) => (
          <div key={kind} class={kind}>
            <dt>{text[kind]}</dt>
            <dd>{number(total(kind))}</dd>
          </div>
        ))}
      </dl>
      <div class="share">
        {KINDS.filter(total).map((kind) => (
          <i key={kind} class={kind === "made" ? "won" : "lost"} style={{ flex: total(kind) }} />
        ))}
      </div>
      <p class="hint">{text.givenIs}</p>
    </section>
  );
}
