import { readFile } from "node:fs/promises";
import { audit } from "../harness/audit.js";
import { expect, test } from "../harness/fixtures.js";
import { LAPTOP, PHONE, SMALL_PHONE } from "../harness/player.js";
import { clearBoard, roomOf } from "../harness/solo.js";

test.use({ expectedErrors: /400.*api\/(preview|rooms)/ });

const ANIMALS = "cat\t猫\ndog\t狗\nfish\t鱼\n<b>bird</b>\t鸟";

async function makePack(server, text) {
  const response = await fetch(`${server.url}api/packs`, { method: "POST", body: JSON.stringify({ text }) });
  return (await response.json()).id;
}

const word = (player, text) => player.tiles.filter({ has: player.page.getByText(text, { exact: true }) });
const roomAt = (server, player) => server.room(player.page.url().split("/").pop());

test("a teacher goes from a spreadsheet to a class playing, and to what it found hard", async ({
  server,
  open,
  extra,
}) => {
  const mei = await open(LAPTOP);
  const { page } = mei;
  await page.goto(server.url);
  await mei.press("Make tiles");
  await audit(mei, ".gallery");
  await mei.press(page.getByRole("button", { name: /^Words/ }));
  const file = Buffer.from(`\ufeffUnit 3\r\nEnglish\t中文\r\n${ANIMALS}`, "utf16le");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "list.txt", mimeType: "text/plain", buffer: file });
  await expect(page.locator(".list-verdict")).toContainText("Line 1 has only one side");
  await audit(mei, ".sample-pairs .wrong");
  await page.reload();
  await mei.press("Drop line 1");
  await mei.press("Header? Drop “English – 中文”");
  await mei.press("Header? Drop “cat – 猫”");
  await expect(page.locator(".list-verdict")).toContainText("3 entries");
  await mei.press("Undo");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "list.xlsx", mimeType: "application/zip", buffer: Buffer.from("PK\x03\x04") });
  await expect(page.locator(".editor .problem")).toContainText("list.xlsx isn’t a text file");
  await expect(page.getByLabel("The list")).toHaveValue(ANIMALS);
  await expect(page.locator(".list-verdict")).toContainText("4 entries");
  await mei.press("Save");
  await audit(mei, ".item-page");
  await mei.press("Play with friends");
  await expect(page.locator(".creation-strip")).toContainText("cat – 猫");

  const room = roomAt(server, mei);
  const pupils = [];
  for (let i = 0; i < 29; i++) pupils.push(await extra(room, `Pupil ${i}`));
  const bo = await (await open(PHONE)).join(room.url, "Bo");
  await mei.press("Play Sprint");
  await mei.press("Start");
  await expect(word(bo, "<b>bird</b>")).toHaveAccessibleName(/^<b>bird<\/b>, row/);

  const said = await bo.noteEach(".callout");
  for (const text of ["dog", "cat", "狗"]) await bo.press(word(bo, text));
  await expect.poll(said).toEqual(["Not a pair"]);
  await expect(bo.selected).toHaveCount(0);
  for (let i = 0; i < 4; i++) await pupils[0].takePair();
  await mei.press("Menu");
  await mei.press("End round");
  await mei.press("End round");

  await expect(bo.page.locator(".review li")).toHaveText([
    /(cat猫|dog狗)mismatched/,
    /(cat猫|dog狗)mismatched/,
  ]);
  await audit(bo, ".review");
  await expect(page.locator(".review li").first()).toHaveText("cat猫1 player");
  const downloading = page.waitForEvent("download");
  await mei.press("Who took what (CSV)");
  expect(await readFile(await (await downloading).path(), "utf8")).toContain("Bo,1,cat,猫,,,yes\r\n");

  const opening = bo.page.context().waitForEvent("page");
  await bo.press(bo.page.getByRole("link", { name: "Practise these alone" }));
  await expect((await opening).locator("[data-tile]")).toHaveCount(4);
  const listed = await page.locator(".review li").count();
  await mei.press(`Play just these ${listed}`);
  await expect(mei.tiles).toHaveCount(2 * listed);
});

