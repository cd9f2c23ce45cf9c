/** Characters as a person counts them, and as the server does: a family emoji is one. */
export function countCharacters(text: string): number {
  const trimmed = text.trim();
  return [...(Intl.Segmenter ? new Intl.Segmenter().segment(trimmed) : trimmed.normalize())].length;
}
