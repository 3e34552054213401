import { useEffect, useState } from "preact/hooks";
import { navigate } from "../../lib/router";
import { useObservable } from "../../lib/useObservable";
import { linkDevice } from "../../sync/devices";
import { me } from "../../sync/games";
import { Button } from "../../ui/Button";
import { explain } from "../../ui/explain";
import { Field } from "../../ui/Field";
import { Sheet } from "../../ui/Sheet";
import { shownName } from "../../ui/shownName";
import { t as shared } from "../../ui/strings";
import { toast } from "../../ui/toast";
import { useTask } from "../../ui/useTask";
import { Confirm } from "./Confirm";
import { loadDevices, signOut } from "./signedIn";
import { t } from "./strings";

const KEY_LENGTH = 40;

const goHome = () => navigate("/", { replace: true });

/** Links this device by a typed code, or by a scanned one once the player has agreed. */
export function EnterCode() {
  const [code, setCode] = useState("");
  const [scanned, setScanned] = useState(false);
  const [error, setError] = useState<string>();
  const [others, setOthers] = useState(0);
  const isRated = Object.values(useObservable(me)?.stats ?? {}).some((it) => it.rating);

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
      toast(t.linked(shownName(me.value?.name ?? "")));
      const listed = code.trim().length >= KEY_LENGTH ? await loadDevices().catch(() => []) : [];
      setCode("");
      setError(undefined);
      if (listed.length > 1) setOthers(listed.length - 1);
      else goHome();
    } catch (problem) {
      setError(await explain(problem));
    }
    setScanned(false);
  });

  return (
    <section class="panel">
      <h2>{t.enterCode}</h2>
      <p class="hint">
        {t.enterCodeText} {isRated && t.ratingStays}
      </p>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          link();
        }}
      >
        <Field code label={t.code} maxLength={200} value={code} error={error} onInput={setCode} />
        <Button submit>{t.link}</Button>
      </form>
      {others > 0 && (
        <Confirm
          title={t.recovered}
          action={t.signOutOthers}
          cancel={t.keepOthers}
          onConfirm={() =>
            signOut()
              .then(() => toast(t.signedOut))
              .then(goHome)
          }
          onClose={goHome}
        >
          <p>{t.recoveredText(others)}</p>
        </Confirm>
      )}
      {scanned && (
        <Sheet title={t.scanned} onClose={() => setScanned(false)}>
          <p>
            {t.scannedText} {isRated && t.ratingStays}
          </p>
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