test("a round of a few entries keeps the host's board, and always leads back to the pack", async ({
  server,
  open,
  extra,
}) => {
  const pack = await makePack(server, Array.from({ length: 12 }, (_, i) => `q${i}\ta${i}`).join("\n"));
  const room = await server.createRoom({ pack, rows: 2, cols: 4, mode: "sprint" });
  const mei = await (await open(PHONE)).join(room.url, "Mei");
  const bo = await extra(room, "Bo");
  const screen = await open(LAPTOP);
  await screen.page.goto(`${room.url}/screen`);
  async function endRound() {
    for (const name of ["Menu", "End round", "End round"]) await mei.press(name);
  }
  await mei.press("Start");
  await expect(word(mei, "q0")).toBeVisible();
  for (let i = 0; i < 2; i++) await bo.takePair();
  await expect(screen.page.locator(".wall > li")).toHaveText([/Bo/]);
  await endRound();
  await expect(screen.page.locator(".review li")).toHaveCount(1);
  await expect(screen.page.getByRole("link", { name: "Practise these alone" })).toHaveCount(0);
  await mei.press("Play just these 2");
  await expect(mei.tiles).toHaveCount(8);
  await endRound();
  await expect(mei.page.locator(".review")).toContainText("Nothing this time.");
  await mei.press(mei.page.locator(".review").getByRole("button", { name: "Next part" }));
  await expect(word(mei, "q4")).toBeVisible();
  await expect(mei.tiles).toHaveCount(8);
});

test("a link to beat names its pack, and its result has a review", async ({ server, open }) => {
  const mei = await open(PHONE);
  await mei.page.goto(`${server.url}solo?pack=${await makePack(server, ANIMALS)}`);
  const room = await roomOf(mei, server);
  await expect(word(mei, "cat")).toBeVisible();
  await expect(mei.page.getByRole("button", { name: /^Mark/ })).toHaveCount(0);
  await clearBoard(mei, room);
  await expect(mei.page.locator(".review")).toBeVisible();

  const bo = await open(PHONE);
  await bo.page.goto(`${server.url}beat/${(await room.read()).replay}`);
  await expect(bo.page.locator(".pack-note")).toHaveText("cat – 猫…Match each tile with its answer");
  await bo.press("Start the clock");
  await expect(word(bo, "cat")).toBeVisible();
  await clearBoard(bo, await roomOf(bo, server));
  await expect(bo.page.getByRole("link", { name: "Practise these alone" })).toBeVisible();
});

test("a word shrinks on a small tile, and is not broken", async ({ server, duel }) => {
  const pack = await makePack(server, "Wednesday,3\nSeptember,9");
  const { mei } = await duel({ pack, rows: 10, cols: 10 });
  const lines = (el) => Math.round(el.offsetHeight / Number.parseFloat(getComputedStyle(el).lineHeight));
  expect(await word(mei, "Wednesday").first().locator("bdi").evaluate(lines)).toBe(1);
});

test("a blocked right pair is told from a wrong one, and nothing else says which tiles pair", async ({
  server,
  duel,
}) => {
  const pack = await makePack(server, "a,1\nb,2");
  const { mei, at } = await duel({ pack, board: "1 2 1\n3 4 3\n4 0 2", ring: false });
  await expect(mei.page.locator("[data-tile] .word")).toHaveCount(8);
  const said = await mei.noteEach(".callout");
  await mei.tap(at(1, 1), at(1, 3));
  await expect.poll(said).toEqual([expect.stringMatching(/^Right pair! /)]);

  const focused = mei.page.locator("[data-tile]:focus");
  await mei.page.keyboard.press("ArrowLeft");
  const text = await focused.textContent();
  await mei.page.keyboard.press("f");
  await expect(focused).toHaveText(text);
  await expect(mei.page.locator("[data-tile] [data-face]")).toHaveCount(0);
});

