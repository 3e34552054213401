import "./absence.css";
import { countdown } from "../../../lib/i18n/duration";
import { t } from "./strings";

/** A sheet covers the table's own clock. This is drawn again each second, and so notices one. */
export function ClockOverSheet({ seconds, short }: { seconds: number; short: boolean }) {
  const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (!sheet) return null;
  return (
    // As a popover it is in the top layer, above any sheet that was opened before it.
    <p
      key={sheet.getAttribute("aria-labelledby")}
      class={`clock-over-sheet ${short ? "short" : ""}`}
      popover="manual"
      ref={show}
    >
      {t.timeLeft} <b>{countdown(seconds)}</b>
    </p>
  );
}

const show = (element: HTMLElement | null) => void element?.showPopover?.();
