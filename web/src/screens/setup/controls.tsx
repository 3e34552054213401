import type { GameName, Level, Options } from "../../domain/types";
import { Choice } from "../../ui/Choice";
import { Switch } from "../../ui/Switch";
import { t as shared } from "../../ui/strings";
import { t } from "./strings";

interface Control<T> {
  value: T;
  onChange: (value: T) => void;
}

const LEVELS: Level[] = ["easy", "medium", "hard", "expert"];

export function LevelChoice(props: Control<Level>) {
  const options = LEVELS.map((level) => [level, shared.levels[level]] as const);
  return <Choice label={t.level} hint={t.levelHints[props.value]} options={options} {...props} />;
}

export function PlayersChoice(props: Control<number>) {
  const options = [
    [2, t.two],
    [4, t.four],
  ] as const;
  return <Choice<number> label={t.players} options={options} {...props} />;
}

/** Match length and table rules. An option that `value` leaves out shows its default. */
export function RuleControls({ game, value, onChange }: Control<Options> & { game: GameName }) {
  const set = (change: Options) => onChange({ ...value, ...change });
  if (game === "piles") {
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
        onChange={(cover) => set({ cover })}
      />
    );
  }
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
