import type { VNode } from "preact";
import { chosenBook } from "../../app/room";
import { kindOf, type Settings, suits } from "../../app/settings";
import { changeWhatFits, settings } from "../../app/state";
import { NODE_LABELS } from "../../panels/tree/writing";
import { keysOf } from "../../ui/lists";
import { Options } from "../../ui/menu";
import { SettingOptions, SettingToggle } from "../setting";

function chooseBook(book: Partial<Settings> = {}): void {
  chosenBook.value = book;
  changeWhatFits(book);
}

/** The setup menu's column that chooses a textbook, and how the tree is drawn. */
export function BookChoices(): VNode {
  const current = settings.value;
  const { books, capabilities } = kindOf(current);
  const matches = (book: Partial<Settings> = {}): boolean => keysOf(book).every((key) => current[key] === book[key]);
  return (
    <div>
      {books && (
        <Options
          id="book"
          list
          of={keysOf(books)}
          value={keysOf(books).find((name) => matches(books[name]))}
          onChoose={(name) => chooseBook(books[name])}
        />
      )}
      <SettingOptions name="labels" of={NODE_LABELS.filter((labels) => suits(current.problem, "labels", labels))} />
      <div>
        <SettingToggle name="boards" />
        {capabilities.includes("board") && <SettingToggle name="ghosts" />}
        <SettingToggle name="unfold" />
      </div>
    </div>
  );
}
