import { useMemo } from "preact/hooks";
import { gamePath } from "../../api/paths";
import type { GameRecord } from "../../domain/record";
import { loadRecord } from "../../sync/pastGames";
import { useAnswer } from "../../sync/useAnswer";
import { t as shared } from "../../ui/strings";
import { firstDifference, nameIn, personIn, type Turn, turnsOf } from "./turns";
import type { Par } from "./types";

/** In an address, this stands for the expert's game in place of a rival's id. */
export const PAR = "par";

export type Side = { name: string; record: GameRecord; seat: number; turns: Turn[] };

/** Your finished game `id`, and the `other` on the same cards. Needs `loadRules`. */
export function useComparison(id: string, other: string) {
  const isPar = other === PAR;
  const par = useAnswer<Par>(isPar ? gamePath(id, "/par?wait=0") : null, {
    isPending: (it) => !it.record,
  });
  const rival = useAnswer<GameRecord>(
    isPar ? null : gamePath(id, `/rivals/${encodeURIComponent(other)}`),
  );
  const { problem, reload, data } = isPar ? par : rival;
  const own = useAnswer(id, { ask: () => loadRecord(id) });

  const record = isPar ? par.data?.record : rival.data;
  const games = useMemo(() => {
    if (!own.data || !record) return;
    const [yours, theirs] = [own.data, record].map(
      (it): Side => ({ name: nameIn(it), record: it, seat: personIn(it), turns: turnsOf(it) }),
    );
    if (isPar) theirs.name = shared.levels.expert;
    return { yours, theirs, differs: firstDifference(yours.turns, theirs.turns) };
  }, [own.data?.id, record?.id]);
  return {
    games,
    field: par.data?.field,
    working: isPar && !!data && !record,
    problem: problem ?? own.problem,
    retry: () => {
      reload();
      own.reload();
    },
  };
}

/** The other game's replay, at the position just before the first turn that differs. */
export const replayFrom = (id: string, other: string, theirs: Side, differs: number): string =>
  `/g/${id}/compare/${other}/${((theirs.turns[differs] ?? theirs.turns[0])?.seq ?? 1) - 1}`;
