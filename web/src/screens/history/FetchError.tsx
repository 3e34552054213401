import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { explain } from "../../ui/explain";
import { t } from "../../ui/strings";

/** Says why something could not be fetched. */
export function FetchError({ problem, onRetry }: { problem: unknown; onRetry: () => void }) {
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
