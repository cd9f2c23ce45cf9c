import type { ComponentProps } from "react";
import styles from "./Button.module.css";

/** `main` is the one red action of a screen. */
type Look = "main" | "plain" | "quiet" | "icon";

/** The class that makes a link look like a button. */
export const buttonClass = (look: Look): string => styles[look] ?? "";

interface Props extends ComponentProps<"button"> {
  look?: Look;
  /** Ignores presses but, unlike `disabled`, keeps the keyboard's focus. */
  busy?: boolean;
}

export function Button({ look = "plain", busy = false, className = "", onClick, ...rest }: Props) {
  return (
    <button
      type="button"
      className={`${buttonClass(look)} ${className}`}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    />
  );
}
