/* The TV reads itself out: who is to play, the big moments and the scores. It is off until somebody turns it on, and
   uses only a voice that is on the device, so no name is sent anywhere. */
(function () {
  "use strict";

  var STORED = "playnine-voice";
  /* While several play at once, those who are left are named only once the table has stood still. */
  var PATIENCE = 5000;
  var speech = window.speechSynthesis;
  var button = document.getElementById("voice");
  var motion = window.playnineMotion;
  var voice = null;
  var isOn = false;
  var called = "";
  var timer = null;

  function choose() {
    var tag = document.documentElement.lang.toLowerCase();
    function tagOf(each) { return each.lang.toLowerCase().replace("_", "-"); }
    var fitting = speech.getVoices().filter(function (each) {
      return each.localService && tagOf(each).split("-")[0] === tag.split("-")[0];
    });
    var closest = fitting.filter(function (each) { return tagOf(each) === tag.replace("hans", "cn"); });
    voice = closest[0] || fitting.filter(function (each) { return each["default"]; })[0] || fitting[0];
    button.hidden = !voice;
    document.documentElement.classList[voice ? "add" : "remove"]("can-speak");
  }

  function say(words) {
    if (!isOn || !voice || !words) return;
    var utterance = new window.SpeechSynthesisUtterance(words);
    utterance.voice = voice;
    utterance.lang = voice.lang;
    speech.speak(utterance);
  }

  function wordsOf(element) {
    return element.textContent.trim();
  }

  function call() {
    var cues = document.getElementById("cues");
    var words = cues.getAttribute("data-call") || "";
    if (words === called) return;
    called = words;
    clearTimeout(timer);
    timer = setTimeout(function () {
      /* Play never waits for the voice, so a voice that has fallen behind drops what is stale. */
      if (words && isOn && speech.pending) speech.cancel();
      say(words);
    }, cues.hasAttribute("data-call-waits") ? PATIENCE : 900);
  }

  /* A sparkle has no words, and a stamp leaves its player's name to the seat that it lies on. */
  function moment(piece, seat) {
    var lines = Array.prototype.map.call(piece.querySelectorAll("p > *"), wordsOf);
    if (lines.length && piece.classList.contains("stamp") && seat) lines.unshift(seat.getAttribute("data-name"));
    say(lines.join("\n"));
  }

  function scores() {
    var news = motion.all(".ceremony > h2").concat(motion.all(".summary .next p > span").slice(0, 1))[0];
    var totals = motion.all(".standings tbody tr:not(.gone)").map(function (line) {
      return wordsOf(line.querySelector(".name")) + ": " + wordsOf(line.querySelector(".total"));
    });
    if (news) say(wordsOf(news));
    if (totals.length) say(wordsOf(motion.all(".standings th.total")[0]) + "\n" + totals.join("\n"));
  }

  function toggle() {
    isOn = !isOn;
    button.setAttribute("aria-pressed", String(isOn));
    try { localStorage.setItem(STORED, isOn ? "on" : ""); } catch (blocked) { /* lasts until a reload */ }
    speech.cancel();
    say(button.getAttribute("data-greeting"));
    say(called);
  }

  window.playnineVoice = { call: call, moment: moment, scores: scores };
  if (!speech || !window.SpeechSynthesisUtterance) return;
  try { isOn = Boolean(localStorage.getItem(STORED)); } catch (blocked) { /* starts off */ }
  button.setAttribute("aria-pressed", String(isOn));
  button.addEventListener("click", toggle);
  speech.onvoiceschanged = choose;
  choose();
})();
