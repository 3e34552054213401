import { useEffect } from "preact/hooks";
import type { PublicEvent } from "../../../domain/types";
import { change } from "../../../sync/db";
import { FORMER_PLAYER } from "../../../ui/shownName";
import { withErasuresOf } from "./erasure";
import type { Checking } from "./useCheck";

/** Takes the names that a sound record shows as erased out of the events that this device saved. */
export function useErasures(checking: Checking | null, onErased?: () => void): void {
  const record = checking?.verdict && !checking.verdict.fault ? checking.record : undefined;
  useEffect(() => {
    if (!record || !JSON.stringify(record.events).includes(FORMER_PLAYER)) return;
    const erased = (events: PublicEvent[]) =>
      withErasuresOf(record.events, events) as PublicEvent[];
    change("games", record.id, (was) => {
      const firstSeen = was?.firstSeen && { firstSeen: erased(was.firstSeen) };
      return was && { ...was, events: erased(was.events), ...firstSeen };
    }).then(onErased);
  }, [record]);
}
