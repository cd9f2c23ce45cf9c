import { ApiError } from "@/api/client";

/** What makes a call send a file as its whole body. One that is too large is refused without being sent. */
export function asFile(file: Blob, mostBytes: number) {
  if (file.size > mostBytes)
    throw new ApiError(413, {
      code: "file_too_large",
      max: mostBytes / 2 ** 20,
      detail: "The file is too large.",
    });
  return {
    // The document calls a binary body a string.
    body: "",
    bodySerializer: () => file,
    headers: { "Content-Type": "application/octet-stream" },
  };
}
