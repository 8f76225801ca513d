import { Component, type ComponentChildren } from "preact";

interface MemoProps {
  /** All that the drawing depends on. */
  on: unknown[];
  draw: () => ComponentChildren;
}

/** Draws again only when one of `on` has changed. */
export class Memo extends Component<MemoProps> {
  override shouldComponentUpdate({ on }: MemoProps): boolean {
    const before = this.props.on;
    return on.length !== before.length || on.some((value, index) => value !== before[index]);
  }

  override render(): ComponentChildren {
    return this.props.draw();
  }
}
