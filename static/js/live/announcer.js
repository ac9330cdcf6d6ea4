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

  /* A new element, so that the same words twice running are both said. Names keep their `translate="no"`. */
  live.announce = function (sources) {
    var line = document.createElement("p");
    line.innerHTML = sources.map(function (source) { return source.innerHTML; }).join(" ");
    /* A name that is laid out in pieces would be read in pieces. */
    live.all(".name", line).forEach(function (name) {
      name.textContent = name.textContent;
      name.removeAttribute("class");
    });
    announcer.appendChild(line);
  };

  live.on("board:changed", function () {
    var news = unheard();
    if (!news.length) return;
    announcer.textContent = "";
    live.announce(news);
  });
  unheard();
})(window.playnineLive);
