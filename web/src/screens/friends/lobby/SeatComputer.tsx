import { useState } from "preact/hooks";
import type { Level } from "../../../domain/types";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import { LevelChoice } from "../../setup/controls";
import { TEA } from "../icons";
import { t } from "../strings";

interface SeatComputerProps {
  first: Level;
  onChoose: (level: Level) => void;
  onClose: () => void;
}

/** The sheet on which the host gives an open seat to the computer. */
export function SeatComputer({ first, onChoose, onClose }: SeatComputerProps) {
  const [level, setLevel] = useState(first);
  return (
    <Sheet title={t.openSeat} onClose={onClose}>
      <LevelChoice value={level} onChange={setLevel} />
      <Button kind="primary" icon={TEA} onClick={() => onChoose(level)}>
        {t.giveToComputer}
      </Button>
    </Sheet>
  );
}
