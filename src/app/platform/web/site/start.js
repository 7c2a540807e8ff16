// Loads the program, or says why it cannot. It is written for old browsers too, to tell them that.

(function () {
    var script = /** @type {HTMLScriptElement} */ (document.currentScript);
    /** @type {Record<string, Record<string, string>>} */
    var catalogues = JSON.parse(element("words").textContent || "");
    var root = document.documentElement;

    /** @param {string} id */
    function element(id) {
        return /** @type {HTMLElement} */ (document.getElementById(id));
    }

    /** @param {string} locale */
    function tagFor(locale) {
        return Object.keys(catalogues).filter(function (tag) {
            return tag.split("-")[0] === locale.split("-")[0];
        })[0];
    }

    /**
     * @param {string} id
     * @param {string} [cause]
     */
    function tell(id, cause) {
        element("message").textContent = catalogues[root.lang][id];
        element("cause").textContent = cause || "";
        element("again").textContent = catalogues[root.lang]["page-again"];
        element("again").hidden = element("cover").hidden = false;
        element("progress").hidden = true;
    }

    root.lang = (navigator.languages || []).map(tagFor).filter(Boolean)[0] || "en";
    element("message").textContent = catalogues[root.lang]["page-loading"];
    element("reader").textContent = catalogues[root.lang]["page-reader"];
    element("again").onclick = function () {
        location.reload();
    };
    addEventListener("stopped", function (event) {
        var detail = /** @type {CustomEvent} */ (event).detail;
        tell(detail.id, detail.cause);
    });
    if (typeof WebAssembly !== "object") return tell("page-no-webassembly");
    if (typeof OffscreenCanvas !== "function") return tell("page-too-old");

    var main = document.createElement("script");
    main.type = "module";
    main.src = script.src.replace("start.js", "main.js");
    main.onerror = function () {
        tell("page-unloaded");
    };
    document.head.appendChild(main);
})();
