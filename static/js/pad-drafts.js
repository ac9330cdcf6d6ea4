/* Keeps a scorepad's typed scores through Back, a reload, another page, and another phone's saving. */
(function () {
  "use strict";

  var KEY = "playnine-drafts";

  function all(selector) {
    return Array.prototype.slice.call(document.querySelectorAll(selector));
  }

  /* Private browsing may refuse the storage, and then the fields are all that there is. */
  function load() {
    try { return JSON.parse(sessionStorage.getItem(KEY)) || {}; } catch (refused) { return {}; }
  }

  function save(drafts) {
    try { sessionStorage.setItem(KEY, JSON.stringify(drafts)); } catch (refused) { return; }
  }

  /* The drafts of this game, by hole. */
  function draftsOf(sheet) {
    var drafts = load();
    var game = sheet ? sheet.getAttribute("data-sheet") : drafts.game;
    return drafts.game === game && drafts.holes ? drafts : { game: game, holes: {} };
  }

  function note(isSent) {
    var sheet = document.querySelector("[data-sheet]");
    var drafts = draftsOf(sheet);
    drafts.page = location.pathname.replace(/\/hole\/.*/, "");
    drafts.holes[sheet.getAttribute("data-sheet-hole")] = {
      scores: all("[data-score]").map(function (field) { return field.value; }),
      was: document.querySelector("[name=was]").value,
      isSent: isSent
    };
    save(drafts);
  }

  /* Only into fields that are as the page was drawn, unless its address brought scores of its own. */
  function restore() {
    var sheet = document.querySelector("[data-sheet]");
    var draft = sheet && draftsOf(sheet).holes[sheet.getAttribute("data-sheet-hole")];
    if (!draft || location.search.indexOf("was=") >= 0 || draft.was !== document.querySelector("[name=was]").value) return;
    all("[data-score]").forEach(function (field, seat) {
      if (!draft.scores[seat]) return;
      field.value = draft.scores[seat];
      field.edited = true;
    });
  }

  /* The address that compares a draft with what another phone has saved since, if they differ. */
  function comparison(link, draft) {
    var saved = link.getAttribute("data-saved").split("_");
    if (!draft || draft.isSent || draft.was === saved.join("_")) return null;
    var scores = saved.map(function (each, seat) { return (draft.scores[seat] || "").trim() || each; });
    if (scores.join() === saved.join()) return null;
    return link.getAttribute("href") + "?was=" + draft.was + scores.map(function (each, seat) {
      return "&score_" + seat + "=" + encodeURIComponent(each);
    }).join("");
  }

  function offerUnsaved() {
    var notice = document.getElementById("unsaved");
    var drafts = draftsOf(document.querySelector("[data-sheet]"));
    var address = drafts.page === location.pathname && all("[data-saved]").map(function (link, index) {
      return comparison(link, drafts.holes[index + 1]);
    }).filter(Boolean)[0];
    if (!notice) return;
    notice.hidden = !address;
    if (!address) return;
    notice.firstChild.setAttribute("href", address);
    notice.firstChild.textContent = notice.firstChild.getAttribute("data-words");
  }

  document.addEventListener("input", function (event) {
    if (event.target.hasAttribute("data-score")) note(false);
  });
  document.addEventListener("submit", function (event) {
    if (event.target.querySelector("[data-sheet]")) note(true);
  }, true);
  document.addEventListener("board:changed", offerUnsaved);
  restore();
  if (location.search.indexOf("was=") >= 0 && document.querySelector("[data-sheet]")) note(false);
  offerUnsaved();
})();
