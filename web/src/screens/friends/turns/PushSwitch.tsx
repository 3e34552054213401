import { useState } from "preact/hooks";
import { Problem } from "../../../api/problem";
import { useObservable } from "../../../lib/useObservable";
import { Switch } from "../../../ui/Switch";
import { toast, toastProblem } from "../../../ui/toast";
import { t } from "../strings";
import { pushOn, turnPushOff, turnPushOn, unavailableReason } from "./push";

export default function PushSwitch() {
  const on = useObservable(pushOn);
  const [subscribing, setSubscribing] = useState(false);
  const unavailable = unavailableReason();

  async function change(wanted: boolean): Promise<void> {
    if (subscribing) return;
    setSubscribing(wanted);
    await (wanted ? turnPushOn() : turnPushOff()).catch((error) =>
      error instanceof Problem ? toastProblem(error) : toast(t.pushFailed),
    );
    setSubscribing(false);
  }

  if (unavailable) {
    return (
      <p>
        <b>{t.push}</b>
        <br />
        <span class="hint">{t[unavailable]}</span>
      </p>
    );
  }
  return <Switch label={t.push} hint={t.pushHint} checked={on || subscribing} onChange={change} />;
}
