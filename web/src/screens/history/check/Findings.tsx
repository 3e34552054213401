import { Button } from "../../../ui/Button";
import { DOWNLOAD } from "../../../ui/icons";
import { Sheet } from "../../../ui/Sheet";
import { t as shared } from "../../../ui/strings";
import { FetchError } from "../FetchError";
import { saveEvidence, saveRecord } from "../save";
import { Checked } from "./Checked";
import { FaultDetails } from "./FaultDetails";
import { conclusionOf } from "./judge";
import { isSearching } from "./searches";
import { pin } from "./serverKey";
import { t } from "./strings";
import type { Checking } from "./useCheck";

export const stateOf = ({ verdict, problem }: Checking) =>
  verdict && !isSearching(verdict) ? conclusionOf(verdict) : problem ? "unchecked" : "checking";

/** The verdict, and all that lies behind it. */
export function Findings({ checking, onClose }: { checking: Checking; onClose: () => void }) {
  const { record, verdict, problem, retry } = checking;
  function trustNewKey(): void {
    if (verdict?.signer) pin(verdict.signer);
    retry();
  }
  return (
    <Sheet title={t.marks[stateOf(checking)]} class="check-findings" onClose={onClose}>
      {problem ? (
        <FetchError problem={problem} onRetry={retry} />
      ) : (
        !verdict && <p>{shared.loading}</p>
      )}
      {verdict?.trust === "changed" && (
        <div class="key-changed">
          <p>
            <b>{t.keyChanged}.</b> {t.keyChangedMore}
          </p>
          {!verdict.fault && <Button onClick={trustNewKey}>{t.trustNewKey}</Button>}
        </div>
      )}
      {verdict?.fault ? (
        <>
          <div class="alarm">
            <div>
              <FaultDetails fault={verdict.fault} />
            </div>
          </div>
          <p>
            {verdict.trust === "pinned" &&
              (verdict.commitmentSigned ? t.bothSigned : t.signedFault)}{" "}
            {t.advice}
          </p>
        </>
      ) : verdict?.unknown != null ? (
        <p>{t.later(verdict.unknown)}</p>
      ) : (
        record && verdict && <Checked record={record} verdict={verdict} />
      )}
      <div class="buttons">
        {record && (
          <Button
            icon={DOWNLOAD}
            onClick={() =>
              verdict?.fault
                ? saveEvidence(record, verdict.witness, verdict.kept)
                : saveRecord(record)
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
