import { useState } from "preact/hooks";
import { useObservable } from "../../lib/useObservable";
import { rename } from "../../sync/devices";
import { me } from "../../sync/games";
import { Field } from "../../ui/Field";
import { t } from "./strings";

const MAX_NAME_LENGTH = 40;

/** The player's name and its field. Call `save` before joining: a seat's name is fixed then. */
export function useName() {
  const saved = useObservable(me)?.name ?? "";
  const [typed, setTyped] = useState<string>();
  const name = typed?.trim() || saved;
  return {
    name,
    save: async () => (name === saved ? undefined : rename(name)),
    field: (
      <Field
        label={t.name}
        hint={t.nameHint}
        placeholder={saved || t.namePlaceholder}
        maxLength={MAX_NAME_LENGTH}
        value={typed ?? saved}
        onInput={setTyped}
      />
    ),
  };
}
