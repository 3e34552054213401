import "./check.css";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { SHIELD, WARNING } from "../../../ui/icons";
import { SHIELD_BARE } from "../icons";
import { FaultDetails } from "./FaultDetails";
import { Findings } from "./Findings";
import { t } from "./strings";
import type { Checking } from "./useCheck";

const ICONS = { sound: SHIELD, unsound: WARNING, checking: SHIELD_BARE, unchecked: SHIELD_BARE };

function checkState({ verdict, problem }: Checking): keyof typeof ICONS {
  if (verdict) return verdict.fault ? "unsound" : "sound";
  return problem ? "unchecked" : "checking";
}

/** A small button that shows the check's state and opens the list of what was checked. */
export function Mark({ checking, short }: { checking: Checking; short?: boolean }) {
  const [open, setOpen] = useState(false);
  const state = checkState(checking);
  const label = state === "sound" ? t.marks[checking.verdict?.basis ?? "record"] : t.marks[state];
  return (
    <>
      <button
        type="button"
        class={`mark ${short ? "short" : ""}`}
        data-check={state}
        aria-haspopup="dialog"
        title={short ? label : undefined}
        onClick={() => setOpen(true)}
      >
        <Icon d={ICONS[state]} />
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
          <Icon d={WARNING} /> {t.failed}
        </strong>
        <FaultDetails fault={fault} short={short} />
      </div>
      <Button onClick={() => setOpen(true)}>{t.details}</Button>
      {open && <Findings checking={checking} onClose={() => setOpen(false)} />}
    </div>
  );
}
