/* The way to everybody's cards, and back. With no script these links load the page, holding it still or resuming. */
(function (live) {
  "use strict";

  live.on("click", function (event) {
    var link = event.target.nodeType === 1 && htmx.closest(event.target, "#totals, #way-up");
    if (!link) return;
    event.preventDefault();
    var isDown = link.id === "totals";
    live.byId(isDown ? "below" : "now").focus({ preventScroll: true });
    if (isDown) live.byId("below").scrollIntoView();
    else window.scrollTo(0, 0);
  });
})(window.playnineLive);
