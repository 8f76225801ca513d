// The root component: the header, the notices and the current view.
import { Fragment, type VNode } from "preact";
import { viewOf } from "../app/features";
import { locale } from "../app/locale";
import { player } from "../app/player";
import { dismiss, notices, run, settings } from "../app/state";
import { cannotSave, foundDamage } from "../app/storage";
import { t } from "../locales";
import { IsProjected } from "../panels/tree/projection";
import { IconButton } from "../ui/button";
import { Progress } from "../ui/progress";
import { Watch } from ".";
import { Header } from "./header";
import { slot } from "./slot";

function Notices(): VNode {
  const dismissible = [...notices.value, ...(foundDamage.value ? [t("storage-unreadable")] : [])];
  // The warning about unsaved work cannot be dismissed. It goes away when the work has been saved.
  const all = [...dismissible, ...(cannotSave.value ? [t("storage-unsaved")] : [])];
  const close = (): void => {
    foundDamage.value = false;
    dismiss();
  };
  return (
    <div class={`notices ${cannotSave.value ? "lasting" : ""}`} role="alert" hidden={all.length === 0}>
      <div>
        {all.map((notice) => (
          <p key={notice}>{notice}</p>
        ))}
      </div>
      {dismissible.length > 0 && <IconButton name="close" label={t("dismiss")} onClick={close} />}
    </div>
  );
}

/** A long seek goes on whichever view is shown, so its progress floats over all of them. */
function LongSeekProgress(): VNode | null {
  if (!run.longSeek.value) return null;
  const { reached, fraction } = run.longSeek.value;
  return (
    <div class="window-foot">
      <aside class="long-seek card">
        <Progress label={t("searching", { steps: reached })} fraction={fraction} onCancel={player.cancel} />
      </aside>
    </div>
  );
}

export function App(): VNode {
  const View = viewOf(settings.value)?.Content ?? Watch;
  return (
    <>
      <Header />
      {/* These components keep sentences in their state, so the key resets them when the language changes. */}
      <Fragment key={locale.value}>
        {slot("banner", {})}
        <Notices />
        <main class="column">
          <IsProjected.Provider value={settings.value.mode === "present"}>
            <View />
          </IsProjected.Provider>
        </main>
        <LongSeekProgress />
      </Fragment>
    </>
  );
}
