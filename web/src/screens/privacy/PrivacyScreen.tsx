import { useEffect, useState } from "preact/hooks";
import { fetchApi } from "../../api/http";
import type { ScreenProps } from "../../lib/router";
import { useObservable } from "../../lib/useObservable";
import { me } from "../../sync/games";
import { Button } from "../../ui/Button";
import { PHONE } from "../../ui/icons";
import { Page } from "../../ui/Page";
import { Row } from "../../ui/Row";
import { t as shared } from "../../ui/strings";
import { ForgetMe, Points } from "./ForgetMe";
import { t } from "./strings";

type Host = { name: string; contact: string | null };

export default function PrivacyScreen({ query }: ScreenProps) {
  const player = useObservable(me);
  const [host, setHost] = useState<Host>();
  useEffect(() => void fetchApi<Host>("GET", "/server", {}).then(setHost, () => {}), []);
  const erased = query.has("erased") && !player?.id;
  return (
    <Page title={t.title} parent={erased ? "/" : "/settings"} class="privacy">
      {erased && (
        <section class="panel" role="status">
          <h2>{t.erased}</h2>
          <p>{t.erasedText}</p>
          <Button kind="primary" href="/" replace>
            {shared.home}
          </Button>
        </section>
      )}
      <p>{t.lead}</p>
      <section class="panel">
        <h2>{t.stored}</h2>
        <Points lines={t.storedPoints} />
        <p class="hint">{t.onDevice}</p>
      </section>
      <section class="panel">
        <h2>{t.leaving}</h2>
        <p>{t.leavingText}</p>
        <p class="hint">{t.beyondReach}</p>
      </section>
      {host?.contact && (
        <section class="panel">
          <h2>{t.host}</h2>
          <p>
            <Contact text={host.contact} />
          </p>
        </section>
      )}
      {!erased && (
        <div class="rows">
          <Row icon={PHONE} href="/devices" title={t.devices} />
          <ForgetMe />
        </div>
      )}
    </Page>
  );
}

/** A link only if it is wholly a mail or web address. */
function Contact({ text }: { text: string }) {
  if (/^https?:\/\/\S+$/.test(text)) return <a href={text}>{text}</a>;
  const mail = /^(?:mailto:)?([^\s:@]+@[^\s@]+)$/.exec(text)?.[1];
  return mail ? <a href={`mailto:${mail}`}>{mail}</a> : text;
}
