import { observable } from "../../lib/observable";
import { useObservable } from "../../lib/useObservable";
import { rename } from "../../sync/devices";
import { me } from "../../sync/games";
import { Field } from "../../ui/Field";
import { t } from "./strings";

const MAX_NAME_LENGTH = 40;

/** Outlives the screen, so that a look at the rules or another screen loses nothing. */
const draft = observable<string | undefined>(undefined);

/** The player's name and its field. Call `save` before joining: a seat's name is fixed then. */
export function useName() {
  const saved = useObservable(me)?.name ?? "";
  const typed = useObservable(draft);
  const name = typed?.trim() || saved;
  return {
    name,
    async save() {
      if (name !== saved) await rename(name);
      draft.set(undefined);
    },
    field: (
      <Field
        label={t.name}
        hint={t.nameHint}
        placeholder={saved || t.namePlaceholder}
        maxLength={MAX_NAME_LENGTH}
        value={typed ?? saved}
        onInput={draft.set}
      />
    ),
  };
}
