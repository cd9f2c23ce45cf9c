import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { donorFiles, donorsQuery } from "@/api/staff/giving";
import { useVenue } from "@/api/venue";
import { DaysPicker } from "@/features/staff/reports/DaysPicker";
import { ReportView } from "@/features/staff/reports/ReportView";
import { rangesAround } from "@/features/staff/reports/ranges";
import { wallClock } from "@/lib/wallClock";
import { GivingPage } from "./GivingPage";

export function DonorsPage() {
  const ranges = rangesAround(wallClock(Date.now(), useVenue().timeZone).slice(0, 10));
  const [range, setRange] = useState(ranges.days30);
  return (
    <GivingPage tab="donors">
      <div className="screen-only">
        <DaysPicker range={range} ranges={ranges} onChange={(change) => setRange({ ...range, ...change })} />
      </div>
      <ReportView query={useQuery(donorsQuery(range))} files={donorFiles(range)} />
    </GivingPage>
  );
}
