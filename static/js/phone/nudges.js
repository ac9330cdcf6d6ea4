/* Buzzes once for a nudge, and asks for the board again when somebody has become slow enough to be nudged. */
(function (live) {
  "use strict";

  var BUZZ = [40, 80, 40, 80, 40];
  var lastNudge = null;
  var waitingSince = null;
  var staleAt = null;

  function feelNudge() {
    var nudge = live.byId("nudged");
    if (!nudge || nudge.getAttribute("data-nudged") === lastNudge) return;
    lastNudge = nudge.getAttribute("data-nudged");
    live.announce([nudge]);
    /* Browsers refuse to vibrate, and complain, until the page has been touched. */
    var mayBuzz = !navigator.userActivation || navigator.userActivation.hasBeenActive;
    if (navigator.vibrate && mayBuzz) navigator.vibrate(BUZZ);
  }

  /* A patch of reactions brings no new figure, and must not start the wait again. */
  function watchTheWait() {
    var nudging = live.byId("nudging");
    var seconds = nudging && Number(nudging.getAttribute("data-stale-in"));
    var since = live.board.revision() + " " + seconds;
    if (since === waitingSince) return;
    waitingSince = since;
    staleAt = seconds ? Date.now() + 1000 * seconds : null;
  }

  live.on("htmx:configRequest", function (event) {
    if (event.target !== live.byId("poll") || !staleAt || Date.now() < staleAt) return;
    event.detail.parameters.stale = 1;
    staleAt = waitingSince = null;
  });

  live.on("board:changed", function () {
    feelNudge();
    watchTheWait();
  });
  watchTheWait();
})(window.playnineLive);
