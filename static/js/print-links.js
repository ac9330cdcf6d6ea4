/* A page that is printed to a file keeps its links, and a clubhouse's are its key. */
(function () {
  "use strict";

  function move(from, to) {
    var links = document.querySelectorAll("a[" + from + "]");
    for (var i = 0; i < links.length; i++) {
      links[i].setAttribute(to, links[i].getAttribute(from));
      links[i].removeAttribute(from);
    }
  }

  window.addEventListener("beforeprint", function () { move("href", "data-href"); });
  window.addEventListener("afterprint", function () { move("data-href", "href"); });
})();
