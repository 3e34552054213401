import "./blocks.css";
import { Button } from "../../ui/Button";
import { useTask } from "../../ui/useTask";
import { t } from "./strings";

interface PersonProps {
  name: string;
  hint?: string;
  blocked: boolean;
  onToggle: () => Promise<unknown>;
}

/** One line of a list of class `blockable`. */
export function Person({ name, hint, blocked, onToggle }: PersonProps) {
  const toggle = useTask(onToggle);
  const action = blocked ? t.unblock : t.block;
  return (
    <li>
      <span>
        <bdi translate={false}>{name}</bdi> {hint && <small class="hint">{hint}</small>}
      </span>
      <Button kind={blocked ? "plain" : "danger"} label={`${action}: ${name}`} onClick={toggle}>
        {action}
      </Button>
    </li>
  );
}
