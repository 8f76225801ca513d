import type { VNode } from "preact";
import type { Settings } from "../settings";
import { notices, settings } from "../state";
import { text } from "../text";
import { Compare } from "./compare";
import { Journey } from "./controls/journey";
import { Header } from "./header";
import { Tour } from "./help/tour";
import { IconButton } from "./parts/icon";
import { Practise } from "./practise";
import { Solutions } from "./solutions";
import { Watch } from "./watch";

const VIEWS: Record<Settings["view"], () => VNode> = {
  watch: Watch,
  practise: Practise,
  compare: Compare,
  solutions: Solutions,
};

function Notices(): VNode {
  const dismiss = (): void => {
    notices.value = [];
  };
  return (
    <div class="notices" role="alert" hidden={notices.value.length === 0}>
      <div>
        {notices.value.map((notice) => (
          <p key={notice}>{notice}</p>
        ))}
      </div>
      <IconButton name="close" label={text.app.dismiss} onClick={dismiss} />
    </div>
  );
}

export function App(): VNode {
  const View = VIEWS[settings.value.view];
  return (
    <>
      <Header />
      <Tour />
      <Notices />
      <main>
        <View />
      </main>
      <Journey />
    </>
  );
}
