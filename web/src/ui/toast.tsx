import { observable } from "../lib/observable";
import { useObservable } from "../lib/useObservable";
import { explain } from "./explain";

const message = observable<string | null>(null);
let timer: ReturnType<typeof setTimeout>;

/** A short message that is announced to screen readers, and shown for longer if it is long. */
export function toast(text: string): void {
  message.set(text);
  clearTimeout(timer);
  timer = setTimeout(() => message.set(null), 3000 + 50 * text.length);
}

/** Toasts a problem in the player's language: `request(…).catch(toastProblem)`. */
export const toastProblem = (problem: unknown): Promise<void> => explain(problem).then(toast);

export function Toasts() {
  const text = useObservable(message);
  return (
    <div class="toasts" role="status">
      {text && (
        // As a popover it is in the top layer, above an open sheet.
        <p key={text} class="toast" popover="manual" ref={(it) => void it?.showPopover?.()}>
          {text}
        </p>
      )}
    </div>
  );
}
