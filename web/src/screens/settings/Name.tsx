import { useState } from "preact/hooks";
import { useObservable } from "../../lib/useObservable";
import { rename } from "../../sync/devices";
import { me } from "../../sync/games";
import { explain } from "../../ui/explain";
import { Field } from "../../ui/Field";
import { toast } from "../../ui/toast";
import { t } from "./strings";

const MAX_NAME_LENGTH = 40;

/** Saves on blur. The typed text is kept if the request fails. */
export function Name() {
  const saved = useObservable(me)?.name ?? "";
  const [typed, setTyped] = useState<string>();
  const [error, setError] = useState<string>();

  async function save(name: string) {
    if (!name.trim()) return setError(t.nameEmpty);
    try {
      await rename(name.trim());
      setError(undefined);
      toast(t.nameSaved);
    } catch (problem) {
      setError(await explain(problem));
    }
  }

  return (
    <Field
      label={t.name}
      hint={t.nameHint}
      error={error}
      maxLength={MAX_NAME_LENGTH}
      value={typed ?? saved}
      onInput={setTyped}
      onCommit={save}
    />
  );
}
