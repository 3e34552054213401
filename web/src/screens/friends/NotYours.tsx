import { Button } from "../../ui/Button";
import { t } from "./strings";

/** For somebody who was sent a waiting room's own address in place of its invitation. */
export default function NotYours({ status }: { status?: number }) {
  if (status !== 404 && status !== 401) return null;
  return (
    <>
      <p>{t.notAnInvitation}</p>
      <Button href="/j">{t.haveCode}</Button>
    </>
  );
}
