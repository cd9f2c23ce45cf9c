import { useNavigate, useSearch } from "@tanstack/react-router";
import { useState } from "react";
import { Post } from "./Post";
import { Setup } from "./Setup";

export function DoorPage() {
  const { performance, door } = useSearch({ from: "/staff/door" });
  const navigate = useNavigate();
  const [changing, setChanging] = useState(false);
  if (performance && door && !changing)
    return (
      <Post key={performance} performanceId={performance} door={door} onChange={() => setChanging(true)} />
    );
  return (
    <Setup
      performanceId={performance}
      door={door}
      onStart={async (search) => {
        await navigate({ to: "/staff/door", search });
        setChanging(false);
      }}
    />
  );
}
