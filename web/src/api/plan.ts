import type { Schemas } from "./client";

export type Plan = Schemas["SeatmapsPlan"];
export type Box = Schemas["SeatmapsBox"];
export type Seat = Schemas["SeatmapsSeat"];
export type Shape = Schemas["SeatmapsShape"];
export type Area = Schemas["SeatmapsArea"];
