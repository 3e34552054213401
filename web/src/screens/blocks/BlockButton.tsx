import { useEffect, useState } from "preact/hooks";
import type { View } from "../../domain/types";
import { type BlockedSeat, block, blockedSeats, unblock } from "../../sync/blocks";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { FORMER_PLAYER, seatName } from "../../ui/shownName";
import { toastProblem } from "../../ui/toast";
import { t as friends } from "../friends/strings";
import { BAN } from "./icons";
import { Person } from "./Person";
import { t } from "./strings";

type Table = Pick<View, "id" | "seats" | "you" | "result">;

const othersAt = ({ seats, you }: Table) =>
  seats.flatMap((seat, at) =>
    you !== null && at !== you && seat.kind === "human" && seat.name !== FORMER_PLAYER
      ? [{ at, name: seatName(seat), role: (at - you) % 2 ? friends.opponent : friends.partner }]
      : [],
  );

/** Opens a sheet with the other people at a table. Draws nothing if there are none. */
export function BlockButton({ view, round }: { view: Table; round?: boolean }) {
  const [open, setOpen] = useState(false);
  if (!othersAt(view).length) return null;
  return (
    <>
      <Button icon={BAN} label={t.open} class="block-button" onClick={() => setOpen(true)}>
        {!round && t.open}
      </Button>
      {open && <BlockSheet view={view} onClose={() => setOpen(false)} />}
    </>
  );
}

function BlockSheet({ view, onClose }: { view: Table; onClose: () => void }) {
  const [blocked, setBlocked] = useState<BlockedSeat[]>([]);
  const load = () => blockedSeats(view.id, { fresh: true }).then(setBlocked);
  useEffect(() => void load().catch(toastProblem), [view.id]);
  return (
    <Sheet title={t.title} onClose={onClose}>
      <p>
        {t.effect} {!view.result && t.gameGoesOn}
      </p>
      <ul class="blockable">
        {othersAt(view).map(({ at, name, role }) => {
          const id = blocked.find((it) => it.seat === at)?.id;
          const toggle = () => (id ? unblock(id) : block(view.id, at)).then(load);
          const hint = id ? t.blocked : role;
          return <Person key={at} name={name} hint={hint} blocked={!!id} onToggle={toggle} />;
        })}
      </ul>
    </Sheet>
  );
}
