import type { VNode } from "preact";
import { t } from "../../locales";

/** As a browser writes them, which turns `127.1` into `127.0.0.1`. */
const LOOPBACK = /^(127(\.\d+){3}|0\.0\.0\.0|\[::(1|ffff:7f\w\w:\w+)?\]|(.+\.)?localhost\.?)$/;

/** Says so if nobody else can open this page's address. */
export function ReachNote(): VNode | false {
  const why = location.protocol === "file:" ? "local-file" : LOOPBACK.test(location.hostname) && "loopback";
  return why && <p class="share-note">{t(`share-${why}`)}</p>;
}
