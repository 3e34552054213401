import type { GameName, Level, Options } from "../../domain/types";
import { pages } from "../../games/registry";
import { Choice } from "../../ui/Choice";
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
export function RuleControls({ game, ...props }: Control<Options> & { game: GameName }) {
  const { OptionControls } = pages[game];
  return <OptionControls {...props} />;
}
