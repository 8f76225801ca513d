// The part of gifenc that is used here. The package has no types.
declare module "gifenc" {
  interface Frame {
    palette: number[][];
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, frame: Frame): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
}
