import { expect, type Locator } from "@playwright/test";

/**
 * Ticks a box that the server must agree to, and expects it ticked in every frame until `agreed` holds.
 * Meanwhile timers run late, as on a busy phone.
 */
export async function tickSteadily(box: Locator, agreed: () => Promise<void>) {
  const watch = await box.evaluateHandle((input: HTMLInputElement) => {
    const { setTimeout } = window;
    const seen = new Set<boolean>();
    let frame = 0;
    function look() {
      seen.add(input.checked);
      frame = requestAnimationFrame(look);
    }
    input.addEventListener("click", look, { once: true });
    window.setTimeout = (work, ms, ...rest) => setTimeout(work, ms || 200, ...rest);
    return () => {
      window.setTimeout = setTimeout;
      cancelAnimationFrame(frame);
      return [...seen];
    };
  });
  await box.click();
  await agreed();
  expect(await watch.evaluate((stop) => stop())).toEqual([true]);
}
