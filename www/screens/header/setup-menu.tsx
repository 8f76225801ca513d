// The one menu of what is searched, and of how it is written: problem, size, method, goal and book.
import type { VNode } from "preact";
import { Restorable } from "../../app/restorable";
import { kindOf } from "../../app/settings";
import { change, settings, showProblem } from "../../app/state";
import { t } from "../../locales";
import { PROBLEMS } from "../../problems";
import { STOPS } from "../../problems/keys";
import { FORM } from "../../problems/own-form";
import { keysOf } from "../../ui/lists";
import { Menu, MenuItem, Options } from "../../ui/menu";
import { SettingOptions, SettingToggle } from "../setting";
import { Book } from "./book";

export function SetupMenu(): VNode {
  const { problem, view, activity, stop } = settings.value;
  const { nameOf, Size, Tools } = kindOf(settings.value);
  // A homework brings its own boards, and the template has none.
  const hasSearch = view !== "template" && (view !== "practise" || activity !== "homework");
  const own = { settings: settings.value, onChange: change };
  return (
    <Menu
      label={hasSearch ? t("with-stop", { name: nameOf(settings.value), stop }) : t(`problem-${problem}`)}
      purpose={t("setup")}
    >
      <div class="menu-columns setup">
        <div>
          <Options
            id="problem"
            list
            staysOpen={hasSearch}
            of={keysOf(PROBLEMS)}
            value={problem}
            onChoose={showProblem}
          />
          {hasSearch && Size && <Size {...own} />}
          {hasSearch && <SettingOptions name="stop" of={STOPS} />}
          <div class="menu-columns wrap">
            <SettingOptions name="base" of={[0, 1]} />
            {problem === "queens" && <SettingOptions name="by" of={["row", "column"]} />}
          </div>
          {problem === "queens" && <SettingToggle name="chess" />}
          <MenuItem label={t("template")} onClick={() => change({ view: "template" })} />
        </div>
        {hasSearch && (
          <div>
            <Tools {...own} savedForm={new Restorable(`form/${problem}`, FORM)} />
          </div>
        )}
        <Book />
      </div>
    </Menu>
  );
}
