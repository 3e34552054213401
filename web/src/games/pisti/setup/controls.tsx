import type { Options } from "../../../domain/types";
import { Choice } from "../../../ui/Choice";
import { Switch } from "../../../ui/Switch";
import type { OptionsProps } from "../../definition";
import { t } from "./strings";

export const terms = ({ target, last_card_pisti, jack_up }: Options) => [
  target ? t.toPoints(Number(target)) : t.oneDeal,
  last_card_pisti === false && t.noLastPisti,
  jack_up === "buried" && t.jackBuried,
];

export function OptionControls({ value, onChange }: OptionsProps) {
  const set = (change: Options) => onChange({ ...value, ...change });
  const target = (value.target ?? null) as number | null;
  return (
    <>
      <Choice
        label={t.length}
        options={[
          [null, t.oneDeal],
          [101, t.toPoints(101)],
          [151, t.toPoints(151)],
        ]}
        hint={target ? t.matchHint(target) : t.oneDealHint}
        value={target}
        onChange={(target) => set({ target })}
      />
      <Switch
        label={t.lastCard}
        hint={t.lastCardHint}
        checked={value.last_card_pisti !== false}
        onChange={(on) => set({ last_card_pisti: on })}
      />
      <Switch
        label={t.buryJack}
        hint={t.buryJackHint}
        checked={value.jack_up === "buried"}
        onChange={(on) => set({ jack_up: on ? "buried" : "stays" })}
      />
    </>
  );
}
