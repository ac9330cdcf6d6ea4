/* The server writes dates in UTC, where a Sunday evening in Denver is already Monday. */
(function () {
  "use strict";
  if (!window.Intl) return;
  var times = document.querySelectorAll("time[datetime$=Z]");
  var language = document.documentElement.lang;
  var format = new Intl.DateTimeFormat(language === "en" ? "en-GB" : language, { day: "numeric", month: "short", year: "numeric" });
  for (var i = 0; i < times.length; i++) {
    times[i].textContent = format.format(new Date(times[i].getAttribute("datetime")));
  }
})();
