import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { explain } from "../../ui/explain";
import { t } from "../../ui/strings";

/** Says why something could not be fetched. */
export function FetchError({ problem, onRetry }: { problem: unknown; onRetry: () => void }) {
  const [message, setMessage] = useState("");
  useEffect(() => void explain(problem).then(setMessage), [problem]);
  return (
    <>
      <p role="alert">{message}</p>
      <Button kind="primary" onClick={onRetry}>
        {t.retry}
      </Button>
    </>
  );
}
