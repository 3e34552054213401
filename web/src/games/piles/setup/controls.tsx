import type { Options } from "../../../domain/types";
import { Choice } from "../../../ui/Choice";
import type { OptionsProps } from "../../definition";
import { t } from "./strings";

export const terms = ({ cover }: Options) => [cover === "rank" && t.coverByRank];

export function OptionControls({ value, onChange }: OptionsProps) {
  const cover = value.cover ?? "value";
  return (
    <Choice
      label={t.cover}
      options={[
        ["value", t.byValue],
        ["rank", t.byRank],
      ]}
      hint={cover === "rank" ? t.byRankHint : t.byValueHint}
      value={cover}
      onChange={(cover) => onChange({ ...value, cover })}
    />
  );
}

export const SeatsNote = () => <p class="hint">{t.alwaysFour}</p>;
