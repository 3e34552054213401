import type { ComponentChildren } from "preact";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { t as shared } from "../../ui/strings";
import { useTask } from "../../ui/useTask";

interface ConfirmProps {
  title: string;
  action: string;
  cancel?: string;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks before something that can't be undone. It stays open if that fails. */
export function Confirm({ title, action, cancel, onConfirm, onClose, children }: ConfirmProps) {
  const confirm = useTask(onConfirm);
  return (
    <Sheet title={title} onClose={onClose}>
      {children}
      <div class="buttons">
        <Button onClick={onClose}>{cancel ?? shared.cancel}</Button>
        <Button kind="danger" onClick={confirm}>
          {action}
        </Button>
      </div>
    </Sheet>
  );
}
