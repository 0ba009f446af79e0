import assert from "node:assert/strict";
import { desktopTest, flipbee, phoneTest, sidewaysTest, until } from "./browser.js";

const BOARD = "0110011000000000";
const MOVES = [...flipbee("solve", "flip", BOARD).match(/: (\w+)/)[1]];
const WON = new RegExp(`Won in ${MOVES.length} moves: par`);
const WAYS = {
  U: ["ArrowUp", 0, -1],
  D: ["ArrowDown", 0, 1],
  L: ["ArrowLeft", -1, 0],
  R: ["ArrowRight", 1, 0],
};

function litPixels(tab) {
  return tab.page.locator("#picture").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((level, index) => index % 4 === 1 && level > 200).length;
  });
}

desktopTest("Flip is won by keys, and the win is on record after a reload", async (open) => {
  const tab = await open(`#flip=${BOARD}`);
  await tab.screenShows(/Moves:0/);
  await tab.shows("#par", new RegExp(`^${MOVES.length}$`));
  assert.ok((await litPixels(tab)) > 10_000);
  await tab.press(...MOVES.map((move) => WAYS[move][0]));
  await tab.shows("#verdict", WON);
  await tab.stores("flipbee/records.txt");
  await tab.reload();
  await tab.button("Records").click();
  await tab.shows("#dialog td", /^Flip\n1\n1\n/);
});

phoneTest("Flip is won by swipes and taps on a phone", async (open, context) => {
  const tab = await open(`#flip=${BOARD}`);
  const touch = await context.newCDPSession(tab.page);
  const { x, y, width, height } = await tab.page.locator("#picture").boundingBox();
  await tab.page.touchscreen.tap(x + width * 0.825, y + height * 0.79);
  await tab.shows("#notice", /one step from the cursor/);
  let [column, row] = [0, 0];
  for (const [count, move] of MOVES.entries()) {
    await tab.shows("#moves", new RegExp(`^${count}$`));
    const [, across, down] = WAYS[move];
    [column, row] = [column + across, row + down];
    const square = { x: x + width * (0.12 + 0.235 * column), y: y + height * (0.13 + 0.22 * row) };
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [square] });
    if (count % 2 === 0) {
      const touchPoints = [{ x: square.x + 40 * across, y: square.y + 40 * down }];
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await tab.shows("#verdict", WON);
});

phoneTest("a phone types on the on-screen keyboard, and never scrolls sideways", async (open) => {
  const tab = await open();
  const assertFits = async () =>
    assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), 360);
  await assertFits();
  await tab.button("BREV").tap();
  await tab.shows("#notice", /^Tap the screen/);
  await tab.button("BASIC").tap();
  await tab.screenShows(/^>/m);
  for (const key of ["p", "r", "i", "n", "t", "SPACE", "6&", "SHIFT", ":*", "7'", "RETURN"]) {
    const cap = tab.page.locator(`#keyboard [value="${key}"]`);
    await cap.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await cap.boundingBox();
    await tab.atOnce(() => tab.page.touchscreen.tap(x + width / 2, y + height / 2));
  }
  await tab.screenShows(/^ *42/m);
  for (const name of ["Editor", "Files"]) {
    await tab.button(name).tap();
    await assertFits();
  }
});

