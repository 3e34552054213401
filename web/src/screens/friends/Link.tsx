import "./link.css";
import { copy } from "../../lib/clipboard";
import { Button } from "../../ui/Button";
import { COPY, SHARE } from "../../ui/icons";
import { toast } from "../../ui/toast";
import { t } from "./strings";

/** The link itself, for where neither sharing nor copying works. */
export function LinkText({ url }: { url: string }) {
  const local = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return (
    <>
      <input
        class="link-text"
        readOnly
        value={url}
        aria-label={t.link}
        onFocus={(event) => event.currentTarget.select()}
      />
      {local && <p class="hint">{t.onlyHere}</p>}
    </>
  );
}

export function LinkButtons({ url, text }: { url: string; text: string }) {
  const copyIt = async () => toast((await copy(url)) ? t.copied : t.notCopied);
  const share = () =>
    navigator
      .share({ text, url })
      .catch((error) => (error.name === "AbortError" ? undefined : copyIt()));
  return (
    <div class="buttons link-buttons">
      {"share" in navigator ? (
        <>
          <Button kind="primary" icon={SHARE} onClick={share}>
            {t.share}
          </Button>
          <Button icon={COPY} label={t.copy} onClick={copyIt} />
        </>
      ) : (
        <Button kind="primary" icon={COPY} onClick={copyIt}>
          {t.copy}
        </Button>
      )}
    </div>
  );
}
