import { Button } from "../../controls/Button";
import { Field } from "../../controls/Form";
import { lazy } from "../../controls/lazy";
import { Panel } from "../../controls/Panel";
import { closePanel } from "../../state/room-panels";
import { room } from "../../state/room-views";
import { copy, hasShareSheet, linkTo, share, sharing } from "../../state/sharing";
import { say, t } from "../../state/words";

const Qr = lazy(
  () => import("../../controls/Qr"),
  (loaded) => loaded.Qr,
);

export function inviteLink(): string {
  return linkTo(`/r/${room.value.code}`);
}

export function ShareButtons({ greeting, link }: { greeting: string; link: string }) {
  const message = `${greeting} ${link}`;
  return (
    <>
      {hasShareSheet && <Button primary label={t("share.send")} onClick={() => share(message)} />}
      <Button primary={!hasShareSheet} label={t("invite.copy")} onClick={() => copy(message)} />
    </>
  );
}

export function InvitePanel() {
  const { code, hostName, clubNote } = room.value;
  return (
    <Panel title={t("lobby.title", { name: say(hostName) })} onClose={closePanel}>
      <div class="buttons">
        <ShareButtons greeting={t("invite.greeting")} link={inviteLink()} />
      </div>
      <small class="quiet">{say(sharing().warning)}</small>
      <Qr text={inviteLink()} label={t("share.qr")} />
      <p class="code">{t("invite.code", { code: `${code.slice(0, 3)} ${code.slice(3)}` })}</p>
      <Field label={t("invite.link")} value={inviteLink()} exact />
      <small class="quiet">{say(clubNote)}</small>
    </Panel>
  );
}
