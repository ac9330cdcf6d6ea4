/* A replay steps in place, by a remote's left and right or by itself. Its links work without this. */
(function () {
  "use strict";

  var LEFT = 37, RIGHT = 39;
  var AUTOPLAY_EVERY = 1300;
  var isLoading = false;
  var isPlaying = false;
  var timer = null;

  function byId(id) {
    return document.getElementById(id);
  }

  function setPlaying(playing) {
    isPlaying = playing && Boolean(byId("next"));
    byId("play").hidden = false;
    byId("play").setAttribute("aria-pressed", isPlaying);
    clearTimeout(timer);
    if (isPlaying) timer = setTimeout(function () { go(byId("next")); }, AUTOPLAY_EVERY);
  }

  /* On a phone, a big table runs on under the controls. */
  function followThePlay() {
    var card = document.querySelector(".changed");
    var seat = card ? card.parentNode.parentNode.parentNode : document.querySelector(".turn");
    if (!seat || window.getComputedStyle(document.querySelector(".steps")).position !== "fixed") return;
    var box = seat.getBoundingClientRect();
    var above = box.top - Math.max(0, document.querySelector(".telling").getBoundingClientRect().bottom);
    var below = box.bottom - document.querySelector(".steps").getBoundingClientRect().top;
    window.scrollBy(0, Math.min(above, Math.max(0, below)));
  }

  function show(board) {
    var hadFocus = byId("board").contains(document.activeElement);
    var focused = document.activeElement.id;
    byId("board").parentNode.replaceChild(document.importNode(board, true), byId("board"));
    history.replaceState(null, "", byId("board").getAttribute("data-address"));
    byId("announcer").innerHTML = byId("told").innerHTML;
    setPlaying(isPlaying);
    followThePlay();
    /* At either end the control that was pressed has gone. */
    if (hadFocus) (byId(focused) || byId("next") || byId("previous")).focus();
  }

  function go(link) {
    if (!link || isLoading) return;
    isLoading = true;
    window.playnineFetch(link.href, function (page) {
      isLoading = false;
      if (page) show(page.getElementById("board"));
      else location.assign(link.href);
    });
  }

  function step(link, event) {
    event.preventDefault();
    setPlaying(false);
    go(link);
  }

  function hasModifier(event) {
    return event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  }

  document.addEventListener("click", function (event) {
    if (event.target.id === "play") setPlaying(!isPlaying);
    else if (event.target.hasAttribute("data-step") && !hasModifier(event)) step(event.target, event);
  });

  /* Before tv-remote.js, which is left up and down to move the focus with. */
  window.addEventListener("keydown", function (event) {
    if ((event.keyCode !== LEFT && event.keyCode !== RIGHT) || hasModifier(event)) return;
    var isForwards = (event.keyCode === RIGHT) !== (document.documentElement.dir === "rtl");
    event.stopPropagation();
    step(byId(isForwards ? "next" : "previous"), event);
  }, true);

  setPlaying(false);
})();
