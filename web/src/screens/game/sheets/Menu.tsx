import { canClaim, isExcused } from "../../../domain/absence";
import { isMultiplayer } from "../../../domain/seats";
import { repeatsDeal } from "../../../domain/terms";
import { gameOf } from "../../../games/registry";
import { setPrefs, usePrefs } from "../../../lib/prefs";
import { talksAt } from "../../../table/regulars/talk/remarks";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/Choice";
import { BOOK, FLAG, HOME, SHARE, SLIDERS } from "../../../ui/icons";
import { Sheet } from "../../../ui/Sheet";
import { Switch } from "../../../ui/Switch";
import { t as shell } from "../../../ui/strings";
import { BlockButton } from "../../blocks/BlockButton";
import { Commitment } from "../../history/Commitment";
import { StopButton } from "../../quick/StopButton";
import { MenuNote as RatedNote } from "../../rating/MenuNote";
import type { SheetProps } from "./Sheets";
import { t } from "./strings";

const SPEEDS = ["slow", "normal", "fast", "instant"] as const;

export function Menu({ view, session, open }: SheetProps) {
  const { speed, sound, haptics, counter, talk } = usePrefs();
  const { title, hasCounter, inventor } = gameOf(view.game);
  const playing = view.status === "playing" && view.you !== null;
  const kept = view.clock ? t.clockRuns : isMultiplayer(view) ? t.keptThreeDays : t.kept;
  return (
    <Sheet title={gameOf(view.game).title} onClose={() => open(null)}>
      <Choice
        label={t.speed}
        options={SPEEDS.map((it) => [it, t.speeds[it]])}
        value={speed}
        onChange={(speed) => setPrefs({ speed })}
      />
      <div>
        <Switch label={t.sound} checked={sound} onChange={(sound) => setPrefs({ sound })} />
        {"vibrate" in navigator && (
          <Switch
            label={t.haptics}
            checked={haptics}
            onChange={(haptics) => setPrefs({ haptics })}
          />
        )}
        {talksAt(view) && (
          <Switch label={t.talk} checked={talk} onChange={(talk) => setPrefs({ talk })} />
        )}
        {hasCounter && (
          <Switch
            label={t.counter}
            checked={counter}
            onChange={(counter) => setPrefs({ counter })}
          />
        )}
      </div>
      <div class="buttons">
        <Button icon={BOOK} href={`/rules/${view.game}`}>
          {t.rules}
        </Button>
        <Button icon={SLIDERS} href="/settings">
          {t.settings}
        </Button>
      </div>
      {playing && canClaim(view, view.you as number) && (
        <Button
          kind="primary"
          onClick={() => {
            session.send({ type: "claim" });
            open(null);
          }}
        >
          {t.claim}
        </Button>
      )}
      {playing && !view.offline && view.preset?.kind !== "daily" && (
        <Button icon={SHARE} onClick={() => open("watch")}>
          {t.watch}
        </Button>
      )}
      {isMultiplayer(view) ? <BlockButton view={view} /> : <StopButton />}
      <div class="buttons onward">
        {playing && (
          <Button kind="danger" icon={FLAG} onClick={() => open("resign")}>
            {t.resign}
          </Button>
        )}
        <Button icon={HOME} href="/">
          {shell.home}
        </Button>
      </div>
      {!view.offline && <Commitment view={view} />}
      <p class="hint">
        {view.preset && t.presets[view.preset.kind]}{" "}
        {playing && (view.rated ? <RatedNote view={view} /> : kept)} {view.offline && t.offline}{" "}
        {inventor && t.credit(title, inventor)}
      </p>
    </Sheet>
  );
}

export function Resign({ view, session, open }: SheetProps) {
  const loss = view.seats.length === 2 ? t.resignAlone : t.resignTeam;
  const cost = repeatsDeal(view) ? t.resignRepeat : loss;
  function resign(): void {
    session.send({ type: "resign" });
    open(null);
  }
  return (
    <Sheet title={t.resignTitle} onClose={() => open(null)}>
      <p>{isExcused(view, view.you as number, "resigned") ? t.resignExcused : cost}</p>
      {view.preset?.kind === "daily" && <p>{t.resignDaily}</p>}
      {view.preset?.kind === "challenge" && <p>{t.resignChallenge}</p>}
      <div class="buttons">
        <Button onClick={() => open(null)}>{t.keepPlaying}</Button>
        <Button kind="danger" icon={FLAG} onClick={resign}>
          {t.resign}
        </Button>
      </div>
    </Sheet>
  );
}
