import { BLOCKED, FREE, type SeatState, SeatStates } from "./seatStates";

/** The seats of one hall over several dates. One that is taken on a single date of several still counts as free. */
export class CommonSeats {
  readonly states: SeatStates;
  readonly dates: SeatStates[];

  constructor(seatCount: number, dateCount: number) {
    this.states = new SeatStates(seatCount);
    this.dates = Array.from({ length: dateCount }, () => new SeatStates(seatCount));
    for (const date of this.dates) date.subscribe(() => this.#combine());
  }

  /** The only date on which a seat is taken, if there is one such among several. */
  takenOn(seat: number): number | undefined {
    const isTaken = (date: SeatStates) => date.get(seat) !== FREE;
    const first = this.dates.findIndex(isTaken);
    const alone = first >= 0 && this.dates.length > 1 && first === this.dates.findLastIndex(isTaken);
    return alone ? first : undefined;
  }

  #stateOf(seat: number): SeatState {
    if (this.takenOn(seat) !== undefined) return FREE;
    const states = this.dates.map((date) => date.get(seat));
    const offered = states.filter((state) => state !== BLOCKED);
    const worst = Math.max(...offered) as SeatState;
    return offered.length === 0 || (worst === FREE && offered.length < states.length) ? BLOCKED : worst;
  }

  #combine(): void {
    if (this.dates.every(({ loaded }) => loaded)) this.states.setAll((seat) => this.#stateOf(seat));
  }
}
