// The first release's command line plays at a club's table, and is kept from one whose rules it does not know:
//   node released-guest.js RELEASED_CLI

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { scene } from "./kit/stage";

scene("a released client at a club's table", async (stage) => {
  const server = await stage.server();
  const rosa = await stage.phone();
  await rosa.arrive(server.hostLink, "Rosa");
  await rosa.tap("Start a club");
  await rosa.startClub("Los García");
  await rosa.tap("New table");
  await rosa.tap("Modern rules");
  await rosa.sees(/Modern rules · /);
  const code = new URL(rosa.page.url()).pathname.slice(-6);
  const flags = ["play", "--server", server.origin.replace("http", "ws"), "--players", "1", "--join", code];
  const play = () => promisify(execFile)(process.argv[2] ?? "", flags);
  await assert.rejects(play(), /bad_rules/);

  await rosa.tap("Family rules");
  await rosa.sees(/Family rules · /);
  await rosa.setOption("Rounds", 1);
  const played = play();
  await rosa.sees("Player 1");
  await rosa.tap("Add a computer player");
  await rosa.tap("Start the match");
  while (await rosa.draw());
  assert.deepEqual(JSON.parse((await played).stdout).totals, server.exported()[0]?.totals);
});
