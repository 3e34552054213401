import { date } from "../../lib/i18n/format";
import { stateOf } from "./check/Findings";
import { t } from "./check/strings";
import { useCheck } from "./check/useCheck";
import type { Found } from "./files/opened";
import { parse } from "./files/parse";
import { GameRow } from "./GameRow";

/** A game of the open file. Its score shows only once the moves have been found to give it. */
export function OpenedRow({ game, href }: { game: Found; href: string }) {
  const checking = useCheck(game.id || "?", async () => parse(game.text));
  const state = checking ? stateOf(checking) : "checking";
  const holds = state === "played" || state === "lawful" || state === "incomplete";
  return (
    <GameRow
      game={holds ? game : { ...game, result: null }}
      you={null}
      href={href}
      when={game.began ? date(game.began, { dateStyle: "medium", timeStyle: "short" }) : ""}
      badge={state !== "unsound" && t.marks[state]}
      status={state === "unsound" && <span class="badge unsound">{t.marks.unsound}</span>}
    />
  );
}
