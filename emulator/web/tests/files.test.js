import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { desktopTest, flipbee, scratch, until, write } from "./browser.js";

flipbee("export", "brev", ".");
flipbee("export", "hidden-path", ".");

desktopTest("a dropped tape runs, and so does the chosen program of an archive", async (open) => {
  execFileSync("zip", ["-q", "games.zip", "brev-1200.tap", "hidden-path-1200.tap"], {
    cwd: scratch,
  });
  const tab = await open();
  await tab.drop("brev-1200.tap");
  await tab.shows("#title", /BREV/);
  await tab.drop("games.zip");
  await tab.button("hidden-path-1200.tap").click();
  await tab.shows("#title", /Hidden Path/);
});

desktopTest("a bad file gets the desktop's message, as text, and is not kept", async (open) => {
  const name = "<b>bad.tap";
  write(name, "no tape at all");
  const tab = await open();
  await tab.drop(name);
  const message = await tab.shows("#trouble-text", /^(cannot read )?<b>bad\.tap/);
  assert.throws(
    () => flipbee(name, "--headless", "--seconds", "1"),
    (error) => error.stderr.includes(message),
  );
  await tab.page.keyboard.press("Escape");
  await tab.button("Files").click();
  await tab.shows("#dialog-body", /What you open or save will be kept here/);
});

desktopTest("SAVE, a setting and a ROM outlast a reload, and LOAD reads the tape", async (open) => {
  const tab = await open("#run=basic");
  await tab.screenShows(/^>/m);
  await tab.enter('10 print 6*7\nsave "life"');
  await tab.stores("life.tap");
  await tab.menu("Amber");
  await tab.menu("Your own ROMs");
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.button("NET…").click();
  await tab.button("From this device…").click();
  await (await chooser).setFiles({
    name: "mine.rom",
    mimeType: "",
    buffer: Buffer.alloc(4096, 0xc9),
  });
  await until(
    () => tab.stored(),
    (files) => files["flipbee/settings.toml"]?.includes("mine.rom"),
  );

  await tab.reload();
  await tab.button("Menu").click();
  assert.equal(await tab.button("Amber").getAttribute("aria-pressed"), "true");
  await tab.shows(".items button", /NET \(mine\.rom\)/);
  await tab.page.keyboard.press("Escape");
  await tab.button("BASIC").click();
  await tab.screenShows(/^>/m);
  await tab.menu("Insert a tape…");
  await tab.button("Use life.tap").click();
  await tab.enter("load");
  await tab.screenShows(/^>load[^>]+^>/im);
  await tab.enter("run");
  await tab.screenShows(/^ *42/m);
});

desktopTest(
  "what CP/M writes to a disk outlasts a reload, and the desktop reads it",
  async (open) => {
    const tab = await open("#run=cpm");
    await tab.screenShows(/^A>/m);
    await tab.enter("save 1 mine.dat");
    const isWritten = ([name, content]) => name.endsWith(".dsk") && content.includes("MINE    DAT");
    const [disk] = Object.entries(
      await until(
        () => tab.stored(),
        (files) => Object.entries(files).some(isWritten),
      ),
    ).find(isWritten);
    await tab.reload();
    await tab.button("Files").click();
    await tab.download(1, () => tab.button(`Download ${disk}`).click());
    assert.match(flipbee("disk", "list", disk), /MINE.*DAT/);
  },
);

desktopTest("recordings and states pass to the desktop and back", async (open) => {
  const tab = await open("#flip=0110011000000000");
  await tab.menu("Record a replay");
  await tab.press("ArrowRight", "ArrowDown");
  await tab.screenShows(/Moves:2/);
  const [replay] = await tab.download(2, () => tab.menu("Record a replay"));
  assert.match(flipbee("replay", replay), /1 passed/);

  await tab.menu("Save the state");
  await tab.button("Files").click();
  const [state] = await tab.download(1, () =>
    tab.button("Download flipbee/states/flip/1.state").click(),
  );
  write("steps", 'press Z\nexpect text "Moves:3"\nsave state desktop.state\n');
  flipbee(state, "--headless", "--script", "steps");
  await tab.drop("desktop.state");
  await tab.screenShows(/Moves:3/);

  write("steps", 'wait text "RETURN"\npress RETURN\npress S\npress Z\n');
  flipbee("flip", "--headless", "--script", "steps", "--record", "desktop.replay");
  await tab.drop("desktop.replay");
  await tab.screenShows(/Moves:2/);
  await until(
    () => tab.page.locator("#badges").textContent(),
    (badges) => badges === "",
  );
  assert.equal(await tab.page.locator("#trouble").isVisible(), false);
});

