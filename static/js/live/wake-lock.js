/* Keeps the screen on, where the browser allows: that needs HTTPS, a visible tab and sometimes a tap. */
(function (live) {
  "use strict";

  var isWanted = false;
  var isAsking = false;
  var lock = null;

  function update() {
    var isHeld = lock && !lock.released;
    if (isHeld && !isWanted) lock.release();
    if (isHeld || isAsking || !isWanted || !navigator.wakeLock || live.isHidden()) return;
    isAsking = true;
    navigator.wakeLock.request("screen").then(function (granted) {
      isAsking = false;
      lock = granted;
    }, function () {
      isAsking = false;
    });
  }

  live.on("click", update);

  live.stayAwake = function (wanted) {
    isWanted = wanted;
    update();
  };
})(window.playnineLive);
