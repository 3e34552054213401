import { Button } from "./Button";
import { Page } from "./Page";
import { t } from "./strings";

export default function NotFound() {
  return (
    <Page title="Deste">
      <Button href="/">{t.home}</Button>
    </Page>
  );
}