desktopTest("the page opens on a deal, whose link gives a friend the same one", async (open) => {
  const linkOf = async (tab) => {
    await tab.button("Share this deal").click();
    return tab.page.getByLabel("Link").inputValue();
  };
  const link = await linkOf(await open());
  assert.match(link, /#flip=[01]{16}$/);
  assert.equal(await linkOf(await open(link)), link);
  await (await open("#flip=%3Cb%3E")).shows("#trouble-title", /link cannot be followed/);
});

desktopTest("the worker gives a hint in every game, and a click on it is a move", async (open) => {
  const tab = await open();
  for (const game of [
    "Super Flip",
    "Flat Cube",
    "Hampson's Plane",
    "BREV",
    "Hidden Path",
    "Flip",
  ]) {
    await tab.button(game).click();
    await tab.shows("#title", new RegExp(`^${game}$`));
    await tab.button("New deal").click();
    await tab.button("Hint").click();
    await tab.page.locator("#markers .hint").click();
    await tab.shows("#moves", /^1$/);
    await tab.button("Undo").click();
    await tab.shows("#moves", /^0$/);
  }
  assert.ok(tab.page.workers().length > 0);
  await tab.button("Coach").click();
  await tab.shows("#advice div", /To go\d+/);
});

desktopTest("keys go by what they type, and none sticks when the focus leaves", async (open) => {
  const tab = await open("#run=basic");
  const send = (type, code, key) => tab.page.dispatchEvent("#screen", type, { code, key });
  await tab.screenShows(/^>/m);
  await send("keydown", "ControlLeft", "Control");
  await tab.page.evaluate(() => dispatchEvent(new Event("blur")));
  // The keys of a French and of a German keyboard.
  for (const [code, key] of [
    ["KeyQ", "a"],
    ["KeyY", "z"],
    ["Digit3", '"'],
    ["IntlBackslash", "<"],
  ]) {
    await tab.atOnce(async () => {
      await send("keydown", code, key);
      await send("keyup", code, key);
    });
  }
  await tab.screenShows(/^>az"</im);
});

desktopTest("a gamepad moves in Flip", async (open, context) => {
  await context.addInitScript(() => {
    window.pad = { axes: [0, 0], buttons: [] };
    navigator.getGamepads = () => [null, window.pad];
  });
  const tab = await open(`#flip=${BOARD}`);
  for (const [count, held] of [
    { axes: [1, 0] },
    { buttons: { 13: { pressed: true } } },
  ].entries()) {
    await tab.page.evaluate(async (held) => {
      for (const change of [held, { axes: [0, 0], buttons: [] }]) {
        Object.assign(window.pad, change);
        await new Promise(requestAnimationFrame);
      }
    }, held);
    await tab.shows("#moves", new RegExp(`^${count + 1}$`));
  }
});

desktopTest("a hidden tab pauses", async (open) => {
  const tab = await open("#run=basic");
  const hide = (hidden) =>
    tab.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  const picture = () => tab.page.locator("#picture").evaluate((canvas) => canvas.toDataURL());
  await tab.screenShows(/^>/m);
  await tab.enter("10 i=i+1:print i:goto 10\nrun");
  await tab.screenShows(/^ *20\s*$|^ *\d{3}/m);
  await hide(true);
  await tab.runFrames(2);
  const halted = await picture();
  await tab.runFrames(30);
  assert.ok((await picture()) === halted);
  await hide(false);
  await until(async () => (await picture()) !== halted, Boolean);
});

desktopTest("PLAY is heard through the worklet", async (open, context) => {
  await context.addInitScript(() => {
    const connect = AudioWorkletNode.prototype.connect;
    AudioWorkletNode.prototype.connect = function (speaker) {
      window.ear = new AnalyserNode(this.context, { fftSize: 32768 });
      connect.call(this, window.ear);
      return connect.call(this, speaker);
    };
  });
  const tab = await open("#run=basic");
  await tab.screenShows(/^>/m);
  await tab.enter("10 play 13,255:goto 10\nrun");
  const loudest = () =>
    tab.page.evaluate(() => {
      const levels = new Float32Array(32768);
      window.ear?.getFloatTimeDomainData(levels);
      return Math.max(...levels);
    });
  await until(loudest, (level) => level > 0.05);
});

desktopTest("play goes on while the solver gives no answer", async (open, context) => {
  await context.addInitScript(() => {
    Worker.prototype.postMessage = () => {};
  });
  const tab = await open(`#flip=${BOARD}`);
  await tab.button("Hint").click();
  await tab.button("Coach").click();
  await tab.press("ArrowRight", "ArrowDown");
  await tab.shows("#moves", /^2$/);
  assert.equal(await tab.page.locator("#par").textContent(), "–");
});

desktopTest("the machine's clock shows the local time", async (open, context) => {
  await context.addInitScript(() => {
    Date.now = () => Date.UTC(2031, 5, 30, 20, 0);
    Date.prototype.getTimezoneOffset = () => -600;
  });
  const tab = await open("#run=basic");
  await tab.screenShows(/^>/m);
  // The hour, the date and the month, each of one digit.
  await tab.enter('out 4,4:h=in(7):out 4,7:d=in(7):out 4,8:print "at";h;d;in(7)');
  await tab.screenShows(/^at +6 +1 +7/m);
});

desktopTest("the controls have names, and Tab reaches each", async (open) => {
  const tab = await open(`#flip=${BOARD}`);
  await tab.screenShows(/Moves:0/);
  const outline = await tab.page.locator("body").ariaSnapshot();
  assert.doesNotMatch(outline, /- (button|textbox|combobox)(?! ")/);
  assert.match(outline, /Moves:0/);
  const buttons = tab.page.locator("button:visible:enabled");
  await buttons.first().focus();
  await buttons.evaluateAll((all) => {
    window.unreached = new Set(all.slice(1));
    addEventListener("focusin", ({ target }) => window.unreached.delete(target));
  });
  // The screen is a stop too.
  for (let left = await buttons.count(); left > 0; left--) await tab.page.keyboard.press("Tab");
  assert.equal(await tab.page.evaluate(() => window.unreached.size), 0);

  await tab.button("Difficulty").press("Enter");
  await tab.button("Hard (par 21)").press("Enter");
  await tab.shows("#par", /^21$/);
  await tab.button("Full screen").press("Enter");
  await tab.page.locator("#machine:fullscreen").waitFor();
});

sidewaysTest("a phone on its side shows the whole keyboard with the screen", async (open) => {
  const tab = await open();
  await tab.button("BASIC").tap();
  await tab.screenShows(/^>/m);
  const covered = await tab.page.locator("#keyboard button").evaluateAll((keys) =>
    keys
      .filter((key) => {
        const { x, y, width, height } = key.getBoundingClientRect();
        return !key.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      })
      .map((key) => key.value),
  );
  assert.deepEqual(covered, []);
  assert.ok((await tab.page.locator("#picture").boundingBox()).height > 200);
});
