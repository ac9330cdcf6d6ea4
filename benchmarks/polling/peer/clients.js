// node clients.js PORT STATE_BYTES ROOMS. Four players and a spectator a room, each on a WebSocket.
// Prints "ready", then for each move its time and how long the last other client took to have it.
const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");

const [port, stateBytes, rooms] = process.argv.slice(2).map(Number);
const game = require("./game")(stateBytes);
const MOVE_EVERY = 2000;

const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function until(client, condition) {
  return new Promise((resolve) => {
    const unsubscribe = client.subscribe((state) => {
      if (state && condition(state)) {
        resolve();
        queueMicrotask(() => unsubscribe());
      }
    });
  });
}

async function gather(matchID) {
  const clients = [];
  for (const playerID of ["0", "1", "2", "3", undefined]) {
    const socketOpts = { transports: ["websocket"], forceNew: true };
    const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts });
    const client = Client({ game, numPlayers: 4, matchID, playerID, multiplayer, debug: false });
    client.start();
    await until(client, () => true);
    clients.push(client);
  }
  return clients;
}

async function play(clients) {
  for (let due = performance.now() + MOVE_EVERY * Math.random(); ; ) {
    await sleep(due - performance.now());
    const { G, ctx } = clients[4].getState();
    const mover = clients[ctx.currentPlayer];
    const others = clients.filter((client) => client !== mover);
    const arrivals = others.map((client) => until(client, (state) => state.G.moves > G.moves));
    const [at, began] = [Date.now(), performance.now()];
    mover.moves.tap("7");
    await Promise.all(arrivals);
    console.log(at / 1000, (performance.now() - began) / 1000);
    due += MOVE_EVERY * (0.75 + Math.random() / 2);
  }
}

(async () => {
  const parties = [];
  for (let room = 0; room < rooms; room++) parties.push(await gather(`${process.pid}-${room}`));
  console.log("ready");
  parties.forEach(play);
})();
