// Runs before the page's script, in syntax that any browser reads, and turns away those that are too old.
var chromium = /Chrom(?:e|ium)\/(\d+)/.exec(navigator.userAgent);

if ((chromium && Number(chromium[1]) < 68) || !window.AbortController || !window.ResizeObserver) {
  document.body.removeChild(document.getElementById("app"));
  document.getElementById("too-old").removeAttribute("hidden");
}
