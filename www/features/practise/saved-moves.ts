// Keeps the moves on screen, which are part of the link, in step with those that are saved for the same board.
import { untracked } from "@preact/signals";
import { onClear } from "../../app/clear";
import type { Restorable } from "../../app/restorable";
import { arrival, jump, settings } from "../../app/state";

interface MoveSource<T> {
  /** Returns where the moves for the board on screen are saved, or undefined while the activity is closed. */
  saved(): Restorable<T> | undefined;
  shown(): T;
  show(moves: T): void;
  /**
   * Returns a string for each move. If one piece of work continues another, its strings must include all of the
   * other's.
   */
  partsOf(moves: T): string[];
}

export class SavedMoves<T> {
  readonly #activity: MoveSource<T>;
  /** The board and the moves that were on screen at the last `sync`. */
  #last: { board: string; moves: T } | undefined;
  /** For each board, the moves that this tab last showed while they were also the saved ones. */
  readonly #agreed = new Map<string, T>();
  /**
   * The boards and moves that were opened from links. They are not the user's work, so going back to them with the
   * browser's Back button saves nothing.
   */
  readonly #linked = new Set<string>();
  /**
   * For each board, the moves that were last on screen, if they came from a link and are not saved. They are shown
   * again when the user changes the settings back to that board.
   */
  readonly #unsaved = new Map<string, T>();

  constructor(activity: MoveSource<T>) {
    this.#activity = activity;
    onClear(() => this.#unsaved.clear());
  }

  /** Saves a move that was just made, or else shows the saved moves if they are newer. Call it inside an effect. */
  sync(): void {
    const [saved, last] = [this.#activity.saved(), this.#last];
    // Reading these makes the effect run again when they change.
    void [saved?.value, settings.value];
    this.#last = undefined;
    if (!saved) return;
    untracked(() => {
      const { shown, partsOf } = this.#activity;
      this.#reconcile(saved, last?.board === saved.name ? last.moves : undefined);
      this.#last = { board: saved.name, moves: shown() };
      this.#unsaved.delete(saved.name);
      if (this.#same(shown(), saved.value)) this.#agreed.set(saved.name, saved.value);
      else if (partsOf(shown()).length > 0) this.#unsaved.set(saved.name, shown());
    });
  }

  /** The number of versions of the work on this board, not counting the one on screen. */
  get otherCount(): number {
    return this.#activity.saved()?.countOthers(this.#activity.shown()) ?? 0;
  }

  readonly bringBack = (): void => {
    const { saved, shown, show } = this.#activity;
    jump(() => {
      const moves = saved()?.bringBack(shown());
      this.#last = undefined;
      if (moves) show(moves);
    });
  };

  /**
   * Decides whether to save the moves on screen, to show the saved moves instead, or to leave both alone. `before`
   * holds the moves that were on screen at the last `sync`, or is undefined if that was another board.
   */
  #reconcile(saved: Restorable<T>, before: T | undefined): void {
    const { shown, show, partsOf } = this.#activity;
    saved.refresh();
    const [moves, by] = [shown(), arrival.value];
    const name = `${saved.name} ${partsOf(moves)}`;
    const hasChanged = before !== undefined && !this.#same(before, moves);
    const unsaved = before === undefined && !by && partsOf(moves).length === 0 && this.#unsaved.get(saved.name);
    if (hasChanged && !by) this.#saveMove(saved, before, moves);
    else if (unsaved) show(unsaved);
    else if (this.#same(moves, saved.value)) return;
    else if (hasChanged && by === "history" && !this.#linked.has(name)) saved.replace(moves);
    else if (this.#isOutdated(saved, moves, before)) show(saved.value);
    else if (by === "link" || by === "reload") this.#linked.add(name);
    else if (partsOf(saved.value).length === 0 && !this.#linked.has(name)) saved.value = moves;
  }

  /**
   * Saves the user's change. If it wipes several moves at once, they are set aside so that they can be brought back.
   * The saved moves are also set aside if the user was working on different ones, such as those of a link.
   */
  #saveMove(saved: Restorable<T>, before: T, moves: T): void {
    const { partsOf } = this.#activity;
    if (partsOf(moves).length === 0 && partsOf(before).length > 1) saved.replace(moves, before);
    else if (this.#same(before, saved.value)) saved.value = moves;
    else saved.replace(moves);
  }

  /** Returns whether the saved moves should replace the different moves that are on screen. */
  #isOutdated(saved: Restorable<T>, moves: T, before: T | undefined): boolean {
    const [parts, by] = [this.#activity.partsOf(moves), arrival.value];
    // With no moves on screen, the saved ones are shown. The exception is a link from a homework's mark, which must
    // show the student's moves even if there are none.
    if (parts.length === 0) return !settings.value.marked;
    if (by === "link" && !this.#same(before, moves)) return false;
    // The moves on screen were the saved ones until another tab saved newer ones.
    if (this.#same(this.#agreed.get(saved.name), moves)) return true;
    // The address is updated a little after each move, so after a reload or Back it may lack some of the saved moves.
    const mayLag = (by === "reload" || by === "history") && !this.#linked.has(`${saved.name} ${parts}`);
    const savedParts = new Set(this.#activity.partsOf(saved.value));
    return mayLag && parts.every((part) => savedParts.has(part));
  }

  #same(one: T | undefined, other: T): boolean {
    const { partsOf } = this.#activity;
    return one !== undefined && String(partsOf(one)) === String(partsOf(other));
  }
}
