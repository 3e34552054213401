import { copy } from "../../lib/clipboard";
import { Button } from "../../ui/Button";
import { COPY } from "../../ui/icons";
import { toast } from "../../ui/toast";
import { t } from "./strings";

export function Secret({ code }: { code: string }) {
  return (
    <div class="secret">
      <code translate={false}>{code}</code>
      <Button
        kind="quiet"
        icon={COPY}
        label={t.copy}
        onClick={async () => toast((await copy(code)) ? t.copied : t.notCopied)}
      />
    </div>
  );
}
