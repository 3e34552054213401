import "../check/check.css";
import "./fair.css";
import { Button } from "../../../ui/Button";
import { Card } from "../../../ui/cards/Card";
import { Icon } from "../../../ui/Icon";
import { CHECK, SHIELD } from "../../../ui/icons";
import { Page } from "../../../ui/Page";
import { DASH } from "../icons";
import { t } from "./strings";

const FAN = [null, null, "JH", null, null];

export default function FairScreen() {
  const claims = (title: string, lines: string[], proven: boolean) => (
    <section class="panel">
      <h2>{title}</h2>
      <ul class="checked">
        {lines.map((line) => (
          <li key={line} class={proven ? "holds" : ""}>
            <Icon d={proven ? CHECK : DASH} />
            {line}
          </li>
        ))}
      </ul>
    </section>
  );
  return (
    <Page title={t.title} class="fair-page">
      <div class="fair-lead felt">
        <div class="fair-fan">
          {FAN.map((card, at) => (
            <span key={at} style={{ "--turn": at - 2 }}>
              <Card card={card} />
            </span>
          ))}
          <Icon d={SHIELD} />
        </div>
        <p>
          <strong>{t.lead}</strong> {t.leadMore}
        </p>
      </div>
      <section class="panel">
        <h2>{t.how}</h2>
        <ol class="fair-steps">
          {t.steps.map(([name, more]) => (
            <li key={name}>
              <h3>{name}</h3>
              <p>{more}</p>
            </li>
          ))}
        </ol>
        <p class="hint">{t.marks}</p>
      </section>
      {claims(t.proves, t.proven, true)}
      {claims(t.provesNot, t.unproven, false)}
      <section class="panel">
        <h2>{t.uncut}</h2>
        {t.uncutMore.map((text) => (
          <p key={text}>{text}</p>
        ))}
      </section>
      <section class="panel">
        <h2>{t.offline}</h2>
        <p>{t.offlineMore}</p>
      </section>
      <section class="panel">
        <h2>{t.carried}</h2>
        <p>{t.carriedMore}</p>
      </section>
      <section class="panel">
        <h2>{t.yourself}</h2>
        <p>{t.yourselfMore}</p>
        <code lang="en">deste verify game.json</code>
        <p>
          {t.format} <a href="/schema/record.json">{t.schema}</a>
        </p>
      </section>
      <div class="buttons">
        <Button href="/history">{t.history}</Button>
        <Button href="/open">{t.open}</Button>
      </div>
    </Page>
  );
}