desktopTest(
  "the editor shows errors at their rows, and a link carries its source",
  async (open) => {
    const tab = await open();
    const run = async (source) => {
      await tab.page.getByLabel("Source").fill(source);
      await tab.button("Run").click();
    };
    await tab.button("Editor").click();
    await run("10 print 1\n\n20 goto 99");
    await tab.shows("#rows .wrong", /^3$/);
    await tab.page.getByLabel("Language").selectOption("asm");
    await tab.button("Run").click();
    await tab.screenShows(/Hello, MicroBee!/);
    await run(" org 900h\n jp nowhere\n nop\n frob");
    await tab.shows("#rows .wrong", /^2\n4$/);
    await tab.shows("#problems", /Row 2: .*nowhere/);

    await tab.page.getByLabel("Language").selectOption("basic");
    await run('10 print "<i>";6*7');
    await tab.button("Share").click();
    const link = await tab.page.getByLabel("Link").inputValue();
    const friend = await open(link);
    await friend.screenShows(/^<i> *42/m);
    await (await open(link.slice(0, -9))).shows("#trouble-text", /cut short/);
  },
);

desktopTest("two tabs that change one file both keep their work", async (open, context) => {
  // As if each tab were frozen while the other wrote.
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  const tabs = [await open(), await open()];
  for (const [index, tab] of tabs.entries()) {
    await tab.button("Editor").click();
    await tab.page.getByLabel("Source").fill(`10 print ${index}`);
    await tab.stores("program.bas");
  }
  await tabs[1].shows("#store-alert", /Another tab changed program\.bas/);
  const files = await tabs[0].stored();
  assert.equal(files["program.bas"], "10 print 0\n");
  assert.ok(Object.values(files).includes("10 print 1\n"));
});

desktopTest("two tabs that write to one disk both keep their work", async (open) => {
  const save = async (tab, name) => {
    await tab.screenShows(/^A>\s*$/m);
    await tab.enter(`save 1 ${name}`);
    const disks = async () => Object.values(await tab.stored()).join();
    return until(disks, (content) => content.includes(`${name}   `));
  };
  const one = await open("#run=cpm");
  await save(one, "FIRST");
  const other = await open();
  await other.button("Files").click();
  await other.button("Run cpm-1.dsk").click();
  await save(other, "OTHER");
  assert.ok((await save(one, "THIRD")).includes("OTHER   "));
});

desktopTest("a tab sees what another has stored", async (open) => {
  const [one, other] = [await open(), await open()];
  await other.drop("brev-1200.tap");
  const list = async () => {
    await one.button("Files").click();
    const text = await one.page.locator("#dialog-body").textContent();
    await one.page.keyboard.press("Escape");
    return text;
  };
  await until(list, (text) => text.includes("brev-1200.tap"));
});

desktopTest("a full store and a newer store are reported, and play goes on", async (open) => {
  const tab = await open();
  await tab.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await tab.drop("brev-1200.tap");
  await tab.shows("#store-alert", /brev-1200\.tap is not stored: the browser’s store is full/);
  await tab.page.evaluate(
    () =>
      new Promise((onsuccess) =>
        Object.assign(indexedDB.open("flipbee", 2), { onsuccess: () => onsuccess() }),
      ),
  );
  await tab.reload();
  await tab.shows("#store-alert", /belongs to a newer flipbee/);
  await tab.screenShows(/Moves:0/);
});

desktopTest("a dropped folder is a disk, and keeps what CP/M writes", async (open) => {
  write("letters/hello.txt", "Hello from a folder\r\n\x1a");
  const tab = await open();
  await tab.drop("letters");
  await tab.screenShows(/^A>/m);
  await tab.enter("type hello.txt");
  await tab.screenShows(/Hello from a folder\s+A>/);
  await tab.enter("save 1 mine.dat");
  await tab.stores("letters/MINE.DAT");
});

desktopTest("a system ROM that is dropped in two parts is fitted", async (open) => {
  const source = `
        org  8000h
        rept 16
        jp   start
        endm
start:  ld   a, (0A000h)
        ld   (0F000h), a
        jr   start
        ds   0A000h - $`;
  flipbee("asm", write("low.asm", source), "-o", "low.bin");
  const tab = await open();
  await tab.drop("low.bin", write("high.bin", Buffer.alloc(8192, "Q")));
  await tab.button("Fit as the BASIC ROM").click();
  await until(
    () => tab.stored(),
    (files) => /low\.bin.*high\.bin/.test(files["flipbee/settings.toml"]),
  );
});
