// Drives the hub with the web app's own socket.io-client, and prints a line for each thing it sees.
const { io } = require("socket.io-client");

const [url, token] = process.argv.slice(2);
const connect = (auth) =>
  io(url, { transports: ["websocket"], auth, forceNew: true, reconnectionDelay: 20 });

connect({ token: "nonsense" }).on("connect_error", (error) => {
  console.log("connect_error", error.message);
  const socket = connect({ token });
  const watch = async (performanceId) =>
    console.log("watch", JSON.stringify(await socket.emitWithAck("watch", { performanceId })));
  socket.onAny((name, payload) => console.log(name, JSON.stringify(payload)));
  socket.on("disconnect", (reason) => console.log("disconnect", reason));
  socket.on("connect", async () => {
    for (let pings = 0; pings < 2; pings++) {
      await new Promise((resolve) => socket.io.once("ping", resolve));
    }
    await watch("nope");
    await watch("gala");
  });
});
