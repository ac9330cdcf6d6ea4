// node server.js PORT STATE_BYTES. Rooms are in memory, which is boardgame.io's default.
const { Server, Origins } = require("boardgame.io/server");

const [port, stateBytes] = process.argv.slice(2).map(Number);
const server = Server({ games: [require("./game")(stateBytes)], origins: [Origins.LOCALHOST] });

const sockets = [];
server.router.get("/sent", (context) => {
  context.body = String(sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0));
});
server.run(port).then(({ appServer }) => appServer.on("connection", (socket) => sockets.push(socket)));
