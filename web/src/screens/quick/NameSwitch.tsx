import { useEffect, useState } from "preact/hooks";
import type { Shape } from "../../api/shapes";
import { isolate } from "../../lib/i18n/isolate";
import { useObservable } from "../../lib/useObservable";
import { me } from "../../sync/games";
import { request } from "../../sync/request";
import { Switch } from "../../ui/Switch";
import { toastProblem } from "../../ui/toast";
import { t } from "./strings";

type PublicName = Shape<"PublicName">;

const PATH = "/me/public-name";

/** Whether strangers see the player's own name. The choice is the server's, for all devices. */
export default function NameSwitch() {
  const own = useObservable(me)?.name;
  const [choice, setChoice] = useState<PublicName>();
  useEffect(() => {
    request<PublicName>("GET", PATH).then(setChoice, () => {});
  }, [own]);
  const choose = (shown: boolean) =>
    request<PublicName>("PUT", PATH, { body: { shown } }).then(setChoice, (problem) => {
      // Draws again, so that the switch goes back.
      setChoice((was) => was && { ...was });
      toastProblem(problem);
    });
  return (
    <Switch
      label={t.showName}
      hint={choice ? t.seenAs(isolate(choice.name)) : t.generatedName}
      checked={!!choice?.shown}
      onChange={choose}
    />
  );
}
