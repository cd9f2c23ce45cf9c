import { type Line, ownOf } from "@/api/basket";
import { type LinesProps, PlainLines } from "@/features/basket/PlainLines";

const greetingOf = (line: Line) => ownOf<{ greeting: string }>(line).greeting;

export const VoucherLines = (props: LinesProps) => (
  <PlainLines {...props} more={([line]) => greetingOf(line) && <span>{greetingOf(line)}</span>} />
);
