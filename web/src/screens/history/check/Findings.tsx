import type { GameRecord } from "../../../domain/record";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { CHECK, DOWNLOAD } from "../../../ui/icons";
import { Sheet } from "../../../ui/Sheet";
import { t as shared } from "../../../ui/strings";
import { FetchError } from "../FetchError";
import { DASH } from "../icons";
import { saveEvidence, saveRecord } from "../save";
import { type Fact, Facts } from "./Facts";
import { FaultDetails } from "./FaultDetails";
import { t } from "./strings";
import type { Checking } from "./useCheck";
import type { Verdict } from "./verify";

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
      {problem ? (
        <FetchError problem={problem} onRetry={retry} />
      ) : (
        !verdict && <p>{shared.loading}</p>
      )}
      {record && verdict?.fault && (
        <>
          <div class="alarm">
            <div>
              <FaultDetails fault={verdict.fault} />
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
  const { basis, witness, dealt, moves, seen, computer, notRecomputed } = verdict;
  const online = basis !== "offline";
  const lines: [shown: unknown, passed: boolean, text: string][] = [
    [true, true, witness && online ? t.secretAsShown : t.secretFits],
    [dealt && basis === "witnessed", true, t.ownCut],
    [dealt, true, t.dealtAgain],
    [true, true, t.legal(moves)],
    [seen, true, t.asSeen(seen)],
    [computer, true, t.computerRecomputed(computer)],
    [notRecomputed, false, t.computerUnchecked(notRecomputed)],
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
          ([shown, passed, text]) =>
            !!shown && (
              <li key={text} class={passed ? "holds" : ""}>
                <Icon d={passed ? CHECK : DASH} />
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
