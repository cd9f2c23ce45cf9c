import { expect, test } from "vitest";
import { Flick } from "./flick";

/** A drag to the right that ends at 300 ms. */
function drag(speed: number): Flick {
  const flick = new Flick();
  for (let time = 0; time <= 300; time += 10) flick.moved({ x: time * speed, y: 5 }, time);
  return flick;
}

test("a quick drag throws the hall at the finger's speed, up to a limit", () => {
  expect(drag(2).velocity(300)).toEqual({ x: 2, y: 0 });
  expect(drag(40).velocity(300)).toEqual({ x: 4, y: 0 });
});

test("a slow drag, or one that rests before it ends, throws nothing", () => {
  expect(drag(0.1).velocity(300)).toBeUndefined();
  expect(drag(2).velocity(450)).toBeUndefined();
});
