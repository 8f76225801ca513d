import "./header.css";
import type { VNode } from "preact";
import { returnToEmbedded } from "../../app/address";
import { locale } from "../../app/locale";
import { suits, VIEWS } from "../../app/settings";
import { change, settings } from "../../app/state";
import { t } from "../../locales";
import { Button } from "../../ui/button";
import { PresentingMenu } from "../help/presenting";
import { ShareMenu } from "../share";
import { Logo } from "./logo";
import { MoreMenu } from "./more-menu";
import { SetupMenu } from "./setup-menu";

export function Header(): VNode {
  const { mode, bar, problem, view } = settings.value;
  const presenting = mode === "present" && <PresentingMenu />;
  if (mode === "embed" || (presenting && !bar)) {
    return (
      <header class="floating">
        <h1 class="unseen">{t("name")}</h1>
        {presenting || (
          <Button class="quiet" title={t("embed-reset.how")} onClick={returnToEmbedded}>
            {t("embed-reset")}
          </Button>
        )}
      </header>
    );
  }
  return (
    <header class="header">
      <h1>
        <Logo problem="queens" />
        <span>{t("name")}</span>
      </h1>
      <nav class="text-tabs" aria-label={t("view")}>
        {VIEWS.filter((name) => suits(problem, "view", name)).map((name) => (
          <Button key={name} aria-current={name === view ? "page" : undefined} onClick={() => change({ view: name })}>
            {t(`view-${name}`)}
          </Button>
        ))}
      </nav>
      <div class="header-tools">
        <SetupMenu />
        <ShareMenu key={locale.value} />
        <MoreMenu />
        {presenting}
      </div>
    </header>
  );
}
