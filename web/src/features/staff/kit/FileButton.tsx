import { type ComponentProps, useRef } from "react";
import { Button } from "@/ui/Button";

interface Props extends ComponentProps<typeof Button> {
  accept: string;
  onFile: (file: File) => void;
}

/** A button that asks for a file. The same file can be chosen again after it has been mended. */
export function FileButton({ accept, onFile, ...button }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          target.value = "";
          if (file) onFile(file);
        }}
      />
    </>
  );
}
