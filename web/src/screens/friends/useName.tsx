import { useState } from "preact/hooks";
import { useObservable } from "../../lib/useObservable";
import { rename } from "../../sync/devices";
import { me } from "../../sync/games";
import { Field } from "../../ui/Field";
import { t } from "./strings";

const LONGEST = 40;

/** The name to sit down under. Call `save` first, since a seat keeps the name it was taken with. */
export function useName() {
  const known = useObservable(me)?.name ?? "";
  const [typed, setTyped] = useState<string>();
  const name = typed?.trim() || known;
  return {
    name,
    save: async () => (name === known ? undefined : rename(name)),
    field: (
      <Field
        label={t.name}
        hint={t.nameHint}
        placeholder={known || t.nameless}
        maxLength={LONGEST}
        value={typed ?? known}
        onInput={setTyped}
      />
    ),
  };
}
