import "./link.css";
import { copy } from "../../lib/clipboard";
import { shareOr } from "../../lib/share";
import { Button } from "../../ui/Button";
import { LinkField } from "../../ui/Field";
import { COPY, SHARE } from "../../ui/icons";
import { toast } from "../../ui/toast";
import { t } from "./strings";

/** The link, with a warning if other devices can't reach its address. */
export function LinkText({ url }: { url: string }) {
  const local = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return (
    <>
      <LinkField url={url} label={t.link} />
      {local && <p class="hint">{t.localOnly}</p>}
    </>
  );
}

export function LinkButtons({ url, text }: { url: string; text: string }) {
  const copyLink = async () => toast((await copy(url)) ? t.copied : t.notCopied);
  const share = () => shareOr({ text, url }, copyLink);
  return (
    <div class="buttons link-buttons">
      {"share" in navigator ? (
        <>
          <Button kind="primary" icon={SHARE} onClick={share}>
            {t.share}
          </Button>
          <Button icon={COPY} label={t.copy} onClick={copyLink} />
        </>
      ) : (
        <Button kind="primary" icon={COPY} onClick={copyLink}>
          {t.copy}
        </Button>
      )}
    </div>
  );
}
