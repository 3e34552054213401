import { useState } from "preact/hooks";
import { Problem } from "../../../api/problem";
import { useObservable } from "../../../lib/useObservable";
import { Switch } from "../../../ui/Switch";
import { toast, toastProblem } from "../../../ui/toast";
import { t } from "../strings";
import { obstacle, pushOn, turnPushOff, turnPushOn } from "./push";

export default function PushSwitch() {
  const on = useObservable(pushOn);
  const [asking, setAsking] = useState(false);
  const barred = obstacle();

  async function change(wanted: boolean): Promise<void> {
    if (asking) return;
    setAsking(wanted);
    await (wanted ? turnPushOn() : turnPushOff()).catch((error) =>
      error instanceof Problem ? toastProblem(error) : toast(t.pushFailed),
    );
    setAsking(false);
  }

  if (barred) {
    return (
      <p>
        <b>{t.push}</b>
        <br />
        <span class="hint">{t[barred]}</span>
      </p>
    );
  }
  return <Switch label={t.push} hint={t.pushHint} checked={on || asking} onChange={change} />;
}
