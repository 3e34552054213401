import { useState } from "preact/hooks";
import { useObservable } from "../../lib/useObservable";
import { rename } from "../../sync/devices";
import { me } from "../../sync/games";
import { explain } from "../../ui/explain";
import { Field } from "../../ui/Field";
import { toast } from "../../ui/toast";
import { t } from "./strings";

const LONGEST = 40;

/** Saves as the field is left. What was typed stays if the server can't take it. */
export function Name() {
  const known = useObservable(me)?.name ?? "";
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
      maxLength={LONGEST}
      value={typed ?? known}
      onInput={setTyped}
      onCommit={save}
    />
  );
}
