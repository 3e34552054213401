import "./sheet.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";
import { CLOSE } from "./icons";
import { t } from "./strings";

interface SheetProps {
  title: string;
  /** Called on Escape, the close button or a tap outside. Stop drawing the sheet to close it. */
  onClose: () => void;
  class?: string;
  children?: ComponentChildren;
}

/** A modal: a bottom sheet on a phone, and centred on a wider screen. */
export function Sheet({ title, onClose, class: extra = "", children }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => void setTimeout(() => document.activeElement === document.body && opener?.focus());
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it from the keyboard
    <dialog
      ref={dialog}
      class={`sheet ${extra}`}
      aria-labelledby={id}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="sheet-body">
        <div class="sheet-head">
          <h2 id={id} tabIndex={-1} autofocus>
            {title}
          </h2>
          <Button kind="quiet" icon={CLOSE} label={t.close} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
