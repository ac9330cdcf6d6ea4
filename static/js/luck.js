/* Has luck and skill worked out for each a[data-luck], one game at a time, and shows this page's own answer. */
(function () {
  "use strict";

  /* A long game takes several requests. A server that stays busy is left alone, and the link stays. */
  var MOST_TRIES = 24;
  var links = Array.prototype.slice.call(document.querySelectorAll("a[data-luck]"));

  function showFrom(page) {
    var shown = document.getElementById("luck"), answer = page.getElementById("luck");
    if (answer) shown.parentNode.replaceChild(document.importNode(answer, true), shown);
  }

  function ask(link, words, tries) {
    window.playnineFetch(link.href, function (page) {
      var isDone = page && !page.querySelector("a[data-luck]");
      if (page && !isDone && tries < MOST_TRIES) return ask(link, words, tries + 1);
      link.textContent = words;
      if (!isDone) return;
      if (link.hasAttribute("data-working")) showFrom(page);
      askNext();
    });
  }

  function askNext() {
    var link = links.shift();
    if (!link) return;
    ask(link, link.textContent, 1);
    link.textContent = link.getAttribute("data-working") || link.textContent;
  }

  askNext();
})();
