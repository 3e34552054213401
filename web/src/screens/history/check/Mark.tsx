import "./check.css";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { AGAIN, CLOCK, SHIELD, WARNING } from "../../../ui/icons";
import { HALF, QUESTION } from "../icons";
import { FaultDetails } from "./FaultDetails";
import { Findings, stateOf } from "./Findings";
import { t } from "./strings";
import type { Checking } from "./useCheck";

/** Only a game that was played on this server gets the shield. */
const ICONS = {
  played: SHIELD,
  lawful: QUESTION,
  incomplete: HALF,
  unsound: WARNING,
  update: AGAIN,
  checking: CLOCK,
  unchecked: CLOCK,
};

/** A small button that shows the check's state and opens the list of what was checked. */
export function Mark({ checking, short }: { checking: Checking; short?: boolean }) {
  const [open, setOpen] = useState(false);
  const state = stateOf(checking);
  const keyChanged = checking.verdict?.trust === "changed";
  const label = keyChanged ? t.keyChanged : t.marks[state];
  return (
    <>
      <button
        type="button"
        class={`mark ${short ? "short" : ""}`}
        data-check={["played", "lawful", "incomplete"].includes(state) ? "sound" : state}
        data-verdict={keyChanged ? "key-changed" : state}
        aria-haspopup="dialog"
        title={short ? label : undefined}
        onClick={() => setOpen(true)}
      >
        <Icon d={keyChanged ? WARNING : ICONS[state]} />
        <span class={short ? "sr-only" : ""}>{label}</span>
      </button>
      {open && <Findings checking={checking} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The alert for a failed check. It draws nothing unless there is a fault. */
export function Alarm({ checking, short }: { checking: Checking; short?: boolean }) {
  const [open, setOpen] = useState(false);
  const fault = checking.verdict?.fault;
  if (!fault) return null;
  return (
    <div class="alarm" data-check="unsound">
      <div role="alert">
        <strong>
          <Icon d={WARNING} /> {t.marks.unsound}
        </strong>
        <FaultDetails fault={fault} short={short} />
      </div>
      <Button onClick={() => setOpen(true)}>{t.details}</Button>
      {open && <Findings checking={checking} onClose={() => setOpen(false)} />}
    </div>
  );
}
