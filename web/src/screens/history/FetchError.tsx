import { useEffect, useState } from "preact/hooks";
import { Problem } from "../../api/problem";
import { Button } from "../../ui/Button";
import { explain } from "../../ui/explain";
import { t } from "../../ui/strings";

/** Says why something could not be fetched, and offers another try only if one could work. */
export function FetchError({ problem, onRetry }: { problem: unknown; onRetry: () => void }) {
  const [message, setMessage] = useState("");
  useEffect(() => void explain(problem).then(setMessage), [problem]);
  return (
    <>
      <p role="alert">{message}</p>
      {problem instanceof Problem && !problem.retryable ? (
        <Button kind="primary" href="/">
          {t.home}
        </Button>
      ) : (
        <Button kind="primary" onClick={onRetry}>
          {t.retry}
        </Button>
      )}
    </>
  );
}
