import type { View } from "../../domain/types";
import { gameOf, pages } from "../../games/registry";
import { list } from "../../lib/i18n/format";
import { navigate, type ScreenProps } from "../../lib/router";
import { request } from "../../sync/request";
import { useAnswer } from "../../sync/useAnswer";
import { Button } from "../../ui/Button";
import { BOOK, PLAY } from "../../ui/icons";
import { Page } from "../../ui/Page";
import { Row } from "../../ui/Row";
import { t as shared } from "../../ui/strings";
import { useTask } from "../../ui/useTask";
import { useName } from "../friends/useName";
import { t as setup } from "../setup/strings";
import { scoreOf } from "./rivalScore";
import { Scoreboard } from "./Scoreboard";
import { t } from "./strings";
import type { Challenge } from "./types";
import { Waiting } from "./Waiting";

/** A challenge's link. No game starts until the player taps. */
export default function ChallengeScreen({ params: { code } }: ScreenProps) {
  const path = `/challenges/${encodeURIComponent(code)}`;
  const { data, problem, reload } = useAnswer<Challenge>(path);
  const playerName = useName();
  const accept = useTask(async () => {
    await playerName.save();
    navigate(`/g/${(await request<View>("POST", path)).id}`);
  });
  if (!data) {
    return (
      <Page title={t.challenge}>
        <Waiting problem={problem} onRetry={reload} />
      </Page>
    );
  }
  const { game, options, source, own, hinted, stand_in } = data;
  const levels = source.seats.flatMap((it) => (it.kind === "bot" ? shared.levels[it.level] : []));
  const terms = [
    gameOf(game).title,
    t.computerAt(list([...new Set(levels)])),
    ...pages[game].terms(options),
  ];
  const isOwn = own?.id === source.id;
  const [label, href] = isOwn
    ? [t.whoTookIt, `/g/${source.id}/challenge`]
    : own?.result
      ? [t.sideBySide, `/g/${own.id}/compare/${source.id}`]
      : [own ? t.resume : t.accept, own ? `/g/${own.id}` : undefined];
  const yours = own?.result ? { ...scoreOf(own), name: t.you } : { name: t.you, margin: null };
  return (
    <Page
      title={t.challenge}
      class="challenge-page"
      footer={
        <Button
          kind="primary"
          icon={own?.result ? undefined : PLAY}
          href={href}
          onClick={own ? undefined : accept}
        >
          {label}
        </Button>
      }
    >
      <Scoreboard
        heading={isOwn ? t.ownChallenge : t.canYou}
        scores={isOwn ? [yours] : [scoreOf(source), yours]}
      >
        <p class="soft">{terms.filter(Boolean).join(" · ")}</p>
      </Scoreboard>
      <section class="panel">
        <p>
          {t.challengePitch} {hinted ? t.hintsAllowed : t.noHints} {stand_in && t.standIn}
        </p>
        {!own && playerName.field}
        <p class="hint">{t.challengeTerms}</p>
      </section>
      <div class="rows">
        <Row icon={BOOK} href={`/rules/${game}`} title={setup.readRules} />
      </div>
    </Page>
  );
}
