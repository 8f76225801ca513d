import "./header.css";
import type { VNode } from "preact";
import { returnToEmbedded } from "../../app/address";
import { featureViews, viewOf } from "../../app/features";
import { suits } from "../../app/settings";
import { change, settings } from "../../app/state";
import { lookUp, t } from "../../locales";
import { DEFAULT_PROBLEM } from "../../problems";
import { Button } from "../../ui/button";
import { slot } from "../slot";
import { Logo } from "./logo";
import { MoreMenu } from "./more-menu";
import { PresentingMenu } from "./presenting";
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
  const ViewMenu = viewOf(settings.value)?.menuOf?.(settings.value) ?? SetupMenu;
  const tabs = ["watch" as const, ...featureViews().flatMap(({ name, hasTab }) => (hasTab ? [name] : []))];
  return (
    <header class="header">
      <h1>
        <Logo problem={DEFAULT_PROBLEM} />
        <span>{t("name")}</span>
      </h1>
      <nav class="text-tabs" aria-label={t("view")}>
        {tabs
          .filter((name) => suits(problem, "view", name))
          .map((name) => (
            <Button key={name} aria-current={name === view ? "page" : undefined} onClick={() => change({ view: name })}>
              {lookUp(`view-${name}`)}
            </Button>
          ))}
      </nav>
      <div class="header-tools">
        <ViewMenu />
        {slot("header", {})}
        <MoreMenu />
        {presenting}
      </div>
    </header>
  );
}
