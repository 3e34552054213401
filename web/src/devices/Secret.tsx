import { Button } from "../shell/Button";
import { copy } from "../shell/copy";
import { COPY } from "../shell/icons";
import { toast } from "../shell/toast";
import { t } from "./strings";

/** A code or a key, in groups of four for reading aloud or typing. */
export const grouped = (code: string): string =>
  code.includes("-") ? code : code.replace(/(.{4})(?=.)/g, "$1-");

export function Secret({ code }: { code: string }) {
  const text = grouped(code);
  return (
    <div class="secret">
      <code translate={false}>{text}</code>
      <Button
        kind="quiet"
        icon={COPY}
        label={t.copy}
        onClick={async () => toast((await copy(text)) ? t.copied : t.notCopied)}
      />
    </div>
  );
}
