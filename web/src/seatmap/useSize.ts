import { type RefObject, useLayoutEffect, useState } from "react";

interface Size {
  width: number;
  height: number;
  devicePixelRatio: number;
}

/** An element's size and pixel density. Undefined until it has any; the last is kept while it is hidden. */
export function useSize(ref: RefObject<HTMLElement | null>): Size | undefined {
  const [size, setSize] = useState<Size>();

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    let density: MediaQueryList | undefined;
    const measure = () => {
      // Moving the window to another screen changes the density and nothing else.
      density?.removeEventListener("change", measure);
      density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      density.addEventListener("change", measure);
      const { clientWidth: width, clientHeight: height } = element;
      if (width === 0 || height === 0) return;
      setSize((last) =>
        last?.width === width && last.height === height && last.devicePixelRatio === devicePixelRatio
          ? last
          : { width, height, devicePixelRatio },
      );
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => {
      observer.disconnect();
      density?.removeEventListener("change", measure);
    };
  }, [ref]);

  return size;
}
