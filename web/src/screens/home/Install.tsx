import { useState } from "preact/hooks";
import { install, installability } from "../../lib/install";
import { Button } from "../../ui/Button";
import { DOWNLOAD } from "../../ui/icons";
import { lazy } from "../../ui/lazy";
import { t } from "./strings";

const InstallSheet = lazy(() => import("../settings/InstallSheet"));

export default function Install() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        kind="quiet"
        icon={DOWNLOAD}
        onClick={() => (installability.value === "ready" ? install() : setOpen(true))}
      >
        {t.install}
      </Button>
      {open && <InstallSheet onClose={() => setOpen(false)} />}
    </>
  );
}
