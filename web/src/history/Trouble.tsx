import { useEffect, useState } from "preact/hooks";
import { explain } from "../i18n/problem";
import { Button } from "../shell/Button";
import { t } from "../shell/strings";

/** Says why something could not be fetched. */
export function Trouble({ problem, onRetry }: { problem: unknown; onRetry: () => void }) {
  const [said, setSaid] = useState("");
  useEffect(() => void explain(problem).then(setSaid), [problem]);
  return (
    <>
      <p role="alert">{said}</p>
      <Button kind="primary" onClick={onRetry}>
        {t.retry}
      </Button>
    </>
  );
}
