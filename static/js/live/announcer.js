/* Tells a screen reader each piece of news once. What happened before the page opened is not news. */
(function (live) {
  "use strict";

  var announcer = live.byId("announcer");
  var lastBeat = -1;

  function beatOf(item) {
    return Number(item.getAttribute("data-beat"));
  }

  /* What one move brought about shares a beat. */
  function unheard() {
    var items = live.all("#poll [data-beat]").filter(function (item) { return beatOf(item) > lastBeat; });
    if (items.length) lastBeat = beatOf(items[items.length - 1]);
    return items;
  }

  live.on("board:changed", function () {
    var words = unheard().map(function (item) { return item.textContent; }).join("");
    if (!words) return;
    /* A new element, so that the same words twice running are both said. */
    var line = document.createElement("p");
    line.textContent = words;
    announcer.textContent = "";
    announcer.appendChild(line);
  });
  unheard();
})(window.playnineLive);
