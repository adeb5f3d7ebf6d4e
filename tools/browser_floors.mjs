/** Fails if the page needs what one of its oldest browsers lacks, by MDN's compatibility data. */

import { readFileSync } from "node:fs";
import data from "@mdn/browser-compat-data" with { type: "json" };
import ts from "typescript";

const FLOORS = { safari_ios: 13, chrome_android: 80, firefox: 97 };
/** The page works without these. A member that is used with `?.` may be missing too. */
const OPTIONAL = `AudioContext share clipboard writeText
  released request overscroll-behavior focus-visible user-select
  touch-action -webkit-text-size-adjust -webkit-tap-highlight-color -webkit-touch-callout cursor
  outline PointerEvent`.split(/\s+/);
const faults = new Set();

function check(name, feature) {
  for (const [browser, floor] of Object.entries(FLOORS)) {
    const versions = [feature?.__compat.support[browser] ?? []].flat().filter((x) => !x.flags);
    const has = (x) => Number.parseFloat(String(x.version_added).replace("≤", "")) <= floor;
    if (feature && !OPTIONAL.includes(name) && !versions.some(has))
      faults.add(`${name}: ${browser}`);
  }
}

function checkScripts() {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
  const program = ts.createProgram(fileNames, options);
  const types = program.getTypeChecker();
  const ancestry = (type) => [type, ...(type.getBaseTypes?.() ?? []).flatMap(ancestry)];
  const visit = (node) => {
    if (ts.isPropertyAccessExpression(node) && !node.parent.questionDotToken) {
      const owner = types.getNonNullableType(types.getTypeAtLocation(node.expression));
      const owners = ancestry(owner).map((each) => data.api[each.symbol?.name]);
      check(node.name.text, owners.map((each) => each?.[node.name.text]).find(Boolean));
    } else if (ts.isNewExpression(node) && ts.isIdentifier(node.expression)) {
      const name = node.expression.text;
      check(name, data.api[name]?.[name]);
    }
    ts.forEachChild(node, visit);
  };
  for (const name of fileNames) visit(program.getSourceFile(name));
}

function checkStyles() {
  const text = readFileSync("resources/web/page.css", "utf8");
  const { properties, selectors, types } = data.css;
  for (const [, name, value] of text.matchAll(/^ +([a-z-]+):\s+([\w-]*)/gm)) {
    check(name, properties[name]);
    if (!OPTIONAL.includes(name)) check(`${name}: ${value}`, properties[name]?.[value]);
  }
  for (const [, name] of text.matchAll(/:([a-z-]+)/g)) check(name, selectors[name]);
  for (const [, name] of text.matchAll(/([a-z-]+)\(/g)) check(name, types[name]);
  for (const [rule] of text.matchAll(/\{[^{}]*display: flex[^{}]*\}/g)) {
    if (rule.includes("gap:")) check("gap in a flex box", properties.gap.flex_context);
  }
}

checkScripts();
checkStyles();
for (const fault of faults) console.error(`Too new for the oldest browsers: ${fault}`);
process.exitCode = faults.size ? 1 : 0;