test("the longest sides fit their tiles on the smallest phone", async ({ server, duel }) => {
  const sides = [
    "好".repeat(40),
    "W".repeat(40),
    "The quick brown fox jumps over a big dog",
    "مرحبا بك في عالم الكلمات الجميلة والطويلة".slice(0, 40),
  ];
  const pack = await makePack(server, [...sides, ...sides].map((side, i) => `${side}\t${i}`).join("\n"));
  const { mei } = await duel({ pack }, { device: SMALL_PHONE });
  const words = mei.page.locator("[data-tile] bdi");
  await expect(words).toHaveCount(16);
  const misfits = await words.evaluateAll((all) =>
    all
      .filter(
        (el) =>
          el.offsetHeight > el.parentElement.offsetHeight + 1 ||
          Number.parseFloat(getComputedStyle(el).fontSize) < 11,
      )
      .map((el) => el.textContent),
  );
  expect(misfits).toEqual([]);
});

test("tiles stay face down until their pack comes, and are ours once it is deleted", async ({
  server,
  open,
}) => {
  const mei = await open(PHONE);
  const { page } = mei;
  await page.goto(`${server.url}make/words`);
  await page.getByLabel("The list").fill(ANIMALS);
  await mei.press("Save");
  await expect(mei.heading).toHaveText("cat – 猫…");
  const link = page.url();
  const room = await server.createRoom({ pack: link.split("/").pop() });

  const bo = await open(PHONE);
  const release = await bo.holdBack("api/packs/*");
  await bo.join(room.url, "Bo");
  await bo.press("Start");
  await expect(bo.page.locator("[data-tile] .face-down")).toHaveCount(8);
  release();
  await expect(word(bo, "猫")).toBeVisible();
  for (let i = 0; i < 3; i++) await bo.takePair(room);

  await mei.press("Delete");
  await mei.press("Delete");
  await expect(page.getByRole("heading", { name: "Ready-made packs" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "Made by me" })).toHaveCount(0);
  await bo.takePair(room);
  await expect.poll(async () => (await room.read()).settings).toMatchObject({ rows: 8, cols: 14 });
  await page.goto(`${server.url}replay/${(await room.read()).replay}`);
  await page.getByRole("slider").press("Home");
  await expect(page.locator(".tile [data-face]").first()).toBeVisible();
  await page.goto(link.replace("pack/", "solo?pack="));
  await expect(mei.heading).toHaveText("This pack is gone");
  await page.goto(link);
  await expect(mei.heading).toHaveText("This pack is gone");
});

test("a map is drawn by mouse and keyboard, mended, copied and played", async ({ server, open }) => {
  const mei = await open(LAPTOP);
  const { page } = mei;
  const cell = (row, col) => mei.button(`Row ${row}, column ${col}`);
  const verdict = page.locator(".list-verdict");
  await page.goto(`${server.url}make/map`);
  await mei.press("Mirror");
  await cell(2, 2).dragTo(cell(5, 2));
  await expect(verdict).toContainText("4 pairs");
  await mei.press("Mirror");
  await cell(1, 1).focus();
  for (const key of ["ArrowRight", "Space", "Shift+ArrowRight", "Shift+ArrowRight"])
    await page.keyboard.press(key);
  await expect(verdict).toContainText("11 tiles: one would be left over.");
  await mei.press("Mend it");
  await expect(verdict).toContainText(/[56] pairs/);
  for (let i = 0; i < 4; i++) await page.keyboard.press("Control+z");
  await page.reload();
  await expect(verdict).toContainText("4 pairs");
  await page.getByLabel("Title").fill("Posts");
  await mei.press("Save");

  await mei.press("Copy and change");
  await expect(verdict).toContainText("4 pairs");
  await page.getByLabel("Or type").fill("40");
  await expect(page.locator(".map-canvas [aria-pressed=true]").nth(40)).toBeVisible();
  await expect(verdict).toContainText(/\d+ pairs/);
  await page.getByLabel("Or paste").fill("[[1,1,0],[1,1,1],[0,0,1]]");
  await expect(verdict).toContainText("3 pairs");
  await audit(mei, ".map-canvas");
  await mei.press("Save");
  await mei.press("Arcade");
  await expect(mei.tiles).toHaveCount(6);
  await page.goto(`${server.url}mine`);
  await expect(page.locator("section", { hasText: "Made by me" }).locator("li")).toHaveText([
    "Posts3 pairs",
    "Posts4 pairs",
  ]);
});

