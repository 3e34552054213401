import "./learn.css";
import { useState } from "preact/hooks";
import { sameMove } from "../../domain/moves";
import type { GameName } from "../../domain/types";
import { gameOf, pages } from "../../games/registry";
import type { ScreenProps } from "../../lib/router";
import { back } from "../../lib/router";
import { useTitle } from "../../lib/title";
import { Breakdown } from "../../table/Breakdown";
import { Table } from "../../table/Table";
import { Button } from "../../ui/Button";
import { CLOSE, NEXT } from "../../ui/icons";
import { Sheet } from "../../ui/Sheet";
import { toast } from "../../ui/toast";
import { t } from "./strings";
import { Tutor } from "./tutor";

/** A tutorial: the real table and the real rules, on a deal that teaches. */
export default function LearnScreen({ params }: ScreenProps) {
  const game = params.game as GameName;
  const { lesson, lessonText: text } = pages[game];
  const title = t.title(gameOf(game).title);
  const [tutor] = useState(() => new Tutor(game, lesson));
  const [{ view, events }, setVisible] = useState(tutor.visible);
  const [begun, setBegun] = useState(false);
  const [shown, setShown] = useState(0);
  useTitle(title);

  const caughtUp = begun && shown === view.version;
  const { step, asked } = tutor;
  const jumping = step < 0 && !view.result;
  const [head, line] = step < 0 ? text.ahead : text.steps[step];
  const steps = tutor.lesson.taught.length;
  const now = Math.min(tutor.stepsDone + (step < 0 ? 0 : 1), steps);

  function act(change: () => void): void {
    change();
    setVisible(tutor.visible);
  }

  return (
    <main class="lesson">
      <h1 class="sr-only">{title}</h1>
      <div class="lesson-words">
        <progress max={steps} value={tutor.stepsDone} aria-label={t.step(now, steps)} />
        <p aria-live="polite">
          {caughtUp && !view.result && (
            <span key={head}>
              <b>{head}</b> {line}
            </span>
          )}
        </p>
        {caughtUp && jumping && (
          <Button icon={NEXT} onClick={() => act(() => tutor.jumpAhead())}>
            {t.jump}
          </Button>
        )}
      </div>
      <div class="lesson-table">
        <Table
          view={view}
          events={events}
          onMove={(move) => act(() => tutor.play(move))}
          allow={(move) => step >= 0 && (!asked || sameMove(asked, move))}
          onBarred={() => toast(jumping ? t.jumpFirst : t.barred)}
          highlight={caughtUp ? asked : null}
          onShown={({ version }) => setShown(version)}
          start={<Button kind="quiet" icon={CLOSE} label={t.leave} onClick={() => back()} />}
        />
      </div>
      {!begun && (
        <Sheet title={title} onClose={() => setBegun(true)}>
          <p>{text.intro}</p>
          <div class="buttons">
            <Button href={`/rules/${game}`}>{t.rules}</Button>
            <Button kind="primary" onClick={() => setBegun(true)}>
              {t.start}
            </Button>
          </div>
        </Sheet>
      )}
      {caughtUp && view.result && (
        <Sheet title={t.done} onClose={() => back()}>
          <p>{text.recap}</p>
          <Breakdown view={view} />
          <div class="buttons">
            <Button href={`/rules/${game}`} replace>
              {t.rules}
            </Button>
            <Button kind="primary" href={`/play/${game}`} replace>
              {t.play}
            </Button>
          </div>
        </Sheet>
      )}
    </main>
  );
}
