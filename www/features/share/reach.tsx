// The warning that a link is of no use to other people, because the page is a local file or is served by localhost.
import type { VNode } from "preact";
import { t } from "../../locales";

/** Matches the host names that mean "this computer". The browser has normalised the name, so `127.1` is `127.0.0.1`. */
const LOOPBACK = /^(127(\.\d+){3}|0\.0\.0\.0|\[::(1|ffff:7f\w\w:\w+)?\]|(.+\.)?localhost\.?)$/;

/** Shows a warning if nobody else can open this page's address. */
export function ReachNote(): VNode | false {
  const why = location.protocol === "file:" ? "local-file" : LOOPBACK.test(location.hostname) && "loopback";
  return why && <p class="share-note">{t(`share-${why}`)}</p>;
}
