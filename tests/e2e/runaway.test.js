// NPCs that breed, on a server with its limits on.
import { it } from "node:test";
import { addAccount, makeFolder, startServer } from "./support.js";

const FILES = {
  "world.yaml": "name: Warren\nstart: town/square\n",
  "regions/town.yaml": "name: Town\nrooms:\n  square: {name: Square}\n  pit: {name: Pit}\n",
  "templates/rats.yaml": "characters:\n  rat: {name: a rat, logics: [breed]}\n",
  "logics/breed.lua": `local rats = { type = "SpawnCharacter", template = "rat", room = "town/pit", quantity = 9 }
    return {
      Start = function(self) self:every(0.5, "Breed") end,
      Breed = function() world.raise(rats) end,
    }`,
};

it("stops a plague, lets players in, and lets staff end it at any command rate", async (t) => {
  const folder = makeFolder(FILES);
  addAccount(folder, "Ada");
  const server = await startServer(folder, { settings: { "limits.commands_per_second": 1 } });
  t.after(() => server.kill());
  const ada = await server.join("Ada", "connect");
  await ada.ask("spawncharacter 2 rat", 'logics/breed.lua:4: stopped "rat" from multiplying');
  const bob = await server.join("Bob");
  await bob.ask("say still here", "You say");
  await ada.ask("destroyall rat", /Destroyed \d{5,} of rat/);
  await ada.ask("destroyall rat", "Destroyed 0 of rat");
});
