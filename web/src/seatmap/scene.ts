import { AreaPainter, type AreaWords } from "./areaPainter";
import { Easel } from "./easel";
import { type Seating, SeatLooks } from "./seatLooks";
import { SeatPainter } from "./seatPainter";
import type { SeatChange } from "./seatStates";
import type { Surface } from "./surface";
import { motionIsReduced } from "./viewport";

/** The buyer's map: free seats in their band's colour, my own in red, and the rest receding. */
export class Scene extends Easel {
  readonly looks = new SeatLooks(this.index);

  private readonly seats = new SeatPainter(this.index, this.looks);
  private readonly areas = new AreaPainter(this.index, this.looks);
  private areaWords?: AreaWords;

  setSeating(seating: Seating): void {
    this.looks.setSeating(seating);
    this.accents.setMine(seating.mine, performance.now());
    this.overviewIsStale = true;
    this.invalidate("seats", "accents");
  }

  setEmphasis(dimmed: ((place: number) => boolean) | undefined, sections?: ReadonlySet<number>): void {
    this.looks.setEmphasis(dimmed, sections);
    this.invalidate("seats");
  }

  setLanguage(language: string, areaWords: AreaWords): void {
    this.language = language;
    this.areaWords = areaWords;
    this.invalidate("hall", "seats");
  }

  seatsChanged({ changed, taken }: SeatChange): void {
    this.looks.refresh(changed.length > 0 ? changed : undefined);
    if (!document.hidden && !motionIsReduced()) this.accents.pulse(taken, performance.now());
    this.invalidate("seats");
  }

  protected paintSeats(surface: Surface): void {
    this.seats.paint(surface);
  }

  protected paintAreas(surface: Surface): void {
    if (this.areaWords) this.areas.paint(surface, this.areaWords);
  }

  protected release(): void {
    this.seats.release();
  }
}
