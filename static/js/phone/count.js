/* The page already holds a hole's result. This veils it for as long as the server says that the TV is counting. */
(function (live) {
  "use strict";

  var timer = null;

  function stop() {
    clearTimeout(timer);
    if (!document.body.classList.contains("counting")) return;
    document.body.classList.remove("counting");
    live.announce(live.all("#now > *"));
    htmx.trigger(document.body, "count:over");
  }

  /* A patch that leaves #count alone must not start it again, so its time is taken off it. */
  function follow() {
    var count = live.byId("count");
    if (!count) return stop();
    var milliseconds = Number(count.getAttribute("data-veiled-for"));
    if (!milliseconds) return;
    count.removeAttribute("data-veiled-for");
    clearTimeout(timer);
    document.body.classList.add("counting");
    timer = setTimeout(function () { live.taps.whenLifted(stop); }, milliseconds);
  }

  live.on("board:changed", follow);
  follow();
})(window.playnineLive);
