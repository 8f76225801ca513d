// The setup menu chooses what is searched and how it is written: the problem, size, method, goal and book.
import type { VNode } from "preact";
import { viewOf } from "../../app/features";
import { Restorable } from "../../app/restorable";
import { kindOf } from "../../app/settings";
import { change, settings, showProblem } from "../../app/state";
import { t } from "../../locales";
import { PROBLEMS } from "../../problems";
import { STOPS } from "../../problems/keys";
import { FORM } from "../../problems/own-form";
import { keysOf } from "../../ui/lists";
import { Menu, Options } from "../../ui/menu";
import { SettingOptions, SettingToggle } from "../setting";
import { slot } from "../slot";
import { BookChoices } from "./book";

export function SetupMenu(): VNode {
  const { problem, stop } = settings.value;
  const { keys, capabilities, nameOf, Size, Tools } = kindOf(settings.value);
  const hasSearch = !viewOf(settings.value)?.ignoresSearch?.(settings.value);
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
            {"by" in keys && <SettingOptions name="by" of={["row", "column"]} />}
          </div>
          {capabilities.includes("board") && <SettingToggle name="chess" />}
          {slot("setupMenu", {})}
        </div>
        {hasSearch && (
          <div>
            <Tools {...own} savedForm={new Restorable(`form/${problem}`, FORM)} />
          </div>
        )}
        <BookChoices />
      </div>
    </Menu>
  );
}
