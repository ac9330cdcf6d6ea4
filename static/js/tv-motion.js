/* Moves that the TV makes with elements that are already where they belong, so nothing waits on them. */
(function () {
  "use strict";

  function allowed() {
    return !(window.matchMedia && matchMedia("(prefers-reduced-motion: reduce)").matches);
  }

  function all(selector, within) {
    return Array.prototype.slice.call((within || document).querySelectorAll(selector));
  }

  /* Start at `transform`, and glide back to rest. */
  function glide(element, transform, delay) {
    element.style.transition = "none";
    element.style.transform = transform;
    element.getBoundingClientRect();
    element.style.transition = "transform .5s cubic-bezier(.3, .9, .3, 1) " + (delay || 0) + "s";
    element.style.transform = "";
  }

  function fly(card, source, delay) {
    if (!card || !source || !allowed()) return;
    var from = source.getBoundingClientRect();
    var to = card.getBoundingClientRect();
    var x = (from.left + from.right - to.left - to.right) / 2;
    var y = (from.top + from.bottom - to.top - to.bottom) / 2;
    /* A card in a grid is stacked by its slot. */
    var layer = card.parentNode.hasAttribute("data-slot") ? card.parentNode : card;
    layer.style.zIndex = 6;
    glide(card, "translate(" + x + "px," + y + "px) scale(" + from.width / to.width + ")", delay);
    setTimeout(function () { layer.style.zIndex = ""; }, 500 + 1000 * (delay || 0));
  }

  /* Wear a class for as long as its animation in tv-motion.css runs. */
  function flash(element, name, seconds) {
    if (!element || !allowed()) return;
    element.classList.add(name);
    setTimeout(function () { element.classList.remove(name); }, 1000 * seconds);
  }

  window.playnineMotion = { allowed: allowed, all: all, glide: glide, fly: fly, flash: flash };
})();
