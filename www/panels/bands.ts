// A band is the stripe across the screen that holds one level's part of the picture, its call and its nodes.
/**
 * The size of a problem's picture in its own units. The bands divide a square, which has a
 * margin above and to the left.
 */
export const PICTURE = { side: 312, margin: 28, whole: 342, viewBox: "-28 -28 342 342" };

/** Where the first band starts, and the height of each. */
export type Bands = { top: number; cell: number };

/** A width that the tree may have, and the height of a band beside the picture that this width leaves room for. */
export type TreeRoom = { width: number; cell: number };

/** How the calls of a search are stacked up beside its picture. */
export interface Levels {
  count: number;
  /** Whether each call lies level with its part of the picture. If not, a highlight links the two. */
  aligned: boolean;
  /** Whether levels are filled in order, so that each has a band of its own. */
  inOrder: boolean;
  /**
   * The levels that are decided from the start, such as the row of a given queen. Their calls only make the next call.
   */
  passed: number[];
}

/** Returns the band, counted from 0, of the call at `depth`. */
export const bandOf = ({ count, passed }: Levels, depth: number): number =>
  Math.min(
    count,
    passed.reduce((band, level) => band + Number(level <= band), depth),
  );
