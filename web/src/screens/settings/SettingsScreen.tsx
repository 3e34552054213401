import { useState } from "preact/hooks";
import { GAMES } from "../../games/registry";
import { install, installability } from "../../lib/install";
import { type Prefs, reducedMotion, setPrefs, usePrefs } from "../../lib/prefs";
import { useObservable } from "../../lib/useObservable";
import { Choice } from "../../ui/Choice";
import { BOOK, DOWNLOAD, PHONE, SHIELD } from "../../ui/icons";
import { Page } from "../../ui/Page";
import { Row } from "../../ui/Row";
import { Switch } from "../../ui/Switch";
import { BlockedRow } from "../blocks/BlockedRow";
import PushSwitch from "../friends/turns/PushSwitch";
import OfflineStatus from "../notices/OfflineStatus";
import { ForgetMe, PrivacyRow } from "../privacy/ForgetMe";
import NameSwitch from "../quick/NameSwitch";
import { FeltChoice } from "./FeltChoice";
import InstallSheet from "./InstallSheet";
import { Name } from "./Name";
import { t } from "./strings";

const SPEEDS = ["slow", "normal", "fast", "instant"] as const;

export default function SettingsScreen() {
  const prefs = usePrefs();
  const installable = useObservable(installability);
  const [explaining, setExplaining] = useState(false);
  const toggle = (name: "sound" | "talk" | "haptics" | "counter" | "outlines") => ({
    checked: prefs[name],
    onChange: (on: boolean) => setPrefs({ [name]: on }),
  });
  return (
    <Page title={t.title}>
      <section class="panel">
        <Name />
        <NameSwitch />
        <PushSwitch />
      </section>
      <section class="panel">
        <h2>{t.appearance}</h2>
        <Choice<Prefs["language"]>
          label={t.language}
          options={[
            ["auto", t.auto],
            ["en", "English", "en"],
            ["tr", "Türkçe", "tr"],
          ]}
          value={prefs.language}
          onChange={(language) => setPrefs({ language })}
        />
        <Choice<Prefs["theme"]>
          label={t.theme}
          options={[
            ["auto", t.auto],
            ["light", t.light],
            ["dark", t.dark],
          ]}
          value={prefs.theme}
          onChange={(theme) => setPrefs({ theme })}
        />
      </section>
      <section class="panel">
        <h2>{t.table}</h2>
        <FeltChoice />
        <Choice
          label={t.speed}
          options={SPEEDS.map((speed) => [speed, t.speeds[speed]] as const)}
          value={prefs.speed}
          onChange={(speed) => setPrefs({ speed })}
        />
        <Switch
          label={t.motion}
          hint={t.motionHint}
          checked={reducedMotion()}
          onChange={(on) => setPrefs({ motion: on ? "reduced" : "full" })}
        />
        <Switch label={t.sound} {...toggle("sound")} />
        <Switch label={t.haptics} hint={t.hapticsHint} {...toggle("haptics")} />
        <Switch label={t.talk} hint={t.talkHint} {...toggle("talk")} />
        <Switch label={t.outlines} hint={t.outlinesHint} {...toggle("outlines")} />
        <Switch label={t.counter} hint={t.counterHint} {...toggle("counter")} />
      </section>
      <div class="rows">
        <Row icon={PHONE} href="/devices" title={t.devices} hint={t.devicesHint} />
        {installable !== "installed" && (
          <Row
            icon={DOWNLOAD}
            title={t.install}
            hint={t.installHint}
            onClick={() => (installable === "ready" ? install() : setExplaining(true))}
          />
        )}
        {GAMES.map(({ id, title }) => (
          <Row key={id} icon={BOOK} href={`/rules/${id}`} title={t.rules(title)} />
        ))}
        <Row icon={SHIELD} href="/fair" title={t.fair} />
      </div>
      <div class="rows">
        <BlockedRow />
        <PrivacyRow />
        <ForgetMe />
      </div>
      <OfflineStatus />
      <p class="hint">
        {GAMES.map(({ title, inventor }) => inventor && `${t.inventedBy(title, inventor)} `)}
        {t.licence}
      </p>
      {explaining && <InstallSheet onClose={() => setExplaining(false)} />}
    </Page>
  );
}
