/* One WebKit 538 tab, steered over loopback by webkit.py: phantomjs webkit.js PORT WIDTH HEIGHT */
var args = require("system").args;
var page = require("webpage").create();
var errors = [];
var paces = [];

page.viewportSize = { width: Number(args[2]), height: Number(args[3]) };
page.clipRect = { top: 0, left: 0, width: Number(args[2]), height: Number(args[3]) };
page.onError = function (message, trace) { errors.push(message + " " + JSON.stringify(trace.slice(0, 2))); };
page.onConsoleMessage = function (message) { errors.push(message); };
page.onResourceReceived = function (response) {
  response.headers.forEach(function (header) {
    if (header.name.toLowerCase() === "poll-after") paces.push(header.value);
    /* It follows Poll-After, and says what a wait of 0 would. */
    if (header.name.toLowerCase() === "poll-held") paces[paces.length - 1] = "0";
  });
};

var COMMANDS = {
  open: function (address) { page.openUrl(address, "get", page.settings); },
  evaluate: function (source) { return page.evaluateJavaScript("function () { return (" + source + "); }"); },
  click: function (point) { page.sendEvent("click", point[0], point[1]); },
  type: function (text) { page.sendEvent("keypress", text); },
  photograph: function (path) { page.render(path); },
  errors: function () { return errors; },
  paces: function () { return paces; }
};

require("webserver").create().listen("127.0.0.1:" + args[1], function (request, response) {
  var asked = JSON.parse(request.post);
  var answer = COMMANDS[asked.command](asked.argument);
  response.statusCode = 200;
  response.write(encodeURIComponent(JSON.stringify(answer === undefined ? null : answer)));
  response.close();
});