test("a host picks from the gallery, and a pasted outline is offered as one", async ({ server, open }) => {
  const room = await server.createRoom();
  const mei = await (await open(PHONE)).join(room.url, "Mei");
  await mei.press("More options");
  await mei.press(mei.option("Shape", "More"));
  await mei.press(mei.page.getByRole("button", { name: /^Pagoda/ }));
  await expect.poll(async () => (await room.read()).settings.shape).toBe("pagoda");
  await expect(mei.option("Shape", "More").locator(".outline")).toBeVisible();
  await mei.press("Paste your own board");
  await mei.page.getByLabel("The board, as text").fill("1001\n1111");
  await mei.press("Use it as an outline");
  await expect.poll(async () => (await room.read()).settings.outline).toEqual(["#..#", "####"]);
});

test("photos are cropped with a finger, stay upright, and pair with themselves or a word", async ({
  startServer,
  open,
}) => {
  const server = await startServer("--picture-packs");
  const mei = await open(PHONE);
  const { page } = mei;
  await page.goto(`${server.url}make/pictures`);
  // Each has its left half in a colour, and says that it was taken with its left edge up.
  const exif = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  const photos = [];
  for (const colour of ["#f00", "#0f0", "#00f", "#ff0"]) {
    const url = await page.evaluate((colour) => {
      const pen = Object.assign(document.createElement("canvas"), { width: 3000, height: 1000 }).getContext(
        "2d",
      );
      pen.fillStyle = colour;
      pen.fillRect(0, 0, 1500, 1000);
      return pen.canvas.toDataURL("image/jpeg");
    }, colour);
    const jpeg = Buffer.from(url.split(",")[1], "base64");
    photos.push({
      name: "photo.jpg",
      mimeType: "image/jpeg",
      buffer: Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]),
    });
  }
  await page.locator("input[type=file]").setInputFiles(photos);
  await mei.press(page.getByRole("button", { name: "Picture 2" }));
  await page.getByLabel("Pairs with a word").fill("grass");
  await page.locator(".crop").hover({ position: { x: 100, y: 10 } });
  await page.mouse.down();
  await page.mouse.move(200, 600, { steps: 4 });
  await page.mouse.up();
  await audit(mei, ".crop");
  await mei.press("Done");
  await mei.press("My packs and maps");
  await mei.press(page.getByRole("button", { name: /^Pictures/ }));
  await expect(page.getByRole("button", { name: "Picture 2 grass" })).toBeVisible();
  await mei.press("Save");
  await expect(mei.heading).toHaveText("Pictures");

  const { pictures } = await (await fetch(page.url().replace("pack/", "api/packs/"))).json();
  const topAndBottom = (picture) =>
    page.evaluate(async (picture) => {
      const image = Object.assign(new Image(), { src: `data:image/jpeg;base64,${picture}` });
      await image.decode();
      const pen = document.createElement("canvas").getContext("2d");
      pen.drawImage(image, 0, 0, 100, 100);
      return [5, 95].map((y) =>
        [...pen.getImageData(90, y, 1, 1).data]
          .slice(0, 3)
          .map((level) => Math.round(level / 255))
          .join(""),
      );
    }, picture);
  expect([await topAndBottom(pictures[0]), await topAndBottom(pictures[1])]).toEqual([
    ["100", "000"],
    ["010", "010"],
  ]);

  await mei.press("Solo");
  await expect(page.locator("[data-tile] .photo-face")).toHaveCount(7);
  await expect(word(mei, "grass")).toBeVisible();
});
