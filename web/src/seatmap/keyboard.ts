import { contains, openArea, toPlanBox, toScreen } from "./camera";
import type { Easel } from "./easel";
import type { Reactions } from "./input";
import { type Command, commandOf } from "./keys";
import { firstStop, neighbour, nextSection, nextWanted, rowEnd } from "./navigation";
import type { Spotlight } from "./spotlight";
import { textScale } from "./theme";
import { ZOOM_STEP } from "./viewport";

/** Lets the keyboard work the scene while `root` has the focus. Returns how to stop. */
export function bindKeyboard(
  root: HTMLElement,
  scene: Easel,
  spotlight: Spotlight,
  reactions: Reactions,
): () => void {
  const { index, viewport, looks } = scene;
  const wanted = (stop: number) => looks.isOnOffer(stop);
  let refocusing = false;
  let leftWithWindow = false;

  function start(): number | undefined {
    const view = toPlanBox(viewport.destination, openArea(viewport.frame));
    const inView = (stop: number) => contains(view, index.centre(stop));
    const { cursor } = spotlight;
    if (cursor !== undefined && inView(cursor)) return cursor;
    const mine = [...looks.mine].flatMap((place) => index.stopOf(place) ?? []);
    // Someone who has asked for a section wants to start there, wherever their seats are.
    const own = mine.find(inView) ?? mine.find((stop) => looks.isInView(stop));
    return own ?? firstStop(index, view, (stop) => wanted(stop) && looks.isInView(stop));
  }

  function goTo(stop: number | undefined) {
    if (stop === undefined) return;
    spotlight.focus(stop);
    viewport.follow(stop, textScale());
  }

  function onStop(command: Command, from: number) {
    switch (command.kind) {
      case "step":
        return goTo(neighbour(index, from, command.direction) ?? from);
      case "skip":
        return goTo(nextWanted(index, from, command.direction, wanted) ?? from);
      case "row":
        return goTo(rowEnd(index, from, command.end));
      case "section":
        return goTo(nextSection(index, from, command.step, wanted));
      case "choose":
        goTo(from);
        return reactions.onTap(from);
      case "info":
        return void reactions.onInfo(from);
    }
  }

  function obey(command: Command) {
    const { focused, cursor } = spotlight;
    if (command.kind === "help") return reactions.onHelp();
    if (command.kind === "fit") return viewport.showAll();
    if (command.kind === "zoom") {
      const about = focused === undefined ? undefined : toScreen(viewport.destination, index.centre(focused));
      return viewport.zoomBy(ZOOM_STEP ** command.step, about);
    }
    const from = focused ?? start();
    // Without a ring, a key only shows it, so that nothing is chosen unseen. A seat just clicked is known, though.
    const known = focused !== undefined || (from === cursor && command.kind !== "choose");
    if (from !== undefined && known) onStop(command, from);
    else goTo(from);
  }

  function keydown(event: KeyboardEvent) {
    const command = commandOf(event);
    // Enter and Space belong to a button that has the focus.
    if (!command || (command.kind === "choose" && event.target !== root)) return;
    event.preventDefault();
    if (event.repeat && ["choose", "info", "help"].includes(command.kind)) return;
    // The card, and a focused button in it, may be about to go.
    if (event.target !== root) {
      refocusing = true;
      root.focus({ preventScroll: true });
      refocusing = false;
    }
    obey(command);
  }

  function focus() {
    // Coming back to the window must not pull the camera to a ring that a click had put away.
    const returning = leftWithWindow;
    leftWithWindow = false;
    if (!refocusing && !returning && root.matches(":focus-visible")) goTo(spotlight.focused ?? start());
  }

  function focusout({ target, relatedTarget }: FocusEvent) {
    leftWithWindow = target === root && document.activeElement === root;
    if (leftWithWindow || (relatedTarget instanceof Node && root.contains(relatedTarget))) return;
    spotlight.focus(undefined);
  }

  const binding = new AbortController();
  const options = { signal: binding.signal };
  root.addEventListener("keydown", keydown, options);
  root.addEventListener("focus", focus, options);
  root.addEventListener("focusout", focusout, options);
  // A hover card shows wherever the focus is.
  document.addEventListener("keydown", (event) => event.key === "Escape" && spotlight.dismiss(), options);
  return () => binding.abort();
}
