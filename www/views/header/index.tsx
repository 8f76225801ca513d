import "./header.css";
import type { VNode } from "preact";
import { VIEWS } from "../../settings";
import { change, settings } from "../../state";
import { text } from "../../text";
import { Logo } from "../board/queen";
import { HelpMenu } from "../help";
import { PresentingMenu } from "../help/presenting";
import { IconButton } from "../parts/icon";
import { ShareMenu } from "../share";
import { BookMenu } from "./book-menu";
import { MethodMenu } from "./method-menu";

function ViewButtons(): VNode {
  return (
    <nav aria-label={text.app.viewsLabel}>
      {VIEWS.map((view) => (
        <button
          key={view}
          type="button"
          aria-current={view === settings.value.view ? "page" : undefined}
          onClick={() => change({ view })}
        >
          {text.app.views[view]}
        </button>
      ))}
    </nav>
  );
}

function SizeStepper(): VNode {
  return (
    <fieldset class="size" aria-label={text.app.size}>
      <IconButton name="minus" label={text.app.smaller} onClick={() => change({ n: settings.value.n - 1 })} />
      <b aria-live="polite">n = {settings.value.n}</b>
      <IconButton name="plus" label={text.app.larger} onClick={() => change({ n: settings.value.n + 1 })} />
    </fieldset>
  );
}

export function Header(): VNode {
  const { mode, bar } = settings.value;
  const presenting = mode === "present" && <PresentingMenu />;
  if (mode === "embed" || (presenting && !bar)) {
    return (
      <header class={presenting ? "floating" : undefined}>
        <h1 class="unseen">{text.app.name}</h1>
        {presenting}
      </header>
    );
  }
  return (
    <header class="header">
      <h1>
        <Logo />
        <span>{text.app.name}</span>
      </h1>
      <ViewButtons />
      <div class="header-tools">
        <SizeStepper />
        <MethodMenu />
        <BookMenu />
        <ShareMenu />
        <HelpMenu />
        {presenting}
      </div>
    </header>
  );
}
