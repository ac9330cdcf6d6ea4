/* htmx makes every request, and hands its answer to us instead of swapping it in. */
(function (live) {
  "use strict";

  /* Well above the time for which the server holds a poll. */
  var TIMEOUT = 14000;
  var WATCHDOG = TIMEOUT + 2000;
  var lastSent = null;

  /* What the Content-Security-Policy would block. */
  htmx.config.allowEval = false;
  htmx.config.allowScriptTags = false;
  htmx.config.includeIndicatorStyles = false;
  htmx.config.historyEnabled = false;
  htmx.config.attributesToSettle = [];
  htmx.config.timeout = TIMEOUT;

  /* An aborted poll or a dropped connection is routine, and htmx would log each as an error. */
  htmx.logger = function (element, name, detail) {
    if (/^htmx:(afterRequest|sendAbort|sendError|timeout)$/.test(name)) delete detail.error;
  };
  live.on("htmx:beforeSend", function (event) { lastSent = event.detail.xhr; });
  live.on("htmx:beforeOnLoad", function (event) { event.preventDefault(); });

  function read(xhr) {
    var status = xhr && xhr.readyState === 4 ? xhr.status : 0;
    var page = status && xhr.responseText ? new DOMParser().parseFromString(xhr.responseText, "text/html") : null;
    var alert = page && page.querySelector("[role=alert]");
    return {
      status: status,
      isOutage: !status || status >= 502,
      board: page && page.getElementById("board"),
      cause: alert && alert.textContent,
      redirect: status ? xhr.getResponseHeader("HX-Redirect") : null,
      pollAfter: status ? xhr.getResponseHeader("Poll-After") : null
    };
  }

  /* `ask` has htmx send something. `answered` is called exactly once, with status 0 if no answer came,
     unless the function returned is called first to give the request up. */
  live.request = function (ask, answered) {
    lastSent = null;
    ask();
    var xhr = lastSent;
    var isOver = false;
    /* Old engines ignore a request's timeout, and a phone that slept may never end it. */
    var watchdog = setTimeout(finish, xhr ? WATCHDOG : 0);

    function giveUp() {
      isOver = true;
      clearTimeout(watchdog);
      if (xhr && xhr.readyState !== 4) xhr.abort();
    }

    function finish() {
      if (isOver) return;
      var answer = read(xhr);
      giveUp();
      answered(answer);
    }

    ["load", "error", "timeout", "abort"].forEach(function (type) {
      if (xhr) xhr.addEventListener(type, finish);
    });
    return giveUp;
  };
})(window.playnineLive);
