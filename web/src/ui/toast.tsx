import { observable } from "../lib/observable";
import { useObservable } from "../lib/useObservable";
import { explain } from "./explain";

const said = observable<string | null>(null);
let timer: ReturnType<typeof setTimeout>;

/** A short message that is read aloud and goes by itself, later if it is long. */
export function toast(text: string): void {
  said.set(text);
  clearTimeout(timer);
  timer = setTimeout(() => said.set(null), 3000 + 50 * text.length);
}

/** Toasts a problem in the player's language: `request(…).catch(toastProblem)`. */
export const toastProblem = (problem: unknown): Promise<void> => explain(problem).then(toast);

export function Toasts() {
  const text = useObservable(said);
  return (
    <div class="toasts" role="status">
      {text && (
        // As a popover it lies in the top layer, above an open sheet.
        <p key={text} class="toast" popover="manual" ref={(it) => void it?.showPopover?.()}>
          {text}
        </p>
      )}
    </div>
  );
}
