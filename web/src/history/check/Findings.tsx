import type { GameRecord } from "../../api/types";
import { Button } from "../../shell/Button";
import { Icon } from "../../shell/Icon";
import { CHECK, DOWNLOAD } from "../../shell/icons";
import { Sheet } from "../../shell/Sheet";
import { t as shell } from "../../shell/strings";
import { saveEvidence, saveRecord } from "../files/save";
import { DASH } from "../icons";
import { Trouble } from "../Trouble";
import type { Verdict } from "./examine";
import { type Fact, Facts } from "./Facts";
import { FaultTold } from "./FaultTold";
import { t } from "./strings";
import type { Checking } from "./useCheck";

/** What was checked, what wasn't, and the numbers to check it by hand. */
export function Findings({ checking, onClose }: { checking: Checking; onClose: () => void }) {
  const { record, verdict, problem, retry } = checking;
  const title = verdict?.fault
    ? t.failed
    : verdict
      ? t.titles[verdict.basis]
      : t.marks[problem ? "unchecked" : "checking"];
  return (
    <Sheet title={title} class="check-findings" onClose={onClose}>
      {problem ? <Trouble problem={problem} onRetry={retry} /> : !verdict && <p>{shell.loading}</p>}
      {record && verdict?.fault && (
        <>
          <div class="alarm">
            <div>
              <FaultTold fault={verdict.fault} />
            </div>
          </div>
          <p>{t.advice}</p>
        </>
      )}
      {record && verdict && !verdict.fault && <Checked record={record} verdict={verdict} />}
      <div class="buttons">
        {record && (
          <Button
            icon={DOWNLOAD}
            onClick={() =>
              verdict?.fault ? saveEvidence(record, verdict.witness) : saveRecord(record)
            }
          >
            {verdict?.fault ? t.saveEvidence : t.saveRecord}
          </Button>
        )}
        <Button href="/fair">{t.whatItProves}</Button>
      </div>
    </Sheet>
  );
}

function Checked({ record, verdict }: { record: GameRecord; verdict: Verdict }) {
  const { basis, witness, dealt, moves, seen, computer, notRedone } = verdict;
  const online = basis !== "offline";
  const lines: [shown: unknown, holds: boolean, text: string][] = [
    [true, true, witness && online ? t.secretAsShown : t.secretFits],
    [dealt && basis === "witnessed", true, t.ownCut],
    [dealt, true, t.dealtAgain],
    [true, true, t.lawful(moves)],
    [seen, true, t.asSeen(seen)],
    [computer, true, t.computerRedone(computer)],
    [notRedone, false, t.computerLeft(notRedone)],
    [dealt && witness && basis === "record", false, t.cutElsewhere],
    [online && !witness, false, t.unseen],
    [!online, false, t.offline],
  ];
  const numbers: Fact[] = [
    [t.commitment, record.commitment],
    [t.secret, record.secret],
    [t.cuts, record.cuts.join(", ")],
  ];
  return (
    <>
      <ul class="checked">
        {lines.map(
          ([shown, holds, text]) =>
            !!shown && (
              <li key={text} class={holds ? "holds" : ""}>
                <Icon d={holds ? CHECK : DASH} />
                {text}
              </li>
            ),
        )}
      </ul>
      <details class="numbers">
        <summary>{t.numbers}</summary>
        <Facts rows={numbers} />
      </details>
    </>
  );
}
