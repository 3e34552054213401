import { t as shared } from "../../ui/strings";
import { FetchError } from "../history/FetchError";

interface WaitingProps {
  problem: unknown;
  onRetry: () => void;
  text?: string | false;
}

/** Stands in for what has yet to be fetched, or can't be. */
export function Waiting({ problem, onRetry, text }: WaitingProps) {
  return (
    <div class="empty">
      <div class="tile" />
      {problem ? (
        <FetchError problem={problem} onRetry={onRetry} />
      ) : (
        <p role="status">{text || shared.loading}</p>
      )}
    </div>
  );
}
