// Serves one performance with Node socket.io, as a peer of the hub: see README.md.
import { once } from "node:events";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { setImmediate, setTimeout } from "node:timers/promises";
import { Redis } from "ioredis";
import { Server } from "socket.io";

const LISTS = ["free", "held", "sold", "blocked"];

const input = createInterface({ input: process.stdin }).on("close", () => process.exit());
const [line] = await once(input, "line");
const { redisSocket, prefix, performanceId, seatCount, states, restMs } = JSON.parse(line);

const packed = Buffer.from(states, "base64");
const pending = new Map();
let seq = 0;
let broadcasting = false;

const http = createServer();
const io = new Server(http, { transports: ["websocket"], perMessageDeflate: false, serveClient: false });
// socket.io's guide to memory advises letting go of the first request.
io.engine.on("connection", (transport) => {
  transport.request = null;
});
io.on("connection", (socket) => {
  socket.on("watch", (_request, answer) => {
    socket.join(performanceId);
    answer({ performanceId, seq, seatCount, states: packed.toString("base64") });
  });
});

function takeUpdate() {
  seq += 1;
  const update = { performanceId, seq };
  for (const [seat, state] of pending) {
    const shift = 2 * (seat & 3);
    packed[seat >> 2] = (packed[seat >> 2] & ~(3 << shift)) | (state << shift);
    update[LISTS[state]] ??= [];
    update[LISTS[state]].push(seat);
  }
  pending.clear();
  return update;
}

async function broadcast() {
  broadcasting = true;
  while (pending.size > 0) {
    io.to(performanceId).emit("seats", takeUpdate());
    // The writes' callbacks belong to the broadcast, not to the rest.
    await setImmediate();
    await setTimeout(restMs);
  }
  broadcasting = false;
}

const feed = new Redis({ path: redisSocket });
feed.on("message", (_channel, message) => {
  for (const [seat, state] of JSON.parse(message).seats) pending.set(seat, state);
  if (!broadcasting) void broadcast();
});
await feed.subscribe(`${prefix}:feed`);
http.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }, () => {
  console.log(`http://127.0.0.1:${http.address().port}`);
});
