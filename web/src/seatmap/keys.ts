import type { Direction } from "./navigation";

export type Command =
  | { kind: "step" | "skip"; direction: Direction }
  | { kind: "row"; end: "start" | "end" }
  | { kind: "section"; step: 1 | -1 }
  | { kind: "zoom"; step: 1 | -1 }
  | { kind: "choose" | "info" | "help" | "fit" };

type Press = Pick<KeyboardEvent, "key" | "shiftKey" | "ctrlKey" | "altKey" | "metaKey">;

const ARROWS = new Map<string, Direction>([
  ["ArrowLeft", "left"],
  ["ArrowRight", "right"],
  ["ArrowUp", "up"],
  ["ArrowDown", "down"],
]);

// By the character typed, never by the key's place: a Swedish keyboard has + and ? where an American has -.
const COMMANDS = new Map<string, Command>([
  ["Home", { kind: "row", end: "start" }],
  ["End", { kind: "row", end: "end" }],
  ["PageUp", { kind: "section", step: -1 }],
  ["PageDown", { kind: "section", step: 1 }],
  ["Enter", { kind: "choose" }],
  [" ", { kind: "choose" }],
  ["i", { kind: "info" }],
  ["I", { kind: "info" }],
  ["?", { kind: "help" }],
  ["+", { kind: "zoom", step: 1 }],
  ["=", { kind: "zoom", step: 1 }],
  ["-", { kind: "zoom", step: -1 }],
  ["−", { kind: "zoom", step: -1 }],
  ["0", { kind: "fit" }],
]);

/** What a key asks of the map. Keys with Ctrl, Alt or Meta belong to the browser and the screen reader. */
export function commandOf(press: Press): Command | undefined {
  if (press.ctrlKey || press.altKey || press.metaKey) return undefined;
  const direction = ARROWS.get(press.key);
  return direction ? { kind: press.shiftKey ? "skip" : "step", direction } : COMMANDS.get(press.key);
}
