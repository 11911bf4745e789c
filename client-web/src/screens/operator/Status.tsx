import { useEffect } from "preact/hooks";
import type { MessageId } from "../../../generated/catalogues";
import { Reach } from "../../../generated/rummi/v1/operator_pb";
import { Button } from "../../controls/Button";
import { Drawing } from "../../controls/Drawing";
import { Retry } from "../../controls/Retry";
import { useAnswer } from "../../controls/useAnswer";
import type { ServerStatus } from "../../platform/network/messages";
import { Refusal } from "../../platform/network/refusal";
import { welcome } from "../../state/connection";
import { notice } from "../../state/screens";
import { download } from "../../state/sharing";
import { report } from "../../state/trouble";
import { locale, t } from "../../state/words";
import { operate, when } from "./orders";

const reaches: Record<Reach, MessageId> = {
  [Reach.NO_ADDRESS]: "op.reach_no_address",
  [Reach.WORKS]: "op.reach_works",
  [Reach.WORKS_INSIDE]: "op.reach_inside",
  [Reach.TUNNEL_DOWN]: "op.reach_tunnel_down",
  [Reach.NAME_IS_NEW]: "op.reach_new",
  [Reach.NO_ANSWER]: "op.reach_no_answer",
  [Reach.UNTRUSTED]: "op.reach_untrusted",
  [Reach.MISDIRECTED]: "op.reach_misdirected",
};

function size(bytes: bigint): string {
  const [unit, scale] = bytes >= 1e9 ? ["gigabyte", 1e9] : ["megabyte", 1e6];
  return (Number(bytes) / scale).toLocaleString(locale(), { style: "unit", unit, maximumFractionDigits: 1 });
}

/** With no `well`, it is not known yet. */
function Fact({ title, text, well }: { title: string; text: string; well: boolean | undefined }) {
  return (
    <div class={well === false ? "row fact amiss" : "row fact"}>
      <Drawing name={well === undefined ? "clock" : well ? "tick" : "close"} />
      <p class="label">
        <b>{title}</b>
        <small>{text}</small>
      </p>
    </div>
  );
}

function Address() {
  const address = welcome.value?.publicUrl || welcome.value?.lanUrl;
  const { value, trouble, askAgain } = useAnswer(() => operate({ case: "checkAddress", value: true }), [address]);
  const well = value && [Reach.WORKS, Reach.WORKS_INSIDE].includes(value.reach);
  useEffect(() => {
    const retry = well === false || trouble ? setTimeout(askAgain, 15_000) : undefined;
    return () => clearTimeout(retry);
  }, [value, trouble]);
  const verdict = trouble ?? t(value ? reaches[value.reach] : "op.checking");
  return (
    <>
      <Fact title={t("op.address")} text={[address, verdict].filter(Boolean).join("\n")} well={well} />
      {well === false && (
        <details>
          <summary class="row">
            <Drawing name="next" />
            {t("op.diagnosis")}
          </summary>
          <p class="quiet lines" lang="en">
            {value?.diagnosis}
          </p>
        </details>
      )}
    </>
  );
}

function Facts({ status }: { status: ServerStatus }) {
  const { freeBytes, databaseBytes, saving, lastBackup, backupFailing, push, pushDevices, pushFailing } = status;
  const roomy = freeBytes > 200e6 && freeBytes > 3n * databaseBytes;
  const lines = (...parts: (string | false)[]) => parts.filter(Boolean).join("\n");
  const disk = t("op.disk_text", { free: size(freeBytes), used: size(databaseBytes) });
  const backup = lastBackup > 0 ? when(lastBackup) : t("op.no_backup");
  const pushes = push ? t("op.push_text", { count: pushDevices }) : t("op.push_off");
  return (
    <>
      <Fact
        title={t("op.disk")}
        text={lines(disk, !(saving && roomy) && t(saving ? "op.disk_low" : "op.not_saving"))}
        well={saving && roomy}
      />
      <Fact
        title={t("op.last_backup")}
        text={lines(backup, backupFailing && t("op.backup_failing"))}
        well={backupFailing ? false : lastBackup > 0 || undefined}
      />
      <Fact
        title={t("op.push")}
        text={lines(pushes, pushFailing > 0 && t("op.push_failing", { count: pushFailing }))}
        well={pushFailing === 0}
      />
      <Fact title={t("op.version")} text={status.version} well />
    </>
  );
}

async function downloadBackup(): Promise<void> {
  const { code } = await operate({ case: "prepareBackup", value: true });
  const answer = await fetch("/backup", { method: "POST", headers: { Authorization: `Bearer ${code}` } });
  if (!answer.ok) throw new Refusal("unreachable");
  download(new File([await answer.blob()], `rummi-${new Date().toISOString().slice(0, 10)}.db`));
}

/** Resolves once it has been saved, or the warning has been declined. */
function offerBackup(confidential: boolean): Promise<void> {
  return new Promise((resolve) => {
    const title = t("op.backup");
    const onAccepted = () => downloadBackup().catch(report).finally(resolve);
    const offer = { text: t("op.backup_warning"), action: t("op.download"), onAccepted };
    notice.value = { title, onDismissed: resolve, ...(confidential ? offer : { text: t("error.not_confidential") }) };
  });
}

export function Status() {
  const { value, trouble, askAgain } = useAnswer(() => operate({ case: "status", value: true }), [welcome.value]);
  const status = value?.status;
  if (!status) return <Retry trouble={trouble} onRetry={askAgain} />;
  return (
    <>
      <section class="card tight" aria-label={t("op.status")}>
        <Address />
        <Facts status={status} />
      </section>
      <Button label={t("op.backup")} onClick={() => offerBackup(status.confidential)} />
    </>
  );
}
