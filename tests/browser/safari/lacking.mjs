// Prints, as JSON, each use in the named scripts and stylesheets of what Safari 15.4 lacks.

import { usesInScripts } from "./scripts.mjs";
import { usesInStyles } from "./styles.mjs";
import { lacks } from "./support.mjs";

const files = process.argv.slice(2);
const uses = [
  ...usesInScripts(files.filter((file) => file.endsWith(".js"))),
  ...files.filter((file) => file.endsWith(".css")).flatMap(usesInStyles),
];
console.log(JSON.stringify(uses.filter(({ feature }) => lacks(feature))));
