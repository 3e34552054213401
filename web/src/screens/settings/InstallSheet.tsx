import "../../ui/page.css";
import { isInAppBrowser } from "../../lib/inAppBrowser";
import { installability } from "../../lib/install";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { PHONE, SHARE } from "../../ui/icons";
import { Sheet } from "../../ui/Sheet";
import { t } from "./strings";

const ADD = "M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M12 8v8M8 12h8";

/** Instructions for browsers that have no install prompt. */
export default function InstallSheet({ onClose }: { onClose: () => void }) {
  const method =
    installability.value !== "insecure" && isInAppBrowser() ? "inApp" : installability.value;
  return (
    <Sheet title={t.install} onClose={onClose}>
      {method === "ios" ? (
        <>
          <ol class="rows">
            {[SHARE, ADD, PHONE].map((icon, step) => (
              <li key={icon}>
                <div class="row">
                  <Icon d={icon} />
                  {t.iosSteps[step]}
                </div>
              </li>
            ))}
          </ol>
          <p class="hint">{t.iosMissing}</p>
          <p class="hint">{t.iosLink}</p>
          <Button href="/devices">{t.devices}</Button>
        </>
      ) : (
        <p>{method === "insecure" || method === "inApp" ? t[method] : t.manual}</p>
      )}
    </Sheet>
  );
}
