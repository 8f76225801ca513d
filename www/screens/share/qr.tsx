import { untracked } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../../locales";
import { cells, type Pair } from "../../ui/lists";
import { sharedAddress } from "./copy-field";
import { ReachNote } from "./reach";

/** What the largest QR code holds. An address is all ASCII. */
const MAX_BYTES = 2953;
/** The quiet zone that the standard asks for. */
const BORDER = 4;

export function Qr(): VNode {
  // It must hold still for the cameras, even while the search plays.
  const address = useMemo(() => untracked(sharedAddress), []);
  if (address.length > MAX_BYTES) return <p>{t("share-qr.too-long", { length: address.length })}</p>;
  const { size, data } = encode(address, { border: BORDER, boostEcc: true });
  const dark = data.flatMap((line, row) => line.flatMap((on, col): Pair[] => (on ? [[row, col]] : [])));
  return (
    <>
      <svg
        class="qr drawing"
        viewBox={`0 0 ${size} ${size}`}
        role="img"
        aria-label={address}
        shape-rendering="crispEdges"
      >
        <rect width={size} height={size} fill="#fff" />
        <path d={cells(dark)} />
      </svg>
      <ReachNote />
    </>
  );
}
