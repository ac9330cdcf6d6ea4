// A game whose state is as large as one of our snapshots, and whose move changes a little of it.
module.exports = (stateBytes) => ({
  name: "golf",
  setup: ({ random }) => {
    const state = { cards: [], moves: 0 };
    while (JSON.stringify(state).length < stateBytes) state.cards.push(String(random.Die(13) - 1));
    return state;
  },
  moves: {
    tap: ({ G }, value) => {
      G.cards[G.moves++ % G.cards.length] = value;
    },
  },
  turn: { minMoves: 2, maxMoves: 2 },
  disableUndo: true,
});
