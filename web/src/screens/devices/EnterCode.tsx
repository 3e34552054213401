import { useEffect, useState } from "preact/hooks";
import { navigate } from "../../lib/router";
import { linkDevice } from "../../sync/devices";
import { me } from "../../sync/games";
import { Button } from "../../ui/Button";
import { explain } from "../../ui/explain";
import { Field } from "../../ui/Field";
import { Sheet } from "../../ui/Sheet";
import { t as shared } from "../../ui/strings";
import { toast } from "../../ui/toast";
import { useTask } from "../../ui/useTask";
import { t } from "./strings";

/** Links this device by a typed code, or by a scanned one once the player has agreed. */
export function EnterCode() {
  const [code, setCode] = useState("");
  const [scanned, setScanned] = useState(false);
  const [error, setError] = useState<string>();

  useEffect(() => {
    function readScannedCode() {
      if (!location.hash) return;
      setCode(location.hash.slice(1));
      setScanned(true);
      history.replaceState(history.state, "", location.pathname);
    }
    readScannedCode();
    addEventListener("hashchange", readScannedCode);
    return () => removeEventListener("hashchange", readScannedCode);
  }, []);

  const link = useTask(async () => {
    if (!code.trim()) return setError(t.codeEmpty);
    try {
      await linkDevice(code);
      toast(t.linked(me.value?.name ?? ""));
      navigate("/", { replace: true });
    } catch (problem) {
      setError(await explain(problem));
      setScanned(false);
    }
  });

  return (
    <section class="panel">
      <h2>{t.enterCode}</h2>
      <p class="hint">{t.enterCodeText}</p>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          link();
        }}
      >
        <Field code label={t.code} maxLength={64} value={code} error={error} onInput={setCode} />
        <Button submit>{t.link}</Button>
      </form>
      {scanned && (
        <Sheet title={t.scanned} onClose={() => setScanned(false)}>
          <p>{t.scannedText}</p>
          <div class="buttons">
            <Button onClick={() => setScanned(false)}>{shared.cancel}</Button>
            <Button kind="primary" onClick={link}>
              {t.link}
            </Button>
          </div>
        </Sheet>
      )}
    </section>
  );
}
