/** Finds text that is overlapped, covered, cut off, broken or too small, as the page now lies. */

(() => {
  /** In pixels. Ink is measured to about this. */
  const SLACK = 1;
  const SMALLEST_TEXT = 10;
  /** A longer word may have to break on a phone. A name can be all wide letters. */
  const SHORT_WORD = 12;
  const SHORT_NAME = 7;
  const OPAQUE = 0.9;
  const CONTROL =
    "button, a[href], input, textarea, select, summary, [role=button], label:has([type=file])";
  const NAME = "[data-name], bdi";
  const SHAPE = "path, use, rect, circle, ellipse, polygon";
  /** Chinese and Japanese may break between any two of their letters. */
  const LETTER = String.raw`(?:(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}])[\p{L}\p{M}\p{N}])`;
  const WORD = new RegExp(`${LETTER}+(?:[.,’']${LETTER}+)*[%…]?`, "gu");
  const AXES = [
    { from: "left", to: "right", scrolled: "scrollLeft", all: "scrollWidth", room: "clientWidth" },
    { from: "top", to: "bottom", scrolled: "scrollTop", all: "scrollHeight", room: "clientHeight" },
  ];
  const html = document.documentElement;
  const range = document.createRange();

  // Boxes

  const boxAt = (left, top, width, height) => ({
    left,
    top,
    right: left + width,
    bottom: top + height,
  });
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const sticksOut = (box, of, { from, to }) =>
    box[from] < of[from] - SLACK || box[to] > of[to] + SLACK;
  const isInside = (box, of) => !AXES.some((axis) => sticksOut(box, of, axis));
  const viewport = () => boxAt(0, 0, html.clientWidth, html.clientHeight);

  function paddingBox(element) {
    const box = element.getBoundingClientRect();
    const { clientLeft: x, clientTop: y } = element;
    return { left: box.left + x, top: box.top + y, right: box.right - x, bottom: box.bottom - y };
  }

  const pixels = (length, whole) =>
    (Number.parseFloat(length) || 0) * (length.endsWith("%") ? whole / 100 : 1);

  /** Any shape but an inset is taken for the whole box. */
  function clipPathBox(element, clipPath) {
    const box = element.getBoundingClientRect();
    const inset = clipPath.match(/^inset\(([^()]*?)(?: round .*)?\)/)?.[1] ?? "0";
    const [top, right = top, bottom = top, left = right] = inset.split(" ");
    return {
      left: box.left + pixels(left, box.width),
      top: box.top + pixels(top, box.height),
      right: box.right - pixels(right, box.width),
      bottom: box.bottom - pixels(bottom, box.height),
    };
  }

  /** No script can ask for a pseudo-element's box, so it is worked out from its style. */
  function pseudoBox(style, frame) {
    const px = (name) => Number.parseFloat(style[name]) || 0;
    const [x, y = "0"] = style.translate.split(" ");
    const { a, b, c, d, e, f } = new DOMMatrix(style.transform);
    const [width, height] = [px("width"), px("height")];
    const wide = Math.abs(a) * width + Math.abs(c) * height;
    const high = Math.abs(b) * width + Math.abs(d) * height;
    const left = frame.left + px("left") + px("marginLeft") + pixels(x, width) + e;
    const top = frame.top + px("top") + px("marginTop") + pixels(y, height) + f;
    return boxAt(left + (width - wide) / 2, top + (height - high) / 2, wide, high);
  }

  // Ink

  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const measured = new Map();

  /** In em. `above` and `below` are from the middle of the text's own rectangle. */
  function measure(text, style) {
    const font = `${style.fontStyle} ${style.fontWeight} 100px ${style.fontFamily}`;
    const shown = style.textTransform === "uppercase" ? text.toUpperCase() : text;
    const key = `${font} ${shown}`;
    if (!measured.has(key)) {
      pen.font = font;
      // Else it follows the page, and measures from the other end.
      pen.direction = "ltr";
      const ink = pen.measureText(shown);
      const baseline = (ink.fontBoundingBoxAscent - ink.fontBoundingBoxDescent) / 2;
      measured.set(key, {
        above: (ink.actualBoundingBoxAscent - baseline) / 100,
        below: (ink.actualBoundingBoxDescent + baseline) / 100,
        before: Math.max(0, -ink.actualBoundingBoxLeft) / 100,
        after: Math.max(0, ink.width - ink.actualBoundingBoxRight) / 100,
        width: ink.width / 100,
      });
    }
    return measured.get(key);
  }

  function linesOf(node, start, end) {
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter((line) => line.width > 0);
  }

  function inkOf(node, style, size) {
    const text = node.data.trim();
    const start = node.data.indexOf(text);
    const { above, below, before, after } = measure(text, style);
    const lines = linesOf(node, start, start + text.length);
    const bearing = lines.length === 1 ? size : 0;
    return lines.map(({ left, right, top, height }) => ({
      left: left + before * bearing,
      right: right - after * bearing,
      top: top + height / 2 - above * size,
      bottom: top + height / 2 + below * size,
    }));
  }

  function brokenWord(node, style, longest) {
    if (style.overflowWrap === "normal" && style.wordBreak === "normal") return null;
    for (const { 0: word, index } of node.data.matchAll(WORD)) {
      if (word.length > longest) continue;
      const lines = linesOf(node, index, index + word.length);
      if (lines.some((line) => line.top > lines[0].top + line.height / 2)) return word;
    }
    return null;
  }

  // Paint

  const alphaOf = (colour) =>
    colour === "none" ? 0 : Number(colour.match(/(?:^rgba\(.*,|\/) ([\d.]+)\)$/)?.[1] ?? 1);

  function isOpaque(style, opacity) {
    if (opacity < OPAQUE) return false;
    if (alphaOf(style.backgroundColor) >= OPAQUE) return true;
    const image = style.backgroundImage;
    const colours = image.match(/(?:rgba?|color|oklab|oklch)\([^()]*\)/g) ?? [];
    return image !== "none" && colours.every((colour) => alphaOf(colour) >= OPAQUE);
  }

  const isSolidShape = (element, style, opacity) =>
    element.matches(SHAPE) && alphaOf(style.fill) * style.fillOpacity * opacity >= OPAQUE;

  /** What lies at points across a box, topmost first. `wanted` show even if they ignore taps. */
  function stacksIn(box, pane, wanted) {
    const deaf = wanted.filter((element) => getComputedStyle(element).pointerEvents === "none");
    for (const element of deaf) element.style.pointerEvents = "auto";
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    const middle = [box.left + width / 2, box.top + height / 2];
    // Only what is in view can be hit.
    const undo = [];
    for (const scroller of new Set([pane, html])) {
      const frame = scroller === html ? viewport() : paddingBox(scroller);
      AXES.forEach(({ from, to, scrolled }, n) => {
        if (middle[n] > frame[from] && middle[n] < frame[to]) return;
        const was = scroller[scrolled];
        const go = (place) => scroller.scrollTo({ [from]: place, behavior: "instant" });
        go(was + middle[n] - (frame[from] + frame[to]) / 2);
        middle[n] -= scroller[scrolled] - was;
        undo.push(() => go(was));
      });
    }
    const stacks = [
      [0, 0],
      [-0.35, -0.35],
      [0.35, -0.35],
      [-0.35, 0.35],
      [0.35, 0.35],
    ].map(([x, y]) => document.elementsFromPoint(middle[0] + x * width, middle[1] + y * height));
    for (const step of undo) step();
    for (const element of deaf) element.style.pointerEvents = "";
    return stacks;
  }

  const isAbove = (stack, upper, lower) =>
    stack.includes(upper) && stack.indexOf(upper) < stack.indexOf(lower);

  // What is on the page

  function describe(element) {
    const own = element.id ? `#${element.id}` : element.localName;
    const look = !element.id && element.classList[0] ? `.${element.classList[0]}` : "";
    const home = !element.id && element.parentElement?.closest("[id]");
    return `${home ? `#${home.id} ` : ""}${own}${look}`;
  }

  function clipsOf(element, style) {
    if (style.display === "inline" && !(element instanceof SVGSVGElement)) return [];
    const kinds = [style.overflowX, style.overflowY];
    if (/paint|strict|content/.test(style.contain)) {
      for (const n of [0, 1]) if (kinds[n] === "visible") kinds[n] = "clip";
    }
    if (kinds.every((kind) => kind === "visible")) return [];
    const scrolls = kinds.map((kind) => kind === "auto" || kind === "scroll");
    return [{ element, style, box: paddingBox(element), kinds, scrolls }];
  }

  /** What an element hands down to all that is in it, or null if none of that shows. */
  function enter(element, style, outer) {
    const opacity = outer.opacity * style.opacity;
    if (opacity === 0 || element.classList.contains("unseen")) return null;
    if (style.display === "contents") return outer;
    if (!element.checkVisibility()) return null;
    const { position, transform, clipPath } = style;
    let clips = { absolute: outer.placedClips, fixed: outer.fixedClips }[position] ?? outer.clips;
    let { placedClips, fixedClips } = outer;
    if (clipPath !== "none") {
      const box = clipPathBox(element, clipPath);
      if (!hasArea(box)) return null;
      const shape = { element, style, box, kinds: ["clip", "clip"], scrolls: [false, false] };
      [clips, placedClips, fixedClips] = [clips, placedClips, fixedClips].map((c) => [shape, ...c]);
    }
    const around = clips;
    clips = [...clipsOf(element, style), ...clips];
    const holdsFixed = transform !== "none" || style.translate !== "none";
    const holdsPlaced = holdsFixed || position !== "static";
    const { c, d } = transform === "none" ? { c: 0, d: 1 } : new DOMMatrix(transform);
    const isPinned = position === "sticky" || (position === "fixed" && !element.matches("dialog"));
    return {
      opacity,
      around,
      clips,
      placedClips: holdsPlaced ? clips : placedClips,
      fixedClips: holdsFixed ? clips : fixedClips,
      frame: holdsPlaced ? element : outer.frame,
      scale: outer.scale * Math.hypot(c, d) * (Number.parseFloat(style.scale) || 1),
      pin: isPinned ? { element, pane: paneOf(around) } : outer.pin,
    };
  }

  const paneOf = (clips) => clips.find(({ scrolls }) => scrolls.includes(true))?.element ?? html;

  function narrowed(box, clip) {
    const { left, top, right, bottom } = common(box, clip.box);
    const [x, y] = clip.kinds.map((kind) => kind !== "visible");
    return {
      left: x ? left : box.left,
      right: x ? right : box.right,
      top: y ? top : box.top,
      bottom: y ? bottom : box.bottom,
    };
  }

  /** `box` is what can be scrolled to within its pane, and `seen` is what shows there now. */
  function thing(element, whole, clips, pin) {
    const pane = paneOf(clips);
    const inner = clips.findIndex((clip) => clip.element === pane);
    const box = clips.slice(0, inner < 0 ? undefined : inner).reduce(narrowed, whole);
    return { element, whole, box, seen: clips.reduce(narrowed, whole), clips, pane, pin };
  }

  function survey(root) {
    const page = { texts: [], controls: [], covers: [], dice: [], shown: new Map() };
    const moving = document
      .getAnimations()
      .filter((animation) => animation.playState !== "finished")
      .map((animation) => animation.effect.target);

    function addText(node, style, state) {
      const element = node.parentElement;
      const matrix = element.getScreenCTM?.();
      const scale = matrix ? Math.hypot(matrix.c, matrix.d) : state.scale;
      const size = Number.parseFloat(style.fontSize) * scale;
      const lines = inkOf(node, style, size);
      for (const ink of lines) {
        const mayBreak = lines.length > 1 && ink === lines[0];
        const run = thing(element, ink, state.clips, state.pin);
        page.texts.push(Object.assign(run, { node, style, size, mayBreak }));
      }
    }

    function addCovers(element, style, state, own) {
      const solid = isOpaque(style, state.opacity) || isSolidShape(element, style, state.opacity);
      if (solid && style.pointerEvents !== "none") page.covers.push(own());
      for (const side of ["::before", "::after"]) {
        const pseudo = getComputedStyle(element, side);
        if (pseudo.content === "none" || pseudo.position !== "absolute") continue;
        if (pseudo.pointerEvents === "none" || pseudo.display === "none") continue;
        if (!isOpaque(pseudo, state.opacity * pseudo.opacity)) continue;
        const box = pseudoBox(pseudo, paddingBox(state.frame));
        page.covers.push(thing(element, box, state.placedClips, state.pin));
      }
    }

    /** A cube's faces can lie far from the element that holds them. */
    function addDie(die, state) {
      if (moving.some((target) => die.contains(target) || target.contains(die))) return;
      const leaves = [...die.querySelectorAll(":empty")];
      const faces = leaves.filter((leaf) => isOpaque(getComputedStyle(leaf), 1));
      if (!faces.length) faces.push(die);
      const boxes = faces.map((face) => face.getBoundingClientRect());
      const edge = (pick, side) => pick(...boxes.map((box) => box[side]));
      const whole = {
        left: edge(Math.min, "left"),
        top: edge(Math.min, "top"),
        right: edge(Math.max, "right"),
        bottom: edge(Math.max, "bottom"),
      };
      page.dice.push({ ...thing(die, whole, state.around, state.pin), faces });
    }

    function visit(element, outer) {
      const style = getComputedStyle(element);
      const state = enter(element, style, outer);
      if (!state) return;
      const own = (box = element.getBoundingClientRect()) =>
        thing(element, box, state.around, state.pin);
      const isVisible = style.visibility === "visible";
      if (isVisible) page.shown.set(element, own);
      if (element.classList.contains("die")) return isVisible && addDie(element, state);
      if (isVisible) addCovers(element, style, state, own);
      if (isVisible && element.matches(CONTROL)) {
        for (const box of element.getClientRects()) page.controls.push(own(box));
      }
      for (let node = element.firstChild; node; node = node.nextSibling) {
        if (node.nodeType === Node.ELEMENT_NODE) visit(node, state);
        else if (isVisible && node.nodeType === Node.TEXT_NODE && node.data.trim()) {
          addText(node, style, state);
        }
      }
    }

    const none = { around: [], clips: [], placedClips: [], fixedClips: [] };
    visit(root, { ...none, opacity: 1, scale: 1, frame: html, pin: null });
    return page;
  }

  // Faults

  function showsEllipsis(run, { style, box }, axis) {
    if (!run.element.closest(NAME)) return false;
    if (axis.from === "top") return style.webkitLineClamp !== "none" && run.whole.top >= box.top;
    if (style.textOverflow !== "ellipsis" || /flex|grid/.test(style.display)) return false;
    // A browser keeps a line's first letter, even if that leaves the ellipsis no room.
    const least = measure(`${[...run.node.data.trim()][0]}…`, run.style).width * run.size;
    const room = Math.max(box.right - run.whole.left, run.whole.right - box.left);
    return Math.min(room, box.right - box.left) + SLACK >= least;
  }

  /** From its top or its left. From right to left, a browser counts from the other end. */
  function scrolledIn(pane, { from, scrolled, all, room }) {
    const isTurned = from === "left" && getComputedStyle(pane).direction === "rtl";
    return pane[scrolled] + (isTurned ? pane[all] - pane[room] : 0);
  }

  /** Whatever cuts a run of text off, beyond the reach of any scrolling. */
  function cutterOf(run) {
    let ink = run.whole;
    for (const clip of run.clips) {
      for (const [n, axis] of AXES.entries()) {
        if (clip.kinds[n] === "visible" || !sticksOut(ink, clip.box, axis)) continue;
        const start = clip.box[axis.from] - scrolledIn(clip.element, axis);
        const end = start + clip.element[axis.all];
        const isWithin = ink[axis.from] >= start - SLACK && ink[axis.to] <= end + SLACK;
        const canReach = clip.scrolls[n] && isWithin;
        if (!canReach && !showsEllipsis(run, clip, axis)) return describe(clip.element);
      }
      ink = narrowed(ink, clip);
      if (!hasArea(ink)) return null;
    }
    const isOff = sticksOut(ink, viewport(), AXES[0]) || ink.top < -scrollY - SLACK;
    return isOff ? "the viewport" : null;
  }

  /** Whether `under` has only slid beneath something pinned and opaque, and can slide out. */
  function isScrolledUnder(over, under, box, page) {
    const { pin } = over;
    if (!pin || pin.element.contains(under.element)) return false;
    const edge = pin.element.getBoundingClientRect();
    const canSlideOut = AXES.some((axis) => {
      const { from, to, all, room } = axis;
      const back = scrolledIn(pin.pane, axis);
      const on = pin.pane[all] - pin.pane[room] - back;
      return under.box[from] + back >= edge[to] - SLACK || under.box[to] - on <= edge[from] + SLACK;
    });
    if (!canSlideOut) return false;
    const lids = page.covers.filter((cover) => cover.pin === pin);
    const lower = under.faces ?? [under.element];
    // Beside a rounded corner, nothing is over it.
    const stacks = stacksIn(box, over.pane, lower).filter((stack) => stack.includes(pin.element));
    return stacks.every((stack) =>
      lower.every(
        (each) => !stack.includes(each) || lids.some((lid) => isAbove(stack, lid.element, each)),
      ),
    );
  }

  function findOverlaps(page, report) {
    function each(fault, ones, others, counts) {
      for (const [n, a] of ones.entries()) {
        for (let m = ones === others ? n + 1 : 0; m < others.length; m++) {
          const b = others[m];
          if (a.box.top >= b.box.bottom || b.box.top >= a.box.bottom) continue;
          const box = a.pane === b.pane ? common(a.box, b.box) : common(a.seen, b.seen);
          if (!hasArea(box) || !counts(a, b, box)) continue;
          if (isScrolledUnder(a, b, box, page) || isScrolledUnder(b, a, box, page)) continue;
          report(fault, a.element, describe(b.element));
        }
      }
    }
    const isApart = (a, b) => !b.element.contains(a.element);
    const { texts, controls, covers, dice } = page;
    each("text over text", texts, texts, (a, b) => a.node !== b.node);
    each("text over a control", texts, controls, isApart);
    each("controls overlap", controls, controls, (a, b) => isApart(a, b) && isApart(b, a));
    each("text over a die", texts, dice, (a, { faces }, box) =>
      stacksIn(box, a.pane, faces).some((stack) => faces.some((face) => stack.includes(face))),
    );
    each("text covered", texts, covers, (a, b, box) => {
      if (!isApart(a, b)) return false;
      const stacks = stacksIn(box, a.pane, [a.element]);
      return stacks.some((stack) => isAbove(stack, b.element, a.element));
    });
  }

  function findBadText(page, report) {
    for (const run of page.texts) {
      const { element, node, style, size, box } = run;
      const cutter = cutterOf(run);
      if (cutter) report("text cut off", element, cutter);
      if (!hasArea(box)) continue;
      if (size < SMALLEST_TEXT - 0.01) report("text too small", element);
      const home = element.closest("button, th, td, [role=cell], [data-roll]");
      if (home && !isInside(box, home.getBoundingClientRect())) {
        report("text spills out", element, describe(home));
      }
      const longest = element.closest(NAME) ? SHORT_NAME : SHORT_WORD;
      if (run.mayBreak && brokenWord(node, style, longest)) report("word broken", element);
    }
  }

  /** Each of `selectors` must match something that shows, and all of that must be in view. */
  function findOutOfView(page, selectors, report) {
    const lids = page.covers.filter(({ pin }) => pin?.pane === html);
    for (const selector of selectors) {
      const shown = [...document.querySelectorAll(selector)].filter((e) => page.shown.has(e));
      if (!shown.length) report("not shown", selector);
      for (const element of shown) {
        // A numeral is in view if its ink is.
        const isNumeral = element.matches("#target, [data-total]");
        const inks = isNumeral ? page.texts.filter((run) => element.contains(run.element)) : [];
        const isOut = ({ whole, seen, pin }) =>
          !isInside(whole, common(seen, viewport())) ||
          lids.some((lid) => lid.pin !== pin && hasArea(common(lid.seen, whole)));
        const parts = isNumeral ? inks : [page.shown.get(element)()];
        if (!parts.some(({ whole }) => hasArea(whole))) report("not shown", selector);
        if (parts.some(isOut)) report("out of view", selector);
      }
    }
  }

  /**
   * Checks the topmost modal dialog, or else the question of sides or the table.
   * Gives each fault in a line, and on the table the button's box.
   */
  window.findFaults = ({ inView = [] } = {}) => {
    // A new size can start a transition.
    for (const animation of document.getAnimations()) {
      if (animation instanceof CSSTransition && animation.playState === "running") {
        animation.finish();
      }
    }
    const dialog = [...document.querySelectorAll("dialog:modal")].at(-1);
    const question = document.querySelector("#who:not(:empty)");
    const isTable = !dialog && !question;
    if (isTable) scrollTo({ left: 0, top: 0, behavior: "instant" });
    const page = survey(dialog ?? document.body);
    const faults = new Set();
    const report = (fault, what, other) => {
      const name = typeof what === "string" ? what : describe(what);
      faults.add(`${fault}: ${name}${other ? ` / ${other}` : ""}`);
    };
    if (!page.texts.length) report("not shown", "any text");
    findOverlaps(page, report);
    findBadText(page, report);
    const pane = dialog ?? html;
    if (pane.scrollWidth > pane.clientWidth) report("scrolls sideways", pane);
    if (dialog && !isInside(dialog.getBoundingClientRect(), viewport())) {
      report("out of view", dialog);
    }
    if (!isTable) return { faults: [...faults], button: null };
    const { x, y, width, height } = document.querySelector("#roll").getBoundingClientRect();
    // An alert comes first, and may push the rest down by its own height, but not the button.
    const pushed = document.querySelector(".problems")?.getBoundingClientRect().height;
    if (pushed) scrollTo({ top: Math.ceil(pushed), behavior: "instant" });
    findOutOfView(pushed ? survey(document.body) : page, inView, report);
    return { faults: [...faults], button: [x, y, width, height] };
  };
})();
