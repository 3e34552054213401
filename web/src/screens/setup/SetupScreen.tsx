import { useState } from "preact/hooks";
import type { GameName } from "../../domain/types";
import { gameOf, pages } from "../../games/registry";
import type { ScreenProps } from "../../lib/router";
import { useObservable } from "../../lib/useObservable";
import { me } from "../../sync/games";
import { Button } from "../../ui/Button";
import { BOOK, PEOPLE, PLAY } from "../../ui/icons";
import { Page } from "../../ui/Page";
import { Row } from "../../ui/Row";
import { Switch } from "../../ui/Switch";
import { CarrySwitch } from "./CarrySwitch";
import { LevelChoice, PlayersChoice, RuleControls } from "./controls";
import { lastSetup, type Setup, settingsFor } from "./lastSetup";
import { startWith } from "./start";
import { t } from "./strings";

export default function SetupScreen({ params, query }: ScreenProps) {
  const game = params.game as GameName;
  const { title, seatCounts } = gameOf(game);
  const { SeatsNote } = pages[game];
  const [setup, setSetup] = useState<Setup>(() => ({
    ...lastSetup(game),
    ...(query.has("rated") && { rated: true }),
  }));
  const isBot = useObservable(me)?.bot;
  const set = (change: Partial<Setup>) => setSetup({ ...setup, ...change });
  return (
    <Page
      title={t.newGame(title)}
      footer={
        <Button kind="primary" icon={PLAY} onClick={() => startWith(settingsFor(game, setup))}>
          {t.deal}
        </Button>
      }
    >
      <section class="panel">
        <LevelChoice value={setup.level} onChange={(level) => set({ level })} />
        {seatCounts.length > 1 ? (
          <PlayersChoice value={setup.players} onChange={(players) => set({ players })} />
        ) : (
          SeatsNote && <SeatsNote />
        )}
      </section>
      {(!isBot || setup.rated) && (
        <section class="panel">
          <Switch
            label={t.rated}
            hint={t.ratedHint}
            checked={!!setup.rated}
            onChange={(rated) => set({ rated })}
          />
        </section>
      )}
      {!setup.rated && (
        <>
          <section class="panel">
            <RuleControls
              game={game}
              value={setup.options}
              onChange={(options) => set({ options })}
            />
          </section>
          <section class="panel">
            <CarrySwitch />
          </section>
        </>
      )}
      <div class="rows">
        <Row icon={PEOPLE} href={`/friends/${game}`} title={t.withFriends} />
        <Row icon={BOOK} href={`/rules/${game}`} title={t.readRules} />
      </div>
    </Page>
  );
}
