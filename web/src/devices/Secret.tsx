import { Button } from "../shell/Button";
import { copy } from "../shell/copy";
import { COPY } from "../shell/icons";
import { toast } from "../shell/toast";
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
