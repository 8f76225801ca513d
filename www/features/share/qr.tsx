import { untracked } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../../locales";
import { cellsPath, type Pair } from "../../ui/lists";
import { sharedAddress } from "./links";
import { ReachNote } from "./reach";

/** How many bytes the largest QR code holds. An address is all ASCII, so each character is one byte. */
const MAX_BYTES = 2953;
/** The width of the blank border that the QR standard requires, in squares of the code. */
const BORDER = 4;

export function Qr(): VNode {
  // The address is read only once, so that the code does not change under people's cameras while the search plays.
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
        <path d={cellsPath(dark)} />
      </svg>
      <ReachNote />
    </>
  );
}
