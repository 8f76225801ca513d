import { useCallback, useRef, useState } from "preact/hooks";

export interface Size {
  width: number;
  height: number;
}

const pixelsPerUnit = (): number => Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;

/** Whether the panels stack, as the style sheets' `@container page` rules have them do. */
export const isNarrow = (): boolean => document.body.clientWidth / pixelsPerUnit() < 900;

/** An element's size in rem/16, so that drawings grow with the text on a large screen. */
export function useSize(): [ref: (element: Element | null) => void, size: Size | undefined] {
  const [size, setSize] = useState<Size>();
  const observer = useRef<ResizeObserver | undefined>(undefined);
  const ref = useCallback((element: Element | null) => {
    observer.current?.disconnect();
    if (!element) return;
    const measure = (): void => {
      const unit = pixelsPerUnit();
      const box = element.getBoundingClientRect();
      const [width, height] = [box.width / unit, box.height / unit];
      setSize((old) => (old?.width === width && old.height === height ? old : { width, height }));
    };
    observer.current = new ResizeObserver(measure);
    observer.current.observe(element);
  }, []);
  return [ref, size];
}

/** A length from `useSize`, for CSS. */
export const rem = (length: number): string => `${length / 16}rem`;
