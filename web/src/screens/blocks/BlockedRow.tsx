import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../../api/problem";
import { type Block, fetchBlocks, unblock } from "../../sync/blocks";
import { explain } from "../../ui/explain";
import { Row } from "../../ui/Row";
import { Sheet } from "../../ui/Sheet";
import { shownName } from "../../ui/shownName";
import { t as shared } from "../../ui/strings";
import { BAN } from "./icons";
import { Person } from "./Person";
import { t } from "./strings";

/** The row in the settings that lists whom the player has blocked. */
export function BlockedRow() {
  const [open, setOpen] = useState(false);
  return (
    <div class="blocked-row">
      <Row icon={BAN} title={t.listTitle} onClick={() => setOpen(true)} />
      {open && <BlockedList onClose={() => setOpen(false)} />}
    </div>
  );
}

function BlockedList({ onClose }: { onClose: () => void }) {
  const [blocks, setBlocks] = useState<Block[]>();
  const [error, setError] = useState<string>();
  useEffect(() => {
    fetchBlocks().then(setBlocks, (problem: Problem) =>
      problem.code === "no_token" ? setBlocks([]) : explain(problem).then(setError),
    );
  }, []);
  const drop = (id: string) =>
    unblock(id).then(() => setBlocks((was) => was?.filter((it) => it.id !== id)));
  return (
    <Sheet title={t.listTitle} onClose={onClose}>
      <p role="status">{error ?? (!blocks ? shared.loading : blocks.length ? t.effect : t.none)}</p>
      {!!blocks?.length && (
        <ul class="blockable">
          {blocks.map(({ id, name }) => (
            <Person key={id} name={shownName(name)} blocked onToggle={() => drop(id)} />
          ))}
        </ul>
      )}
    </Sheet>
  );
}
