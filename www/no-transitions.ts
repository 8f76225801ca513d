// Stands in for the two modules with which d3-zoom animates; see vite.config.ts. The tree's camera never animates.

export function interrupt(): void {}

export function interpolateZoom(): never {
  throw new Error("d3's transitions are left out of the build");
}
