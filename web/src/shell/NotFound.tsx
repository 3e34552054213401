import { Card } from "../cards/Card";
import { Button } from "./Button";
import { HOME } from "./icons";
import { Page } from "./Page";
import { t } from "./strings";

export default function NotFound() {
  return (
    <Page title={t.notFound}>
      <div class="empty" style={{ "--card-w": "96px" }}>
        <Card />
        <p>{t.notFoundText}</p>
        <Button kind="primary" icon={HOME} href="/">
          {t.home}
        </Button>
      </div>
    </Page>
  );
}
