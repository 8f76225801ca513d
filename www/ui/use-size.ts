import type { RefObject } from "preact";
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Size {
  width: number;
  height: number;
}

const pixelsPerUnit = (): number => Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;

/** Whether the page is so narrow that the panels stack. The limit matches the style sheets' `@container page` rules. */
export const isNarrow = (): boolean => document.body.clientWidth / pixelsPerUnit() < 900;

const listeners = new WeakMap<Element, (size: Size) => void>();
/**
 * All elements share one observer, so that every size is read before any panel is drawn and the page is laid out once.
 */
let observer: ResizeObserver | undefined;

function measure(entries: ResizeObserverEntry[]): void {
  const unit = pixelsPerUnit();
  for (const { target } of entries) {
    const { width, height } = target.getBoundingClientRect();
    listeners.get(target)?.({ width: width / unit, height: height / unit });
  }
}

/**
 * Measures the element that is given `ref`. The unit is rem/16, so that drawings grow with the text on a large screen.
 */
export function useSize(): [ref: (element: Element | null) => void, size: Size | undefined] {
  const [size, setSize] = useState<Size>();
  const observed = useRef<Element>(null);
  const ref = useCallback((element: Element | null) => {
    observer ??= new ResizeObserver(measure);
    if (observed.current) observer.unobserve(observed.current);
    observed.current = element;
    if (!element) return;
    listeners.set(element, (now) =>
      setSize((old) => (old?.width === now.width && old.height === now.height ? old : now)),
    );
    observer.observe(element);
  }, []);
  return [ref, size];
}

/**
 * Works like `useSize`, but `ref` is an object, so the component can read or scroll the
 * element. It must always be rendered.
 */
export function useBox<Box extends Element>(): [ref: RefObject<Box | null>, size: Size | undefined] {
  const box = useRef<Box>(null);
  const [measure, size] = useSize();
  useLayoutEffect(() => {
    measure(box.current);
    return () => measure(null);
  }, [measure]);
  return [box, size];
}

/** Converts a length in the units of `useSize` to CSS. */
export const rem = (length: number): string => `${length / 16}rem`;
