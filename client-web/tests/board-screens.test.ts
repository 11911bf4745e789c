// The words around a board, where they have least room.

import { followHand } from "./kit/following";
import { draftBestPlay, type SeenTile } from "./kit/hands";
import { tour } from "./kit/tour";

tour("around a board", async ({ server, host, word, look, glance, tap }) => {
  await host.page.goto(server.origin);
  await tap("home.learn");
  for (let lesson = 1; lesson <= 10; lesson++) {
    await host.page.locator("h1", { hasText: new RegExp(`^${lesson} `) }).waitFor();
    await followHand(host, (move) => glance(`lesson-${lesson}-${move}`));
  }
  await tap("tutorial.play", "home.learn", "tutorial.skip", "tutorial.skip");

  // A lone tile at each edge has a label, and to touch the table before opening gets the longest verdict.
  for (const edge of [0.01, 0.99]) {
    const felt = await host.page.locator(".felt").boundingBox();
    const to = { x: (felt?.x ?? 0) + edge * (felt?.width ?? 0), y: (felt?.y ?? 0) + 30 };
    await host.drag((await host.rack()).at(-1) as SeenTile, to);
  }
  await host.drag(await host.tile("K4"), await host.tile("K3"));
  await host.until(".prompt .alarm");
  await glance("verdict");
  await look("verdict");

  await tap("action.leave", "puzzle.title");
  await host.until(".tile");
  await draftBestPlay(host, true);
  await tap("board.done");
  await host.sees(word("puzzle.solved"));
  await glance("solved");
});
