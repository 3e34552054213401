import { Button } from "../ui/Button";
import { Card } from "../ui/cards/Card";
import { HOME } from "../ui/icons";
import { Page } from "../ui/Page";
import { t } from "../ui/strings";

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
