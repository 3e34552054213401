import { useState } from "preact/hooks";
import { explain } from "../i18n/problem";
import { Field } from "../shell/Field";
import { toast } from "../shell/toast";
import { rename } from "../sync/devices";
import { me } from "../sync/games";
import { useWatched } from "../sync/useWatched";
import { t } from "./strings";

const LONGEST = 40;

/** Saves as the field is left. What was typed stays if the server can't take it. */
export function Name() {
  const known = useWatched(me)?.name ?? "";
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
