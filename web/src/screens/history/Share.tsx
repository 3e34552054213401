import "./history.css";
import { useEffect, useState } from "preact/hooks";
import { gamePath } from "../../api/paths";
import type { Problem } from "../../api/problem";
import type { Schemas } from "../../api/shapes";
import { copy } from "../../lib/clipboard";
import { request } from "../../sync/request";
import { Button } from "../../ui/Button";
import { LinkField } from "../../ui/Field";
import { COPY, DOWNLOAD, PEOPLE, SHARE } from "../../ui/icons";
import { Sheet } from "../../ui/Sheet";
import { Switch } from "../../ui/Switch";
import { t as shared } from "../../ui/strings";
import { toast, toastProblem } from "../../ui/toast";
import type { Checking } from "./check/useCheck";
import { FetchError } from "./FetchError";
import { csvOf } from "./files/csv";
import { GRID, LINK } from "./icons";
import { nameOf, save, saveRecord } from "./save";
import { t } from "./strings";

interface ShareProps {
  /** Set if the reader played this game, and so may give out a link to it. */
  id: string | null;
  checking: Checking;
  seq: number;
  /** Whether a friend can be asked to play the same cards. */
  challenge?: boolean;
  onClose: () => void;
}

export function Share({ id, checking: { record, verdict }, seq, challenge, onClose }: ShareProps) {
  return (
    <Sheet title={id ? t.share : t.save} class="share-sheet" onClose={onClose}>
      {id && <Link id={id} seq={seq} />}
      {challenge && (
        <Button icon={PEOPLE} href={`/g/${id}/challenge`}>
          {t.challenge}
        </Button>
      )}
      {id && <h3>{t.save}</h3>}
      <div class="buttons">
        <Button icon={DOWNLOAD} disabled={!record} onClick={() => record && saveRecord(record)}>
          {t.asRecord}
        </Button>
        <Button
          icon={GRID}
          disabled={!verdict || !!verdict.fault || verdict.unknown !== null}
          onClick={() =>
            record && verdict && save(`${nameOf(record)}.csv`, [csvOf(verdict.proved)], "text/csv")
          }
        >
          {t.asSheet}
        </Button>
      </div>
    </Sheet>
  );
}

function Link({ id, seq }: { id: string; seq: number }) {
  const [{ key, others }, setShare] = useState<Partial<Schemas["Share"]>>({});
  const [problem, setProblem] = useState<Problem>();
  const [fromHere, setFromHere] = useState(false);
  const requestShare = (method: string) =>
    request<Schemas["Share"]>(method, gamePath(id, "/share"), { enrols: false }).then(setShare);
  function loadKey(): void {
    setProblem(undefined);
    requestShare("GET").catch(setProblem);
  }
  useEffect(loadKey, [id]);

  if (problem?.status === 404 || problem?.status === 401)
    return <p class="hint">{t.notOnServer}</p>;
  if (problem) return <FetchError problem={problem} onRetry={loadKey} />;
  const revoke = (label: string) => (
    <Button
      kind="danger"
      onClick={() => requestShare("DELETE").then(() => toast(t.revoked), toastProblem)}
    >
      {label}
    </Button>
  );
  const url = `${location.origin}/g/${id}/replay${fromHere ? `/${seq}` : ""}?key=${key}`;
  return (
    <>
      <p class="hint">{t.linkHint}</p>
      {key ? (
        <>
          <LinkField url={url} label={t.link} />
          <Switch label={t.fromHere} checked={fromHere} onChange={setFromHere} />
          <div class="buttons">
            <Button
              kind="primary"
              icon={COPY}
              onClick={async () => toast((await copy(url)) ? t.copied : t.notCopied)}
            >
              {t.copy}
            </Button>
            {"share" in navigator && (
              <Button icon={SHARE} onClick={() => navigator.share({ url }).catch(() => {})}>
                {t.send}
              </Button>
            )}
            {!others && revoke(t.revoke)}
          </div>
        </>
      ) : (
        <Button
          kind="primary"
          icon={LINK}
          disabled={key === undefined}
          onClick={() => requestShare("PUT").catch(toastProblem)}
        >
          {key === undefined ? shared.loading : t.makeLink}
        </Button>
      )}
      {!!others && (
        <>
          <p class="hint">{t.sharedByOthers}</p>
          {revoke(t.revokeAll)}
        </>
      )}
    </>
  );
}
