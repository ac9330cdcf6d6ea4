/* Falls into reload mode when the page's script has not started. A file of its own, and in the oldest
   JavaScript, so that it runs where that script does not even parse. */
window.onload = function () {
  setTimeout(function () {
    if (!(window.playnineLive && window.playnineLive.hasStarted)) location.replace(location.pathname + "?reload=on");
  }, 500);
};
