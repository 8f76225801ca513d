// The menu of examples, which stands in the header in place of the setup menu.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { change, settings } from "../../../app/state";
import { t } from "../../../locales";
import { Button } from "../../../ui/button";
import { Menu, Options } from "../../../ui/menu";
import { EXAMPLE_LANGUAGES, EXAMPLES } from ".";
import { exampleLanguage, openExample } from "./open";

export function ExamplesMenu(): VNode {
  const [form, setForm] = useState<"solved" | "empty">("solved");
  return (
    <Menu label={t("examples")}>
      <div class="menu-columns wrap">
        <Options
          id="program-language"
          of={EXAMPLE_LANGUAGES}
          value={settings.value.c ? undefined : exampleLanguage.value}
          onChoose={(lang) => change({ lang, c: false })}
        />
        <Options id="examples-form" of={["solved", "empty"]} value={form} onChoose={setForm} />
      </div>
      <div class="example-list">
        {EXAMPLES.map(({ id, number }) => (
          <Button key={id} class="closes-menu" onClick={() => openExample(id, form === "empty")}>
            {t(`example-${id}`)}
            {number && <small>{t("examples-number", { number })}</small>}
          </Button>
        ))}
      </div>
    </Menu>
  );
}
