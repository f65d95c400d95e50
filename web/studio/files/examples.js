/** @type {Record<string, [path: string, text: string]>} What a new file starts from. NAME is its name. */
export const examples = {
  Region: ["regions/NAME.yaml", "name: NAME\nopen: false # only builders may enter\nrooms:\n  gate:\n    name: The Gate\n    description: A gate.\n"],
  "Items and characters": ["templates/NAME.yaml", "items:\n  NAME_pebble: {name: a pebble}\n"],
  Conversation: ["dialogs/NAME.json", '{\n  "start": {\n    "text": "Hello, $Player.",\n    "choices": [\n      {"text": "Goodbye.", "exit": true}\n    ]\n  }\n}\n'],
  Logic: ["logics/NAME.lua", 'local logic = {}\n\nfunction logic.EnterRoom(self, event)\n  event.who:tell("A bell rings.")\nend\n\nreturn logic\n'],
  Command: ["commands/NAME.lua", 'return {\n  usage = "NAME",\n  help = "Hum a tune.",\n  run = function(who)\n    who:tell("You hum.")\n  end,\n}\n'],
  Module: ["modules/NAME.lua", "local module = {}\n\nreturn module\n"],
  Help: ["help/NAME.txt", "Players read this with 'help NAME'.\n"],
  Story: ["tests/NAME.story", "# What players type, and what they should see.\nAnn: say hello\nAnn sees: hello\n"],
  "DG triggers": ["triggers/NAME.trg", "#90001 A greeting\nmob: greet\nnumber: 100\n  say Good day, %actor.name%.\n"],
};
