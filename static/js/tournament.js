/* A move at a table does not wake the hall's screens. One that follows a table, or turns pages, asks again. */
(function (live) {
  "use strict";

  var timer = null;

  function askAgain() {
    /* A forgotten screen has stopped polling, and stays so. */
    if (live.byId("resume")) return;
    if (live.isHidden() || document.querySelector("#board.busy")) return wait();
    live.polling.catchUp(live.board.revision());
  }

  function wait() {
    var asking = document.querySelector("[data-again]");
    clearTimeout(timer);
    if (asking) timer = setTimeout(askAgain, 1000 * asking.getAttribute("data-again"));
  }

  if (!live || !live.polling) return;
  live.on("board:changed mousedown keydown touchstart", wait);
  wait();
})(window.playnineLive);
