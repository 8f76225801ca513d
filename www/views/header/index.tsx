import "./header.css";
import type { VNode } from "preact";
import type { Settings } from "../../settings";
import { change, settings } from "../../state";
import { text } from "../../text";
import { Logo } from "../board/queen";
import { IconButton } from "../parts/icon";
import { BookMenu } from "./book-menu";
import { MethodMenu } from "./method-menu";

export function Header({ views }: { views: Settings["view"][] }): VNode {
  const { n, view } = settings.value;
  return (
    <header class="header">
      <h1>
        <Logo />
        <span>{text.app.name}</span>
      </h1>
      <nav aria-label={text.app.viewsLabel}>
        {views.map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === view ? "page" : undefined}
            onClick={() => change({ view: name })}
          >
            {text.app.views[name]}
          </button>
        ))}
      </nav>
      <div class="header-tools">
        <fieldset class="size" aria-label={text.app.size}>
          <IconButton name="minus" label={text.app.smaller} onClick={() => change({ n: settings.value.n - 1 })} />
          <b aria-live="polite">n = {n}</b>
          <IconButton name="plus" label={text.app.larger} onClick={() => change({ n: settings.value.n + 1 })} />
        </fieldset>
        <MethodMenu />
        <BookMenu />
      </div>
    </header>
  );
}
