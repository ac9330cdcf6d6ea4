/* Old WebKit's DOMParser reads only XML. htmx and our scripts need it to read HTML. */
(function () {
  "use strict";

  try {
    if (new DOMParser().parseFromString("", "text/html")) return;
  } catch (unsupported) { /* Some engines throw, and others return null. */ }

  var parseXml = DOMParser.prototype.parseFromString;
  DOMParser.prototype.parseFromString = function (text, type) {
    if (type !== "text/html") return parseXml.call(this, text, type);
    var page = document.implementation.createHTMLDocument("");
    page.body.innerHTML = text;
    return page;
  };
})();
