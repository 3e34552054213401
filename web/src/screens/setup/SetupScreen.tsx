import { useState } from "preact/hooks";
import type { GameName } from "../../domain/types";
import { gameOf, pages } from "../../games/registry";
import type { ScreenProps } from "../../lib/router";
import { Button } from "../../ui/Button";
import { BOOK, PEOPLE, PLAY } from "../../ui/icons";
import { Page } from "../../ui/Page";
import { Row } from "../../ui/Row";
import { CarrySwitch } from "./CarrySwitch";
import { LevelChoice, PlayersChoice, RuleControls } from "./controls";
import { lastSetup, type Setup, settingsFor } from "./lastSetup";
import { startWith } from "./start";
import { t } from "./strings";

export default function SetupScreen({ params }: ScreenProps) {
  const game = params.game as GameName;
  const { title, seatCounts } = gameOf(game);
  const { SeatsNote } = pages[game];
  const [setup, setSetup] = useState(() => lastSetup(game));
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
      <section class="panel">
        <RuleControls game={game} value={setup.options} onChange={(options) => set({ options })} />
      </section>
      <section class="panel">
        <CarrySwitch />
      </section>
      <div class="rows">
        <Row icon={PEOPLE} href={`/friends/${game}`} title={t.withFriends} />
        <Row icon={BOOK} href={`/rules/${game}`} title={t.readRules} />
      </div>
    </Page>
  );
}
