import { useState } from "preact/hooks";
import type { GameName } from "../../rules/types";
import { LevelChoice, PlayersChoice, RuleControls } from "../../setup/controls";
import { Button } from "../../shell/Button";
import { Choice } from "../../shell/Choice";
import { PEOPLE } from "../../shell/icons";
import { Page } from "../../shell/Page";
import { navigate } from "../../shell/router";
import type { ScreenProps } from "../../shell/routes";
import { t as shell } from "../../shell/strings";
import { useTask } from "../../shell/task";
import { startGame } from "../../sync/games";
import { duration } from "../duration";
import { type Place, roleFrom, Seating } from "../Seating";
import { t } from "../strings";
import { useName } from "../useName";
import { CLOCKS, isBot, keepPlan, lastPlan, type Plan, settingsOf, toggled } from "./plan";

const GAMES: GameName[] = ["pisti", "piles"];

export default function SetupScreen({ params }: ScreenProps) {
  const [plan, setPlan] = useState(() => lastPlan(params.game as GameName | undefined));
  const { game, players, level, bots, clock, options } = plan;
  const set = (change: Partial<Plan>) => setPlan({ ...plan, ...change });
  const own = useName();

  const invite = useTask(async () => {
    keepPlan(plan);
    await own.save();
    navigate(`/g/${(await startGame(settingsOf(plan))).id}`, { replace: true });
  });

  const places = Array.from({ length: players }, (_, at): Place => {
    const role = roleFrom(at, 0);
    if (at === 0) return { role, seat: { kind: "human", name: own.name } };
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
        options={GAMES.map((it) => [it, shell.games[it]] as const)}
        value={game}
        onChange={(game) => setPlan(lastPlan(game))}
      />
      <Seating places={places} from={0}>
        {players === 4 && <p>{t.tapSeat}</p>}
      </Seating>
      <section class="panel">
        {own.field}
        {game === "pisti" && (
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
      </section>
      <section class="panel">
        <RuleControls game={game} value={options} onChange={(options) => set({ options })} />
      </section>
    </Page>
  );
}
