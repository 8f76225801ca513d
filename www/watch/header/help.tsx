import "./help.css";
import type { VNode } from "preact";
import { kindOf } from "../../app/settings";
import { settings } from "../../app/state";
import { t } from "../../locales";

const KEYS = ["step", "back", "play", "ends", "solution", "over", "explore", "tree"] as const;

export function KeysAndIdeas(): VNode {
  const { ideas = ["template" as const] } = kindOf(settings.value);
  return (
    <div class="keys-and-ideas wrap">
      <section>
        <h3>{t("keys")}</h3>
        <dl>
          {KEYS.map((key) => (
            <div key={key}>
              <dt>{t(`key-${key}`)}</dt>
              <dd>{t(`key-${key}.effect`)}</dd>
            </div>
          ))}
        </dl>
        <p>{t("keys.clicker")}</p>
      </section>
      <section>
        {ideas.map((idea) => (
          <div key={idea}>
            <h3>{t(`idea-${idea}`)}</h3>
            <p>{t(`idea-${idea}.rest`)}</p>
          </div>
        ))}
      </section>
    </div>
  );
}
