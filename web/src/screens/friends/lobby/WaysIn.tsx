import { Qr } from "../../../ui/Qr";
import { LinkText } from "../Link";
import { t } from "../strings";

/** A table's invitation as a QR code, a code to type and a link. */
export function WaysIn({ code, url }: { code: string; url: string }) {
  return (
    <section class="panel invitation" aria-label={t.invitation}>
      <div class="ways-in">
        <div class="qr-frame">
          <Qr text={url} label={t.qr} />
        </div>
        <div>
          <p class="table-code" lang="en" translate={false}>
            <span class="sr-only">{[...code].join(" ")}</span>
            <span aria-hidden="true">
              {code.slice(0, 4)} {code.slice(4)}
            </span>
          </p>
          <p class="hint">{t.scanOrType(`${location.host}/j`)}</p>
        </div>
      </div>
      <LinkText url={url} />
      <p class="hint">{t.invitationLifetime}</p>
    </section>
  );
}
