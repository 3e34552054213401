import { useRef } from "preact/hooks";
import { toastProblem } from "./toast";

/** A handler that ignores taps while its task runs, and toasts the error if it fails. */
export function useTask(task: () => Promise<unknown>): () => Promise<void> {
  const running = useRef(false);
  return async () => {
    if (running.current) return;
    running.current = true;
    await task().catch(toastProblem);
    running.current = false;
  };
}
