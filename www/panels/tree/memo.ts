import { Component, type ComponentChildren } from "preact";

interface MemoProps {
  /** Every value that the drawing depends on. */
  on: unknown[];
  draw: () => ComponentChildren;
}

/** Calls `draw` again only when one of the values in `on` has changed. */
export class Memo extends Component<MemoProps> {
  override shouldComponentUpdate({ on }: MemoProps): boolean {
    const before = this.props.on;
    return on.length !== before.length || on.some((value, index) => value !== before[index]);
  }

  override render(): ComponentChildren {
    return this.props.draw();
  }
}
