import { useState } from "preact/hooks";
import type { GameName } from "../../../domain/types";
import { GAMES, gameOf } from "../../../games/registry";
import { duration } from "../../../lib/i18n/duration";
import type { ScreenProps } from "../../../lib/router";
import { navigate } from "../../../lib/router";
import { startGame } from "../../../sync/games";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/Choice";
import { PEOPLE } from "../../../ui/icons";
import { Page } from "../../../ui/Page";
import { Switch } from "../../../ui/Switch";
import { useTask } from "../../../ui/useTask";
import { LevelChoice, PlayersChoice, RuleControls } from "../../setup/controls";
import { type Place, roleForPlayer, Seating } from "../Seating";
import { t } from "../strings";
import { useName } from "../useName";
import { CLOCKS, isBot, lastPlan, type Plan, savePlan, settingsOf, toggled } from "./plan";

export default function SetupScreen({ params }: ScreenProps) {
  const [plan, setPlan] = useState(() => lastPlan(params.game as GameName | undefined));
  const { game, players, level, bots, clock, hints, options } = plan;
  const set = (change: Partial<Plan>) => setPlan({ ...plan, ...change });
  const playerName = useName();

  const invite = useTask(async () => {
    savePlan(plan);
    await playerName.save();
    navigate(`/g/${(await startGame(settingsOf(plan))).id}`, { replace: true });
  });

  const places = Array.from({ length: players }, (_, at): Place => {
    const role = roleForPlayer(at, 0);
    if (at === 0) return { role, seat: { kind: "human", name: playerName.name } };
    const seat = isBot(plan, at)
      ? ({ kind: "bot", level } as const)
      : ({ kind: "friend" } as const);
    return {
      role,
      seat,
      onTap: players === 4 ? () => set({ bots: toggled(bots, at) }) : undefined,
    };
  });

  return (
    <Page
      title={t.title}
      footer={
        <div class="buttons">
          <Button href="/j">{t.haveCode}</Button>
          <Button kind="primary" icon={PEOPLE} onClick={invite}>
            {t.invite}
          </Button>
        </div>
      }
    >
      <Choice
        label={t.game}
        hideLabel
        options={GAMES.map(({ id, title }) => [id, title] as const)}
        value={game}
        onChange={(game) => setPlan(lastPlan(game))}
      />
      <Seating places={places} from={0}>
        {players === 4 && <p>{t.tapSeat}</p>}
      </Seating>
      <section class="panel">
        {playerName.field}
        {gameOf(game).seatCounts.length > 1 && (
          <PlayersChoice value={players} onChange={(players) => set({ players })} />
        )}
        {bots.some((seat) => isBot(plan, seat)) && (
          <LevelChoice value={level} onChange={(level) => set({ level })} />
        )}
        <Choice
          label={t.clock}
          options={CLOCKS.map((it) => [it, it ? duration(it) : t.untimed] as const)}
          hint={clock ? t.timedHint : t.untimedHint}
          value={clock}
          onChange={(clock) => set({ clock })}
        />
        <Switch
          label={t.allowHints}
          hint={t.allowHintsHint}
          checked={hints}
          onChange={(hints) => set({ hints })}
        />
      </section>
      <section class="panel">
        <RuleControls game={game} value={options} onChange={(options) => set({ options })} />
      </section>
    </Page>
  );
}
