import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Architecture, ARCHITECTURES, ensureInstalled, run, unpackFromDebian } from "./system.js";

/** The sources that each `binding.gyp` names. node-gyp would build for the Node that runs it. */
const ADDONS = {
  epoll: ["src/epoll.cc"],
  "rpi-ws281x": [
    "src/addon.cpp",
    ...["ws2811", "pwm", "dma", "mailbox", "rpihw", "pcm"].map((name) => `src/rpi_ws281x/${name}.c`),
  ],
};

function compile(
  name: string,
  sources: readonly string[],
  from: string,
  to: string,
  triplet: string,
  includes: readonly string[],
): void {
  const flags = [
    "-O2",
    "-w",
    "-fPIC",
    "-fstack-protector-strong",
    "-D_FORTIFY_SOURCE=2",
    "-D_FILE_OFFSET_BITS=64",
    `-ffile-prefix-map=${from}=.`,
  ];
  const asNode = [
    "-std=gnu++17",
    "-fno-rtti",
    "-fno-exceptions",
    "-DBUILDING_NODE_EXTENSION",
    `-DNODE_GYP_MODULE_NAME=${name}`,
  ];
  const objects = sources.map((source) => {
    const [compiler, own] = source.endsWith(".c")
      ? ["gcc", []]
      : ["g++", [...asNode, ...includes.map((path) => `-I${path}`)]];
    run(`${triplet}-${compiler}`, [...flags, ...own, "-c", source, "-o", `${source}.o`], from);
    return `${source}.o`;
  });
  mkdirSync(join(to, "build/Release"), { recursive: true });
  run(
    `${triplet}-g++`,
    ["-shared", "-Wl,-z,relro,-z,now,--no-as-needed", ...objects, "-o", join(to, "build/Release", `${name}.node`)],
    from,
  );
}

/** Builds the two addons into `home` against Debian's Node, and gives the packages that all three then depend on. */
export function buildAddons(work: string, home: string, architecture: Architecture): string[] {
  const { triplet } = ARCHITECTURES[architecture];
  const isNative = run("dpkg", ["--print-architecture"]).trim() === architecture;
  ensureInstalled({ [`${triplet}-g++`]: isNative ? "g++" : `g++-${triplet.replace("_", "-")}` });
  const root = join(work, "headers");
  unpackFromDebian(root, architecture, ["libnode-dev", "libuv1-dev"]);
  const includes = [join(work, "node_modules/nan"), join(root, "usr/include/node"), join(root, "usr/include")];
  for (const [name, sources] of Object.entries(ADDONS)) {
    compile(name, sources, join(work, "node_modules", name), join(home, "node_modules", name), triplet, includes);
  }

  const binaries = readdirSync(home, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".node"));
  run(`${triplet}-strip`, ["--strip-unneeded", "--remove-section=.comment", ...binaries], home);
  const glibc = [...run(`${triplet}-objdump`, ["-T", ...binaries], home).matchAll(/GLIBC_2\.(\d+)/g)].map(([, minor]) =>
    Number(minor),
  );
  const abi = /^#define NODE_MODULE_VERSION (\d+)/m.exec(
    readFileSync(join(includes[1], "node_version.h"), "utf8"),
  )?.[1];
  if (abi === undefined) throw new Error("Debian's node_version.h names no NODE_MODULE_VERSION.");
  return [`libnode${abi}`, `libc6 (>= 2.${Math.max(...glibc)})`, "libgcc-s1", "libstdc++6"];
}
