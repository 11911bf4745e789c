import { t } from "../state/words";

/** The same invite, for the desktop app. */
export function AppLink({ code }: { code: string }) {
  const { hostname, port, protocol } = location;
  return (
    <a class="app-link" href={`rummi://${hostname}:${port || (protocol === "https:" ? 443 : 80)}/${code}`}>
      {t("invite.open_in_app")}
    </a>
  );
}
