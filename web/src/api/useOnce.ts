import { useMutation } from "@tanstack/react-query";
import { useRef } from "react";
import { newId } from "@/lib/newId";
import { isTransient } from "./client";

/** Sends a request under an id that it keeps while the outcome is unknown, so that trying again does nothing twice. */
export function useOnce<Result, Input = void>(
  send: (id: string, input: Input) => Promise<Result>,
  onSuccess?: (result: Result, input: Input) => void,
  onError?: (error: Error) => unknown,
) {
  const id = useRef(newId());
  return useMutation({
    mutationFn: (input: Input) => send(id.current, input),
    onSuccess,
    onError,
    onSettled(_, error) {
      if (!isTransient(error)) id.current = newId();
    },
  });
}
